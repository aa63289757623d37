"""One language: its catalogue of translations, its numbers and its plurals."""

import re
from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import TYPE_CHECKING

from printkit.codes import Code
from printkit.findings import Fault, Origin, Report
from printkit.wording import pseudo
from printkit.wording.catalogue import Catalogue, CatalogueEntry, Key
from printkit.wording.fidelity import check_translation
from printkit.wording.text import Text

if TYPE_CHECKING:
    from babel import Locale

# The context of the engine's own sentences.
OWN_CONTEXT = "printkit"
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

    try:
        return Locale.parse(code.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        # An unknown region does not change the plurals.
        return None if code == base_of(code) else _known_locale(base_of(code))


class Language:
    def __init__(self, code: str, catalogue: Catalogue | None = None, source: str | None = None) -> None:
        """`source` is the language that the game is written in."""
        self.code, self.source = str(code), str(source or code)
        self.catalogue = catalogue or {}
        self._files = {each.text.origin.file for each in self.catalogue.values() if each.text.origin}
        self._sound: dict[Key, Text] = {}
        # Every text that was looked up, as it is written.
        self.asked: dict[Key, Text] = {}

    @property
    def tag(self) -> str:
        """As a PDF names it."""
        return f"{self.source}-XA" if self.code == pseudo.CODE else self.code.replace("_", "-")

    def has_read(self, file: str | None) -> bool:
        """Whether any entry comes from this catalogue."""
        return file in self._files

    def entry(self, context: str, source: str) -> CatalogueEntry | None:
        found = [self.catalogue[key] for key in ((context, source), ("", source)) if key in self.catalogue]
        return max(found, key=lambda each: each.is_finished, default=None)

    def translate(self, context: str, source: Text) -> Text:
        """The translation, which then stands at its catalogue's line; else the source."""
        key = context, source
        if key not in self.asked:
            self.asked[key], entry = source, self.entry(*key) if self.catalogue else None
            if entry and entry.is_finished and not Report(check_translation(source, entry.text)).failed:
                self._sound[key] = entry.text
        if self.code == pseudo.CODE:
            return Text(pseudo.pseudo(source), source.origin, source.path)
        found = self._sound.get(key)
        return source if found is None else Text(found, found.origin, source.path)

    def listed(self, items: Iterable[str]) -> str:
        """With the language's own comma."""
        commas = {"ar": "، ", "fa": "، ", "ur": "، ", "ja": "、", "zh": "、"}
        return commas.get(base_of(self.code), ", ").join(items)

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
        code = "en" if origin is None else self.code if self.has_read(origin.file) else self.source
        order, form = [*plural_examples(code)], _locale(code).plural_form(abs(count))
        return forms[min(order.index(form) if form in order else len(order), len(forms) - 1)]


def base_of(code: str) -> str:
    """Without its region or script."""
    return re.split("[-_]", code)[0].lower()


@cache
def plural_examples(code: str) -> dict[str, list[int]]:
    """The forms that whole numbers take, in order, with the first few numbers of each."""
    rule = _locale(code).plural_form
    numbers = {
        form: [each for each in range(120) if rule(each) == form][:3]
        for form in ("zero", "one", "two", "few", "many", "other")
    }
    return {form: each for form, each in numbers.items() if each}


def language_name(code: str) -> str | None:
    """In English, or None if the code names no language."""
    locale = _known_locale(code)
    return locale.get_display_name("en") if locale else None


def code_named(name: str) -> str | None:
    """The code of a language that is given by its English name."""
    return next(
        (code for code, each in _locale("en").languages.items() if each.lower() == name.lower()), None
    )


def roman(number: float) -> str:
    if number != int(number) or not 0 < number < 4000:
        raise Fault(Code.PLACEHOLDER, f"{number} has no Roman numeral", "use a whole number from 1 to 3999")
    numeral, left = "", int(number)
    for letters, worth in _NUMERALS.items():
        times, left = divmod(left, worth)
        numeral += letters * times
    return numeral
