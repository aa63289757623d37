"""Remake the first-game copies that output/ holds: python tools/ready_to_print.py"""

import tempfile
from pathlib import Path

from printkit import Settings, build_game, load_game

OUTPUT = Path(__file__).resolve().parent.parent / "output"
COPIES = {
    OUTPUT / f"{game}-first-game-{lang}.pdf": (game, lang)
    for game in ("spacepaper-4x", "spacepaper-2.5x")
    for lang in ("en", "fr")
}
SETTINGS = Settings(preset="first-game", page="universal", single_file=True, errata=False, strict=True)

if __name__ == "__main__":
    for path, (game, lang) in COPIES.items():
        with tempfile.TemporaryDirectory() as scratch:
            build_game(load_game(game, lang=lang), scratch, SETTINGS)
            path.write_bytes(Path(scratch, "complete.pdf").read_bytes())
        print(f"{path.name}: {path.stat().st_size:,} bytes")
