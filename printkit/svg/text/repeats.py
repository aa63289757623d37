"""Caches set texts across seats, since most of a player's sheet is the same for every player."""

from collections.abc import Hashable
from typing import NamedTuple

from lxml.etree import _Element

from printkit.graphics.display_list import Drawing, Item
from printkit.svg.document import SetText, State, SvgDocument, TextBox
from printkit.template.phrases import TOKEN


class Repeat(NamedTuple):
    items: list[Item]
    letters: int
    icons: list[Drawing]
    texts: list[TextBox]
    set_texts: list[SetText]


class Repeats:
    def __init__(self) -> None:
        self._known: dict[Hashable, Repeat] = {}

    def key(self, document: SvgDocument, element: _Element, state: State) -> Hashable:
        """Return all that a text's appearance depends on, or None if the text depends on other elements."""
        if len(element) or state.style.get("shape-inside"):
            return None
        parts = TOKEN.split(element.text or "")
        return (*parts[::2], *map(document.phrase, parts[1::2]), *element.items(), state, document.page)

    def keep(self, key: Hashable, repeat: Repeat) -> None:
        if not any(icon.photos for icon in repeat.icons):
            self._known[key] = repeat

    def recall(self, key: Hashable, document: SvgDocument, recalled: set[Hashable]) -> Repeat | None:
        """Reuse a cached text at most once on a face, since legibility checks compare texts by identity."""
        if (repeat := self._known.get(key)) is None or key in recalled:
            return None
        recalled.add(key)
        document.texts += repeat.texts
        document.set_texts += repeat.set_texts
        return repeat
