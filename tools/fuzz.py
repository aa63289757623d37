"""Feed printkit damaged files, and list whatever ends in neither a result nor a finding.

    python tools/fuzz.py [TARGET ...] [--seconds 180] [--seed 1]

Each folder in fuzz-seeds/ is a target: a few valid files, laid over the game in base/.
"""

import argparse
import json
import re
import shutil
import sys
import tempfile
import time
import traceback
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path
from random import Random

import hypothesis
import pypdfium2
from hypothesis import strategies as st
from lxml import etree

from printkit import GameError, Settings, UsageError, build_game, load_game
from printkit.findings import Fault, Finding
from printkit.shell.profiles import with_profile

Files = dict[str, bytes]

SEEDS = Path(__file__).with_name("fuzz-seeds")
TARGETS = [*sorted(seed.name for seed in SEEDS.iterdir() if seed.name != "base"), "manifest"]
NUMBERS = [
    *"0 -0 -1 1 2 7 0.5 -.5 360 0% 1e3% 1,5 ٣ ² 0x1".split(),
    *"1e-9 1e-320 1e9 1e38 1e308 -1e308 1e999 NaN Infinity".split(),
    *["", "9" * 30, "9" * 400, "9" * 5000],
]
VALUES = [
    *"null ~ true [] {} [[]] [a,1] [null] {a:1} *net '' \"\" tables row values.goal tables.cards".split(),
    *"tables.*.* * . .. / cards net none inherit auto url(#c) url( 1/0 2d6 0d0 12-2 {text} {a|b} [x]".split(),
    *["{a: 1}", "{a: {b: []}}", "[{a: 1}]", "{[a]: 1}", "!!binary x", '"\\ud800"', '"\\0"', "a" * 300],
]
MARKS = [
    *"\"'\\{}[]()<>&|*#%:;,.-=!?@`/ \t\n\r\0\xad\u200d\u2028\u202e\u0301İßب漢😀",
    *["{{", "}}", "{%", "%}", "&#0;", "&#10;", "<!--", "]]>", "\n- ", "\n  ", "\n---\n"],
]
_NUMBER = r"-?\d+(?:\.\d+)?"
_WORD = r"[A-Za-z_][\w-]*"
_KEY = r'[\w-]+(?="?[:=])'
# A value is an attribute's text, a quoted text, a flat list or mapping, or the rest of the entry.
_VALUE = r"""(?<==")[^"]*|(?<=: )(?:'[^']*'|"[^"]*"|\[[^][]*\]|\{[^{}]*\}|[^,;{}\n]+)"""


def files_in(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@cache
def seed_of(target: str) -> Files:
    if target != "manifest":
        return files_in(SEEDS / target)
    with tempfile.TemporaryDirectory() as folder:
        build_game(SEEDS / "base", folder)
        manifest = json.loads(Path(folder, "manifest.json").read_bytes())
    # --since reads no pages, so damage to them would be wasted.
    return {"manifest.json": json.dumps(manifest | {"files": []}).encode()}


def edited(text: str, random: Random, stray: str) -> str:
    """Make one random edit. Most edits keep the syntax whole, to reach the code behind the parser."""

    def own(pattern: str) -> list[str]:
        return re.findall(pattern, text) or [""]

    pattern, choices = random.choice(
        [
            *[(_NUMBER, NUMBERS)] * 3,
            *[(_VALUE, VALUES + NUMBERS)] * 3,
            *[(_VALUE, own(_VALUE))] * 2,
            (_KEY, own(_KEY)),
            (_WORD, own(_WORD)),
            (_WORD, [*VALUES, stray]),
            (r".*\n", ["", *own(r".*\n")]),
            (r"\b", [*MARKS, stray]),
            (r"(?s).", ["", *MARKS]),
        ]
    )
    spans = [match.span() for match in re.finditer(pattern, text)]
    start, end = random.choice(spans or [(random.randint(0, len(text)), len(text))])
    return text[:start] + random.choice(choices) + text[end:]


@st.composite
def damaged(draw: st.DrawFn, target: str) -> Files:
    # Hypothesis's own choices favour the start of a file.
    files, random = dict(seed_of(target)), draw(st.randoms(use_true_random=True))
    stray = draw(st.text(max_size=8))
    [name] = random.choices(list(files), [len(data) for data in files.values()])
    text = files[name].decode()
    for _ in range(random.choice([1, 1, 2, 3])):
        text = edited(text, random, stray)
    data = text.encode(random.choice(["utf-8"] * 30 + ["utf-16", "cp1252"]), "replace")
    return files | {name: data[: random.randint(0, len(data))] if random.random() < 0.02 else data}


def findings_for(target: str, files: Files) -> list[Finding]:
    """Build a draft, which goes on past errors, and read back what it wrote."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(SEEDS / "base", Path(scratch, "game")))
        for name, data in files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(data)
        try:
            return list(_build_and_read_back(target, folder, Path(scratch, "out")))
        except GameError as error:
            assert any(finding.severity == "error" for finding in error.findings)
            return error.findings
        except Fault as fault:
            if target != "profile":  # The command line reads a profile itself, and catches the Fault.
                raise
            return [fault.finding()]
        except UsageError as error:
            if target not in ("profile", "manifest"):  # These two files hold options.
                raise
            return [Finding("error", "usage", str(error), "")]


def _build_and_read_back(target: str, folder: Path, output: Path) -> Iterator[Finding]:
    settings = Settings(draft=True, formats=["svg"] if target in ("svg", "css", "text") else ["pdf"])
    if target == "profile":
        settings = with_profile(settings, str(folder / "profile.yaml"))
    if target == "manifest":
        settings = Settings.from_manifest(folder / "manifest.json")
    game = load_game(
        folder / "mod" if target == "mod" else folder, lang="fr" if target == "catalogue" else None
    )
    with suppress(GameError):
        json.dumps(game.data(), allow_nan=False)
    build = build_game(game, output, settings)
    for path in build.files:
        if path.suffix == ".pdf":
            pypdfium2.PdfDocument(path.read_bytes()).close()
            for stream in re.findall(rb"(?s)stream\r?\n(x.*?)endstream", path.read_bytes()):
                with suppress(zlib.error):
                    content = zlib.decompress(stream)
                    assert not (content.isascii() and re.search(rb"\b(nan|inf)\b", content)), "not a number"
        elif path.suffix == ".svg":
            etree.fromstring(path.read_bytes(), etree.XMLParser(huge_tree=True))
    yield from build.findings


def fuzz(target: str, examples: int, seed: int, attempt: Callable[[str, Files], object]) -> None:
    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=examples,
        deadline=None,
        database=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(damaged(target))
    def run(files: Files) -> None:
        attempt(target, files)

    run()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("targets", nargs="*", default=TARGETS, help=", ".join(TARGETS))
    parser.add_argument("--seconds", type=float, default=180, help="of CPU time, in all")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    crashes: set[tuple[type, str, int | None]] = set()
    tried = count()

    def attempt(target: str, files: Files) -> None:
        next(tried)
        try:
            findings_for(target, files)
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            ours = [frame for frame in frames if "printkit" in Path(frame.filename).parts] or frames
            if (key := (type(error), ours[-1].filename, ours[-1].lineno)) not in crashes:
                crashes.add(key)
                print(f"{target}: {error!r:.200}\n{''.join(traceback.format_list(ours[-2:]))}", end="")
                for name, data in files.items():
                    known = seed_of(target)[name].splitlines()
                    print(*(f"  {name}: {line!r:.900}\n" for line in data.splitlines() if line not in known))

    for seed in count(options.seed * 1_000_000):
        if time.process_time() > options.seconds:
            break
        fuzz(options.targets[seed % len(options.targets)], 25, seed, attempt)
    print(f"{next(tried)} inputs, {len(crashes)} kinds of crash")
    return int(bool(crashes))


if __name__ == "__main__":
    sys.exit(main())
