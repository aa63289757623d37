"""Try each limit of docs/limits.md at its real value: one game just below it, and one just above.

  python tools/try_limits.py [CASE ...] [--gigabytes 6] [--seconds 300]

Each game is checked in a process of its own, under a cap on memory and time. It needs Linux.
tests/robustness/test_limits.py runs the same games, and lowers the limits that take long to reach.
"""

import argparse
import io
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

import xlsxwriter
from PIL import Image

from printkit import check_game

Files = Mapping[str, str | bytes]

GAME_YAML = """format: 1
title: Test
tables:
  cards: cards.csv
components:
  cards: {template: card.svg, each: cards}
"""
TILED = GAME_YAML.replace("each: cards", "tile: true")
RECT = '<rect width="1" height="1"/>'


class Case(NamedTuple):
    """A game of any size, and the sizes that just pass and just fail.

    The sizes are typed out and not read from printkit.limits, so that a wrong limit shows.
    """

    limit: str
    files: Callable[[int], Files]
    below: int
    above: int
    code: str = "limit"

    def given(self, folder: Path) -> str:
        """Return what to check: the game's folder, or a zip of it if the limit is one of zips."""
        is_zipped = self.limit.startswith("ZIP_")
        return shutil.make_archive(str(folder), "zip", folder) if is_zipped else str(folder)


def svg(body: str, width: int = 63, height: int = 88) -> str:
    size = f'width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-size="4">\n{body}\n</svg>\n'


def card(body: str) -> Files:
    return {"card.svg": svg(body)}


def defined(more: str) -> Files:
    return {"game.yaml": f"{GAME_YAML}{more}\n"}


def derived(expression: str) -> Files:
    return defined(f"derived:\n  x: >-\n    {expression}")


def rows(count: int) -> Files:
    return {"cards.csv": "id,name\n" + "".join(f"c{number},Imp\n" for number in range(count))}


def repeated(times: int, body: str = "") -> str:
    return f"{{% for i in range({times}) %}}{body}{{% endfor %}}"


def thousands_of_steps(count: int) -> str:
    """Return a loop that takes a little more than `count` thousand steps."""
    return repeated(count, "{% set total = sum(range(500)) %}")


def rulebook(text: str) -> Files:
    return {**defined("rulebook: rules.md"), "rules.md": f"# Rules\n\n{text}\n"}


def picture(width: int, height: int, file_size: int = 0) -> Files:
    saved = io.BytesIO()
    Image.new("L", (width, height)).save(saved, "PNG")
    return {**card('<image href="a.png" width="5"/>'), "a.png": saved.getvalue().ljust(file_size, b"\0")}


def texts(count: int) -> Files:
    places = (divmod(number, 60) for number in range(count))
    body = "".join(f'<text x="{5 + 3 * x}" y="{7 + 3 * y}" font-size="2.5">a</text>' for y, x in places)
    return {"card.svg": svg(body, 190, 265)}


def letters(count: int) -> Files:
    lines = enumerate("i" * min(1000, count - start) for start in range(0, count, 1000))
    body = "".join(f'<text x="5" y="{5 + y}" font-size=".5">{line}</text>' for y, line in lines)
    return {"card.svg": svg(body, 190, 265)}


def placeholders(count: int) -> Files:
    return {
        **card('<text x="5" y="9">{{ row.name }}</text>'),
        **defined(f"values: {{a: '{' ' * 10_000}'}}"),
        "cards.csv": f"id,name\nimp,{'{values.a}' * count}",
    }


def supply(times: int) -> Files:
    dice = "foe: {check: dice, dice: d6, rolls: tables.cards.*.roll}"
    rule = f"it: {{check: supply, roll: foe, component: cards, times: {times}}}"
    return {**defined(f"rules:\n  {dice}\n  {rule}"), "cards.csv": "id,name,roll\nimp,Imp,1-6\n"}


def road(kind: str, places: int, apart: int, players: int) -> Files:
    links = "".join(f"c{number},Imp,p{number},p{number + 1}\n" for number in range(places - 1))
    rule = f"it: {{check: {kind}, severity: warning, links: cards, apart: {apart}, at_least: {players}}}"
    return {**defined(f"rules:\n  {rule}"), "cards.csv": f"id,name,from,to\n{links}"}


def trades(gold: int) -> Files:
    market = "market: {prices: '[1]'}, trades: 1, at_most: 0"
    return defined(f"""rules:\n  it: {{check: exchange, stock: "{{'gold': {gold}, 'ore': 0}}", {market}}}""")


def workbook(last_row: int, unpacked_size: int = 0) -> Files:
    saved, packed = io.BytesIO(), io.BytesIO()
    with xlsxwriter.Workbook(saved) as book:
        sheet = book.add_worksheet()
        for row, cells in ((0, ["id", "name"]), (last_row - 1, ["imp", "Imp"])):
            sheet.write_row(row, 0, cells)
    with ZipFile(saved) as source, ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1) as target:
        parts = {name: source.read(name) for name in source.namelist()}
        parts["docProps/app.xml"] += b" " * (unpacked_size - sum(map(len, parts.values())))
        for name, data in parts.items():
            target.writestr(name, data)
    return {"game.yaml": GAME_YAML.replace("cards.csv", "cards.xlsx"), "cards.xlsx": packed.getvalue()}


def effect(primitives: str, side: int) -> Files:
    body = f'<filter id="f">{primitives}</filter><rect width="{side}" height="{side}" filter="url(#f)"/>'
    return {"game.yaml": TILED, "card.svg": svg(body, side, side)}


def padded(size: int) -> Files:
    """Return a game whose files have this many bytes in all."""
    game = {"game.yaml": GAME_YAML, "cards.csv": "id,name\nimp,Imp\n", "card.svg": svg(RECT)}
    rest, most = size - sum(map(len, game.values())), 50_000_000
    return {**game, **{f"{start}.bin": bytes(min(most, rest - start)) for start in range(0, rest, most)}}


def amending(count: int) -> Files:
    changes = "- {replace: Rest, text: Rest.}\n" * count
    return {"rulebook.md": "Rest.\n", "mod/mod.yaml": f"format: 1\nextends: ..\npassages:\n{changes}"}


def checked_folder(folder: Path | str) -> Path:
    """Return a case's mod if it has one, and else its game."""
    return Path(folder, "mod") if Path(folder, "mod").is_dir() else Path(folder)


CASES = {
    "passages": Case("PASSAGES", amending, 500, 501),
    "file": Case("FILE_BYTES", lambda n: picture(9, 9, n), 50_000_000, 50_000_001),
    "workbook": Case("WORKBOOK_BYTES", lambda n: workbook(2, n), 100_000_000, 100_000_001),
    "zip": Case("ZIP_BYTES", padded, 500_000_000, 500_000_001),
    "zip-files": Case(
        "ZIP_FILES", lambda n: {f"{number}.txt": "" for number in range(n - 3)}, 10_000, 10_001
    ),
    "sheet": Case("SHEET_CELLS", workbook, 500_000, 500_001),
    "groups": Case("NESTING", lambda n: card("<g>" * (n - 1) + "</g>" * (n - 1)), 100, 101),
    "yaml": Case("NESTING", lambda n: defined(f"values: {{a: {'[' * n}{']' * n}}}"), 99, 100),
    "aliases": Case(
        "ALIAS_VALUES", lambda n: defined(f"values: {{a: &a [{'1,' * 99}], b: [{'*a,' * n}]}}"), 9_990, 10_001
    ),
    "pieces": Case(
        "PIECES",
        lambda n: {"game.yaml": GAME_YAML.replace("each: cards", f"each: cards, copies: {n}")},
        100_000,
        100_001,
    ),
    "players": Case("PLAYERS", lambda n: defined(f"players: {{min: 1, max: {n}}}"), 24, 25),
    "pixels": Case("IMAGE_PIXELS", lambda n: picture(n, n), 10_000, 10_001),
    "elements": Case("SVG_ELEMENTS", lambda n: card(RECT * (n - 1)), 200_000, 200_001),
    "linked-elements": Case(
        "SVG_ELEMENTS",
        lambda n: {**card('<image href="a.svg"/>' * n), "a.svg": svg(RECT * 6)},
        28_571,
        28_572,
    ),
    "segments": Case("SVG_ELEMENTS", lambda n: card(f'<path d="M0 0{"h1" * n}"/>'), 3_999_978, 3_999_979),
    "texts": Case("TEXTS", texts, 5_000, 5_001),
    "letters": Case("LETTERS", letters, 200_000, 200_001),
    "game-elements": Case(
        "GAME_ELEMENTS", lambda n: {**rows(n), **card('<g id="{{ row.id }}"/>' + "<g/>" * 998)}, 5_000, 5_001
    ),
    "repeat": Case("REPEAT_LENGTH", lambda n: derived(f"('a' * {n})|length"), 1_000_000, 1_000_001),
    "range": Case("RANGE", lambda n: derived(f"range({n})|length"), 100_000, 100_001),
    "number": Case("NUMBER_BITS", lambda n: derived(f"16 ** 1000 * 2 ** {n} > 0"), 95, 96),
    "text": Case("OUTPUT_LENGTH", lambda n: derived(f"'1'.zfill({n})|length"), 20_000_000, 20_000_001),
    "placeholders": Case("OUTPUT_LENGTH", placeholders, 2_000, 2_001),
    "output": Case("OUTPUT_LENGTH", lambda n: card(repeated(n, "<g/>".ljust(10_000))), 1_995, 2_001),
    "rulebook-output": Case(
        "OUTPUT_LENGTH", lambda n: rulebook(repeated(n, "a".ljust(10_000))), 1_998, 2_001
    ),
    # What one operation costs may change, so the sizes that pass leave a fifth to spare.
    "template-steps": Case("STEPS", lambda n: card(thousands_of_steps(n)), 8_000, 10_001),
    "rulebook-steps": Case("STEPS", lambda n: rulebook(thousands_of_steps(n)), 8_000, 10_001),
    "expression-steps": Case(
        "STEPS", lambda n: derived(" + ".join([f"sum(range({n}))"] * 50)), 80_000, 100_000
    ),
    "game-steps": Case(
        "GAME_STEPS",
        lambda n: {**rows(n), **card("{% set a = row.id %}" + thousands_of_steps(100))},
        4_000,
        5_001,
    ),
    "effect-time": Case(
        "SECONDS",
        lambda n: effect(f'<feTurbulence baseFrequency=".1" numOctaves="{n}"/>', 60),
        1,
        999_999_999,
    ),
    "effect-memory": Case("RASTER_BYTES", lambda n: effect('<feFlood flood-color="red"/>' * n, 420), 25, 45),
    "tiles": Case(
        "TILES", lambda n: {"game.yaml": TILED, "card.svg": svg(RECT, 3_700, n)}, 5_385, 5_386, "too-large"
    ),
    "supply": Case("SUPPLY", supply, 1_000, 1_001),
    "starts": Case("STARTS", lambda n: road("starts", n, 2, n), 33, 34),
    "picks": Case("STARTS", lambda n: road("picks", n, 1, 4), 74, 75),
    "trades": Case("TRADES", trades, 499_999, 500_000),
}


def write_game(folder: Path, files: Files) -> None:
    defaults = {"game.yaml": GAME_YAML, **rows(1), **card(RECT)}
    for name, content in {**defaults, **files}.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def check_under_cap(folder: str, gigabytes: float) -> None:
    """Print a game's errors and the most memory used, as JSON. This runs in the capped process."""
    import resource

    cap = int(gigabytes * 1e9)
    resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
    errors = [
        (found.code, found.message)
        for found in check_game(checked_folder(Path(folder)))
        if found.severity == "error"
    ]
    # Unlike ru_maxrss, this figure leaves out what the parent process held.
    kilobytes = int(Path("/proc/self/status").read_text("ascii").split("VmHWM:")[1].split()[0])
    print(json.dumps([errors, kilobytes // 1000]))


def attempt(case: Case, size: int, expected: list[str], gigabytes: float, seconds: float) -> tuple[bool, str]:
    """Return whether a game's errors have the expected codes, and what happened in words."""
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch, "game")).mkdir()
        write_game(folder, case.files(size))
        command = [sys.executable, __file__, "--check", case.given(folder), "--gigabytes", str(gigabytes)]
        start = time.monotonic()
        # It leads a group, so that a process that draws an effect ends with it.
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, process_group=0
        ) as process:
            try:
                output, complaint = process.communicate(timeout=seconds)
            except subprocess.TimeoutExpired:
                return False, f"stopped after {seconds:g} s"
            finally:
                if process.poll() is None:
                    os.killpg(process.pid, signal.SIGKILL)
    if process.returncode:
        return False, f"died with status {process.returncode}: {''.join(complaint.splitlines()[-1:])}"
    errors, megabytes = json.loads(output)
    outcome = "; ".join(f"{code}: {message}" for code, message in errors[:3]) or "no error"
    cost = f"{time.monotonic() - start:5.1f} s {megabytes:5} MB"
    return [code for code, _ in errors] == expected, f"{cost}  {outcome}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"default: all of {', '.join(CASES)}")
    parser.add_argument("--gigabytes", type=float, default=6, help="the cap on each process's memory")
    parser.add_argument("--seconds", type=float, default=300, help="the cap on each process's time")
    parser.add_argument("--check", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.check:
        check_under_cap(options.check, options.gigabytes)
        return 0
    if unknown := [name for name in options.cases if name not in CASES]:
        parser.error(f"there is no case '{unknown[0]}'; choose from {', '.join(CASES)}")
    failures = 0
    for name in options.cases or CASES:
        case = CASES[name]
        for size, expected in ((case.below, []), (case.above, [case.code])):
            passed, words = attempt(case, size, expected, options.gigabytes, options.seconds)
            failures += not passed
            print(f"{'ok' if passed else 'FAILED':6} {name:16} {size:>11,} {words}", flush=True)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
