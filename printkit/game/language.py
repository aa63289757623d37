"""One language: its catalogue of translations, its numbers and its plurals."""

import io
import re
from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.findings import Fault, Origin, Report, suggest
from printkit.game.files import read_text, shown
from printkit.game.markup import placeholders
from printkit.game.values import Text

if TYPE_CHECKING:
    from babel import Locale

Catalogue = dict[tuple[str, str], Text]
# The context of the engine's own sentences.
OWN_CONTEXT = "printkit"
_NUMERALS = dict(
    zip(
        "M CM D CD C XC L XL X IX V IV I".split(),
        (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1),
        strict=True,
    )
)
_PO_LINE = re.compile(r'(#.*|(msg(ctxt|id|id_plural|str|str\[\d+\])\s+)?"([^"\\]|\\.)*")?')


@cache
def _locale(code: str) -> "Locale":
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(code.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return Locale("en")


class Language:
    def __init__(self, code: str, catalogue: Catalogue | None = None, source: str | None = None) -> None:
        """`source` is the language that the game is written in."""
        self.code, self._source = str(code), str(source or code)
        self._catalogue = catalogue or {}
        self._files = {text.origin.file for text in self._catalogue.values() if text.origin}

    def translate(self, context: str, source: Text) -> Text:
        """The translation, which then stands at its catalogue's line; else the source."""
        found = self._catalogue.get((context, source)) or self._catalogue.get(("", source))
        return source if found is None else Text(found, found.origin, source.path)

    def number(self, value: float, *, signed: bool = False, places: int | None = None) -> str:
        if isinstance(value, int) and abs(value) < 1000 and not places:
            digits = str(abs(value))
        else:
            from babel.numbers import format_decimal

            if places is None:
                # A figure such as 0.0625 is kept whole; one that never ends is rounded.
                pattern = "#,##0.######" if round(value, 6) == round(value, 12) else "#,##0.###"
            else:
                pattern = "#,##0" + ("." + "0" * places) * (places > 0)
            digits = format_decimal(abs(value), pattern, locale=_locale(self.code))
        return ("−" if value < 0 else "+" if signed else "") + digits

    def percent(self, share: float, places: int = 0) -> str:
        pattern = _locale(self.code).percent_formats[None]
        return f"{pattern.prefix[0]}{self.number(share * 100, places=places)}{pattern.suffix[0]}"

    def factor(self, value: float) -> str:
        """A half reads better as a division."""
        divisor = round(1 / value, 2) if 0 < value < 1 else 0.5
        return f"÷{self.number(int(divisor))}" if divisor == int(divisor) else f"×{self.number(value)}"

    @property
    def formats(self) -> dict[str, Callable[[float], str]]:
        """What may follow the colon in a placeholder."""
        return {
            ":+": partial(self.number, signed=True),
            ":x": self.factor,
            ":%": self.percent,
            ":roman": roman,
        }

    def plural(self, count: float, forms: tuple[str, ...], origin: Origin | None) -> str:
        """Forms come in the order zero, one, two, few, many, other, without those the language lacks."""
        # A text that is not translated keeps its own language's rule. Ours have no origin, and are English.
        code = "en" if origin is None else self.code if origin.file in self._files else self._source
        rule = _locale(code).plural_form
        order = [tag for tag in ("zero", "one", "two", "few", "many") if tag in rule.tags] + ["other"]
        return forms[min(order.index(rule(abs(count))), len(forms) - 1)]


def roman(number: float) -> str:
    if number != int(number) or not 0 < number < 4000:
        raise Fault("placeholder", f"{number} has no Roman numeral", "use a whole number from 1 to 3999")
    numeral, left = "", int(number)
    for letters, worth in _NUMERALS.items():
        times, left = divmod(left, worth)
        numeral += letters * times
    return numeral


def _well_quoted(path: Path, report: Report) -> str:
    """Babel cuts a text's first and last character off without checking that they are quotes."""
    text = read_text(path, report)
    has_source = False
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line.startswith("msgstr") and not has_source:
            origin = Origin(shown(path), number)
            raise Fault(
                "catalogue-syntax", "this translation has no source", "put its msgid above it", origin
            )
        if line.startswith(("msgid", "msgstr ")):
            has_source = line.startswith("msgid")
        if not _PO_LINE.fullmatch(line):
            hint = 'write msgid or msgstr, then the text in double quotes, with \\" for one inside it'
            raise Fault("catalogue-syntax", "this line cannot be read", hint, Origin(shown(path), number))
    return text


def read_catalogues(paths: Iterable[Path], report: Report) -> Catalogue:
    """The finished entries of PO files. Of two for one text, the first is kept."""
    from babel.messages.pofile import PoFileError, read_po

    catalogue: Catalogue = {}
    for path in paths:
        try:
            messages = read_po(io.StringIO(_well_quoted(path, report)), abort_invalid=True)
        except Fault as fault:
            report.add(fault.finding())
            continue
        except (PoFileError, ValueError, LookupError) as error:
            origin = Origin(shown(path), getattr(error, "lineno", 0) + 1)
            message = f"the catalogue cannot be read: {error}"
            report.error("catalogue-syntax", message, "mend this line, or save the file from Poedit", origin)
            continue
        for entry in messages:
            if entry.id and isinstance(entry.id, str) and entry.string and not entry.fuzzy:
                text = Text(str(entry.string), Origin(shown(path), entry.lineno))
                if entry.context != OWN_CONTEXT or _has_its_figures(entry.id, text, report):
                    catalogue.setdefault((entry.context or "", entry.id), text)
    return catalogue


def _has_its_figures(source: str, text: Text, report: Report) -> bool:
    """A sentence of ours is given only the figures that its source names."""
    given = [each.path[0] for each in placeholders(source)]
    strange = [each for each in placeholders(text) if each.path[0] not in given]
    for each in strange:
        hint = suggest(each.path[0], given, "keep the placeholders as the msgid has them")
        report.error("unknown-name", f"{each.source} is not in the source text", hint, text.origin)
    return not strange
