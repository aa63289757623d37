"""A rulebook's headings: their ranks, their numbers, and the names that links know them by."""

from collections.abc import Mapping, Sequence

from printkit.documents.rulebook.content import Heading, Node, plain
from printkit.files.nodes import normalise_name
from printkit.template.markdown_inline import slug


def titled(nodes: list[Node]) -> tuple[Heading | None, list[Node]]:
    """A first heading that outranks all the others is the book's title. Chapters are then level 1."""
    headings = [each for each in nodes if isinstance(each, Heading)]
    title = None
    if headings and nodes[0] is headings[0] and all(each.level > headings[0].level for each in headings[1:]):
        title, nodes, headings = headings[0], nodes[1:], headings[1:]
    top = min((each.level for each in headings), default=1)
    return title, [
        each._replace(level=each.level - top + 1) if isinstance(each, Heading) else each for each in nodes
    ]


def numbered(nodes: Sequence[Node]) -> dict[int, str]:
    """By the identity of each heading. A minor one prints no number, and is cited by its section's."""
    numbers, chapter, section = {}, 0, 0
    for node in nodes:
        if isinstance(node, Heading):
            chapter, section = (chapter + 1, 0) if node.level == 1 else (chapter, section + (node.level == 2))
            numbers[id(node)] = f"{chapter}.{section}".removesuffix(".0") if chapter else ""
    return numbers


def names_of(nodes: Sequence[Node], numbers: Mapping[int, str]) -> tuple[dict[str, str], set[str]]:
    """The number that each name leads to, and the names that could lead to several."""
    # A given name wins over the words as typed, and those over the words as printed.
    claims: dict[str, list[tuple[tuple[int, int], str]]] = {}
    for heading in (each for each in nodes if isinstance(each, Heading)):
        typed = (0 if heading.anchor.startswith("#") else 1), heading.anchor.removeprefix("#")
        for rank, name in (typed, (2, slug(plain(heading.words))), (2, heading.file)):
            if name:
                claims.setdefault(normalise_name(name), []).append(
                    ((rank, heading.level), numbers.get(id(heading), ""))
                )
    names, shared = {}, set()
    for name, found in claims.items():
        best, names[name] = min(found, key=lambda each: each[0])
        if any(rank == best and number != names[name] for rank, number in found):
            shared.add(name)
    return names, shared
