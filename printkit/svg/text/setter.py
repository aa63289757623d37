"""Turns SVG's text elements into display items, whether they are positioned, boxed or on a path."""

import math
from bisect import bisect_left
from copy import copy
from functools import lru_cache

from lxml.etree import _Element

from printkit.codes import Code
from printkit.findings import Fault, Origin, suggest
from printkit.geometry import Box, rotation, scale_of, union
from printkit.graphics import lettering, outlines
from printkit.graphics.display_list import Group, Item, bounds
from printkit.graphics.lettering import IconFinder
from printkit.svg import attributes
from printkit.svg.document import SetPicture, SetText, State, SvgDocument, TextBox, href_of, tag_of
from printkit.svg.gradients import shaded
from printkit.svg.shapes import box_of, measure, outline_of
from printkit.svg.styles import Style
from printkit.svg.text import review
from printkit.svg.text.positions import Position
from printkit.svg.text.runs import Chunk, Content
from printkit.text.bidi import paragraph
from printkit.text.layout import Frame, TextBlock, lay_out

# A stack gives each of its texts the scale to start from. If the stack overflows, its longest text gets the
# stack's line, and each other text an empty value. The former also gets the height that the stack lacks.
STACK_SCALE, STACK_MISFIT, STACK_LACK = "_scale", "_misfit", "_lack"
_ALIGN = {"middle": 0.5, "center": 0.5, "end": 1.0, "right": 1.0}
_VALIGN = {"top": 0.0, "middle": 0.5, "center": 0.5, "bottom": 1.0}
# An accent, a tail or an icon can stand this many ems out of its line.
_OVERHANG = 0.3
# Every card of a template has the same frames, and many cards have the same texts.
_on_piece = lru_cache(maxsize=1024)(Box.transformed)


class TextSetter:
    """A text setter sets one text element."""

    def __init__(
        self, document: SvgDocument, element: _Element, state: State, language: str, icon: IconFinder
    ) -> None:
        self.document, self.element, self.state, self.style = document, element, state, state.style
        self.language = language
        # Inkscape leaves an empty box behind at each stray click of the text tool, often with no area.
        is_stray = tag_of(element) == "flowRoot" and not "".join(map(str, element.itertext())).strip()
        self.box = None if is_stray else self._find_box()
        self.inline_size = max(self.style.length("inline-size", 0, state.viewport[0]), 0)
        self.content = Content(document, element, state, icon, bool(self.box or self.inline_size), language)
        self.chunks = self.content.chunks
        self.blocks: list[TextBlock] = []
        self.smallest = math.inf  # This is the size of the text's smallest letters, in mm.
        self.excess = 0  # A translation is too long by this many letters.

    @property
    def is_translated(self) -> bool:
        return any(review.is_translation(phrase.origin) for phrase in self.content.phrases)

    @property
    def needs_outlining(self) -> bool:
        """Return whether the text needs more than SVG's own text can do, so that resvg cannot set it."""
        on_own_path = any(chunk.element.get("path") for chunk in self.chunks)
        if self.box or self.inline_size or self.content.icons or on_own_path:
            return True
        return not self.content.effect and not all(map(_is_plain_font, self.content.styles))

    @property
    def effect(self) -> str | None:
        """Return what only the rasteriser can draw of this text. It can do little for a text that wraps."""
        effect = self.content.effect
        if effect and effect != "pattern" and (self.box or self.inline_size or self.content.icons):
            hint = "take the text out of its box and leave out its icons, or turn it into a path"
            self.document.unsupported(f"a {effect} is not applied here", hint, self.element)
            self.content.effect = None
        return self.content.effect

    def items(self, *, is_rasterised: bool) -> list[Item]:
        if self.box:
            items = self._set_in_box(self.box)
        else:
            items = self._set_wrapped(self.inline_size) if self.inline_size else self._set_positioned()
        if self.content.has_linked_paint and not is_rasterised and (box := box_of(items)):
            items = list(shaded(self.document, items, box, self.state))
        self._review(items, self.box)
        return items

    def _find_box(self) -> Box | None:
        if (given := self.element.get("data-box")) is not None:
            return self._padded(attributes.box(given))
        if (link := self.style.get("shape-inside", "none")) not in ("none", "auto"):
            shape = self.document.target(link)
        elif len(self.element) and (region := self.element.find("{*}flowRegion/*")) is not None:
            shape = self.document.target(href_of(region)) if tag_of(region) == "use" else region
        elif tag_of(self.element) == "flowRoot":
            raise Fault(Code.SVG, "this flowRoot has no box", "give it a <flowRegion> with a <rect> in it")
        else:
            return None
        outline = outline_of(shape, self.state)
        if outline is None:
            raise _no_area_fault()
        if tag_of(shape) != "rect":
            message = "this text flows in the rectangle around its shape"
            self.document.unsupported(message, "use a rectangle as its box", shape)
        return self._padded(outline.bounds.transformed(attributes.transform(shape.get("transform", ""))))

    @property
    def padding(self) -> float:
        return self.style.length("shape-padding", 0)

    def _padded(self, box: Box) -> Box:
        box = box.grown(-self.padding)
        if box.width <= 0 or box.height <= 0:
            raise _no_area_fault()
        return box

    def least_scale(self, chunk: Chunk) -> float:
        return min(self.style.min_size / self._smallest_in(chunk), 1)

    def _smallest_in(self, chunk: Chunk) -> float:
        return min([run.look.size for run in chunk.runs], default=1) * scale_of(self.state.matrix)

    def laid_out(
        self, chunk: Chunk, width: float, height: float, wraps: bool = True, scale: float = 1
    ) -> TextBlock:
        style, text = self.style, "".join([run.text for run in chunk.runs]) if width < math.inf else ""
        # One line that starts with a dash is more likely a figure, or speech, than a list.
        is_list = ("\n" in text or text.startswith("•")) and not _ALIGN.get(chunk.style.alignment)
        frame = Frame(
            width,
            height,
            self._leading(chunk),
            self.least_scale(chunk),
            style.get("hyphens") == "auto",
            wraps,
            style.get("text-wrap") == "balance",
            rtl=_is_rtl(chunk.style),
            max_scale=scale,
            hangs=is_list,
            paragraph_gap=max(style.length("data-paragraph-gap", 0, style.font_size), 0),
        )
        return lay_out(chunk.runs, frame, self.language)

    def _lay_out(
        self, chunk: Chunk, width: float = math.inf, height: float = math.inf, wraps: bool = True
    ) -> TextBlock:
        scale = attributes.share(self.element.get(STACK_SCALE, "1")) if self.box else 1
        self.blocks.append(block := self.laid_out(chunk, width, height, wraps, scale))
        if chunk.runs:
            self.smallest = min(self.smallest, self._smallest_in(chunk) * block.scale)
        lack = max([0, *attributes.numbers(self.element.get(STACK_LACK, ""))])
        if (lack or not block.fits) and self.is_translated:
            self.excess += self._letters_to_cut(chunk, width, height - lack, wraps)
        return block

    def _letters_to_cut(self, chunk: Chunk, width: float, height: float, wraps: bool) -> int:
        """Return how many letters a text has to lose at its end to fit at its smallest size."""
        length = sum(len(run.text) for run in chunk.runs)

        def fits(cut: int) -> bool:
            shorter, left = copy(chunk), length - cut
            shorter.runs = []
            for run in chunk.runs:
                if left > 0:
                    shorter.runs.append(run._replace(text=run.text[:left]))
                left -= len(run.text)
            return self.laid_out(shorter, width, height, wraps, self.least_scale(chunk)).fits

        return bisect_left(range(length), True, key=fits)

    def _leading(self, chunk: Chunk) -> float:
        """Return a chunk's leading. A line of small letters is still as high as its box's font-size asks."""
        if not self.box or self.style.get("line-height") in ("0", "0%"):
            return chunk.style.leading
        size = max([run.look.size for run in chunk.runs], default=math.inf)
        own = self.style.leading * self.style.font_size / size if size < self.style.font_size else 0
        return max(chunk.style.leading, own)

    def _set_in_box(self, box: Box) -> list[Item]:
        style, valign = self.chunks[0].style, self.style.get("data-valign", "top")
        if valign not in _VALIGN:
            raise Fault(Code.SVG, f"data-valign cannot be '{valign}'", suggest(valign, _VALIGN))
        block = self._lay_out(self.chunks[0], box.width, box.height)
        alignment = style.alignment
        align = _ALIGN.get(alignment, 0)
        top = box.y + (box.height - block.height) * _VALIGN[valign]
        justify = box.width if alignment == "justify" else 0
        room = 0 if alignment in ("left", "right") else box.width
        leading, face = self._leading(self.chunks[0]), style.text_style.font.face
        if leading != style.leading and block.lines:
            top += (
                (self.style.font_size - block.lines[0].size) * block.scale * (face.ascent - face.descent) / 2
            )
        return lettering.set_block(
            block, box.x + box.width * align, top, align, leading, style.text_style, justify, room
        )

    def _set_wrapped(self, width: float) -> list[Item]:
        x, y = _from(0, 0, self.chunks[0].position)
        _, shear, _, stretch, _, down = self.state.matrix
        # The text has no height of its own, so its room ends where the piece does.
        room = (self.document.page.height - down) / stretch - y if stretch > 0 and not shear else math.inf
        chunk = self.chunks[0]
        block = self._lay_out(chunk, width, room + self.style.font_size * 0.85)
        return _set_on_baseline(
            block, chunk.style, x, y, _anchor(chunk.style), 0 if _is_rtl(chunk.style) else width
        )

    def _set_positioned(self) -> list[Item]:
        groups: list[list[Chunk]] = []
        for chunk in self.chunks:
            if chunk.continues:
                groups[-1].append(chunk)
            else:
                groups.append([chunk])
        items: list[Item] = []
        x = y = 0.0
        for group in groups:
            if tag_of(group[0].element) == "textPath":
                items += self._set_on_path(group[0])
                continue
            blocks = [self._lay_out(chunk) for chunk in group]
            widths = [block.lines[-1].width if block.lines else 0 for block in blocks]
            align = _anchor(group[0].anchor_style or group[0].style)
            # What follows the first chunk takes its share of the anchoring.
            rest = sum(widths[1:]) + sum(chunk.position.dx for chunk in group[1:])
            places = []
            for chunk, width in zip(group, widths, strict=True):
                x, y = _from(x, y, chunk.position)
                x -= rest * align
                places.append((x, y, align))
                x, align = x + width * (1 - align), 0
            ends = places[0][0] - widths[0] * places[0][2] + x
            turned = len(group) > 1 and self._reads_from_right(group)
            for chunk, block, (at, baseline, share) in zip(group, blocks, places, strict=True):
                at, share = (ends - at, 1 - share) if turned else (at, share)
                letters = _set_on_baseline(block, chunk.style, at, baseline, share)
                if chunk.position.rotate and letters:
                    start = at - block.lines[-1].width * share
                    turn = attributes.about(rotation(chunk.position.rotate), (start, baseline))
                    letters = [Group(tuple(letters), turn)]
                items += letters
        return items

    def _reads_from_right(self, group: list[Chunk]) -> bool:
        text = "".join([run.text for chunk in group for run in chunk.runs])
        return paragraph(text, self.language, _is_rtl(group[0].style)).rtl

    def _set_on_path(self, chunk: Chunk) -> list[Item]:
        element = chunk.element
        if data := element.get("path"):
            outline, given = outlines.path(data), 0.0
        else:
            shape = self.document.target(href_of(element))
            given = measure(shape, "pathLength", self.state)
            outline = outline_of(shape, self.state) or outlines.path("")
            outline = outlines.transformed(outline, attributes.transform(shape.get("transform", "")))
        track = lettering.Track(list(outlines.flattened(outline)))
        if not track.length:
            raise Fault(Code.SVG, "this text's path has no length", "link it to a path")
        offset = measure(element, "startOffset", self.state._replace(viewport=(track.length, 0)))
        if not element.get("startOffset", "").endswith("%") and given > 0:
            offset *= track.length / given
        align = _anchor(chunk.style)
        before = offset / align if align else math.inf
        after = (track.length - offset) / (1 - align) if align < 1 else math.inf
        chunk.runs = [run._replace(text=run.text.replace("\n", " ")) for run in chunk.runs]
        block = self._lay_out(chunk, min(before, after), wraps=False)
        parts = [part for line in block.lines for part in line.parts]
        start = offset - sum(part.width for part in parts) * block.scale * align
        return track.set(parts, start, _baseline_drop(chunk.style) * block.scale, block.scale)

    def _review(self, items: list[Item], frame: Box | None) -> None:
        """Record the text, and report what would print wrongly."""
        document, matrix = self.document, self.state.matrix
        extent = bounds(items[0]) if len(items) == 1 else union(map(bounds, items))
        box = extent and _on_piece(extent, matrix)
        marked = _on_piece(frame, matrix) if frame else box
        for fault in (*self.content.faults, *review.missing_glyphs(self.blocks, self.content.phrases)):
            called_at, _ = document.lines_to_edit(self.element, document.origin(self.element))
            document.fail(fault.at(called_at), self.element, marked)
        # Where the rasteriser will put such a text is not known here.
        if box and self.content.effect in (None, "pattern"):
            origin = document.origin(self.element)
            words = "".join([run.text for chunk in self.chunks for run in chunk.runs])
            text = review.record(words, box, self.smallest, self.content.phrases, origin, frame and marked)
            document.texts.append(text)
            stack = self.element.get(STACK_MISFIT)
            fits = stack is None and all(block.fits for block in self.blocks)
            misfit = review.misfit(document, text, fits, self.language, origin, stack, self.excess)
            if misfit and stack != "":
                document.problems.append(misfit._replace(box=marked))
            if self.content.styles and box.overlaps(document.page):
                self._keep_for_checks(text, items, misfit is None, origin)

    def _keep_for_checks(self, text: TextBox, items: list[Item], fits: bool, origin: Origin) -> None:
        document, matrix, styles = self.document, self.state.matrix, self.content.styles
        stretch = max(math.hypot(matrix[0], matrix[1]), math.hypot(matrix[2], matrix[3]))
        largest = max([style.font_size for style in styles]) * stretch
        stroke = max([style.stroke.width if style.stroke else 0 for style in styles]) * stretch
        reach = text.box.grown(_OVERHANG * largest + stroke / 2)
        placed_at, styled_at = document.lines_to_edit(self.element, origin)
        document.set_texts.append(
            SetText(text, items, matrix, styles, reach, self.smallest, largest, fits, placed_at, styled_at)
        )
        if any(icon.photos for icon in self.content.icons):
            document.set_pictures += [SetPicture(item, matrix, placed_at) for item in items]


def _no_area_fault() -> Fault:
    return Fault(Code.SVG, "this text's box has no area", "give the box a width and a height")


def _from(x: float, y: float, position: Position) -> tuple[float, float]:
    x, y = x if position.x is None else position.x, y if position.y is None else position.y
    return x + position.dx, y + position.dy


def _is_plain_font(style: Style) -> bool:
    """Return whether the rasteriser, which knows only a font's family, would choose the same letters."""
    font = style.text_style.font
    is_made_up = font.face.name.endswith(("-Slanted", "-Emboldened"))
    return isinstance(style.found_fonts[0], str | None) and not (font.features or font.axes or is_made_up)


def _is_rtl(style: Style) -> bool:
    return style.get("direction") == "rtl"


def _anchor(style: Style) -> float:
    """Return the share of a line that lies left of its anchor.

    Only `direction` flips the anchor, so a translation stays where the template has room for it.
    """
    align = _ALIGN.get(style.get("text-anchor", "start"), 0)
    return 1 - align if _is_rtl(style) else align


def _set_on_baseline(
    block: TextBlock, style: Style, x: float, y: float, align: float, room: float = 0
) -> list[Item]:
    """Set a block with the baseline of its first line at `y`."""
    if not block.lines:
        return []
    above = lettering.baseline_below_top(block.lines[0], style.leading, style.text_style)
    top = y + (_baseline_drop(style) - above) * block.scale
    return lettering.set_block(block, x, top, align, style.leading, style.text_style, room=room)


def _baseline_drop(style: Style) -> float:
    face = style.text_style.font.face
    drops = {
        "central": face.cap_height / 2,
        "middle": 0.26,
        "hanging": 0.8 * face.ascent,
        "mathematical": face.ascent / 2,
        **dict.fromkeys(("text-before-edge", "before-edge", "text-top"), face.ascent),
        **dict.fromkeys(("text-after-edge", "after-edge", "text-bottom", "ideographic"), -face.descent),
    }
    return drops.get(style.baseline, 0) * style.font_size
