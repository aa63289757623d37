"""Collects the tspans and phrases of a text element as styled runs."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from lxml.etree import _Element

from printkit.codes import Code
from printkit.files.reading import locate_snippet
from printkit.findings import Fault
from printkit.graphics import lettering
from printkit.graphics.display_list import Drawing
from printkit.graphics.lettering import IconFinder
from printkit.svg.document import SvgDocument, tag_of
from printkit.svg.styles import Style
from printkit.template.phrases import TOKEN, Phrase
from printkit.text.casing import upper
from printkit.text.fonts import DEFAULT_FAMILY, how_to_get
from printkit.text.line_breaks import Run
from printkit.wording.markup import Span

_CASES: dict[str, Callable[[str, str], str]] = {
    "uppercase": upper,
    "lowercase": lambda text, _: text.lower(),
    "capitalize": lambda text, _: re.sub(r"(?<![\w'’])\w", lambda letter: letter[0].title(), text),
}
_INLINE = frozenset(("tspan", "textPath", "a", "flowPara", "flowSpan", "flowDiv"))
_SILENT = frozenset(("title", "desc", "metadata", "flowRegion", "flowRegionExclude"))
POSITIONS = frozenset(("x", "y", "dx", "dy"))
_SPACES = re.compile(r"[ \t\n]+")


@dataclass
class Chunk:
    """A chunk is text that runs on from one position."""

    element: _Element
    style: Style
    runs: list[Run] = field(default_factory=list)
    continues: bool = False  # A chunk that is only nudged by dx or dy is anchored with the chunk before.


class Content:
    def __init__(
        self,
        document: SvgDocument,
        element: _Element,
        style: Style,
        icon: IconFinder,
        flowing: bool,
        language: str,
    ) -> None:
        """A `flowing` text is one chunk: its positions only record how an editor wrapped it."""
        self.document, self.icon, self.language = document, icon, language
        self.chunks = [Chunk(element, style)]
        self.phrases: list[Phrase] = []
        self.faults: list[Fault] = []
        self.styles: list[Style] = []  # Only the styles of parts that print something are listed.
        self.icons: list[Drawing] = []
        self._collect(element, style, flowing)
        for chunk in self.chunks:
            while chunk.runs and chunk.runs[-1].icon is None and not chunk.runs[-1].text.strip(" \n"):
                chunk.runs.pop()

    def _collect(self, element: _Element, style: Style, flowing: bool) -> None:
        self._warn_of_style(element, style)
        self._add_text(element.text, style)
        for child in element:
            if tag_of(child) in _INLINE:
                child_style = self.document.style_of(child, style)
                if child_style.get("display") != "none":
                    self._start_child(child, child_style, flowing)
                    self._collect(child, child_style, flowing)
                    if tag_of(child) == "flowPara":
                        self.chunks[-1].runs.append(Run("\n", child_style.text_style))
            elif tag_of(child) == "flowLine":
                self._collect(child, style, flowing)
                self.chunks[-1].runs.append(Run("\n", style.text_style))
            elif tag_of(child) not in _SILENT and not tag_of(child).startswith("{"):
                hint = "use <tspan>, **bold** or *italic*"
                self.document.fail(Fault(Code.SVG, f"<{tag_of(child)}> cannot stand in a text", hint), child)
            self._add_text(child.tail, style)

    def _start_child(self, element: _Element, style: Style, flowing: bool) -> None:
        last = self.chunks[-1]
        if tag_of(element) == "flowPara" and not last.runs:
            last.style = style  # Inkscape puts the alignment and the line height on the paragraph.
        elif (
            tag_of(element) == "flowPara"
            and element.text
            and style.get("text-align", "start") != last.style.get("text-align", "start")
        ):
            message = "this paragraph is aligned as the first of its box"
            self.document.unsupported(message, "give it a box of its own", element)
        if flowing:
            return
        if tag_of(element) == "textPath" or "x" in element.attrib or "y" in element.attrib:
            self.chunks.append(Chunk(element, style))
        elif POSITIONS.intersection(element.keys()) and tag_of(last.element) != "textPath":
            # A chunk loses the space at its end, so the next chunk starts with that space.
            space = [Run(" ", run.look) for run in last.runs[-1:] if run.text.endswith(" ")]
            self.chunks.append(Chunk(element, style, space, continues=bool(last.runs)))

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

    def _add_phrase(self, phrase: Phrase, style: Style) -> None:
        chunk = self.chunks[-1]
        case = _CASES.get(style.get("text-transform", ""))
        collapses = not phrase.path and not style.get("white-space", "").startswith("pre")
        for span in phrase.spans:
            drops_space = chunk.runs[-1].text.endswith((" ", "\n")) if chunk.runs else not chunk.continues
            if collapses and drops_space:
                span = span._replace(text=span.text.lstrip(" "))
            if case and span.kind == "text":
                span = span._replace(text=case(span.text, self.language))
            if style not in self.styles and span.text.strip():
                self.styles.append(style)
            text_style = style.text_style
            try:
                chunk.runs += lettering.runs_of((span,) if span.text else (), text_style, self.icon)
                if span.kind == "icon" and span.text:
                    self.icons.append(chunk.runs[-1].icon)
            except Fault as fault:
                self.faults.append(fault.at(locate_snippet(phrase.origin, f"[{span.text}]")))
                chunk.runs.append(Run(f"[{span.text}]", text_style))

    def _warn_of_style(self, element: _Element, style: Style) -> None:
        family_named, wanted = style.fonts.family_named, style.families[0]
        if not family_named(wanted):
            used = next(filter(None, map(family_named, style.families)), DEFAULT_FAMILY)
            message = f"there is no font '{wanted}', so {used} is used"
            known = (
                f"put its file in the game's fonts/ folder, or use one of: {', '.join(style.fonts.families)}"
            )
            self.document.remark("warning", Code.UNKNOWN_FONT, message, how_to_get(wanted) or known, element)
        for name, value in element.items():
            if name in ("rotate", "textLength") or (name in POSITIONS and len(value.split()) > 1):
                hint = "remove it, or turn the text into a path"
                self.document.unsupported(f"this text's '{name}' is not applied", hint, element)
