"""Write a deck whose every card has a photo of its own: python benchmarks/make_photo_deck.py FOLDER 300"""

import random
import sys
from pathlib import Path

from PIL import Image

# The photos have 3 megapixels, and are about as large on disk as a camera's.
PIXELS = (2000, 1500)
GAME = "format: 1\ntables: {cards: cards.csv}\ncomponents:\n  cards: {template: card.svg, each: cards}\n"
CARD = """<svg xmlns="http://www.w3.org/2000/svg" width="63mm" height="88mm" viewBox="0 0 63 88">
  <text x="4" y="10" font-size="4">{{ row.title }}</text>
  <image href="photos/{{ row.id }}.jpg" x="4" y="14" width="55" height="41.25"/>
</svg>
"""


def noise(size: tuple[int, int], seed: int) -> Image.Image:
    pixels = random.Random(seed).randbytes(3 * size[0] * size[1])
    return Image.frombytes("RGB", size, pixels).resize(PIXELS, Image.Resampling.BILINEAR)


def main() -> None:
    folder, count = Path(sys.argv[1]), int(sys.argv[2])
    (folder / "photos").mkdir(parents=True)
    grain = Image.blend(noise((200, 150), 0), noise(PIXELS, 0), 0.4)
    for number in range(count):
        photo = Image.blend(noise((12, 9), number), grain, 0.3)
        photo.save(folder / "photos" / f"p{number}.jpg", quality=92)
    rows = "".join(f"p{number},Photo {number}\n" for number in range(count))
    for name, text in (("game.yaml", GAME), ("card.svg", CARD), ("cards.csv", f"id,title\n{rows}")):
        (folder / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
