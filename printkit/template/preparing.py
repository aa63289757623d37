"""Rewrites a template's file for Jinja, once for each content that the file has."""

from functools import partial
from typing import NamedTuple, TypeVar

from printkit import cache
from printkit.findings import Origin
from printkit.template import editor_repairs
from printkit.template.compile_markdown import MarkdownRewriter
from printkit.template.compile_svg import Message, Rewriter, with_entities_expanded
from printkit.template.markdown_inline import is_markdown

T = TypeVar("T")


class Prepared(NamedTuple):
    """A prepared template names its places, its messages and its embedded pictures by number."""

    source: str
    places: dict[int, Origin]
    messages: dict[int, Message]
    pictures: dict[int, str]


def prepared(text: str, file: str, name: str) -> Prepared:
    key = "template", file, is_markdown(name), cache.digest(text.encode(errors="surrogatepass"))
    return cache.kept(key, lambda: _prepare(text, file, name))


def _prepare(text: str, file: str, name: str) -> Prepared:
    # The numbers start from a hash of the file's name, so they do not depend on which files were read before.
    first = int(cache.digest(ascii(file).encode())[:11], 16)
    places: dict[int, Origin] = {}
    messages: dict[int, Message] = {}
    pictures: dict[int, str] = {}

    def numbered(items: dict[int, T], item: T) -> int:
        items[number := first + len(items)] = item
        return number

    place, message = partial(numbered, places), partial(numbered, messages)
    hold = partial(numbered, pictures)
    if is_markdown(name):
        rewriter: Rewriter = MarkdownRewriter(text, file, place, message, hold)
    else:
        text = editor_repairs.with_pictures_held(with_entities_expanded(text, file), hold)
        rewriter = Rewriter(text, file, place, message)
    return Prepared(rewriter.rewritten(), places, messages, pictures)
