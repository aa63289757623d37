"""Time the studio from a save to the new picture in Chromium, on a copy of the 4X edition.

Needs Linux, Chromium and the test tools: python benchmarks/studio.py
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
EDITION, PIECE = "spacepaper-4x", "leaders/diplomat"
SETTLED = "/Up to date|À jour/"
NEW_PICTURE = """old => {
  const image = document.querySelector('.detail img');
  return image.getAttribute('src') !== old && image.complete && image.naturalWidth > 0;
}"""


class Edit(NamedTuple):
    name: str
    file: str
    old: str
    new: str  # The run's number is filled in, so that no picture is in the browser's cache.
    lang: str = "en"
    status: str = SETTLED  # The file is saved while the page shows this status.


EDITS = [
    Edit("A value", "leaders.yaml", "name: Diplomat\n  bonus: 2", "name: Diplomat\n  bonus: 1{}"),
    Edit("A text", "leaders.yaml", "Every spell of unrest", "Spell {} of unrest"),
    Edit("The template of all leaders", "leader.svg", "M2.5 84.3V12", "M2.5 84.3V12.0{}"),
    Edit("A French catalogue entry", "locales/fr.po", 'msgstr "Diplomate"', 'msgstr "Diplomate x{}"', "fr"),
    Edit(
        "A text, while the rulebook is being set", "leaders.yaml", "Every spell", "Wave {}", status="Setting"
    ),
]


@contextmanager
def studio(game: Path) -> Iterator[tuple[str, int]]:
    command = [sys.executable, "-m", "printkit", "studio", game.name, "--no-browser", "--port", "0"]
    environment = os.environ | {"PRINTKIT_CACHE": str(game.with_name("cache"))}
    with subprocess.Popen(
        command, cwd=game.parent, env=environment, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            assert process.stdout
            yield next(word for word in process.stdout.readline().split() if "://" in word), process.pid
        finally:
            process.terminate()


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def save_to_picture(page: Page, pid: int, file: Path, text: str) -> tuple[float, float]:
    old = page.get_attribute(".detail img", "src")
    start, cpu = time.perf_counter(), cpu_seconds(pid)
    file.write_text(text, encoding="utf-8")
    page.wait_for_function(NEW_PICTURE, arg=old)
    return time.perf_counter() - start, cpu_seconds(pid) - cpu


def measure(page: Page, url: str, pid: int, game: Path, edit: Edit, runs: int) -> None:
    file = game / edit.file
    text = file.read_text(encoding="utf-8")
    assert edit.old in text, f"{edit.file} no longer holds {edit.old!r}"
    page.goto(f"{url}pieces?game={game.name}&lang={edit.lang}&piece={PIECE}")
    page.wait_for_selector(f"#status >> text={SETTLED}")
    page.locator(f"[data-piece='{PIECE}']").scroll_into_view_if_needed()
    if edit.status != SETTLED:
        file.write_text(f"\n{text}", encoding="utf-8")  # Every line moves, so the rulebook is set again.
    times = []
    for run in range(1, runs + 1):
        page.wait_for_selector(f"#status >> text={edit.status}")
        times.append(save_to_picture(page, pid, file, text.replace(edit.old, edit.new.format(run), 1)))
    wall, cpu = map(statistics.median, zip(*times, strict=True))
    print(f"| {edit.name} | {wall:.2f} s | {max(times)[0]:.2f} s | {cpu:.2f} s |", flush=True)
    save_to_picture(page, pid, file, text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, choices=range(1, 10))
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        game = Path(shutil.copytree(ROOT / "data" / EDITION, Path(scratch, "copy")))
        shutil.copy(ROOT / "templates" / EDITION / "leader.svg", game)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        # The studio's policy forbids the scripts by which Playwright waits.
        page = browser.new_page(viewport={"width": 1360, "height": 820}, bypass_csp=True)
        page.set_default_timeout(180_000)
        with studio(game) as (url, pid):
            print("| Saved | Median | Slowest | The studio's CPU |\n|---|---|---|---|")
            for edit in EDITS:
                measure(page, url, pid, game, edit, runs)
            print(f"The studio then holds {megabytes(pid):.0f} MB.")


if __name__ == "__main__":
    main()
