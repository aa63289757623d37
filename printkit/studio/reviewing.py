"""Describes a review for the page: how far each piece has got, and what belongs beside it."""

from contextlib import suppress

from printkit import cache
from printkit.documents.errata import COLUMNS, cell_text
from printkit.findings import Fault, Report, UsageError
from printkit.printout.manifest import row_name
from printkit.proof.context import errata_about
from printkit.review.progress import Review, group_of, name_of
from printkit.review.record import RECORD_FILE, open_queries, record_of
from printkit.review.references import ReferencePage, reference_for
from printkit.studio.gallery import Json
from printkit.studio.workspace import Workspace
from printkit.wording import markup


def review_of(workspace: Workspace) -> Review:
    """Drawing every piece takes a moment, so that is not done again for a sign-off."""
    drawn = workspace.kept(
        "review", lambda: Review.of(workspace.load()), lambda path: path.name == RECORD_FILE
    )
    return drawn.with_record(record_of(drawn.game, Report()))


def stamp_of(review: Review, name: str) -> str:
    """Return a mark of the values that a piece shows, so that nobody signs what they have not seen."""
    if name not in review.to_check:
        raise UsageError(f"there is no piece '{name}'")
    return cache.digest(ascii(review.to_check[name]).encode())


def describe_review(review: Review) -> Json:
    planned = {name_of(piece): piece.planned for piece in review.pieces}
    queried = {entry.piece for entry in open_queries(review.record.entries)}
    items = []
    for name in review.to_check:
        piece = planned.get(name)
        rows = (piece.row, piece.seat.row if piece.seat and "@" in name else None) if piece else ()
        group = markup.plain(piece.component.title) if piece else ""
        title = " · ".join(row_name(row) or row.id for row in rows if row) or group or name.partition("/")[2]
        is_queried = not queried.isdisjoint((name, name.partition("@")[0], group_of(name)))
        state, readers = review.standing(name).state, [by.lower() for by in review.readers_of(name)]
        items.append(
            {
                "name": name,
                "title": title,
                "group": group,
                "state": state,
                "queried": is_queried,
                "readers": readers,
            }
        )
    return {"items": items}


def describe_item(review: Review, name: str) -> Json:
    stamp, (state, signed, differences) = stamp_of(review, name), review.standing(name)
    comments = review.comments_on([name])
    queries = list(open_queries(comments))
    described: Json = {
        "name": name,
        "stamp": stamp,
        "state": state,
        "signed": signed and {"by": signed.by, "date": signed.date},
        "paths": [str(field) for field in review.to_check[name]],
        "differences": [
            {"path": str(field), "old": was, "new": now.value} for field, was, now in differences
        ],
        "comments": [
            {"kind": entry.kind, "by": entry.by, "text": entry.text, "isOpen": entry in queries}
            for entry in comments
        ],
        "errata": [],
        "reference": None,
    }
    with suppress(Fault):
        page = reference_of(review, name)
        described["reference"] = page and f"{page.path.name}#{page.page}"
    with suppress(Fault):
        described["errata"] = [
            {column: markup.plain(cell_text(row, column)) for column in COLUMNS if column in row}
            for row in errata_about(review, [name])
        ]
    return described


def reference_of(review: Review, name: str) -> ReferencePage | None:
    piece = next((piece for piece in review.pieces if name_of(piece) == name), None)
    return reference_for(review.record.references, name, piece.planned) if piece else None
