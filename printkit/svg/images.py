"""Turns an <image> into display items. The image may be a linked drawing, a bitmap or another piece."""

from lxml.etree import _Element

from printkit.codes import Code
from printkit.findings import Fault
from printkit.geometry import (
    PX,
    Box,
    scale_of,
)
from printkit.graphics import outlines
from printkit.graphics.display_list import Clip, Drawing, Item, Picture, Stamp, grouped
from printkit.svg import attributes
from printkit.svg.assets import PIECE_LINK, Asset, Vector
from printkit.svg.document import SetPicture, State, SvgDocument, href_of
from printkit.svg.resources import Resources
from printkit.svg.shapes import measure
from printkit.svg.tally import Tally
from printkit.template.editor_repairs import HELD_LINK


def linked(
    resources: Resources, document: SvgDocument, href: str, element: _Element, beside: str | None = None
) -> Asset:
    origin = document.origin(element if beside is None else document.root)
    if href.startswith(HELD_LINK):
        href = document.picture(href.removeprefix(HELD_LINK))
    return resources.assets.linked(href, document.name_of(origin.file) if beside is None else beside, origin)


def placed_image(
    resources: Resources, document: SvgDocument, tally: Tally, element: _Element, state: State
) -> list[Item]:
    href = href_of(element)
    if not href:
        message = f"this picture of {document.label} names no file"
        raise Fault(Code.PICTURE, message, "fill its link in, or leave it out with {% if %}")
    if state.style.get("visibility", "visible") != "visible":
        return []
    document.links_followed += href.startswith(PIECE_LINK)
    asset = (
        resources.piece(href) if href.startswith(PIECE_LINK) else linked(resources, document, href, element)
    )
    shown = resources.drawing(asset, state.style.colour) if isinstance(asset, Vector) else asset
    drawing = shown if isinstance(shown, Drawing) else None
    own = Box(0, 0, shown.width, shown.height)
    width, height = measure(element, "width", state), measure(element, "height", state)
    if (not width and element.get("width") == "0") or (not height and element.get("height") == "0"):
        return []
    width = width or (height * own.width / own.height if height else own.width / (PX if drawing else 1))
    frame = Box(
        measure(element, "x", state),
        measure(element, "y", state),
        width,
        height or width * own.height / own.width,
    )
    if frame.width <= 0 or frame.height <= 0:
        return []
    matrix = attributes.fitted(own, frame, element.get("preserveAspectRatio"))
    placed, scale = own.transformed(matrix), scale_of(state.matrix)
    item: Item
    if isinstance(shown, Drawing):
        tally.add(shown.weight, drawn=False)
        item = Stamp(shown, matrix)
    else:
        # A linked drawing's final size is not known here, so its pictures keep extra resolution.
        scale = scale * 4 if document.is_linked_file else scale
        item = Picture(shown.bitmap(placed.width * scale, placed.height * scale), placed)
    if drawing is None or drawing.photos:
        origin, _ = document.lines_to_edit(element, document.origin(element))
        document.set_pictures.append(SetPicture(item, state.matrix, origin))
    return grouped([item], clip=None if frame.contains(placed) else Clip(outlines.rectangle(*frame)))
