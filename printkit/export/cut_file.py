"""Writes cuts and folds as an SVG file at true size, with a layer for each."""

from collections.abc import Sequence

from lxml import etree

from printkit.export.cut_lines import CUT_COLOUR, FOLD_COLOUR
from printkit.export.tool_paths import Edge, tool_paths
from printkit.geometry import Box, format_number
from printkit.producer import PRODUCER

_SVG, _INKSCAPE = "http://www.w3.org/2000/svg", "http://www.inkscape.org/namespaces/inkscape"
# A laser's driver may engrave a line that is wider than this many mm, where it should cut.
_HAIRLINE = "0.025"


def cut_file(
    size: Sequence[float],
    marks: Sequence[Box],
    folds: Sequence[Edge],
    inner: Sequence[Edge],
    outer: Sequence[Edge],
) -> bytes:
    """Folds come first, then slits and holes, since a piece may shift once its outline is cut."""
    width, height = map(format_number, size)
    measures = {"width": f"{width}mm", "height": f"{height}mm", "viewBox": f"0 0 {width} {height}"}
    root = etree.Element(f"{{{_SVG}}}svg", measures, {None: _SVG, "inkscape": _INKSCAPE})
    etree.SubElement(root, f"{{{_SVG}}}desc").text = f"Made with {PRODUCER}"
    for name, colour, passes in (("fold", FOLD_COLOUR, [folds]), ("cut", CUT_COLOUR, [inner, outer])):
        layer = _layer(root, name)
        # Each path has its own paint, since not every machine's program inherits it from the layer.
        paint = {"fill": "none", "stroke": colour.hex, "stroke-width": _HAIRLINE}
        for path in (path for edges in passes for path in tool_paths(edges)):
            etree.SubElement(layer, f"{{{_SVG}}}path", {"d": path.data, **paint})
    if marks:
        layer = _layer(root, "registration")
        for mark in marks:
            etree.SubElement(
                layer, f"{{{_SVG}}}rect", {key: format_number(n) for key, n in mark._asdict().items()}
            )
    return etree.tostring(root, encoding="utf-8", xml_declaration=True, pretty_print=True)


def _layer(root: etree._Element, name: str) -> etree._Element:
    naming = {"id": name, f"{{{_INKSCAPE}}}groupmode": "layer", f"{{{_INKSCAPE}}}label": name}
    return etree.SubElement(root, f"{{{_SVG}}}g", naming)
