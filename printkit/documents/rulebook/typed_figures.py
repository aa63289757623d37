"""A figure typed into a sentence would not follow its table."""

from collections.abc import Iterable

from printkit.draw.markdown_source import CONTEXT
from printkit.draw.source import Message
from printkit.findings import Report
from printkit.game.catalogue import figures_in
from printkit.game.files import narrowed


def report_typed_figures(messages: Iterable[Message], report: Report) -> None:
    for message in messages:
        for figure in figures_in(message.text) if message.context == CONTEXT else ():
            hint = (
                "name its value, as in {values.price}; for an example's own figure, use {% set n = ... %} "
                "and {n}"
            )
            origin = narrowed(message.text.origin, figure, whole_word=True)
            report.warning("typed-figure", f"the figure {figure} is typed into the rulebook", hint, origin)
