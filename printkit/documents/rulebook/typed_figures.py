"""A figure typed into a sentence would not follow its table."""

import re
from collections.abc import Iterable

from printkit.draw.markdown_source import CONTEXT
from printkit.draw.source import Message
from printkit.findings import Report
from printkit.game.files import narrowed

_NO_PROSE = re.compile(r"\{[^{}]*\}|\[\^?[\w-]+\](?!\()|\]\([^()\s]*\)|\w+://\S+")
# A digit that is part of a name, as in S1 or 4X, is no figure.
_FIGURE = re.compile(r"(?<![\w.])(?<!\w-)(?:\d*[dD]\d+|[xX]?\d+(?:[.,]\d+)*(?:st|nd|rd|th)?)(?![\w]|[.,]\d)")


def figures_in(text: str) -> list[str]:
    return _FIGURE.findall(_NO_PROSE.sub(" ", text))


def report_typed_figures(messages: Iterable[Message], report: Report) -> None:
    for message in messages:
        for figure in figures_in(message.text) if message.context == CONTEXT else ():
            hint = (
                "name its value, as in {values.price}; for an example's own figure, use {% set n = ... %} "
                "and {n}"
            )
            origin = narrowed(message.text.origin, figure, whole_word=True)
            report.warning("typed-figure", f"the figure {figure} is typed into the rulebook", hint, origin)
