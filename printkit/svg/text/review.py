"""Records a text once it is set, and reports what would make it print wrongly."""

import unicodedata
from collections.abc import Iterator, Sequence

from printkit.codes import Code
from printkit.findings import Fault, Origin, finding
from printkit.geometry import PT, Box, format_number
from printkit.svg.document import LocatedFinding, SvgDocument, TextBox
from printkit.template.phrases import Phrase
from printkit.text.fonts import how_to_get
from printkit.text.layout import TextBlock
from printkit.wording.catalogue import is_catalogue


def missing_glyphs(blocks: Sequence[TextBlock], phrases: Sequence[Phrase]) -> Iterator[Fault]:
    words = [part.word for block in blocks for line in block.lines for part in line.parts]
    by_source: dict[Origin | None, list[str]] = {}
    for char in dict.fromkeys("".join([word.missing for word in words if word and word.missing])):
        holders = (phrase.origin for phrase in phrases if any(char in span.text for span in phrase.spans))
        by_source.setdefault(next(holders, None), []).append(char)
    for origin, (first, *others) in by_source.items():
        message = f"no font has '{first}' (U+{ord(first):04X} {unicodedata.name(first, 'unnamed')})"
        message += f", nor {' '.join(others[:10])}{' ...' * (len(others) > 10)}" if others else ""
        yield Fault(Code.MISSING_GLYPH, message, glyph_hint("".join([first, *others])), origin)


def glyph_hint(missing: str) -> str:
    own = "put a font that has it in the game's fonts/ folder"
    install = next(filter(None, map(how_to_get, missing)), None)
    return f"{own}; or, {install}" if install else f"replace it, use an [icon], or {own}"


def record(
    text: str, box: Box, size: float, phrases: Sequence[Phrase], element: Origin, frame: Box | None
) -> TextBox:
    """Return the record of a set text, traced to the phrase most worth editing. `size` is in mm."""
    # The longest value is the likeliest cause of a misfit, and the easiest to mend.
    # A translator can mend only the catalogue.
    translated = [phrase for phrase in phrases if phrase.origin and is_catalogue(phrase.origin.file)]
    values = translated or [phrase for phrase in phrases if phrase.path] or phrases
    main = max(values, key=lambda phrase: sum([len(span.text) for span in phrase.spans]), default=Phrase(()))
    sources = tuple([phrase.origin for phrase in phrases])
    return TextBox(text, box, size / PT, main.origin or element, main.path, frame, sources)


def misfit(
    document: SvgDocument, text: TextBox, fits: bool, language: str, element: Origin, stack: str | None
) -> LocatedFinding | None:
    # A linked drawing may crop its own lettering.
    inside = document.is_linked_file or document.page.grown(0.3).contains(text.box)
    if fits and inside:
        return None
    name = text.path.rpartition(".")[2] or text.text[:30].strip()
    subject = f"'{name}' of {document.label} ({language})"
    if stack:
        message = f"{subject} does not fit its stack, even at {format_number(text.size, 1)} pt"
        hint = f"shorten it, or enlarge the stack at {stack}"
    elif not fits:
        message = f"{subject} does not fit its box, even at {format_number(text.size, 1)} pt"
        hint = f"shorten it, or enlarge the box at {element}"
    elif text.box.overlaps(document.page):
        message = f"{subject} runs off the piece"
        hint = f"shorten it, or move it or give it a box at {element}"
    elif text.path:
        message, hint = f"{subject} lies outside the piece", "move it onto the piece, or remove it"
        return LocatedFinding(finding("warning", Code.NOTHING_VISIBLE, message, hint, element), None)
    else:  # Literal text beside the page is a designer's note.
        return None
    return LocatedFinding(finding("error", Code.OVERFLOW, message, hint, text.origin), text.box)
