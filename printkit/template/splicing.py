"""Makes one change to a chapter's source, and leaves its Jinja whole."""

import re
from collections.abc import Iterator, Sequence

from printkit.game.amendments import Amendment, Line
from printkit.template.compile_markdown import BACK_PAGE, DELIMITER_ROW
from printkit.template.markdown_passages import (
    GIVEN_NAME,
    HEADING,
    ITEM,
    Chapter,
    Passage,
    Statement,
    holds,
)
from printkit.template.quoting import fits

_DEFINED = re.compile(
    r"\{%[-+]?\s*(?:set\s+([\w, ]+)|macro\s+(\w+)|import\s.*\sas\s+(\w+)|from\s.*\simport\s(.*))"
)


def spliced(chapter: Chapter, passage: Passage, amendment: Amendment) -> Chapter:
    passage = _row_meant(chapter, passage, amendment) or passage
    cut = passage.lines if passage.kind == "row" else chapter.extent(passage)
    new = list(amendment.lines)
    if amendment.verb != "replace":
        cut = chapter.with_own_blocks(cut)
    if amendment.verb in ("before", "after"):
        at = cut.start if amendment.verb == "before" else cut.stop
        cut = range(at, at)
    if new:
        new = _fitted(new, chapter, passage, replaces=amendment.verb == "replace")
    above, below = list(chapter.lines[: cut.start]), list(chapter.lines[cut.stop :])
    definitions, unclosed = _kept(chapter, cut, "\n".join(line.text for line in [*new, *below]))
    joins = passage.kind == "row" or (passage.kind == "item" and not (new and new[0].text.startswith("#")))
    if new and not joins:
        blank = Line("", new[0].origin)
        new = [*[blank] * (not cut and _prints(above[-1:])), *new, *[blank] * _prints(unclosed or below[:1])]
    elif not (new or definitions or unclosed or _prints(above[-1:]) or _prints(below[:1])):
        above, below = (above, below[1:]) if below[1:] else (above[:-1], below)
    return Chapter([*above, *definitions, *new, *unclosed, *below])


def _prints(lines: Sequence[Line]) -> bool:
    return any(line.text.strip() for line in lines)


def _row_meant(chapter: Chapter, table: Passage, amendment: Amendment) -> Passage | None:
    """Return the one row of a table's body that is quoted, unless the new text is more than rows."""
    texts = [line.text for line in amendment.lines]
    if table.kind != "table" or any(text[:1] != "|" or DELIMITER_ROW.fullmatch(text) for text in texts):
        return None
    rows = [index for index in table.lines if fits(chapter.lines[index].text, amendment.quote.text)]
    is_row = len(rows) == 1 and rows[0] > table.lines.start + 1
    return Passage("row", range(rows[0], rows[0] + 1)) if is_row else None


def _fitted(new: list[Line], chapter: Chapter, passage: Passage, *, replaces: bool) -> list[Line]:
    """Give a new text what the printed book does not show: a heading's level and name, or an item's sign."""
    old = chapter.lines[passage.lines.start]
    headings = {one.lines.start: one.level for one in Chapter(new).passages if one.level}
    over = chapter.headings_over(passage)
    highest = passage.level or (over[-1].level if over else 1)
    deeper = max(highest - min(headings.values(), default=highest), 0)
    new = [
        line._replace(text="#" * min(deeper, 6 - headings[index]) + line.text.lstrip())
        if index in headings and HEADING.match(line.text)
        else line
        for index, line in enumerate(new)
    ]
    first = new[0].text
    if passage.level and replaces:
        if 0 not in headings or headings[0] > passage.level:
            return [*_heading_of(chapter, passage), Line("", old.origin), *new]
        return [new[0]._replace(text=_named_as(first, chapter, passage)), *new[1:]]
    if passage.kind == "item" and (item := ITEM.match(old.text)) and 0 not in headings:
        if ITEM.match(first):
            return _prefixed(new, item[1], item[1])
        callout = re.match(r"@[\w-]+ ", old.text[item.end() :]) if replaces and first[:1] != "@" else None
        return _prefixed(new, item[0] + (callout[0] if callout else ""), " " * item.end())
    if passage.kind == "aside" and replaces and not first.startswith(">"):
        label = re.match(r" *> *\[!\w+\]", old.text)
        return [*([old._replace(text=label[0])] if label else []), *_prefixed(new, "> ", "> ")]
    return new


def _heading_of(chapter: Chapter, heading: Passage) -> list[Line]:
    lines = chapter.lines[heading.lines.start : heading.lines.stop]
    return [line._replace(text=re.sub(r"\{%.*?%\}", "", line.text)) for line in lines]


def _named_as(line: str, chapter: Chapter, old: Passage) -> str:
    """Give a new heading the old one's name and role, so that links to the section still lead there."""
    closes = f"{{{BACK_PAGE}}}"
    if closes in chapter.source(old.lines) and closes not in line:
        line = f"{line.rstrip()} {closes}"
    name = chapter.name(old)
    return line if GIVEN_NAME.search(line) or not name else f"{line.rstrip()} {{#{name}}}"


def _prefixed(lines: list[Line], first: str, others: str) -> list[Line]:
    return [
        line._replace(text=f"{others if index else first}{line.text}" if line.text else others.rstrip())
        for index, line in enumerate(lines)
    ]


def _kept(chapter: Chapter, cut: range, following: str) -> tuple[list[Line], list[Line]]:
    """Return what must outlive the cut lines, to stand before and after the new text.

    That is each definition that the following text uses, and each tag of a block that reaches beyond them.
    """
    kept: dict[tuple[int, int], list[Line]] = {}
    first_unclosed = cut.stop, 0
    for number, statement in reversed(list(enumerate(chapter.statements))):
        parts: list[tuple[int, Statement]] = []
        blocks = [outer for outer in statement.inside if holds(cut, outer.lines)]
        if not holds(cut, statement.lines):
            parts = [(number, statement)]
            inside = [(tag.lines.start, number) for tag in statement.tags if tag.lines.start in cut]
            first_unclosed = min([first_unclosed, *inside])
        elif all(outer.word == "if" for outer in blocks) and _is_used(statement, following):
            following = f"{chapter.source(statement.lines)}\n{following}"
            parts = [(chapter.statements.index(outer), outer) for outer in blocks]
            kept[statement.lines.start, number] = (
                list(chapter.lines[statement.lines.start : statement.lines.stop])
                if statement.tags[1:]
                else list(_lines_of(chapter, statement.tags[0].text, statement.lines))
            )
        for index, part in parts:
            for order, tag in enumerate(part.tags):
                if tag.lines.start in cut:
                    place = tag.lines.start, (len(chapter.statements) * 2 - index if order else index)
                    kept[place] = list(_lines_of(chapter, tag.text, tag.lines))
    ordered = sorted(kept.items())
    return (
        [line for place, lines in ordered if place < first_unclosed for line in lines],
        [line for place, lines in ordered if place >= first_unclosed for line in lines],
    )


def _lines_of(chapter: Chapter, text: str, lines: range) -> Iterator[Line]:
    for index, part in zip(lines, text.split("\n"), strict=True):
        yield chapter.lines[index]._replace(text=part)


def _is_used(statement: Statement, following: str) -> bool:
    """Tell whether a statement defines a name that a text reads before it defines that name anew."""
    defined = _DEFINED.match(statement.tags[0].text)
    for name in re.findall(r"\w+", "".join(filter(None, defined.groups())) if defined else ""):
        use = re.search(rf"\{{[^{{}}]*?(?<![\w.'\"#]){name}\b[^{{}}]*", following)
        binds = use and re.match(
            rf"\{{%[-+]?\s*(?:set|for)\s[\w, ]*?\b{name}\b[\w, ]*?(?:=| in )(.*)", use[0]
        )
        if use and not (binds and not re.search(rf"(?<![\w.]){name}\b", binds[1])):
            return True
    return False
