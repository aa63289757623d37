"""Records a text once it is set, and reports what would make it print wrongly."""

import math
import re
import unicodedata
from collections.abc import Iterator, Sequence

from printkit.codes import Code
from printkit.findings import Fault, Finding, Origin, finding
from printkit.geometry import PT, Box, format_number
from printkit.svg.document import LocatedFinding, SvgDocument, TextBox
from printkit.template.phrases import Phrase
from printkit.text.fonts import how_to_get
from printkit.text.layout import TextBlock
from printkit.wording.catalogue import is_catalogue

_TOO_MANY = re.compile(r": about (\d+) letters? too many")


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
    translated = [phrase for phrase in phrases if is_translation(phrase.origin)]
    values = translated or [phrase for phrase in phrases if phrase.path] or phrases
    main = max(values, key=lambda phrase: sum([len(span.text) for span in phrase.spans]), default=Phrase(()))
    sources = tuple([phrase.origin for phrase in phrases])
    wordings = tuple([phrase.plain for phrase in phrases])
    return TextBox(text, box, size / PT, main.origin or element, main.path, frame, sources, wordings)


def is_translation(origin: Origin | None) -> bool:
    return origin is not None and is_catalogue(origin.file)


def letters_too_many(found: Finding) -> int:
    """Return by how many letters a finding says that a translation is too long."""
    match = _TOO_MANY.search(found.message)
    return int(match[1]) if match else 0


def misfit(
    document: SvgDocument,
    text: TextBox,
    fits: bool,
    language: str,
    element: Origin,
    stack: str | None,
    excess: int,
) -> LocatedFinding | None:
    """Report a text that does not fit. `excess` is the number of letters that its box has no room for."""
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
    if is_translation(text.origin):
        excess = max(excess if not fits else _letters_outside(text, document.page), 1)
        message += f": about {excess} letter{'s' * (excess > 1)} too many"
    return LocatedFinding(finding("error", Code.OVERFLOW, message, hint, text.origin), text.box)


def _letters_outside(text: TextBox, page: Box) -> int:
    box = text.box
    across = (min(box.right, page.right) - max(box.x, page.x)) / box.width if box.width else 1
    down = (min(box.bottom, page.bottom) - max(box.y, page.y)) / box.height if box.height else 1
    return math.ceil(len(text.text) * (1 - across * down))
