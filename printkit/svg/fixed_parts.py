"""Draws an element once for all the faces that have it, such as a card's frame or a sheet's labels."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from lxml.etree import _Element

from printkit.dependencies import Trace, replay, tracing
from printkit.graphics.display_list import Item
from printkit.svg.document import SetText, State, SvgDocument, TextBox
from printkit.svg.tally import Tally


class FixedPart(NamedTuple):
    items: list[Item]
    texts: list[TextBox]
    set_texts: list[SetText]
    counts: tuple[int, ...]
    trace: Trace


class FixedParts:
    """An element is drawn from itself and from the state that it inherits, so those are its whole key.

    If drawing it looks at anything else in its document, or leaves more than texts there, it is not kept.
    """

    def __init__(self, known: dict[Hashable, FixedPart], document: SvgDocument, tally: Tally) -> None:
        self._known, self._document, self._tally = known, document, tally
        # The print checks tell a face's texts apart by identity, so a face gets each of them only once.
        self._texts_given: set[int] = set()

    def items(
        self, element: _Element, outer: State, draw: Callable[[_Element, State], list[Item]]
    ) -> list[Item]:
        document, tally = self._document, self._tally
        if (content := document.content_of(element)) is None:
            return draw(element, outer)
        part = self._known.get(key := (content, outer, document.page))
        if part and id(part) not in self._texts_given and tally.add_again(part.counts):
            if part.texts:
                self._texts_given.add(id(part))
                document.texts += part.texts
                document.set_texts += part.set_texts
            replay(part.trace)
            return part.items
        uses, counts = document.other_uses, tally.counts
        texts, set_texts, trace = len(document.texts), len(document.set_texts), Trace()
        try:
            with tracing(trace):
                items = draw(element, outer)
        finally:
            replay(trace)
        if document.other_uses == uses:
            added = tuple([after - before for after, before in zip(tally.counts, counts, strict=True)])
            part = FixedPart(items, document.texts[texts:], document.set_texts[set_texts:], added, trace)
            self._known[key] = part
            if part.texts:
                self._texts_given.add(id(part))
        return items
