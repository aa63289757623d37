"""Finds the passage that some quoted words mean, whether they were copied from the book or its source."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from printkit.codes import Code
from printkit.files.node_paths import entries
from printkit.files.nodes import Node, Scalar
from printkit.findings import Fault, Origin
from printkit.template.compile_svg import JINJA
from printkit.template.markdown_passages import GIVEN_NAME, HEADING, ITEM, Chapter, Passage
from printkit.wording.markup import BRACES

# In a passage's prose, this stands for whatever a placeholder or a value prints.
GAP = "…"
_UNPRINTED = re.compile(
    r"\{#\s.*?#\}|\{\.back-page\}|\[\^[^\]\s]+\]|\[!?[\w-]+\](?!\()|(?<=\])\([^()]*\)", re.S
)
_WORDS_IN_GAP = 3
_MOST_LISTED = 5


class Found(NamedTuple):
    file: str  # This is the chapter's name.
    chapter: Chapter
    passage: Passage

    @property
    def source(self) -> str:
        return self.chapter.source(self.passage.lines)

    @property
    def origin(self) -> Origin:
        return self.chapter.lines[self.passage.lines.start].origin


def passages_of(chapters: Mapping[str, Chapter]) -> list[Found]:
    return [Found(name, chapter, one) for name, chapter in chapters.items() for one in chapter.passages]


@lru_cache(maxsize=4096)
def prose_of(source: str) -> str:
    """Return the words that are typed in some Markdown, with a gap for each value."""
    text = JINJA.sub(lambda tag: GAP if tag[0].startswith("{{") else "", source)
    text = re.sub(BRACES, GAP, _UNPRINTED.sub("", GIVEN_NAME.sub("", text)))
    text = re.sub(rf"(?m)^[ >]*(?:{HEADING.pattern}|{ITEM.pattern}(?:@[\w-]+)?)?|[*`\[\]]|!(?=\[)", "", text)
    return " ".join(re.sub(r"[|:-]*\|[|:-]*", " ", text).split())


def excerpt(prose: str, length: int = 60) -> str:
    return prose if len(prose) <= length else f"{prose[:length].rsplit(' ', 1)[0]} ..."


@lru_cache(maxsize=4096)
def _words_of(source: str) -> tuple[str, ...]:
    """Return the words and gaps. Figures are left out, since the book prints them from the data."""
    words = re.findall(rf"{GAP}|[^\W_]+", normalize("NFC", prose_of(source)).casefold().replace("ﬁ", "fi"))
    return tuple(word for word in words if not any(map(str.isdigit, word)))


def _typed_words(source: str) -> str:
    return " ".join(word for word in _words_of(source) if word != GAP)


def _has_words(source: str, quote: str) -> bool:
    return bool(_typed_words(quote)) and f" {_typed_words(quote)} " in f" {_typed_words(source)} "


def _has_words_and_values(source: str, quote: str) -> bool:
    """Tell whether a quote fits if its other words are printed values. Most of it must be typed words."""
    wanted = _typed_words(quote).split()
    # The number of the quote's words that are used up maps to the most of them that were typed.
    reached = {0: 0}
    for word in _words_of(source):
        following = {0: 0}
        for used, typed in reached.items():
            if word == GAP:
                for more in range(used, min(used + _WORDS_IN_GAP, len(wanted)) + 1):
                    following[more] = max(following.get(more, 0), typed)
            elif wanted[used : used + 1] == [word]:
                following[used + 1] = typed + 1
        reached = following
        if reached.get(len(wanted), 0) > max(2, len(wanted) / 2):
            return True
    return False


def _has_source(source: str, quote: str) -> bool:
    return " ".join(quote.casefold().split()) in " ".join(source.casefold().split())


def fits(source: str, quote: str) -> bool:
    return any(test(source, quote) for test in (_has_words, _has_words_and_values, _has_source))


def _is_heading(found: Found, quote: str) -> bool:
    if not found.passage.level:
        return False
    title = found.chapter.title(found.passage)
    is_named = quote.strip() == f"#{found.chapter.name(found.passage)}"
    return is_named or quote.strip() == title or "" != _typed_words(quote) == _typed_words(title)


def matches(passages: Sequence[Found], quote: str) -> list[Found]:
    """Return the passages that a quote fits best. A whole heading wins over words in a paragraph."""
    found = [one for one in passages if _is_heading(one, quote)]
    if found and (signs := HEADING.match(quote)):
        found = [one for one in found if one.passage.level == len(signs[1])] or found
    for test in (_has_words, _has_words_and_values, _has_source):
        found = found or [one for one in passages if not one.passage.level and test(one.source, quote)]
    found = [one for one in found if _typed_words(one.source) == _typed_words(quote)] or found
    has_figure = any(map(str.isdigit, quote))
    return [one for one in found if has_figure and _has_source(one.source, quote)] or found


def within(passages: Sequence[Found], heading: Scalar) -> list[Found]:
    """Return the passages in the sections that have this heading."""
    sections = [one for one in passages if _is_heading(one, heading.text)]
    if not sections:
        hint = _nearest([one for one in passages if one.passage.level], heading.text)
        raise Fault(Code.MOD_PASSAGE, f"the rulebook has no heading '{heading.text}'", hint, heading.origin)
    extents = [(one.file, one.chapter.extent(one.passage)[1:]) for one in sections]
    return [
        one
        for one in passages
        if any(one.file == file and one.passage.lines.start in lines for file, lines in extents)
    ]


def unmatched(passages: Sequence[Found], quote: Scalar, data: Mapping[str, Node]) -> Fault:
    """Return the fault for a quote that fits no passage. `data` holds the game's tables and values."""
    texts = (text for path, node in data.items() for text in _texts(node, path))
    is_phrase = " " in _typed_words(quote.text)
    path = next((path for path, text in texts if is_phrase and fits(text, quote.text)), None)
    hint = f"these words are in the game's data; change {path} under 'set:'" if path else ""
    message = f"no heading or paragraph of the rulebook has the words '{_shown(quote)}'"
    return Fault(Code.MOD_PASSAGE, message, hint or _nearest(passages, quote.text), quote.origin)


def _texts(node: Node, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(node, Scalar) and " " in node.text:
        yield path, node.text
    for key, inner in entries(node).items():
        yield from _texts(inner, f"{path}.{key}")


def _shown(quote: Scalar) -> str:
    return excerpt(" ".join(quote.text.split()))


def _nearest(passages: Sequence[Found], quote: str) -> str:
    wanted = _typed_words(quote).split()[:12]
    matcher, scored = SequenceMatcher(None, "", " ".join(wanted)), []
    for one in passages:
        words = _typed_words(one.source).split()
        # A single word is most likely a heading.
        starts = [0] if one.passage.level else range(len(words) * (len(wanted) > 1))
        runs = (words if one.passage.level else words[start : start + len(wanted)] for start in starts)
        best = 0.0
        for run in runs:
            matcher.set_seq1(" ".join(run))
            if one.passage.level or (2 * len({*run} & {*wanted}) >= len({*wanted}) > 0):
                best = max(best, matcher.ratio())
        scored.append((best, one))
    scored.sort(key=lambda pair: -pair[0])
    close = [one for score, one in scored[:3] if score >= max(0.6, scored[0][0] - 0.1)]
    if close:
        return "did you mean " + " or ".join(f"'{_opening(one)}' ({one.origin})" for one in close) + "?"
    return (
        "copy a whole heading, or a few words of one paragraph, in the language that the game is written in"
    )


def _opening(found: Found) -> str:
    return excerpt(prose_of(found.source))


def ambiguous(found: Sequence[Found], quote: Scalar) -> Fault:
    def described(one: Found) -> str:
        over = one.chapter.headings_over(one.passage)
        section = f" in '{one.chapter.title(over[-1])}'" if over else ""
        signs = f"{'#' * one.passage.level} ".lstrip()
        return f"\n    {one.origin}{section}: {signs}{_opening(one)}"

    narrow = "quote the heading with its # signs" if found[0].passage.level else "quote more words"
    listed = "".join(map(described, found[:_MOST_LISTED])) + "\n    ..." * (len(found) > _MOST_LISTED)
    hint = f"{narrow}, or add a line 'in:' with the heading of its section{listed}"
    return Fault(Code.MOD_PASSAGE, f"'{_shown(quote)}' fits {len(found)} passages", hint, quote.origin)
