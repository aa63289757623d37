"""Sets a rulebook's words as lines, with their references filled in."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field

from printkit.codes import Code
from printkit.documents.layout.blocks import Block
from printkit.documents.rulebook.content import Words, origin_of, plain
from printkit.files.nodes import normalise_name
from printkit.files.reading import locate_snippet
from printkit.findings import Fault, Origin, Report, suggest
from printkit.game.model import Edition
from printkit.geometry import PT
from printkit.graphics import lettering
from printkit.graphics.display_list import Colour
from printkit.graphics.labels import Labeller, label_style
from printkit.graphics.text_decoration import Decoration
from printkit.svg.text import review
from printkit.template.markdown_inline import REFERENCE
from printkit.template.phrases import Phrase
from printkit.text import layout
from printkit.text.bidi import is_rtl
from printkit.text.line_breaks import Run, TextStyle, split_by_direction, units_of, width_of
from printkit.wording.markup import Span

# The accent is dark enough to read from a printer that has only black.
ACCENT = Colour(0.64, 0.12, 0.16)
GREY = Colour(0.35, 0.35, 0.35)
_FAULTY = Colour(0.85, 0, 0.1)
TINT = Colour(0.93, 0.93, 0.93)
BODY = label_style(9.2)
SMALL = label_style(8)
LEADING = 1.32
_RAG = 0.11
_SMALLEST_MARK = 6 * PT


def faulty(style: TextStyle) -> TextStyle:
    """Return the style in which a draft shows faulty text."""
    return TextStyle(style.font._replace(weight=700), style.size, (_FAULTY, None, False))


@dataclass
class Setter:
    game: Edition
    label: Labeller
    report: Report
    # These two map the name in a reference to the words that the reference prints.
    sections: Mapping[str, str] = field(default_factory=dict)
    errata: Mapping[str, str] = field(default_factory=dict)
    shared_names: Container[str] = ()  # Several headings have each of these names.
    is_whole: bool = True  # This is false if a file of the rulebook could not be read.

    def runs(self, words: Words, style: TextStyle) -> list[Run]:
        runs: list[Run] = []
        style = self.label.with_fonts(style)
        for phrase in words:
            self.report.add(*(fault.finding(origin_of(words)) for fault in phrase.faults))
            for span in phrase.spans:
                if (
                    span.text.startswith(" ")
                    and not phrase.path
                    and (not runs or runs[-1].text.endswith(" "))
                ):
                    span = span._replace(text=span.text.lstrip(" "))
                try:
                    runs += self._runs_of(span, phrase, faulty(style) if phrase.faults else style)
                except Fault as fault:
                    typed = f"[{span.text}]"
                    self.report.add(fault.finding(locate_snippet(phrase.origin or origin_of(words), typed)))
                    runs.append(Run(typed, faulty(style)))
        return runs

    def _runs_of(self, span: Span, phrase: Phrase, style: TextStyle) -> Iterator[Run]:
        parts = REFERENCE.split(span.text)
        for index in range(0, len(parts), 3):
            if parts[index]:
                yield from lettering.runs_of((span._replace(text=parts[index]),), style, self.label.icon)
            if index + 1 < len(parts):
                yield self._reference(parts[index + 1], parts[index + 2], style, phrase.origin)

    def _reference(self, sign: str, name: str, style: TextStyle, origin: Origin | None) -> Run:
        known, what = (self.sections, "heading") if sign == "#" else (self.errata, "erratum")
        text = known.get(normalise_name(name))
        # A mod may remove a chapter or an erratum that the rest still names.
        holder = "rulebook" if sign == "#" else f"tables.{self.game.errata}"
        if text is None and not any(f"{gone}.".startswith(f"{holder}.") for gone in self.game.store.removed):
            otherwise = (
                "" if known or sign == "#" else "[^id] cites a row of the errata; there are no footnotes"
            )
            hint = suggest(name, [known_name.replace("_", "-") for known_name in known], otherwise)
            if self.is_whole or sign != "#":
                self.report.error(
                    Code.UNKNOWN_ID,
                    f"there is no {what} '{name}'",
                    hint,
                    locate_snippet(origin, name if "." in name else sign + name),
                )
            return Run(f" ({sign}{name})", faulty(style))
        if sign == "#" and normalise_name(name) in self.shared_names:
            hint = "end the one that you mean with {#a-name}, and link to that"
            self.report.warning(
                Code.MARKDOWN,
                f"several headings are called '{name}'",
                hint,
                locate_snippet(origin, sign + name),
            )
        if not text:
            return Run("", style)
        if sign == "#":
            return Run(f" ({text})", style)
        paint = GREY, None, False, Decoration(rise=style.size * 0.3)
        font = style.font._replace(weight=400, italic=False)
        return Run(f"\xa0{text}", TextStyle(font, max(style.size * 0.6, _SMALLEST_MARK), paint))

    def lines(
        self, words: Words, style: TextStyle, width: float, align: float = 0, leading: float = LEADING
    ) -> list[Block]:
        frame = layout.Frame(width, leading=leading, hyphens=style.font.weight < 600 and not align, rag=_RAG)
        block = layout.lay_out(
            [run for run in self.runs(words, style) if run.text or run.icon], frame, self.label.language
        )
        self.report.add(*(fault.finding(origin_of(words)) for fault in review.missing_glyphs([block], words)))
        if not block.fits:
            message = f"'{plain(words)[:30]}' is too wide for its column of the rulebook"
            self.report.error(
                Code.OVERFLOW, message, "shorten it, or give the table fewer columns", origin_of(words)
            )
        # A book in a right-to-left language is mirrored as a whole, later.
        room = 0 if is_rtl(self.label.language) else width
        lines = []
        for line in block.lines:
            alone = block._replace(lines=[line])
            items = lettering.set_block(alone, width * align, 0, align, leading, style, room=room)
            lines.append(Block(tuple(items), line.size * leading))
        return lines

    def widths(self, words: Words, style: TextStyle) -> tuple[float, float]:
        """Return the width of the widest word, and that of the longest line if nothing wraps."""
        runs, language = [run for run in self.runs(words, style) if run.text or run.icon], self.label.language
        units = units_of(split_by_direction(runs, language)[0], language)
        longest = line = 0.0
        for unit in units:
            longest = max(longest, line + unit.width)
            line = 0 if unit.ends_line else line + unit.width + unit.gap_width
        return max((unit.width + width_of(unit.hyphen) for unit in units), default=0), longest
