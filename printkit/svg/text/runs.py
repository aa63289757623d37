"""Collects the tspans and phrases of a text element as styled runs."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import repeat

from lxml.etree import _Element
from unicode_segmentation_rs import graphemes

from printkit.codes import Code
from printkit.files.reading import locate_snippet
from printkit.findings import Fault
from printkit.graphics import lettering
from printkit.graphics.display_list import Drawing
from printkit.graphics.lettering import IconFinder
from printkit.svg import attributes
from printkit.svg.document import State, SvgDocument, tag_of
from printkit.svg.gradients import has_pattern, with_paints_looked_up
from printkit.svg.placing import applies
from printkit.svg.styles import Style
from printkit.svg.text.positions import POSITIONS, LetterPositions, Position
from printkit.template.phrases import TOKEN, Phrase
from printkit.text.casing import upper
from printkit.text.fonts import how_to_get
from printkit.text.line_breaks import Run
from printkit.text.shaping import shape
from printkit.wording.markup import Span

_CASES: dict[str, Callable[[str, str], str]] = {
    "uppercase": upper,
    "lowercase": lambda text, _: text.lower(),
    "capitalize": lambda text, _: re.sub(r"(?<![\w'’])\w", lambda letter: letter[0].title(), text),
}
_INLINE = frozenset(("tspan", "textPath", "a", "flowPara", "flowSpan", "flowDiv"))
_SILENT = frozenset(("title", "desc", "metadata", "flowRegion", "flowRegionExclude"))
# These do not apply to a part of a text.
_NOT_INLINE = ("clip-path", "filter", "mask", "transform", "mix-blend-mode")
_CAPITALS = frozenset(("smcp", "c2sc", "pcap", "c2pc", "unic", "subs", "sups"))
_ROLE = "{http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd}role"
_DASHED = re.compile(r"(?m)^[-*] ")
_NAMES = re.compile(r"\.(name|title|id)$", re.IGNORECASE)
_SPACES = re.compile(r"[ \t\n]+")


@dataclass
class Chunk:
    """A chunk is text that runs on from one position."""

    element: _Element
    style: Style
    position: Position
    runs: list[Run] = field(default_factory=list)
    continues: bool = False  # A chunk that is only nudged by dx or dy is anchored with the chunk before.
    anchor_style: Style | None = None  # The element that holds the first letter says how it is anchored.


class Content:
    def __init__(
        self,
        document: SvgDocument,
        element: _Element,
        state: State,
        icon: IconFinder,
        flowing: bool,
        language: str,
    ) -> None:
        """A `flowing` text is one chunk: its positions only record how an editor wrapped it."""
        self.document, self.icon, self.language = document, icon, language
        style, self._positions, self._flowing = state.style, LetterPositions(state.viewport), flowing
        style = style.of_whole_text
        self.chunks = [Chunk(element, style, self._positions.open(element, style.font_size))]
        self._is_cut = False  # The next letters follow the edge of a tspan, or a letter that has a position.
        self.effect: str | None = None  # This names what only the rasteriser can draw, if there is any.
        self.has_linked_paint = style.has_linked_paint
        self.phrases: list[Phrase] = []
        self.faults: list[Fault] = []
        self.styles: list[Style] = []  # Only the styles of parts that print something are listed.
        self.icons: list[Drawing] = []
        self._collect(element, style)
        for chunk in self.chunks:
            while chunk.runs and chunk.runs[-1].icon is None and not chunk.runs[-1].text.strip(" \n"):
                chunk.runs.pop()

    def _collect(self, element: _Element, style: Style) -> None:
        self._review(element, style)
        self._add_text(element.text, style)
        for child in element:
            if tag_of(child) in _INLINE:
                child_style = self._inline_style(child, style)
                if child_style.get("display") != "none" and applies(child, self.language):
                    self._start_child(child, child_style)
                    self._is_cut = True
                    self._collect(child, child_style)
                    self._is_cut = True
                    self._positions.close()
                    if tag_of(child) == "flowPara":
                        self.chunks[-1].runs.append(Run("\n", child_style.text_style))
                    if tag_of(child) == "textPath" and (child.tail or "").strip():
                        self.effect = "text beside its path"
            elif tag_of(child) == "flowLine":
                self._collect(child, style)
                self.chunks[-1].runs.append(Run("\n", style.text_style))
            elif tag_of(child) not in _SILENT and not tag_of(child).startswith("{"):
                hint = "use <tspan>, **bold** or *italic*"
                self.document.fail(Fault(Code.SVG, f"<{tag_of(child)}> cannot stand in a text", hint), child)
            self._add_text(child.tail, style)

    def _inline_style(self, element: _Element, outer: Style) -> Style:
        style = self.document.style_of(element, outer)
        if style.has_linked_paint:
            style, self.has_linked_paint = with_paints_looked_up(self.document, style), True
            self.effect = "pattern" if has_pattern(self.document, style) else self.effect
        if style.opacity < 1:
            names = ("fill-opacity", "stroke-opacity")
            shares = ((name, style.opacity * attributes.share(style.get(name, "1"))) for name in names)
            style = style.repainted(tuple((name, str(share)) for name, share in shares))
        for name in _NOT_INLINE:
            if (style.get(name) or element.get(name) or "none") not in ("none", "normal"):
                hint = "give these words a <text> of their own"
                self.document.unsupported(f"'{name}' is not applied to a part of a text", hint, element)
        return style

    def _start_child(self, element: _Element, style: Style) -> None:
        last, position = self.chunks[-1], self._positions.open(element, style.font_size)
        if tag_of(element) == "flowPara" and not last.runs:
            last.style = style  # Inkscape puts the alignment and the line height on the paragraph.
        elif self._flowing:
            self._start_flowing(element, style, position)
        elif tag_of(element) == "textPath":
            if (
                (not last.runs and (last.position.x or last.position.dx or last.position.dy))
                or position.dx
                or position.dy
            ):
                self.effect = "letter moved on its path"
            self.chunks.append(Chunk(element, style, position))
        elif tag_of(last.element) == "textPath" and last.element in element.iterancestors():
            self.effect = (
                "letter moved on its path" if POSITIONS.intersection(element.keys()) else self.effect
            )
        elif "x" in element.attrib or "y" in element.attrib:
            self.chunks.append(Chunk(element, style, position))
        elif POSITIONS.intersection(element.keys()) or style.baseline != last.style.baseline:
            # A chunk loses the space at its end, so the next chunk starts with that space.
            space = [Run(" ", run.look) for run in last.runs[-1:] if run.text.endswith(" ")]
            self.chunks.append(Chunk(element, style, position, space, continues=bool(last.runs)))

    def _start_flowing(self, element: _Element, style: Style, position: Position) -> None:
        """A tspan that starts lower down begins a new line. Its x and y only record how it was wrapped."""
        last = self.chunks[-1]
        # In a stack Inkscape sees no box, so each line that it saves is one that was typed.
        is_typed_line = element.get(_ROLE) == "line" and last.element.get("_scale") is not None
        if (is_typed_line and not last.style.get("shape-inside")) or (
            position.x is not None and position.dy > 0
        ):
            if last.runs and not last.runs[-1].text.endswith("\n"):
                last.runs.append(Run("\n", style.text_style))
        elif position.dx or position.dy or self._positions.are_pending:
            hint = "remove its dx, dy or rotate; baseline-shift raises letters"
            self.document.unsupported("letters in a box cannot be moved one by one", hint, element)
        if element.text and style.alignment != last.style.alignment:
            message = "this paragraph is aligned as the first of its box"
            self.document.unsupported(message, "give it a box of its own", element)

    def _add_runs(self, span: Span, style: Style) -> None:
        """Add a span's runs. While there are positions for single letters, each starts a chunk."""
        while span.text and self._positions.are_pending and not self._flowing:
            last, position = self.chunks[-1], self._positions.next()
            letter = span.text if span.kind == "icon" else graphemes(span.text, True)[0]
            if tag_of(last.element) == "textPath":
                self.effect = "letter moved on its path"
                break
            if last.runs and position != Position():
                starts = position.x is not None or position.y is not None
                self._start_chunk(style, position, letter, continues=not starts)
            elif last.position.rotate:
                self._start_chunk(style, position, letter, continues=True)
            elif not last.runs:
                x, y, dx, dy, _ = last.position
                x, y = (x if position.x is None else position.x), (y if position.y is None else position.y)
                last.position = Position(x, y, dx + position.dx, dy + position.dy, position.rotate)
            self._append(span._replace(text=letter), style)
            span, self._is_cut = span._replace(text=span.text[len(letter) :]), True
        if span.text:
            last = self.chunks[-1]
            if last.runs and (
                last.position.rotate or (last.continues and style.baseline != last.style.baseline)
            ):
                self._start_chunk(style, Position(), span.text[0], continues=True)
            self._append(span, style)

    def _append(self, span: Span, style: Style) -> None:
        """Add a span to the last chunk. A word that was cut for no change of look is joined, to be kerned."""
        runs = self.chunks[-1].runs
        for run in lettering.runs_of((span,), style.text_style, self.icon):
            if self._is_cut and runs and runs[-1].look == run.look and runs[-1].icon is run.icon is None:
                run = run._replace(text=runs.pop().text + run.text)
            runs.append(run)
        self._is_cut = False

    def _start_chunk(self, style: Style, position: Position, letter: str, *, continues: bool) -> None:
        """Start a chunk in the middle of a text, where the letter would stand if the text went on."""
        last = self.chunks[-1]
        if position.x is None and last.runs and (before := last.runs[-1].text[-1:]):
            look = last.runs[-1].look

            def width(text: str) -> float:
                return sum(word.width for word in shape(text, look.font, self.language)) * look.size

            if before == " ":  # The last chunk loses this space.
                position = position._replace(dx=position.dx + width(before))
            elif continues and (look.font, look.size) == (style.font, style.font_size):
                kerning = width(before + letter) - width(before) - width(letter)
                position = position._replace(dx=position.dx + kerning)
        self.chunks.append(Chunk(last.element, style, position, continues=continues, anchor_style=style))

    def _add_text(self, text: str | None, style: Style) -> None:
        if not text:
            return
        for index, part in enumerate(TOKEN.split(text)):
            if index % 2:
                phrase = self.document.phrase(part)
                self.phrases.append(phrase)
                self.faults += phrase.faults
                self._add_phrase(phrase, style)
            elif part:
                kept = style.get("white-space", "").startswith("pre")
                self._add_phrase(Phrase((Span(part if kept else _SPACES.sub(" ", part)),)), style)

    def _with_keywords(self, phrase: Phrase, style: Style) -> Iterator[tuple[Span, Style]]:
        """Yield a phrase's spans with their styles. A keyword in a name is left as it is."""
        keywords = self.document.keywords
        assert keywords
        is_asked = style.get("data-keywords", "off" if _NAMES.search(phrase.path) else "on") == "on"
        for span in phrase.spans:
            for text, keyword in (
                keywords.split(span.text) if is_asked and span.kind == "text" else [(span.text, None)]
            ):
                if keyword is None:
                    yield span._replace(text=text), style
                    continue
                try:
                    own = style.child((("@fill", keyword.colour),)) if keyword.colour else style
                except Fault as fault:
                    self.faults.append(fault.at(keyword.origin))
                    own = style
                if keyword.icon:
                    yield from ((Span(keyword.icon, "icon"), own), (Span("\xa0"), own))
                yield Span(text, "text", span.bold or keyword.bold, span.italic or keyword.italic), own

    def _add_phrase(self, phrase: Phrase, outer: Style) -> None:
        case, bullet = _CASES.get(outer.get("text-transform", "")), outer.get("data-bullet")
        collapses = not phrase.path and not outer.get("white-space", "").startswith("pre")
        styled = (
            self._with_keywords(phrase, outer) if self.document.keywords else zip(phrase.spans, repeat(outer))
        )
        for span, style in styled:
            chunk = self.chunks[-1]
            if bullet and span.kind == "text":
                before = "" if not chunk.runs or chunk.runs[-1].text.endswith("\n") else " "
                dashed = _DASHED.sub(lambda _: f"{bullet} ", before + span.text)
                span = span._replace(text=dashed.removeprefix(before))
            drops_space = chunk.runs[-1].text.endswith((" ", "\n")) if chunk.runs else not chunk.continues
            if collapses and drops_space:
                span = span._replace(text=span.text.lstrip(" "))
            if case and span.kind == "text":
                span = span._replace(text=case(span.text, self.language))
            if style not in self.styles and span.text.strip():
                self.styles.append(style)
            text_style = style.text_style
            if not chunk.runs and span.text:
                chunk.anchor_style = style
            try:
                self._add_runs(span, style)
                if span.kind == "icon" and span.text:
                    self.icons.append(self.chunks[-1].runs[-1].icon)
            except Fault as fault:
                self.faults.append(fault.at(locate_snippet(phrase.origin, f"[{span.text}]")))
                self.chunks[-1].runs.append(Run(f"[{span.text}]", text_style))

    def _review(self, element: _Element, style: Style) -> None:
        if style.found_fonts[0] is None:
            wanted, used = style.families[0], style.text_style.font.families[0]
            message = f"there is no font '{wanted}', so {used} is used"
            known = (
                f"put its file in the game's fonts/ folder, or use one of: {', '.join(style.fonts.families)}"
            )
            self.document.remark("warning", Code.UNKNOWN_FONT, message, how_to_get(wanted) or known, element)
        if style.font_size > 0 and (font := style.text_style.font).features:
            for tag in sorted(
                _CAPITALS.intersection(tag for tag, on in font.features if on) - font.face.features
            ):
                message = f"{font.families[0]} has no such variant of its letters ({tag})"
                self.document.unsupported(message, "use another font, or capitals of a smaller size", element)
                break
        if any(style.get(name, "").endswith("%") for name in ("letter-spacing", "word-spacing")):
            message = "programs disagree on what a spacing in % is a share of"
            self.document.unsupported(message, "write it in em, which is the font's size", element)
        if style.is_vertical:
            self.effect = "vertical text"
            hint = "look at the page, or turn the text into a path"
            self.document.unsupported(
                "vertical text may not print where your program shows it", hint, element
            )
        elif element.get("textLength") is not None:
            self.effect = "textLength"
        elif element.get("side") == "right" or element.get("method") == "stretch":
            self.document.unsupported("this text keeps to the left of its path", "reverse the path", element)
