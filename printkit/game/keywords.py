"""Reads the words that a game prints in a style of their own, and finds them in a text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from printkit.findings import Origin
from printkit.tables.records import Record, first_fault


class Keyword(NamedTuple):
    bold: bool
    italic: bool
    colour: str | None
    icon: str | None
    origin: Origin


class Keywords:
    def __init__(self, definition: Record) -> None:
        listed = definition.stored("keywords")
        self._by_form: dict[str, Keyword] = {}
        for name in listed if isinstance(listed, Record) else ():
            entry = listed.stored(name)
            if first_fault(entry):
                continue
            given = {key: entry[key] for key in entry} if isinstance(entry, Record) else {}
            looks = (
                given.get("bold", True),
                given.get("italic", False),
                given.get("colour"),
                given.get("icon"),
            )
            forms = (form.strip() for form in re.split("[,،、]", given.get("text") or name))
            self._by_form |= dict.fromkeys(filter(None, forms), Keyword(*looks, listed.origins[name]))
        # Chinese and Japanese have no spaces, so there a keyword may touch other letters.
        letter = r"[^\W\u2e80-\ud7af]"
        forms_by_length = "|".join(map(re.escape, sorted(self._by_form, key=len, reverse=True)))
        self._pattern = re.compile(rf"(?<!{letter})({forms_by_length})(?!{letter})")

    def __bool__(self) -> bool:
        return bool(self._by_form)

    def split(self, text: str) -> Iterator[tuple[str, Keyword | None]]:
        for index, part in enumerate(self._pattern.split(text)):
            if part:
                yield part, self._by_form[part] if index % 2 else None
