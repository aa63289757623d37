"""Works out the levels and numbers of a rulebook's headings, and the names that links know them by."""

from collections.abc import Mapping, Sequence

from printkit.codes import Code
from printkit.documents.rulebook.content import Heading, Node, PageBreak, origin_of, plain
from printkit.files.nodes import normalise_name
from printkit.findings import Report
from printkit.template.markdown_inline import slug


def titled(nodes: list[Node]) -> tuple[Heading | None, list[Node]]:
    """Split off the book's title: a first heading that outranks all others. Chapters then become level 1."""
    headings = [node for node in nodes if isinstance(node, Heading)]
    title = None
    if headings and nodes[0] is headings[0]:
        first, *others = headings
        if all(heading.level > first.level for heading in others):
            title, nodes, headings = first, nodes[1:], others
    top = min((heading.level for heading in headings), default=1)
    return title, [
        node._replace(level=node.level - top + 1) if isinstance(node, Heading) else node for node in nodes
    ]


def split_back_page(nodes: Sequence[Node], report: Report) -> tuple[list[Node], list[Node]]:
    """Part the chapters that close the book from all others, wherever they are written."""
    inside: list[Node] = []
    back: list[Node] = []
    closes = False
    for node in nodes:
        if isinstance(node, Heading) and node.level == 1:
            # A break before a heading is that chapter's, and the back page needs none.
            before = back if closes else inside
            if before and isinstance(before[-1], PageBreak):
                page_break = before.pop()
                inside += [] if node.closes else [page_break]
            closes = node.closes
        elif isinstance(node, Heading) and node.closes:
            hint = "move {.back-page} to a chapter's heading"
            report.warning(Code.MARKDOWN, "only a chapter can be the back page", hint, origin_of(node.words))
        (back if closes else inside).append(node)
    return inside, back


def numbered(nodes: Sequence[Node]) -> dict[int, str]:
    """Map the id() of each heading to its number. A minor heading is cited by its section's number."""
    numbers, chapter, section = {}, 0, 0
    for node in nodes:
        if isinstance(node, Heading):
            if node.level == 1:
                chapter, section = chapter + 1, 0
            elif node.level == 2:
                section += 1
            numbers[id(node)] = f"{chapter}.{section}".removesuffix(".0") if chapter else ""
    return numbers


def names_of(nodes: Sequence[Node], numbers: Mapping[int, str]) -> tuple[dict[str, str], set[str]]:
    """Return the number that each name leads to, and the names that could lead to several headings."""
    # A given name wins over the words as typed, and those over the words as printed.
    claims: dict[str, list[tuple[tuple[int, int], str]]] = {}
    for heading in (node for node in nodes if isinstance(node, Heading)):
        typed = (0 if heading.anchor.startswith("#") else 1), heading.anchor.removeprefix("#")
        for rank, name in (typed, (2, slug(plain(heading.words))), (2, heading.file)):
            if name:
                claims.setdefault(normalise_name(name), []).append(
                    ((rank, heading.level), numbers.get(id(heading), ""))
                )
    names, shared = {}, set()
    for name, rivals in claims.items():
        best, names[name] = min(rivals, key=lambda claim: claim[0])
        if any(rank == best and number != names[name] for rank, number in rivals):
            shared.add(name)
    return names, shared
