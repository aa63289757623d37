"""Collects every text of a game that is printed or translatable, as it is typed."""

import re
from collections.abc import Iterator

from printkit.files.reading import origin_at
from printkit.game.definition import TRANSLATED_KEYS
from printkit.pipeline.results import DrawnGame
from printkit.proof.spelling.check import Prose
from printkit.proof.spelling.positions import SourceFile
from printkit.tables.records import Cells
from printkit.tables.validation import is_translated
from printkit.template.compile_svg import MESSAGE_CONTEXT
from printkit.wording import markup
from printkit.wording.language import OWN_CONTEXT
from printkit.wording.text import Icon, Text

_JINJA = re.compile(r"<!--.*?-->|(\{\{.*?\}\}|\{%.*?%\})", re.DOTALL)
_STRING = re.compile(r"""(?P<call>\b_\(\s*)?(?P<quote>['"])(?P<text>(?:\\.|(?!(?P=quote)).)*)(?P=quote)""")


def prose_of(drawn: DrawnGame) -> Iterator[Prose]:
    """Yield the texts to check."""
    game, templates = drawn.game, drawn.templates
    yield from map(Prose, _data_texts(drawn))
    language = game.store.language
    for message in templates.messages.values():
        text = language.translate(message.context, message.text)
        yield Prose(text, message.arguments if text is message.text else ())
    yield from map(Prose, _template_strings(drawn))
    ours = str(game.folders.paths[-1].absolute())
    for (context, _), entry in language.catalogue.items():
        if context == OWN_CONTEXT and entry.is_finished and not str(entry.text.origin).startswith(ours):
            yield Prose(entry.text)


def _data_texts(drawn: DrawnGame) -> Iterator[Text]:
    game, printed = drawn.game, drawn.printed
    # A value that went through a filter or a placeholder is known only by its words.
    beside: dict[str, list[str]] = {}
    for piece in drawn.pieces:
        for face in filter(None, (piece.front, piece.back)):
            words = " ".join(text.text for text in face.texts).casefold()
            for path in face.reads:
                beside.setdefault(path, []).append(words)

    def is_printed(text: Text) -> bool:
        if text.path in printed or text.path.endswith(".id"):
            return text.path in printed
        spans = [span.text.casefold().strip() for span in markup.parse(text) if span.kind == "text"]
        read_on = beside.get(text.path) or beside.get(text.path.rpartition(".")[0], [])
        return any(all(span in words for span in spans) for words in read_on)

    yield from (text for text in _texts(game.definition) if is_translated(text.path, TRANSLATED_KEYS))
    yield from filter(is_printed, _texts(game.values))
    for name, table in game.tables.cells.items():
        fields = game.translated.get(name, frozenset())
        if name == game.errata:
            fields |= {"subject", "published", "printed", "why"}
        yield from (text for text in _texts(table) if is_translated(text.path, fields) or is_printed(text))


def _texts(value: object) -> Iterator[Text]:
    if isinstance(value, Text) and not isinstance(value, Icon):
        yield value
    elif isinstance(value, Cells | list):
        for inner in value.cells.values() if isinstance(value, Cells) else value:
            yield from _texts(inner)


def _template_strings(drawn: DrawnGame) -> Iterator[Text]:
    """Yield the quoted texts in Jinja tags that are either in _() or were printed."""
    for file in drawn.templates.names_by_file:
        source = SourceFile(file).source
        for tag in _JINJA.finditer(source):
            for string in _STRING.finditer(source, *tag.span()) if tag[1] else ():
                origin = origin_at(file, source, string.start("text"))
                text = Text(re.sub(r"""\\(['"])""", r"\1", string["text"]).replace("\\n", "\n"), origin)
                if string["call"]:
                    yield drawn.game.store.language.translate(MESSAGE_CONTEXT, text)
                elif markup.parse(text) in drawn.printed:
                    yield text
