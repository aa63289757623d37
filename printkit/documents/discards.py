"""The pieces that a reprint replaces, in words."""

from collections.abc import Iterator, Sequence

from printkit.game import markup
from printkit.game.model import Edition
from printkit.game.nodes import loose
from printkit.game.records import Table
from printkit.game.values import Text
from printkit.write.since import Difference


def discards(game: Edition, differences: Sequence[Difference]) -> Iterator[Text]:
    """A line for each design, whichever papers it is on."""
    say = game.store.say
    papers: dict[tuple[str, str, str, int], list[str]] = {}
    for each in differences:
        if each.old and each.to_discard:
            papers.setdefault((each.old.component, each.old.id, each.kind, each.to_discard), []).append(
                each.old.paper
            )
    reasons = {"changed": say("replaced"), "removed": say("no longer used"), "recounted": say("spare")}
    for (component, piece, kind, count), colours in papers.items():
        where = ", ".join(say(colour) for colour in dict.fromkeys(colours))
        figures = {
            "piece": _name(game, component, piece),
            "count": count,
            "papers": where,
            "reason": reasons[kind],
        }
        if len(colours) > 1:
            yield say("**{piece}**: {count} for each player, on {papers} ({reason})", **figures)
        else:
            yield say("**{piece}**: {count} on {papers} ({reason})", **figures)


def _name(game: Edition, name: str, piece: str) -> str:
    component = game.components.get(name)
    title = markup.plain(component.title) if component else name
    rows = game.tables.cells.get(component.each or "") if component else None
    row = rows.cells.get(piece) if isinstance(rows, Table) else None
    own = row.cells.get(row.key("name") or row.key("title") or "") if row else None
    words = markup.plain(own) if isinstance(own, str) else ""
    if piece == name:
        return title
    # Its old copy may bear another name, so the id is given too.
    if words and loose(words) != loose(piece):
        return f"{title}, {words} / {piece}"
    return f"{title}, {words or piece}"
