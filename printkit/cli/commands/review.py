"""Defines the `review` command."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from printkit import UsageError
from printkit.cli import options as shared
from printkit.cli.terminal import as_argument, counted
from printkit.findings import display_path

if TYPE_CHECKING:
    from printkit.review.progress import Review
    from printkit.review.record import Kind


def review(
    game: shared.GameName = None,
    only: Annotated[
        list[str] | None,
        Option(metavar="PIECES", help="Only these components or pieces, such as cards or cards/imp."),
    ] = None,
    sign: Annotated[bool, Option("--sign", help="Record that you have checked them as they are.")] = False,
    by: Annotated[
        str | None, Option(metavar="NAME", help="Who signs or remarks. Alone, it shows their progress.")
    ] = None,
    remark: Annotated[str | None, Option(metavar="TEXT", help="Record a remark about them.")] = None,
    query: Annotated[
        str | None, Option(metavar="TEXT", help="Record a question that needs an answer.")
    ] = None,
    answer: Annotated[str | None, Option(metavar="TEXT", help="Answer their open queries.")] = None,
    reference: Annotated[
        str | None,
        Option(metavar="FILE", help="A picture or PDF page to show beside them, such as cards.pdf#2."),
    ] = None,
    merge: Annotated[
        list[str] | None,
        Option(metavar="RECORD", help="Add someone's review.yaml, or that of their folder or zip."),
    ] = None,
    lang: shared.Lang = None,
    mods: shared.Mods = None,
) -> None:
    """Show how far proofreading has got, or record what you have checked.

    Example: printkit review spacepaper-4x --only leaders --sign --by Ana
    """
    from printkit.editing.draft import Draft, write_changes
    from printkit.game.load import load
    from printkit.review import recording
    from printkit.review.home import record_folder, record_given
    from printkit.review.progress import WHOLE_GAME, Review
    from printkit.review.record import OwnRecord
    from printkit.shell.options import split_values

    with shared.exit_on_error():
        names = split_values(only or (), "--only")
        given: dict[Kind, str | None] = {"remark": remark, "query": query, "answer": answer}
        comments = {kind: text.strip() for kind, text in given.items() if text is not None}
        by = (by or "").strip()
        _check_usage(by, signs=sign, comments=list(comments.values()))
        if reference and not names:
            raise UsageError("--reference needs --only", "name the pieces that it shows")
        name, stack, draft = shared.one_game(game, mods), list(mods or ()), Draft()
        writes = sign or bool(comments or reference or merge)
        folder, is_apart = record_folder(stack[-1] if stack else name, draft, create=writes)
        stack += [str(folder)] if is_apart and folder.is_dir() else []
        state = Review.of(load(name, lang, stack))
        if writes:
            own, done = OwnRecord(folder, draft), []
            for other in merge or ():
                done.append(f"Took {recording.merge(own, record_given(other))} new from {other}.")
            for kind, text in comments.items():
                subjects = state.named(names) or [WHOLE_GAME]
                if not (
                    entries := [new for piece in subjects for new in state.comment(piece, kind, by, text)]
                ):
                    raise UsageError("there is no open query to answer", "name its piece with --only")
                own.add(entries)
            if reference:
                recording.name_reference(own, state.named(names), reference)
            if sign:
                done.append(
                    f"{by} signed off {counted(len(recording.sign(own, state, names, by)), 'piece')}."
                )
            own.save()
            write_changes(draft.changes)
            typer.echo("\n".join([*done, f"The record is {display_path(own.path)}."]))
            if is_apart:
                typer.echo(f"To hand it over: printkit pack {as_argument(display_path(folder))}")
            state = Review.of(load(name, lang, [*stack, str(folder)] if is_apart else stack))
        typer.echo("\n".join(_progress(state, names, "" if writes else by)))


def _check_usage(by: str, *, signs: bool, comments: Sequence[str]) -> None:
    if (signs or comments) and not by:
        raise UsageError("a record needs your name", "add --by NAME")
    if not all(comments):
        raise UsageError("a remark, a query or an answer cannot be empty", "put its text in quotes")


def _progress(state: "Review", only: Sequence[str], by: str) -> Iterator[str]:
    from printkit.editing.yaml_writing import flow
    from printkit.review.progress import OTHER_VALUES, WHOLE_GAME, group_of
    from printkit.review.record import open_queries

    standings = {name: state.standing(name, by) for name in state.chosen(only)}
    groups: dict[str, Counter[str]] = {}
    for name, standing in standings.items():
        groups.setdefault(group_of(name), Counter())[standing.state] += 1
    checked, width = sum(group["checked"] for group in groups.values()), max(map(len, groups), default=0)
    yield f"{state.game.title}: {checked} of {len(standings)} checked" + f" by {by}" * bool(by)
    for group, counts in groups.items():
        changed = f", {counts['changed']} changed since" if counts["changed"] else ""
        yield f"  {group:<{width}}  {counts['checked']:>3} of {counts.total()}{changed}"
    for name, (standing_state, signed, differences) in standings.items():
        if standing_state == "changed" and signed:
            yield f"Changed since {signed.by} signed off: {name}"
            for field, was, now in differences:
                yield f"  {field}: {flow(was)} -> {flow(now.value)}"
        elif only and standing_state == "unchecked":
            yield f"Not checked: {name}"
            # No page of the proof is these values' own, so they are listed here.
            if group_of(name) == OTHER_VALUES:
                yield from (f"  {field}: {flow(value)}" for field, value in state.to_check[name].items())
    comments = state.comments_on(standings) if only else [*state.record.entries]
    queries = list(open_queries(comments))
    said: dict[tuple[str, str, str], list[str]] = {}
    for entry in {entry.identity: entry for entry in comments}.values():
        if entry.kind == "remark" or entry in queries or (only and entry.kind != "saw"):
            kind = "Open query" if entry in queries else entry.kind.capitalize()
            said.setdefault((kind, entry.by, entry.text), []).append(entry.piece)
    for (kind, author, text), pieces in said.items():
        about = "" if pieces == [WHOLE_GAME] else f" on {', '.join(pieces)}"
        yield f"{kind}{about}, by {author}: {text}"
