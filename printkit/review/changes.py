"""Finds the values that differ from what was signed off."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.codes import Code
from printkit.editing.plain import Plain
from printkit.editing.yaml_writing import flow
from printkit.files import node_paths
from printkit.findings import Finding, Report, finding
from printkit.game.model import Edition
from printkit.review.record import Entry, ValueName, record_of
from printkit.review.seen import Typed, TypedValues, is_same
from printkit.rules.mod_blame import layer_of
from printkit.wording.language_codes import standard_code

_MOST_NAMED = 3
_LONGEST_QUOTE = 300


class Difference(NamedTuple):
    name: ValueName
    signed: Plain
    now: Typed


def language_of(game: Edition) -> str:
    """Return the language as an entry names it."""
    language = game.store.language
    return "" if language.code == language.source else standard_code(language.code)


def sign_offs(entries: Sequence[Entry], values: TypedValues, lang: str) -> dict[str, list[Entry]]:
    """Return each piece's sign-offs in one language, with the latest last."""
    by_piece: dict[str, list[Entry]] = {}
    for entry in sorted(entries, key=lambda entry: (entry.date, entry.layer)):
        if entry.kind == "saw" and entry.lang == lang:
            moved = values.following_rows(entry)
            by_piece.setdefault(moved.piece, []).append(moved)
    return by_piece


def differences(entry: Entry, values: TypedValues) -> Iterator[Difference]:
    for name, signed in entry.saw.items():
        if (now := values.at(name)) and not is_same(signed, now.value):
            yield Difference(name, signed, now)


def review_findings(game: Edition) -> list[Finding]:
    """Return the faults of the records, and a warning for each value that has changed since its review."""
    report = Report()
    entries = record_of(game, report).entries
    changed: dict[str, list[tuple[Entry, Difference]]] = {}
    for lang in dict.fromkeys(("", language_of(game))) if entries else ():
        values = TypedValues(game, translated=bool(lang))
        for signed in sign_offs(entries, values, lang).values():
            found = [
                [change for change in differences(entry, values) if not _is_a_mods_own(game, entry, change)]
                for entry in signed
            ]
            # A piece that anyone has seen as it is now needs no further look.
            for change in found[-1] if all(found) else ():
                subject = str(change.name) if change.now.has_row else change.name.row
                changed.setdefault(subject, []).append((signed[-1], change))
    return [*report, *(_warning(game, subject, found) for subject, found in changed.items())]


def _is_a_mods_own(game: Edition, entry: Entry, change: Difference) -> bool:
    later = [mod.folder for mod in game.stack.mods[entry.layer :]]
    keys = tuple(str(change.name).split("."))
    return bool(later) and (
        layer_of(game, change.now.origin) > entry.layer
        or any(
            made.mod in later
            and made.kind != "place"
            and node_paths.overlap(tuple(made.path.split(".")), keys)
            for made in game.sources.changes
        )
    )


def _warning(game: Edition, subject: str, found: Sequence[tuple[Entry, Difference]]) -> Finding:
    entry, (_, signed, now) = found[0]
    who = f"{entry.by} signed off{f' on {entry.date}' if entry.date else ''}"
    if now.has_row:
        message = f"{subject} is {_quoted(now.value)}, but was {_quoted(signed)} when {who}"
    else:
        message = f"{subject} is gone, but was there when {who}"
    pieces = list(dict.fromkeys(entry.piece for entry, _ in found))
    # Signing a whole component also drops the sign-offs of its pieces that are gone.
    if len(pieces) > _MOST_NAMED or not now.has_row:
        pieces = list(dict.fromkeys(piece.partition("/")[0].partition("@")[0] for piece in pieces))
    command = f"printkit review {game.name} --only {','.join(pieces)}"
    command += f" --lang {entry.lang}" * bool(entry.lang)
    hint = f"put it back; or, if it is right, sign off again: {command} --sign --by NAME"
    return finding("warning", Code.CHANGED_SINCE_REVIEW, message, hint, now.origin)


def _quoted(value: Plain) -> str:
    text = flow(value) if value else "empty"
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
