"""Reports figures that are typed into the rulebook's sentences, since they would not follow the data."""

import re
from collections.abc import Iterable

from printkit.codes import Code
from printkit.files.reading import locate_snippet
from printkit.findings import Report
from printkit.template.compile_markdown import RULEBOOK_CONTEXT
from printkit.template.compile_svg import Message
from printkit.wording import markup
from printkit.wording.fidelity import figures_in

# These braces print as typed, though they seem to hold a value.
_NO_PLACEHOLDER = re.compile(r"(?<![\\{])\{ *[a-z]\w*(?:[.(]| *[-+*/] )[^{}]{0,60}\}?")


def report_typed_figures(messages: Iterable[Message], report: Report) -> None:
    for message in messages:
        if message.context != RULEBOOK_CONTEXT:
            continue
        for figure in figures_in(message.text):
            hint = (
                "name its value, as in {values.price}; for an example's own figure, use {% set n = ... %} "
                "and {n}"
            )
            origin = locate_snippet(message.text.origin, figure, whole_word=True)
            report.warning(Code.TYPED_FIGURE, f"the figure {figure} is typed into the rulebook", hint, origin)
        typed = markup.fill(message.text, lambda _: "")
        for braces in _NO_PLACEHOLDER.findall(typed):
            hint = "a placeholder is one name with no space; a sum goes in {{ }}; to print a brace, write \\{"
            origin = locate_snippet(message.text.origin, braces[:12])
            report.warning(
                Code.PLACEHOLDER, f"'{braces[:40]}' is no placeholder, so it prints as typed", hint, origin
            )
