"""Turns SVG documents, and the files that they link to, into drawings."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from lxml.etree import _Element

from printkit.codes import Code
from printkit.dependencies import Memo
from printkit.findings import (
    Fault,
    moved_finding,
)
from printkit.geometry import IDENTITY, PX, Box
from printkit.graphics.display_list import Colour, Drawing, Picture, grouped, is_visible
from printkit.svg import attributes, inkscape, low_ink
from printkit.svg.assets import Asset, Assets, Vector
from printkit.svg.document import State, SvgDocument, tag_of
from printkit.svg.elements import ElementWalker
from printkit.svg.fixed_parts import FixedPart
from printkit.svg.styles import Style
from printkit.svg.tally import GameTally
from printkit.template import editor_repairs
from printkit.template.compile_svg import parse_xml
from printkit.text.fonts import Fonts

# Inline pictures are printed about this high, in mm.
_ICON_SIZE = 12


class Painter:
    """A painter draws the documents of one game, and the icons and pictures that they link to."""

    def __init__(
        self,
        assets: Assets,
        language: str,
        fonts: Fonts,
        piece: Callable[[str], Drawing],
        *,
        saves_ink: bool = False,
    ) -> None:
        self.piece, self.saves_ink = piece, saves_ink
        self.assets, self.language, self.fonts = assets, language, fonts
        self.fixed_parts: dict[Hashable, FixedPart] = {}
        self._base_style = Style({}, fonts=self.fonts)
        self._drawings: Memo[Drawing] = Memo()
        self._icons: Memo[Drawing] = Memo()
        self._being_drawn: list[Vector] = []
        self.tally = GameTally()
        self._refused: dict[str, Fault] = {}

    def draw(self, document: SvgDocument, base: Style | None = None, *, is_icon: bool = False) -> Drawing:
        root = document.root
        if refusal := self._refused.get(document.file):
            raise refusal
        try:
            if not self.saves_ink:
                return self._draw_document(document, base)
            low_ink.hide_decoration(root)
            drawing = self._draw_document(document, base)
            # An icon means something, however pale it is.
            return drawing if is_icon else replace(drawing, items=low_ink.without_tints(drawing.items))
        except RecursionError:
            raise Fault(
                Code.LIMIT, "this drawing nests too deep", "ungroup some of it", document.origin(root)
            ) from None
        except Fault as fault:
            # One row is enough to show that a template exceeds a limit, and each other row would take as
            # long.
            if fault.code == Code.LIMIT and not document.is_linked_file:
                self._refused[document.file] = fault
            raise

    def _draw_document(self, document: SvgDocument, base: Style | None) -> Drawing:
        root = document.root
        for page in inkscape.further_pages(root)[:1]:
            document.unsupported(
                "only the first page is printed", "save each page as a file of its own", page
            )
        try:
            if tag_of(root) != "svg":
                raise Fault(Code.SVG, "this file does not start with <svg>", "save it as SVG")
            view, document.page = _view_and_page(root)
        except Fault as fault:
            raise fault.at(document.origin(root)) from None
        matrix = attributes.fitted(view, document.page, root.get("preserveAspectRatio"))
        if all(abs(a - b) < 1e-9 for a, b in zip(matrix, IDENTITY, strict=True)):
            matrix = IDENTITY
        items = ElementWalker(self, document).element(
            root, State(base or self._base_style, matrix, (view.width, view.height))
        )
        drawing = Drawing(tuple(grouped(items, matrix)), document.page.width, document.page.height)
        if items and not is_visible(drawing.items, drawing.box):
            message = f"nothing of {document.name_of(document.origin(root).file)} is visible"
            hint = "move the drawing onto the page, or resize the page to it"
            document.remark(
                "warning", Code.NOTHING_VISIBLE, f"{message}: its drawing lies outside its page", hint, root
            )
        return drawing

    def icon(self, name: str, colour: Colour) -> Drawing:
        return self._icons.get((name, colour), lambda: self.drawing(self.assets.icon(name), colour))

    def drawing(self, asset: Asset, colour: Colour) -> Drawing:
        """Draw a linked file. Its `currentColor`, and an icon's unpainted shapes, take `colour`."""
        return self._drawings.get((asset, colour), self._draw_asset, asset, colour)

    def _draw_asset(self, asset: Asset, colour: Colour) -> Drawing:
        if isinstance(asset, Vector):
            return self._draw_vector(asset, colour)
        box = Box(0, 0, _ICON_SIZE * asset.width / asset.height, _ICON_SIZE)
        return Drawing((Picture(asset.bitmap(box.width, box.height), box),), box.width, box.height)

    def _draw_vector(self, asset: Vector, colour: Colour) -> Drawing:
        if asset in self._being_drawn:
            raise Fault(Code.SVG, f"{asset.name} holds itself", "break the loop")
        self._being_drawn.append(asset)
        try:
            document = SvgDocument(
                parse_xml(editor_repairs.with_spaces_kept(asset.text), asset.file),
                asset.file,
                asset.name,
                lambda _: asset.name,
            )
            base = Style(
                {"color": colour.hex, "fill": "currentColor" if asset.is_icon else "black"}, fonts=self.fonts
            )
            drawing = self.draw(document, base, is_icon=asset.is_icon)
        except Fault as fault:
            raise Fault(fault.code, fault.message, fault.hint, asset.written_at or fault.origin) from None
        finally:
            self._being_drawn.pop()
        is_left_out = self.saves_ink and low_ink.has_decoration(document.root)
        if not drawing.items and not document.problems and not is_left_out:
            message = f"{asset.name or asset.file} draws nothing"
            hint = "give it a shape with a fill or a stroke"
            document.remark("warning", Code.NOTHING_VISIBLE, message, hint, document.root)
        for found, _ in document.problems:
            at = asset.written_at
            self.assets.report.add(moved_finding(found, at) if at else found)
        return drawing


def resize(root: _Element, width: float, height: float) -> None:
    """Fit a template to another size. Nearly the same shape is filled, so that no edge stays bare."""
    view, _ = _view_and_page(root)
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


def _view_and_page(root: _Element) -> tuple[Box, Box]:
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
