"""Translates texts into one language, and writes that language's numbers and plurals."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING

from printkit.codes import Code
from printkit.dependencies import note
from printkit.findings import Fault, Origin, Report
from printkit.wording import pseudo
from printkit.wording.catalogue import Catalogue, CatalogueEntry, Key
from printkit.wording.fidelity import check_translation
from printkit.wording.language_codes import base_language, standard_code, wider_codes
from printkit.wording.markup import Placeholder
from printkit.wording.text import Text

if TYPE_CHECKING:
    from babel import Locale

# printkit's own sentences have this context in a catalogue.
OWN_CONTEXT = "printkit"
_COMMAS = {"ar": "، ", "fa": "، ", "ur": "، ", "ja": "、", "zh": "、"}
_NUMBER_OF_FORM = {"zero": 0, "one": 1, "two": 2}
_NUMERALS = dict(
    zip(
        "M CM D CD C XC L XL X IX V IV I".split(),
        (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1),
        strict=True,
    )
)


@cache
def _locale(code: str) -> "Locale":
    from babel import Locale

    return _known_locale(code) or Locale("en")


def _known_locale(code: str) -> "Locale | None":
    from babel import Locale, UnknownLocaleError

    # An unknown region does not change the plurals.
    for wider in wider_codes(code):
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse(wider, sep="-")
    return None


@lru_cache(maxsize=8192)
def is_faithful(source: str, translation: str) -> bool:
    return not Report(check_translation(source, Text(translation))).failed


class Language:
    def __init__(self, code: str, catalogue: Catalogue | None = None, source: str | None = None) -> None:
        """`source` is the language that the game is written in."""
        self.code, self.source = str(code), str(source or code)
        self.catalogue = catalogue or {}
        self.files = {entry.text.origin.file for entry in self.catalogue.values() if entry.text.origin}
        self._accepted: dict[Key, Text] = {}
        # Every source text that is looked up is kept here, with its origin.
        self.asked: dict[Key, Text] = {}

    @property
    def tag(self) -> str:
        """Return the language tag that a PDF declares."""
        return f"{base_language(self.source)}-XA" if self.code == pseudo.CODE else standard_code(self.code)

    def has_read(self, file: str | None) -> bool:
        """Return whether any entry of the catalogue comes from this file."""
        return file in self.files

    def entry(self, context: str, source: str) -> CatalogueEntry | None:
        found = [self.catalogue[key] for key in ((context, source), ("", source)) if key in self.catalogue]
        return max(found, key=lambda entry: entry.is_finished, default=None)

    def translate(self, context: str, source: Text) -> Text:
        """Return the translation, whose origin is its line in the catalogue, or else the source text."""
        key = context, source
        note(("translation", context, source, source.origin))
        if key not in self.asked:
            self.asked[key] = source
            entry = self.entry(*key) if self.catalogue else None
            if entry and entry.is_finished and is_faithful(str(source), str(entry.text)):
                self._accepted[key] = entry.text
        if self.code == pseudo.CODE:
            return Text(pseudo.pseudo(source), source.origin, source.path)
        found = self._accepted.get(key)
        return source if found is None else Text(found, found.origin, source.path)

    def listed(self, items: Iterable[str]) -> str:
        """Join items with the language's own comma."""
        return _COMMAS.get(base_language(self.code), ", ").join(items)

    def number(self, value: float, *, signed: bool = False, places: int | None = None) -> str:
        if isinstance(value, int) and abs(value) < 1000 and not places:
            digits = str(abs(value))
        else:
            from babel.numbers import format_decimal

            if places is None:
                # A figure such as 0.0625 is kept whole, and a figure that never ends is rounded.
                pattern = "#,##0.######" if round(value, 6) == round(value, 12) else "#,##0.###"
            else:
                pattern = "#,##0." + "0" * places if places > 0 else "#,##0"
            digits = format_decimal(abs(value), pattern, locale=_locale(self.code))
        return ("−" if value < 0 else "+" if signed else "") + digits

    def percent(self, share: float, places: int = 0) -> str:
        pattern = _locale(self.code).percent_formats[None]
        return f"{pattern.prefix[0]}{self.number(share * 100, places=places)}{pattern.suffix[0]}"

    def factor(self, value: float) -> str:
        """Write a multiplier as ×3, or as ÷2 if the multiplier is one over a whole number."""
        divisor = round(1 / value, 2) if 0 < value < 1 else 0.5
        return f"÷{self.number(int(divisor))}" if divisor == int(divisor) else f"×{self.number(value)}"

    @property
    def formats(self) -> dict[str, Callable[[float], str]]:
        """Return the formatter for each suffix that a placeholder may have."""
        return {
            ":+": partial(self.number, signed=True),
            ":x": self.factor,
            ":%": self.percent,
            ":roman": roman,
        }

    def plural(self, count: float, plural: Placeholder, origin: Origin | None) -> str:
        """Choose the plural form for a count.

        Forms come in the order zero, one, two, few, many, other, without those that the language lacks.
        """
        # A text that is not translated keeps the rule of the language that it is written in.
        if origin is None:  # printkit's own sentences have no origin, and are English.
            code = "en"
        elif self.has_read(origin.file):
            code = self.code
        else:
            code = self.source
        order, form = [*plural_examples(code)], _locale(code).plural_form(abs(count))
        chosen = plural.forms[min(order.index(form) if form in order else len(order), len(plural.forms) - 1)]
        # "One scout" may stand for 1, but Russian takes that form for 21 too, and French for 0.
        numbers = [number for other in plural.forms for number in plural.numbers_in(other)]
        if numbers and not plural.numbers_in(chosen) and count != _NUMBER_OF_FORM.get(form):
            message = (
                f"'{code}' takes the form '{chosen}' for {self.number(count)}, so that figure is not printed"
            )
            raise Fault(Code.PLURAL, message, f"write {numbers[0]} in that form too")
        return chosen


@cache
def plural_examples(code: str) -> dict[str, list[int]]:
    """Return the plural forms that whole numbers take, in order, with the first few numbers of each."""
    rule = _locale(code).plural_form
    numbers = {
        form: [number for number in range(120) if rule(number) == form][:3]
        for form in ("zero", "one", "two", "few", "many", "other")
    }
    return {form: examples for form, examples in numbers.items() if examples}


def language_name(code: str, *, native: bool = False) -> str | None:
    """Return a language's English name or its native one, or None if the code names no language."""
    locale = _known_locale(code)
    name = locale.get_display_name(locale if native else "en") if locale else None
    return name and name[0].upper() + name[1:]


def code_named(name: str) -> str | None:
    """Return the code of the language that has this English name."""
    return next(
        (code for code, english in _locale("en").languages.items() if english.lower() == name.lower()), None
    )


def roman(number: float) -> str:
    if number != int(number) or not 0 < number < 4000:
        raise Fault(Code.PLACEHOLDER, f"{number} has no Roman numeral", "use a whole number from 1 to 3999")
    numeral, left = "", int(number)
    for letters, worth in _NUMERALS.items():
        times, left = divmod(left, worth)
        numeral += letters * times
    return numeral
