"""Turns SVG documents, and the files that they link to, into drawings."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from printkit.codes import Code
from printkit.dependencies import Memo
from printkit.findings import (
    Fault,
    moved_finding,
)
from printkit.geometry import IDENTITY, Box
from printkit.graphics.display_list import Colour, Drawing, Picture, grouped, is_visible
from printkit.svg import attributes, inkscape, low_ink
from printkit.svg.assets import Asset, Assets, Vector
from printkit.svg.boxes import apply_boxes
from printkit.svg.document import State, SvgDocument, tag_of
from printkit.svg.elements import ElementWalker
from printkit.svg.fixed_parts import FixedPart
from printkit.svg.page_size import view_and_page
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
            view, document.page = view_and_page(root)
        except Fault as fault:
            raise fault.at(document.origin(root)) from None
        matrix = attributes.fitted(view, document.page, root.get("preserveAspectRatio"))
        if all(abs(a - b) < 1e-9 for a, b in zip(matrix, IDENTITY, strict=True)):
            matrix = IDENTITY
        apply_boxes(document)
        viewport = view.width, view.height
        document.base_style = (base or self._base_style).within(viewport)
        items = ElementWalker(self, document).element(root, State(document.base_style, matrix, viewport))
        # What a drawing blends with is its own, and never what it is printed on or beside.
        whole = grouped(items, matrix, blend="normal" if document.has_blending else "")
        drawing = Drawing(tuple(whole), document.page.width, document.page.height)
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
