#!/usr/bin/env python3
"""Write a seeded benchmark deck: cards.csv, eight icons, and the same card for three tools.

Usage: make_deck.py FOLDER COUNT [--seed SEED]

Columns are id, title, cost, art, body and footer. Each body has 25-40 words
and two inline icons, written as [name]. A smaller deck is a prefix of a larger
one with the same seed.
"""

import argparse
import csv
import random
import shutil
from pathlib import Path

ICONS = {
    "ore": '<path d="M8 44 18 16 42 8 58 30 46 56 20 58Z" fill="#8a6d4b"/>',
    "water": '<path d="M32 4C44 22 52 31 52 41A20 19 0 0 1 12 41C12 31 20 22 32 4Z" fill="#2b7bd6"/>',
    "energy": '<path d="M38 4 12 36H28L24 60 52 26H34Z" fill="#f0b400"/>',
    "food": '<path d="M10 54C8 24 26 8 56 8 56 38 40 56 10 54Z" fill="#3c9d4a"/><path d="M10 54 42 22"/>',
    "science": '<path d="M25 6H39V24L56 58H8L25 24Z" fill="#9457c9"/>',
    "ship": '<path d="M32 4 44 26V44L56 58H8L20 44V26Z" fill="#d1493f"/>'
    '<circle cx="32" cy="30" r="5" fill="#fff"/>',
    "planet": '<circle cx="32" cy="32" r="18" fill="#e58a3a"/><ellipse cx="32" cy="32" rx="29" ry="8"/>',
    "star": '<path d="M32 4 39 24H60L43 37 50 58 32 45 14 58 21 37 4 24H25Z" fill="#35b6b0"/>',
}
SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="0 0 64 64">'
    '<g fill="none" stroke="#222" stroke-width="2" stroke-linejoin="round">{}</g></svg>\n'
)
ADJECTIVES = "Orbital Frozen Ancient Solar Hidden Deep Rogue Lunar Silent Outer Iron Distant".split()
NOUNS = "Foundry Relay Colony Harbour Reactor Survey Garden Convoy Archive Beacon Mine Dock".split()
WORDS = (
    "gain spend draw discard one two three each every your a the of to from when then if may "
    "colony fleet turn round sector orbit card player build move trade explore adjacent "
    "upgrade produce research before after another instead"
).split()


def make_card(number: int, rng: random.Random) -> dict[str, str | int]:
    words = rng.choices(WORDS, k=rng.randint(25, 40))
    for icon in rng.sample(list(ICONS), 2):
        words.insert(rng.randrange(1, len(words)), f"[{icon}]")
    return {
        "id": f"C{number:05}",
        "title": f"{rng.choice(ADJECTIVES)} {rng.choice(NOUNS)} {number}",
        "cost": rng.randint(1, 9),
        "art": rng.choice(list(ICONS)),
        "body": " ".join(words).capitalize() + ".",
        "footer": f"Benchmark deck - C{number:05}",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Write a seeded benchmark deck.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("count", type=int)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    (args.folder / "icons").mkdir(parents=True, exist_ok=True)
    for name in ("game.yaml", "card.svg", "deck.typ", "protograf_deck.py"):
        shutil.copyfile(Path(__file__).with_name(name), args.folder / name)
    for name, shapes in ICONS.items():
        (args.folder / "icons" / f"{name}.svg").write_text(SVG.format(shapes), encoding="utf-8")

    rng = random.Random(args.seed)
    with (args.folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, ["id", "title", "cost", "art", "body", "footer"])
        writer.writeheader()
        writer.writerows(make_card(number, rng) for number in range(1, args.count + 1))


if __name__ == "__main__":
    main()
