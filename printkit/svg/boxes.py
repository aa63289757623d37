"""Fits a shape or a picture to a box, by writing the measures that SVG wants of it."""

from lxml.etree import XPath, _Element

from printkit.findings import Fault
from printkit.geometry import Box
from printkit.svg import attributes
from printkit.svg.document import SvgDocument, tag_of

FITTED = frozenset(("rect", "image", "circle", "ellipse", "line", "use", "svg"))
_BOXED = XPath("//*[@data-box][local-name() != 'text']")


def fit(element: _Element, box: Box) -> None:
    """Make an element fill a box. A line runs through its middle, the long way."""
    x, y = box.x + box.width / 2, box.y + box.height / 2
    measures = {
        "circle": {"cx": x, "cy": y, "r": min(box.width, box.height) / 2},
        "ellipse": {"cx": x, "cy": y, "rx": box.width / 2, "ry": box.height / 2},
        "line": (
            {"x1": box.x, "x2": box.right, "y1": y, "y2": y}
            if box.width >= box.height
            else {"x1": x, "x2": x, "y1": box.y, "y2": box.bottom}
        ),
    }.get(tag_of(element), box._asdict())
    element.attrib.update({name: str(round(length, 6)) for name, length in measures.items()})


def apply_boxes(document: SvgDocument) -> None:
    """Fit each element to its data-box. That wins over the measures that an editor adds when it saves."""
    found = _BOXED(document.root)
    for element in found if isinstance(found, list) else ():
        assert isinstance(element, _Element)
        tag = tag_of(element)
        try:
            if tag in FITTED and element is not document.root:
                fit(element, attributes.box(element.get("data-box", "")))
            elif element.get("data-stack") is None and tag != "flowRoot":
                hint = "put it on a text, a picture, a rect, circle or line, or a <g> with data-stack"
                document.unsupported(f"data-box does nothing on this <{tag}>", hint, element)
        except Fault as fault:
            document.fail(fault, element)
