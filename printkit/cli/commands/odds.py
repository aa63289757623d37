"""Defines the `odds` command."""

import json
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated

import typer

from printkit.cli import options as shared
from printkit.cli.terminal import fails, print_findings
from printkit.findings import Report

if TYPE_CHECKING:
    from printkit.rules.forecast import Distribution, RollOdds, SupplyOdds

_NO_DICE = "This game declares no dice table. Add a rule such as\n\n" + (
    "  rules:\n    weather: {check: dice, dice: 2d6, rolls: tables.weather.*.roll}"
)


def odds(
    game: shared.GameName = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the odds as JSON.")] = False,
    lang: shared.Lang = None,
    mods: shared.Mods = None,
) -> None:
    """Print the exact odds of a game's dice tables, and how often its supplies run out.

    Example: printkit odds spacepaper-4x
    """
    from printkit.game.load import load
    from printkit.rules.forecast import forecast
    from printkit.rules.run import check_data

    report, results = Report(), {}
    with shared.exit_on_error():
        for name in [shared.one_game(game, mods)] if as_json else shared.games(game, mods):
            edition = load(name, lang, mods or ())
            report.add(*edition.findings, *check_data(edition))
            results[edition.title] = forecast(edition, report)
    print_findings(findings := list(report))
    for title, result in results.items():
        if as_json:
            typer.echo(json.dumps(result.to_json(), indent=2))
            continue
        parts = [*map(_roll_lines, result.rolls), *map(_supply_lines, result.supplies)]
        if parts or not fails(findings):
            typer.echo("\n\n".join([title, *(["\n".join(part) for part in parts] or [_NO_DICE])]) + "\n")
    raise typer.Exit(int(fails(findings)))


def _percent(chance: Fraction | float) -> str:
    return f"{float(chance) * 100:.1f} %"


def _roll_lines(odds: "RollOdds") -> Iterator[str]:
    yield f"{odds.title} ({odds.dice})"
    if odds.overall is None:
        for table in odds.tables:
            yield from [f"  {table.name}"] if table.name else ()
            yield from _align_columns(
                [
                    [share.name, share.roll or "", str(share.chance), _percent(share.chance)]
                    for share in table.shares
                ]
            )
            yield from (f"  {name}: {value}" for name, value in _means(table).items())
        return
    names = {share.id: share.name for share in odds.overall.shares}
    rows = [["", *names.values(), *_means(odds.overall)]]
    for table in (*odds.tables, odds.overall):
        chances = {share.id: _percent(share.chance) for share in table.shares}
        label = "Overall" if table is odds.overall else table.name
        rows.append([label, *(chances.get(key, "-") for key in names), *_means(table).values()])
    yield from _align_columns(rows)
    if odds.repeated:
        yield f"  Rolled {float(odds.rolls):.2f} times for each roll of '{odds.first}'."
    elif odds.rolls < 1:
        yield f"  Not rolled after {_percent(1 - odds.rolls)} of the rolls of '{odds.first}'."


def _means(table: "Distribution") -> dict[str, str]:
    means = ({} if table.mean is None else {"mean": table.mean}) | table.yields
    return {name: f"{float(mean):.2f}" for name, mean in means.items()}


def _supply_lines(odds: "SupplyOdds") -> Iterator[str]:
    yield f"{odds.title}, after {odds.times} rolls of '{odds.first}'"
    rows = [
        [stock.name, str(stock.printed), f"{stock.expected:.1f}", _percent(stock.runs_out), str(stock.enough)]
        for stock in odds.stocks
    ]
    yield from _align_columns([["", "printed", "mean need", "runs out", "enough"], *rows])


def _align_columns(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for first, *cells in rows:
        yield "  ".join(["", first.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip()
