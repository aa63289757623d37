"""Defines the `diff` command."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from printkit import Settings, UsageError
from printkit.cli import options as shared
from printkit.cli.terminal import counted, fails, print_findings
from printkit.findings import Report
from printkit.settings import parse_settings
from printkit.shell.options import split_values

if TYPE_CHECKING:
    from printkit.diff.compare import Diff

_MOST_PASSAGES = 40


def diff(
    first: Annotated[
        str | None, Argument(metavar="[GAME]", help="The old side; or a mod, to compare with its base.")
    ] = None,
    second: Annotated[
        str | None, Argument(metavar="[OTHER]", help="The new side. Default: GAME with --mod and --lang.")
    ] = None,
    lang: Annotated[
        list[str] | None, Option(metavar="CODE", help="The new side's language. Given twice: old, then new.")
    ] = None,
    mods: shared.Mods = None,
    pictures: Annotated[
        Path | None,
        Option("--pictures", "-o", metavar="DIR", readable=False, help="Write before-and-after PNGs here."),
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print the differences as JSON.")] = False,
    players: shared.Players = None,
    papers: shared.Papers = None,
    backs: shared.Backs = False,
    option: shared.GameOptions = None,
) -> None:
    """Show the values, pieces and passages that differ between two games, mods or languages.

    Example: printkit diff spacepaper-4x --mod 4x-crystal-worlds --pictures changes
    """
    from printkit.diff.compare import compare
    from printkit.game.layers import read_stack
    from printkit.game.load import load

    with shared.exit_on_error():
        name, languages = shared.one_game(first, mods), split_values(lang, "--lang")
        if len(languages) > 2:
            raise UsageError("--lang takes two languages at most")
        old_name: str | Path = name
        new_lang = languages[-1] if languages else None
        # With two games or a mod, one language is for both sides.
        old_lang = languages[0] if len(languages) == 2 or (languages and (second or mods)) else None
        new_game = load(second or name, new_lang, mods or ())
        if not (second or mods or languages):
            stack = read_stack(name, (), Report())
            if not stack.mods:
                raise UsageError("there is nothing to compare", "give a mod, a second game, --mod or --lang")
            old_name = stack.mods[-1].extends
        try:
            old_game = load(old_name, old_lang)
        except UsageError:
            if len(languages) == 2:
                raise
            old_game = load(old_name)  # Only the new side has this language.
        settings = shared.override(Settings(), players=players, papers=papers, options=option, backs=backs)
        result = compare(old_game, new_game, parse_settings(settings))
        findings = list(Report([*result.old.findings, *result.new.findings]))
        if pictures:
            from printkit.printout.output_folder import write_indexed

            written = write_indexed(pictures, "diff.json", _picture_files(result), new_game.output_name)
            findings += written.findings
    print_findings(findings)
    typer.echo(
        json.dumps(result.to_json(), indent=2) if as_json else "\n".join(_summary_lines(result, pictures))
    )
    raise typer.Exit(int(fails(findings)))


def _summary_lines(result: "Diff", pictures: Path | None) -> Iterator[str]:
    yield f"{counted(len(result.values), 'value')} changed"
    for path, kind, old, now, origin in result.values:
        change = (
            f"{_format_value(old)} -> {_format_value(now)}"
            if kind == "changed"
            else f"{kind} {_format_value(old if now is None else now)}".strip()
        )
        change = f"moved from row {old} to row {now}" if kind == "moved" else change
        yield f"  {path}: {change}  ({origin})"
    yield f"{counted(len(result.pieces), 'piece')} changed"
    for piece in result.pieces:
        change = piece.kind
        if piece.old and piece.new and piece.old.planned.copies != piece.new.planned.copies:
            counts = f"{piece.old.planned.copies} -> {piece.new.planned.copies} copies"
            change = counts if piece.kind == "recounted" else f"{change}, {counts}"
        yield f"  {piece.label}: {change}" + (
            f", for {counted(len(piece.seats), 'player')}" if piece.seats else ""
        )
    if result.rulebook:
        yield f"The rulebook is {result.rulebook}."
    for passage in result.passages[:_MOST_PASSAGES]:
        place = f"  ({passage.origin})" if passage.origin else ""
        yield f"  {passage.section or 'Opening'}: {passage.kind}{place}"
        yield from (f"    {sign} {text}" for sign, text in zip("-+", passage.excerpts(), strict=True) if text)
    if (more := len(result.passages) - _MOST_PASSAGES) > 0:
        yield f"  ... and {counted(more, 'more passage')}; --json lists all"
    if pictures:
        yield f"Pictures are in {pictures}"


def _format_value(value: Any) -> str:
    return "" if value is None else json.dumps(value, ensure_ascii=False)


def _picture_files(result: "Diff") -> Iterator[tuple[str, bytes]]:
    from printkit.diff.pictures import before_and_after
    from printkit.formats.pdf import to_pdf
    from printkit.formats.png import to_pngs
    from printkit.graphics.page import PrintedPage
    from printkit.printout.file_names import FileNames

    names = FileNames()
    say = result.new.game.store.say
    for piece in result.pieces:
        if piece.kind != "recounted":
            drawing = before_and_after(piece.old, piece.new, (say("Before"), say("After")), result.new.label)
            name = names.new(piece.label)
            dpi = min(200, 3000 * 25.4 / max(drawing.width, drawing.height))
            yield f"{name}.png", next(to_pngs(to_pdf([PrintedPage(drawing)], piece.label, "en"), dpi))
