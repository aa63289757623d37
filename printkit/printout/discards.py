"""Describes in words the pieces that a reprint replaces."""

from collections.abc import Iterator, Sequence

from printkit.game.model import Edition
from printkit.printout.changes import Difference
from printkit.printout.manifest import ManifestEntry
from printkit.tables.records import Table
from printkit.wording import markup
from printkit.wording.text import Text


def discards(game: Edition, differences: Sequence[Difference]) -> Iterator[Text]:
    """Yield one line for each design to throw away, whichever papers it is on."""
    say = game.store.say
    papers: dict[tuple[str, str, str, int], list[ManifestEntry]] = {}
    for difference in differences:
        if (old := difference.old) and difference.to_discard:
            key = old.component, old.id, difference.kind, difference.to_discard
            papers.setdefault(key, []).append(old)
    for (_, _, kind, count), entries in papers.items():
        colours = game.store.language.listed(map(say, dict.fromkeys(entry.paper for entry in entries)))
        figures = {"piece": _piece_name(game, entries[0]), "count": count, "papers": colours}
        if len(entries) > 1:
            lines = {
                "changed": say("**{piece}**: {count} for each player, on {papers} (replaced)", **figures),
                "removed": say(
                    "**{piece}**: {count} for each player, on {papers} (no longer used)", **figures
                ),
                "recounted": say("**{piece}**: {count} for each player, on {papers} (spare)", **figures),
            }
        else:
            lines = {
                "changed": say("**{piece}**: {count} on {papers} (replaced)", **figures),
                "removed": say("**{piece}**: {count} on {papers} (no longer used)", **figures),
                "recounted": say("**{piece}**: {count} on {papers} (spare)", **figures),
            }
        yield lines[kind]


def _piece_name(game: Edition, old: ManifestEntry) -> str:
    """Name an old piece as it is printed. Its id is added only where another row has that name too."""
    component = game.components.get(old.component)
    title = markup.plain(component.title) if component else old.component
    if old.id == old.component:
        return title
    rows = game.tables.cells.get(component.each or "") if component else None
    others = (row for key, row in rows.cells.items() if key != old.id) if isinstance(rows, Table) else ()
    if old.name and any(row.cells.get(row.key("name") or row.key("title")) == old.name for row in others):
        return f"{title}, {old.name} ({old.id})"
    return f"{title}, {old.name or old.id}"
