"""Show that a change to the code alters no output.

  python tools/same_output.py record before.json    before the change
  python tools/same_output.py compare before.json   after it; exits with 1 if anything differs

Each command below is run, and its messages and the hash of each file that it writes are kept.
"""

import argparse
import hashlib
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COMMANDS = [
    "build spacepaper-4x",
    "build spacepaper-2.5x --lang fr --page letter --backs --draft",
    "build 4x-crystal-worlds --players 2 --stock white --ink low --single-file --booklet --bleed 1mm",
    "build prospecteur --lang fr --format svg",
    "build space-station-phoenix --sides fold --marks outline",
    "build star-scrappers-orbital --option spares=yes --only tokens --scale 101",
    "build bench-deck",
    "build released/mod --lang fr --since released/manifest.json",
    "check 4x-as-published --players 2 --json",
    "check 2.5x-as-published",
    "proof prospecteur --lang fr --spelling",
    "diff released/mod --pictures changes",
    "odds spacepaper-4x",
    "translate space-station-phoenix pl --from fr",
    "export shop released/mod",
    "export tts released/mod",
    "calibrate",
    "new game fresh",
]


def outcome(command: str) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        shutil.copytree(ROOT / "tests" / "released" / "1", folder / "released")
        if "bench-deck" in command:
            maker = ROOT / "benchmarks" / "bench-deck" / "make_deck.py"
            subprocess.run(
                [sys.executable, maker, folder / "bench-deck", "200"], check=True, capture_output=True
            )
        given = set(folder.rglob("*"))
        run = subprocess.run(
            [sys.executable, "-P", "-m", "printkit", *shlex.split(command)],
            cwd=folder,
            env=os.environ | {"PYTHONPATH": str(ROOT)},
            capture_output=True,
            text=True,
        )
        written = (path for path in sorted(folder.rglob("*")) if path.is_file() and path not in given)
        hashes = {
            path.relative_to(folder).as_posix(): hashlib.sha256(
                path.read_bytes().replace(os.fsencode(folder), b"")
            ).hexdigest()
            for path in written
        }
    messages = f"exit {run.returncode}\n{run.stdout}{run.stderr}"
    return {"messages": messages.replace(str(folder), "").replace(str(ROOT), ""), **hashes}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("action", choices=["record", "compare"])
    parser.add_argument("file", type=Path)
    given = parser.parse_args()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        now = dict(zip(COMMANDS, pool.map(outcome, COMMANDS), strict=True))
    if given.action == "record":
        given.file.write_text(json.dumps(now, indent=1), encoding="utf-8")
        return 0
    before = json.loads(given.file.read_text(encoding="utf-8"))
    differences = [
        f"{command}: {name}"
        for command, files in now.items()
        for name in sorted(files.keys() | before[command].keys())
        if files.get(name) != before[command].get(name)
    ]
    print("\n".join(differences) or f"All {sum(map(len, now.values()))} outputs are the same.")
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main())
