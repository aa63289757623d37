"""Finished pieces, drawn from their real PDFs, against the pictures in tests/fixtures/reference/.

After a change that is meant, run this file with PRINTKIT_REMAKE_PICTURES=1, and look at the new pictures.
"""

import os
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter
from support import ROOT, built

REFERENCE = ROOT / "tests" / "fixtures" / "reference"
PER_MM = 5
# The game, the piece as --only names it, and the paper that it is printed on.
PIECES = {
    "4x-leader": ("spacepaper-4x", "leaders/opportunist", "white"),
    "4x-colony": ("spacepaper-4x", "colonies/terrestrial", "green"),
    "prospecteur-aid": ("prospecteur", "aid", "green"),
}
# A pixel counts when a channel is off by more than this, after a blur that hides how edges are smoothed.
MOST_LEVELS = 48
MOST_PIXELS = 5


def picture_of(game, piece, paper):
    output = built(game, only=[piece], papers=["green", "red"])
    page, placed = output.placed(paper=paper)[0]
    # pdfium snaps letters and fine lines to pixels, which matters less at a finer scale.
    return output.image(page, placed, paper, per_mm=3 * PER_MM).reduce(3)


def differing_pixels(first, second):
    difference = ImageChops.difference(*(image.filter(ImageFilter.BoxBlur(1)) for image in (first, second)))
    red, green, blue = difference.split()
    return sum(ImageChops.lighter(red, ImageChops.lighter(green, blue)).histogram()[MOST_LEVELS + 1 :])


def reference(name):
    with Image.open(REFERENCE / f"{name}.png") as image:
        return image.convert("RGB")


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_looks_as_it_did(name):
    picture = picture_of(*PIECES[name])
    if os.environ.get("PRINTKIT_REMAKE_PICTURES"):
        picture.quantize(64, dither=Image.Dither.NONE).save(REFERENCE / f"{name}.png", optimize=True)
    drawn = Path(f"{name}.png").resolve()
    picture.save(drawn)
    assert picture.size == reference(name).size, f"see {drawn}"
    assert differing_pixels(picture, reference(name)) <= MOST_PIXELS, f"see {drawn}"


# Boxes on the leader card, in mm: the line at its foot, and that line's icon, which is its smallest.
@pytest.mark.parametrize(("box", "shift"), [((21, 81, 47, 84.6), 0.4), ((17, 81, 21, 84.6), None)])
def test_the_comparison_sees_a_moved_label_and_a_lost_icon(box, shift):
    changed, pixels = reference("4x-leader"), [round(side * PER_MM) for side in box]
    part = changed.crop(pixels)
    changed.paste("white", pixels)
    if shift:
        changed.paste(part, (pixels[0] + round(shift * PER_MM), pixels[1]))
    assert differing_pixels(changed, reference("4x-leader")) > 4 * MOST_PIXELS
