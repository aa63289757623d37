"""Make one slip at a time in a copy of a game's YAML files, and count what the data checks report.

A slip counts as caught if it gives an error or a warning, and as placed if a finding stands on its line.
The exit status is 1 if a changed dice range or a broken reference is not placed.

With --dead, a slip that is not caught must alter a page: a piece, how many are printed, the guide or the
rulebook. Those that alter none are listed, and the exit status is 1.
"""

import argparse
import re
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from pages_altered import alters_a_page

from printkit import GameError
from printkit.files.nodes import Fields, Items, Node, Scalar
from printkit.files.numbers import BOOLEANS, parse_number
from printkit.findings import Origin, Report
from printkit.game.contents import read_schema
from printkit.game.load import load
from printkit.game.model import Edition
from printkit.game.sources import section
from printkit.review.changes import review_findings
from printkit.rules.run import check_data
from printkit.tables.schema import ANY, FieldSpec
from printkit.tables.validation import is_translated
from printkit.tables.values import Roll

MUST_BE_PLACED = ("dice range", "broken reference", "broken placeholder or icon")


class Slip(NamedTuple):
    kind: str
    path: str
    origin: Origin
    old: str
    new: str


class Result(NamedTuple):
    slip: Slip
    caught: bool
    placed: bool
    dead: bool = False


def slips_in(game: Edition) -> Iterator[Slip]:
    schema = read_schema(game.sources, Report())
    yield from _slips(game, section(game.sources.definition, "values"), schema.values, "values")
    for name, rows in game.sources.tables.items():
        table = FieldSpec("map", of=schema.tables.get(name, ANY))
        if name != game.errata:
            yield from _slips(game, rows, table, f"tables.{name}")


def _slips(game: Edition, node: Node, spec: FieldSpec, path: str) -> Iterator[Slip]:
    if isinstance(node, Items):
        for number, item in enumerate(node.items, 1):
            yield from _slips(game, item, spec.of or ANY, f"{path}.{number}")
    elif isinstance(node, Fields):
        for key, inner in node.fields.items():
            if spec.table:
                yield Slip("broken reference", f"{path}.{key}", node.origin_of(key), key, f"{key}x")
            yield from _slips(game, inner, spec.fields.get(key) or spec.of or ANY, f"{path}.{key}")
    elif isinstance(node, Scalar) and node.text:
        for kind, old, new in _changes(game, node.text, spec, path):
            yield Slip(kind, path, node.origin, old, new)


def _changes(game: Edition, text: str, spec: FieldSpec, path: str) -> Iterator[tuple[str, str, str]]:
    if spec.type == "roll" and (roll := Roll.parse(text)):
        low, high = roll.low, roll.high
        ranges = [(low - 1, high), (low + 1, high), (low, high - 1), (low, high + 1), (low + 1, high + 1)]
        yield from (("dice range", text, f"{a}-{b}") for a, b in ranges if 0 <= a <= b)
    elif spec.type == "icon":
        yield "broken placeholder or icon", text, f"{text}x"
    elif spec.type == "ref":
        yield "broken reference", text, f"{text}x"
        ids = game.tables[spec.table].names()
        yield "reference to the wrong row", text, ids[ids.index(text) - 1]
    elif spec.type == "boolean":
        yield "true or false", text, str(not BOOLEANS[text.lower()]).lower()
    elif spec.type != "text" and (number := parse_number(text)) is not None:
        yield "number, 1 too high", text, str(number + 1)
    elif is_translated(path, game.translated.get(path.split(".")[1], ())):
        # The words of a link stand in square brackets too, but are no icon.
        for name in dict.fromkeys(re.findall(r"(?<!\\)(?:\{|\[(?![^\]]*\]\())[a-z][\w.-]*", text)):
            yield "broken placeholder or icon", name, f"{name}x"


def try_slip(game: Path, slip: Slip, seeks_dead: bool) -> Result:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(game, Path(scratch, game.name)))
        file = folder / Path(slip.origin.file).resolve().relative_to(game)
        lines = file.read_text(encoding="utf-8").split("\n")
        line, column = (slip.origin.line or 1) - 1, (slip.origin.column or 1) - 1
        while slip.old not in lines[line][column:]:  # A text may run over several lines.
            line, column = line + 1, 0
        lines[line] = lines[line][:column] + lines[line][column:].replace(slip.old, slip.new, 1)
        file.write_text("\n".join(lines), encoding="utf-8")
        try:
            edition = load(folder)
            report = Report([*edition.findings, *check_data(edition), *review_findings(edition)])
        except GameError as error:
            report = Report(error.findings)
        if any(finding.severity != "note" for finding in report):
            return Result(
                slip, True, any((finding.file, finding.line) == (str(file), line + 1) for finding in report)
            )
        return Result(
            slip, False, False, seeks_dead and not alters_a_page(game, edition, slip.path, slip.origin)
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", nargs="?", default="spacepaper-4x")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="try only every Nth slip")
    parser.add_argument("--dead", action="store_true", help="also list the slips that alter no page")
    options = parser.parse_args()
    game = load(options.game)
    if options.dead:
        report = Report([*game.findings, *check_data(game), *review_findings(game)])
        if found := next((finding for finding in report if finding.severity != "note"), None):
            sys.exit(
                f"every slip would count as caught; mend {found.file}:{found.line} first: {found.message}"
            )
    trials = [(game.stack.base, slip, options.dead) for slip in slips_in(game)][:: options.every]
    # A multiprocessing.Pool would hang on an error that it cannot unpickle.
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(try_slip, *zip(*trials, strict=True), chunksize=8))
    print(f"{'slip':<30}{'tried':>7}{'caught':>8}{'placed':>8}")
    for kind, count in Counter(result.slip.kind for result in results).most_common():
        own = [result for result in results if result.slip.kind == kind]
        caught = sum(result.caught for result in own)
        placed = sum(result.placed for result in own)
        print(f"{kind:<30}{count:>7}{caught:>8}{placed:>8}")
    unseen = Counter(_column(result.slip.path) for result in results if not result.caught)
    print("\nNot caught:", ", ".join(f"{name} {count}" for name, count in unseen.most_common()))
    misplaced = [
        result.slip for result in results if result.slip.kind in MUST_BE_PLACED and not result.placed
    ]
    for slip in misplaced:
        print(f"not placed: {slip.origin}: {slip.old} -> {slip.new}")
    dead = [result.slip for result in results if result.dead]
    for slip in dead:
        print(f"dead: {slip.origin}: {slip.path}: {slip.old} -> {slip.new}")
    if options.dead:
        altering = sum(not result.caught for result in results) - len(dead)
        print(f"\nOf the slips not caught, {altering} alter a page and {len(dead)} are dead.")
    sys.exit(bool(misplaced or dead))


def _column(path: str) -> str:
    parts = [part for part in path.split(".") if not part.isdecimal()]
    return "values" if parts[0] == "values" else ".".join(dict.fromkeys([parts[1], *parts[3:4], *parts[5:]]))


if __name__ == "__main__":
    main()
