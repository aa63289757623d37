"""Works out the size at which a drawing prints."""

import re

from lxml.etree import _Element

from printkit.codes import Code
from printkit.findings import Fault
from printkit.geometry import PX, Box, format_number
from printkit.svg import attributes, inkscape
from printkit.svg.document import SvgDocument

_PAPER_UNIT = re.compile(r"(mm|cm|in|pt|pc|q)\s*$", re.IGNORECASE)
# These programs count 72 of their pixels to the inch, where SVG counts 96.
_COUNTS_POINTS = re.compile(r"Generator: (Adobe Illustrator|Sketch)|ns\.adobe\.com/AdobeIllustrator")
_HEAD = 4_000


def take_makers_unit(root: _Element, source: str) -> bool:
    """Size a drawing in the pixels of the program that its file names. Return whether its size is known."""
    if any(_PAPER_UNIT.search(root.get(name, "")) for name in ("width", "height")):
        return True
    if not _COUNTS_POINTS.search(source, 0, _HEAD):
        return inkscape.is_maker(root, source[:_HEAD])
    view, page = view_and_page(root)
    root.set("viewBox", " ".join(map(str, view)))
    root.set("width", f"{round(page.width / PX, 3)}pt")
    root.set("height", f"{round(page.height / PX, 3)}pt")
    return True


def warn_of_unknown_size(document: SvgDocument) -> None:
    size = " x ".join(format_number(side, 1) for side in document.page[2:])
    message = f"this template gives no size on paper, so it counts 96 pixels to the inch: {size} mm"
    hint = """give its component a 'size:', such as 63x88, or give its <svg> width="63mm" height="88mm\""""
    document.remark("warning", Code.NO_SIZE, message, hint, document.root)


def resize(root: _Element, width: float, height: float) -> None:
    """Fit a template to another size. Nearly the same shape is filled, so that no edge stays bare."""
    view, _ = view_and_page(root)
    is_close = abs(view.width / view.height / (width / height) - 1) < 0.03
    root.set("viewBox", " ".join(map(str, view)))
    root.set("width", f"{width}mm")
    root.set("height", f"{height}mm")
    root.set("preserveAspectRatio", "xMidYMid slice" if is_close else "xMidYMid")


def _convert_pixels(root: _Element, scale: float) -> None:
    """Rewrite the root's size, so that SVG's pixels give the size that the file's own pixels meant."""
    given = [root.get(name, "%").strip() for name in ("width", "height")]
    if not any(side.endswith("%") for side in given):
        sizes = [attributes.length(side) * (scale if side[-1] in "0123456789.x" else 1) for side in given]
        root.set("viewBox", root.get("viewBox") or f"0 0 {sizes[0] / scale} {sizes[1] / scale}")
        root.set("width", str(sizes[0]))
        root.set("height", str(sizes[1]))


def view_and_page(root: _Element) -> tuple[Box, Box]:
    """Return the view box, and the page in mm."""
    if (scale := inkscape.pixel_scale(root)) != 1:
        _convert_pixels(root, scale)
    view = attributes.box(given) if (given := root.get("viewBox")) else None
    width, height = (
        None if (size := root.get(name, "%")).endswith("%") else attributes.length(size)
        for name in ("width", "height")
    )
    if view:
        width = width or (height * view.width / view.height if height else view.width)
        height = height or width * view.height / view.width
    if not width or not height or min(width, height) < 0.01 or (view and min(view[2:]) < 1e-6):
        raise Fault(Code.SVG, "this drawing has no size", 'give its <svg> a size: width="63mm" height="88mm"')
    return view or Box(0, 0, width, height), Box(0, 0, round(width * PX, 4), round(height * PX, 4))
