"""SVG's text elements to display items: plain, boxed and on a path."""

import math
import re
import unicodedata
from dataclasses import dataclass, field

from lxml.etree import _Element

from printkit.draw import attributes, lettering, outlines
from printkit.draw.display import Item, bounds
from printkit.draw.document import Document, State, TextBox, href_of, tag_of
from printkit.draw.lettering import IconFinder
from printkit.draw.shapes import measure, outline_of
from printkit.draw.styles import Style
from printkit.draw.templates import TOKEN, Phrase
from printkit.findings import Fault, suggest
from printkit.game.markup import Span
from printkit.geometry import PT, Box, parse_length, scale_of, short, union
from printkit.text.breaking import Run
from printkit.text.fonts import DEFAULT_FAMILY, FAMILIES, family_named
from printkit.text.layout import Block, Frame, lay_out

_ALIGN = {"middle": 0.5, "center": 0.5, "end": 1.0, "right": 1.0, "bottom": 1.0}
_CASES = {"uppercase": str.upper, "lowercase": str.lower, "capitalize": str.title}
_INLINE = frozenset(("tspan", "textPath", "a", "flowPara", "flowSpan", "flowDiv"))
# Properties that are not honoured, with the values that ask for nothing.
_UNSUPPORTED = {
    "text-decoration": ("none",),
    "text-decoration-line": ("none",),
    "baseline-shift": ("baseline", "0"),
    "writing-mode": ("lr-tb", "lr", "horizontal-tb"),
}


@dataclass
class _Chunk:
    """Text that runs on from one position."""

    element: _Element
    style: Style
    runs: list[Run] = field(default_factory=list)


class TextSetter:
    """Sets one text element."""

    def __init__(
        self, document: Document, element: _Element, state: State, language: str, icon: IconFinder
    ) -> None:
        self.document, self.element, self.state, self.style = document, element, state, state.style
        self.language, self.icon = language, icon
        self.chunks = [_Chunk(element, state.style)]
        self.phrases: list[Phrase] = []
        self.faults: list[Fault] = []
        self.blocks: list[Block] = []

    def items(self) -> list[Item]:
        box = self._box()
        inline_size = self.style.length("inline-size", 0)
        self._collect(self.element, self.style, flowing=bool(box or inline_size))
        for chunk in self.chunks:
            while chunk.runs and chunk.runs[-1].icon is None and not chunk.runs[-1].text.strip(" \n"):
                chunk.runs.pop()
        if box:
            items = self._boxed(box)
        elif inline_size:
            items = self._wrapped(inline_size)
        else:
            items = self._positioned()
        self._review(items, box)
        return items

    def _box(self) -> Box | None:
        if given := self.element.get("data-box"):
            return attributes.box(given)
        if (link := self.style.get("shape-inside", "none")) not in ("none", "auto"):
            shape = self.document.target(link)
        elif (region := self.element.find("{*}flowRegion/*")) is not None:
            shape = self.document.target(href_of(region)) if tag_of(region) == "use" else region
        else:
            return None
        outline = outline_of(shape, self.state)
        if outline is None:
            raise Fault("svg", "this text's box has no area", "give the box a width and a height")
        if tag_of(shape) != "rect":
            message = "this text flows in the rectangle around its shape"
            self.document.remark("warning", "svg-unsupported", message, "use a rectangle as its box", shape)
        box = outline.bounds.under(attributes.transform(shape.get("transform", "")))
        box = box.grown(-self.style.length("shape-padding", 0))
        if box.width <= 0 or box.height <= 0:
            raise Fault("svg", "this text's box has no area", "give the box a width and a height")
        return box

    def _collect(self, element: _Element, style: Style, flowing: bool) -> None:
        self._warn_of_style(element, style)
        self._add(element.text, style)
        for child in element:
            if tag_of(child) in _INLINE:
                child_style = self.document.style_of(child, style)
                if child_style.get("display") != "none":
                    placed = any(name in child.attrib for name in ("x", "y", "dx", "dy"))
                    if not flowing and (placed or tag_of(child) == "textPath"):
                        self.chunks.append(_Chunk(child, child_style))
                    self._collect(child, child_style, flowing)
                    if tag_of(child) == "flowPara":
                        self.chunks[-1].runs.append(Run("\n", child_style.look))
            self._add(child.tail, style)

    def _add(self, text: str | None, style: Style) -> None:
        runs = self.chunks[-1].runs
        for index, part in enumerate(TOKEN.split(text or "")):
            if index % 2:
                phrase = self.document.phrases[int(part)]
                self.phrases.append(phrase)
                self.faults += phrase.faults
            else:
                if not style.get("white-space", "").startswith("pre"):
                    part = re.sub(r"[ \t\n]+", " ", part)
                    if not runs or runs[-1].text.endswith((" ", "\n")):
                        part = part.lstrip(" ")
                phrase = Phrase((Span(part),))
            case = _CASES.get(style.get("text-transform", ""))
            for span in phrase.spans:
                if case and span.kind == "text":
                    span = span._replace(text=case(span.text))
                try:
                    runs += lettering.runs_of((span,) if span.text else (), style.look, self.icon)
                except Fault as fault:
                    self.faults.append(fault.at(phrase.origin))
                    runs.append(Run(f"[{span.text}]", style.look))

    def _warn_of_style(self, element: _Element, style: Style) -> None:
        if not any(map(family_named, style.families[:1])):
            used = next(filter(None, map(family_named, style.families)), DEFAULT_FAMILY)
            message = f"there is no font '{style.families[0]}', so {used} is used"
            self.document.remark("warning", "unknown-font", message, suggest("", FAMILIES), element)
        ignored = [name for name, plain in _UNSUPPORTED.items() if style.get(name, plain[0]) not in plain]
        ignored += [name for name in ("rotate", "textLength") if name in element.attrib]
        ignored += [name for name in ("x", "y", "dx", "dy") if len(element.get(name, "").split()) > 1]
        for name in ignored:
            message = f"this text's '{name}' is not applied"
            self.document.remark(
                "warning", "svg-unsupported", message, "remove it, or turn the text into a path", element
            )

    def _lay_out(self, chunk: _Chunk, width: float = math.inf, height: float = math.inf) -> Block:
        floor = parse_length(self.style.get("data-min-size", "6"), "pt")
        if floor is None or floor <= 0:
            raise attributes.unreadable("a size", self.style.get("data-min-size", ""), "7 or 7pt")
        smallest = min((run.look.size for run in chunk.runs), default=1) * scale_of(self.state.matrix)
        hyphens = self.style.get("hyphens") == "auto"
        frame = Frame(width, height, chunk.style.leading, min(floor / smallest, 1), hyphens)
        self.blocks.append(lay_out(chunk.runs, frame, self.language))
        return self.blocks[-1]

    def _boxed(self, box: Box) -> list[Item]:
        style = self.style
        block = self._lay_out(self.chunks[0], box.width, box.height)
        alignment = style.get("text-align") or style.get("text-anchor", "start")
        align = _ALIGN.get(alignment, 0)
        top = box.y + (box.height - block.height) * _ALIGN.get(style.get("data-valign", "top"), 0)
        justify = box.width if alignment == "justify" else 0
        return lettering.set_block(
            block, box.x + box.width * align, top, align, style.leading, style.look, justify
        )

    def _wrapped(self, width: float) -> list[Item]:
        x, y = self._position(self.element, 0, 0)
        _, shear, _, stretch, _, down = self.state.matrix
        # Its box ends where the piece does.
        room = (self.document.page.height - down) / stretch - y if stretch > 0 and not shear else math.inf
        return self._anchored(self.chunks[0], x, y, width, room + self.style.font_size * 0.85)[0]

    def _positioned(self) -> list[Item]:
        items: list[Item] = []
        x = y = 0.0
        for chunk in self.chunks:
            x, y = self._position(chunk.element, x, y)
            if tag_of(chunk.element) == "textPath":
                items += self._on_path(chunk)
            else:
                placed, x = self._anchored(chunk, x, y)
                items += placed
        return items

    def _position(self, element: _Element, x: float, y: float) -> tuple[float, float]:
        def first(name: str, default: float) -> float:
            listed = element.get(name, "").replace(",", " ").split()
            whole = self.state.viewport[name.endswith("y")]
            return attributes.length(listed[0], whole, self.style.font_size) if listed else default

        return first("x", x) + first("dx", 0), first("y", y) + first("dy", 0)

    def _anchored(
        self, chunk: _Chunk, x: float, y: float, width: float = math.inf, height: float = math.inf
    ) -> tuple[list[Item], float]:
        """The items, and where the text ends."""
        if not chunk.runs:
            return [], x
        style, block = chunk.style, self._lay_out(chunk, width, height)
        align = _ALIGN.get(style.get("text-anchor", "start"), 0)
        above = lettering.baseline_below_top(block.lines[0], style.leading, style.look) * block.scale
        top = y + _baseline_drop(style) * block.scale - above
        items = lettering.set_block(block, x, top, align, style.leading, style.look)
        return items, x + block.lines[-1].width * block.scale * (1 - align)

    def _on_path(self, chunk: _Chunk) -> list[Item]:
        element = chunk.element
        if data := element.get("path"):
            outline = outlines.path(data)
        else:
            shape = self.document.target(href_of(element))
            outline = outline_of(shape, self.state) or outlines.path("")
            outline = outlines.transformed(outline, attributes.transform(shape.get("transform", "")))
        track = lettering.Track(list(outlines.flattened(outline)))
        if not track.length:
            raise Fault("svg", "this text's path has no length", "link it to a path")
        offset = measure(element, "startOffset", self.state._replace(viewport=(track.length, 0)))
        align = _ALIGN.get(chunk.style.get("text-anchor", "start"), 0)
        before = offset / align if align else math.inf
        after = (track.length - offset) / (1 - align) if align < 1 else math.inf
        block = self._lay_out(chunk, min(before, after), chunk.style.font_size * chunk.style.leading)
        parts = [part for line in block.lines for part in line.parts]
        start = offset - sum(part.width for part in parts) * block.scale * align
        return track.set(parts, start, _baseline_drop(chunk.style) * block.scale, block.scale)

    def _review(self, items: list[Item], frame: Box | None) -> None:
        """Record the text, and report what would print wrongly."""
        document, matrix = self.document, self.state.matrix
        extent = union(map(bounds, items))
        box = extent and extent.under(matrix)
        parts = [(part, block) for block in self.blocks for line in block.lines for part in line.parts]
        for missing in dict.fromkeys("".join(part.word.missing for part, _ in parts if part.word)):
            source = next((p for p in self.phrases if any(missing in span.text for span in p.spans)), None)
            message = f"no font has '{missing}' (U+{ord(missing):04X} {unicodedata.name(missing, 'unnamed')})"
            hint = "replace it, or use an [icon]; the fonts cover Latin, Greek and Cyrillic"
            self.faults.append(Fault("missing-glyph", message, hint, source and source.origin))
        if box and parts:
            # The longest value is the likeliest cause, and the easiest to mend.
            main = max(self.phrases, key=lambda p: sum(len(s.text) for s in p.spans), default=Phrase(()))
            origin = main.origin or document.origin(self.element)
            text = "".join(run.text for chunk in self.chunks for run in chunk.runs)
            size = min(part.look.size * block.scale for part, block in parts) * scale_of(matrix) / PT
            document.texts.append(TextBox(text, box, size, origin, main.path))
            subject = f"'{main.path.rpartition('.')[2]}'" if main.path else f"'{text[:30].strip()}'"
            subject = f"{subject} of {document.label} ({self.language})"
            there = document.origin(self.element)
            if not all(block.fits for block in self.blocks):
                message = f"{subject} does not fit its box, even at {short(size, 1)} pt"
                self.faults.append(
                    Fault("overflow", message, f"shorten it, or enlarge the box at {there}", origin)
                )
            elif (
                document.places and box.overlaps(document.page) and not document.page.grown(0.3).contains(box)
            ):
                hint = f"shorten it, or move it or give it a box at {there}"
                self.faults.append(Fault("overflow", f"{subject} runs off the piece", hint, origin))
        for fault in self.faults:
            document.fail(fault, self.element, frame.under(matrix) if frame else box)


def _baseline_drop(style: Style) -> float:
    face = style.look.font.face
    drops = {
        "central": face.cap_height / 2,
        "middle": 0.26,
        "hanging": face.cap_height,
        "text-before-edge": face.ascent,
    }
    return drops.get(style.get("dominant-baseline", ""), 0) * style.font_size
