"""Time whole builds, each as a process of its own, beside Typst and protograf.

Needs Linux or macOS. Neither tool is a dependency, so each gets an environment of its own:

  python3 -m venv typst && typst/bin/pip install typst
  python3 -m venv protograf && protograf/bin/pip install protograf==0.6.0
  python benchmarks/speed.py --typst typst/bin/python --protograf protograf/bin/python

protograf needs Python 3.13, and Noto Sans (Debian: fonts-noto-core).
"""

import argparse
import compileall
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from importlib.resources import files
from itertools import count
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
MAKE_DECK, MAKE_PHOTO_DECK = HERE / "bench-deck" / "make_deck.py", HERE / "make_photo_deck.py"
PHOTOS = 300
BUILD = (sys.executable, "-m", "printkit", "build")
EDITIONS = ("spacepaper-4x", "spacepaper-2.5x")
# The rulebook shows the second of these cards, and so is set again.
CHANGES = {
    "a card changed": ("leaders.yaml", "name: Guardian"),
    "a pictured card": ("leaders.yaml", "name: Scientist"),
}
TYPST = (
    "import sys, typst;"
    "typst.compile('deck.typ', output='typst.pdf', font_paths=sys.argv[1:], ignore_system_fonts=True)"
)
# ru_maxrss counts bytes on macOS, and kibibytes elsewhere.
_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Task(NamedTuple):
    command: tuple[str, ...]
    folder: Path
    output: str  # This pattern matches the files to weigh.
    once: bool = False
    # A task with a `before` runs on the cache that the task above it left. Any other starts with none.
    before: Callable[[], object] | None = None


class Cost(NamedTuple):
    wall: float
    cpu: float
    memory: float
    size: float


def cost_of(task: Task, cache: Path) -> Cost:
    if task.before:
        task.before()
    else:
        shutil.rmtree(cache, ignore_errors=True)
    environment = os.environ | {"PRINTKIT_CACHE": str(cache), "PRINTKIT_NO_CACHE": ""}
    with tempfile.TemporaryFile() as log:
        start = time.perf_counter()
        process = subprocess.Popen(task.command, cwd=task.folder, env=environment, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            log.seek(0)
            sys.exit(f"{' '.join(task.command)} failed:\n{log.read().decode(errors='replace')}")
    size = sum(file.stat().st_size for file in task.folder.glob(task.output))
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * _RSS_UNIT, size)


def edit(file: Path, old: str, numbers: "count[int]") -> None:
    """Give a text a new ending each time, so that no earlier run has drawn it."""
    text, changes = re.subn(rf"{old}( \d+)?", f"{old} {next(numbers)}", file.read_text("utf-8"), count=1)
    assert changes, f"{file.name} no longer holds {old!r}"
    file.write_text(text, encoding="utf-8")


def tasks_in(scratch: Path, options: argparse.Namespace) -> dict[str, Task]:
    tasks = {}
    for cards in (options.cards, options.cards * 10):
        folder = scratch / str(cards)
        subprocess.run([sys.executable, MAKE_DECK, folder, str(cards)], check=True)
        tasks[f"{cards:,} cards"] = Task(
            (*BUILD, ".", "-o", "out"), folder, "out/*.pdf", once=cards > options.cards
        )
        if cards == options.cards:
            change = partial(edit, folder / "cards.csv", "Solar Convoy", count())
            tasks["  one card changed"] = tasks[f"{cards:,} cards"]._replace(before=change)
    copy = Path(shutil.copytree(HERE.parent / "data" / EDITIONS[0], scratch / "copy"))
    whole = tasks[EDITIONS[0]] = Task((*BUILD, ".", "-o", "out"), copy, "out/*.pdf")
    tasks["  unchanged"] = whole._replace(before=lambda: None)
    for name, (file, old) in CHANGES.items():
        tasks[f"  {name}"] = whole._replace(before=partial(edit, copy / file, old, count()))
    reprint = (*BUILD, ".", "--only", "leaders", "-o", "reprint")
    tasks["  --only leaders"] = Task(reprint, copy, "reprint/*.pdf", before=lambda: None)
    tasks[EDITIONS[1]] = Task((*BUILD, EDITIONS[1], "-o", "out"), scratch, "out/*.pdf")
    subprocess.run([sys.executable, MAKE_PHOTO_DECK, scratch / "photos", str(PHOTOS)], check=True)
    photos = tasks[f"{PHOTOS} photo cards"] = Task(whole.command, scratch / "photos", "out/*.pdf", once=True)
    change = partial(edit, scratch / "photos" / "cards.csv", "Photo", count())
    tasks["  one title changed"] = photos._replace(before=change)
    as_png = (*BUILD, EDITIONS[0], "--format", "png", "-o", "png")
    tasks[f"{EDITIONS[0]}, PNG"] = Task(as_png, scratch, "png/png/*.png", once=True)
    deck = scratch / str(options.cards)
    if options.typst:
        fonts = str(files("fontpkg_fira_sans") / "files")
        tasks["Typst"] = Task((str(options.typst.absolute()), "-c", TYPST, fonts), deck, "typst.pdf")
    if options.protograf:
        command = (str(options.protograf.absolute()), "protograf_deck.py")
        tasks["protograf"] = Task(command, deck, "cards.pdf", once=True)
    return tasks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--cards", type=int, default=1000, help="the size of the deck (default: 1000)")
    parser.add_argument("--runs", type=int, default=5, help="how often the quick ones run (default: 5)")
    for tool in ("--typst", "--protograf"):
        parser.add_argument(tool, type=Path, metavar="PYTHON", help="a Python that has it")
    options = parser.parse_args()
    if min(options.cards, options.runs) < 1:
        parser.error("--cards and --runs must be at least 1")

    # pip does this as it installs, and a checkout may not have done it.
    compileall.compile_dir(HERE.parent / "printkit", quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        tasks = tasks_in(Path(scratch), options)
        runs: dict[str, list[Cost]] = {name: [] for name in tasks}
        # The tasks take turns, so that a busy minute slows them all.
        for turn in range(options.runs):
            for name, task in tasks.items():
                if not (turn and task.once):
                    runs[name].append(cost_of(task, Path(scratch, "cache")))
    costs = {
        name: Cost(*map(statistics.median, zip(*samples, strict=True))) for name, samples in runs.items()
    }
    deck = next(iter(costs))
    bases = [name for name in (deck, "Typst") if name in costs]
    print(
        f"{'':<20}{'wall s':>8}{'CPU s':>8}{'peak MB':>9}{'files kB':>10}  CPU against", " and ".join(bases)
    )
    for name, cost in costs.items():
        figures = f"{cost.wall:>8.2f}{cost.cpu:>8.2f}{cost.memory / 1e6:>9.0f}{cost.size / 1e3:>10,.0f}"
        print(f"{name:<20}{figures}", *(f"{cost.cpu / costs[base].cpu:>12.2f}" for base in bases))


if __name__ == "__main__":
    main()
