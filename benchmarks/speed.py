"""Time whole builds, each as a process of its own: the SpacePaper edition and a deck of 1,000 cards.

Needs Linux or macOS. To compare with protograf, install Noto Sans (Debian: fonts-noto-core) and run:

  python3 -m venv /tmp/protograf && /tmp/protograf/bin/pip install protograf==0.6.0
  python benchmarks/speed.py --protograf /tmp/protograf/bin/python
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

MAKE_DECK = Path(__file__).resolve().parent / "bench-deck" / "make_deck.py"
BUILD = (sys.executable, "-m", "printkit", "build")
EDITION = "spacepaper-4x"
# ru_maxrss counts bytes on macOS, and kibibytes elsewhere.
_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Cost(NamedTuple):
    wall: float
    cpu: float
    memory: float


def cost_of(command: Sequence[str], folder: Path) -> Cost:
    with tempfile.TemporaryFile() as log:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            log.seek(0)
            sys.exit(f"{' '.join(command)} failed:\n{log.read().decode(errors='replace')}")
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * _RSS_UNIT)


def report(name: str, command: Sequence[str], folder: Path, pdfs: str, runs: int) -> Cost:
    """Print the median of several runs, and the size of the files that match `pdfs`."""
    costs = [cost_of(command, folder) for _ in range(runs)]
    cost = Cost(*map(statistics.median, zip(*costs, strict=True)))
    size = sum(pdf.stat().st_size for pdf in folder.glob(pdfs) if pdf.name != "guide.pdf")
    print(
        f"{name:<26}{cost.wall:>8.2f}{cost.cpu:>8.2f}{cost.memory / 1e6:>9.0f}{size / 1e3:>9,.0f}", flush=True
    )
    return cost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--cards", type=int, default=1000, help="the size of the deck (default: 1000)")
    parser.add_argument("--runs", type=int, default=3, help="how often printkit runs (default: 3)")
    parser.add_argument("--protograf", type=Path, metavar="PYTHON", help="a Python that has it; runs once")
    options = parser.parse_args()
    if min(options.cards, options.runs) < 1:
        parser.error("--cards and --runs must be at least 1")

    print(f"{'':<26}{'wall s':>8}{'CPU s':>8}{'peak MB':>9}{'PDF kB':>9}")
    with tempfile.TemporaryDirectory() as scratch:
        folder, deck = Path(scratch), f"{options.cards:,} cards"
        subprocess.run([sys.executable, MAKE_DECK, folder, str(options.cards)], check=True)
        report(EDITION, [*BUILD, EDITION, "-o", "edition"], folder, "edition/*.pdf", options.runs)
        ours = report(deck, [*BUILD, ".", "-o", "deck"], folder, "deck/*.pdf", options.runs)
        if options.protograf:
            command = [str(options.protograf.absolute()), "protograf_deck.py"]
            theirs = report(f"{deck}, protograf", command, folder, "cards.pdf", runs=1)
            wall, cpu = theirs.wall / ours.wall, theirs.cpu / ours.cpu
            print(f"printkit is {wall:.1f} times as fast by the clock, and {cpu:.1f} times by CPU time")


if __name__ == "__main__":
    main()
