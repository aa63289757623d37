"""One language: its catalogue of translations, its numbers and its plurals."""

import io
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.findings import Fault, Origin, Report
from printkit.game.files import read_text, shown
from printkit.game.values import Text

if TYPE_CHECKING:
    from babel import Locale

Catalogue = dict[tuple[str, str], Text]


class Language:
    def __init__(self, code: str, catalogue: Catalogue | None = None) -> None:
        self.code = str(code)
        self._catalogue = catalogue or {}

    def translate(self, context: str, source: Text) -> Text:
        """The translation, which then stands at its catalogue's line; else the source."""
        found = self._catalogue.get((context, source))
        return source if found is None else Text(found, found.origin, source.path)

    @cached_property
    def _locale(self) -> "Locale":
        from babel import Locale, UnknownLocaleError

        try:
            return Locale.parse(self.code.replace("-", "_"))
        except (UnknownLocaleError, ValueError):
            return Locale("en")

    def number(self, value: float, *, signed: bool = False, places: int | None = None) -> str:
        if isinstance(value, int) and abs(value) < 1000 and not places:
            digits = str(abs(value))
        else:
            from babel.numbers import format_decimal

            pattern = "#,##0.###" if places is None else "#,##0" + ("." + "0" * places) * (places > 0)
            digits = format_decimal(abs(value), pattern, locale=self._locale)
        return ("−" if value < 0 else "+" if signed else "") + digits

    def percent(self, share: float, places: int = 0) -> str:
        pattern = self._locale.percent_formats[None]
        return f"{pattern.prefix[0]}{self.number(share * 100, places=places)}{pattern.suffix[0]}"

    def plural(self, count: float, forms: tuple[str, ...]) -> str:
        """Forms come in the order zero, one, two, few, many, other, without those the language lacks."""
        rule = self._locale.plural_form
        order = [tag for tag in ("zero", "one", "two", "few", "many") if tag in rule.tags] + ["other"]
        return forms[min(order.index(rule(abs(count))), len(forms) - 1)]


def read_catalogues(paths: Iterable[Path], report: Report) -> Catalogue:
    """The finished entries of PO files. Of two for one text, the first is kept."""
    from babel.messages.pofile import PoFileError, read_po

    catalogue: Catalogue = {}
    for path in paths:
        try:
            messages = read_po(io.StringIO(read_text(path, report)), abort_invalid=True)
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
                catalogue.setdefault((entry.context or "", entry.id), text)
    return catalogue
