"""Writes a game's words as HTML, with their icons, emphasis and references. All else in them stays text."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby

from markupsafe import Markup, escape

from printkit.documents.rulebook.content import Words, words_of
from printkit.files.nodes import normalise_name
from printkit.graphics.display_list import BLACK
from printkit.graphics.labels import Labeller
from printkit.publishing.assets import Pictures
from printkit.template.markdown_inline import REFERENCE
from printkit.wording.markup import Span
from printkit.wording.text import Text

_ICON_PIXELS = 96
# A browser would break a line between an icon and its figure, or the full stop after it.
_ICON_IN_TEXT = re.compile(r'(?:(?<![^\s>])[^\s<>]{0,9}\d\s?)?<img class="icon"[^>]*>[.,:;!?)]*')
_LINE_END = re.compile("[\n\v\f\x85\u2028\u2029]")


@dataclass(frozen=True)
class Inline:
    label: Labeller
    pictures: Pictures
    # A reference's sign (# or ^) and name map to its link.
    links: Mapping[tuple[str, str], Markup] = field(default_factory=dict)

    def text(self, text: str) -> Markup:
        return self.words(words_of(Text(text)))

    def words(self, words: Words) -> Markup:
        parts = []
        spans = (span for phrase in words for span in phrase.spans)
        for (bold, italic), run in groupby(spans, lambda span: (span.bold, span.italic)):
            html = Markup().join(part for span in run for part in self._span(span))
            html = Markup("<em>{}</em>").format(html) if italic else html
            parts.append(Markup("<strong>{}</strong>").format(html) if bold else html)
        return Markup(_ICON_IN_TEXT.sub(r'<span class="whole">\g<0></span>', "".join(parts)))

    def _span(self, span: Span) -> Iterator[Markup]:
        if span.kind == "icon":
            picture = self.pictures.add(self.label.icon(span.text, BLACK), _ICON_PIXELS)
            name = span.text.removeprefix("mdi-")
            yield Markup('<img class="icon" src="../{}" alt="{}">').format(picture.path, name)
            return
        parts = REFERENCE.split(span.text)
        for index in range(0, len(parts), 3):
            yield Markup("<br>").join(map(escape, _LINE_END.split(parts[index])))
            if index + 1 < len(parts):
                # The build has refused any unknown name, except those that a mod took out.
                yield self.links.get((parts[index + 1], normalise_name(parts[index + 2])), Markup())
