"""Sheets suit real printers and cutters: uneven margins, either paper, registration marks, resolution."""

import re

import pypdfium2
import pytest
from PIL import Image
from support import HARBOUR, MM, Output, built, only_finding, run
from support.sheets import box, crop, inked, pieces_game

from printkit import Settings, UsageError, check_game
from printkit.geometry import Box

UNEVEN = "4mm,12mm,20mm,7mm"
REACHED = Box(7, 4, 191, 273)


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("6,35", 6.35),
        ("5,5,5,5", 5),
        ("5mm,5mm,1.5cm,5mm", [5, 5, 15, 5]),
        ("5 mm, 5 mm, 15 mm, 5 mm", [5, 5, 15, 5]),
        ("6,35 6,35 15 6,35", [6.35, 6.35, 15, 6.35]),
        ((5, "6mm", 7, 8), [5, 6, 7, 8]),
    ],
)
def test_margins_are_read_and_remembered(game, typed, stored):
    output = built(game(), margin=typed)
    assert output.manifest["settings"]["margin"] == Settings.from_manifest(output.folder).margin == stored


@pytest.mark.parametrize(
    "wrong",
    [
        {"margin": "5mm,5mm"},
        {"margin": "5,5,-1,5"},
        {"margin": "5,5,290,5"},
        {"dpi": 0},
        {"dpi": "high"},
        {"dpi": 2400, "formats": ["png"]},
        {"registration": True, "page": "60x70"},
    ],
)
def test_wrong_settings_are_refused(wrong):
    with pytest.raises(UsageError):
        Settings(**wrong)


@pytest.mark.parametrize("sides", ["duplex-long", "duplex-short"])
@pytest.mark.parametrize("bleed", [0, 2])
def test_both_sides_stay_inside_uneven_margins_and_line_up(game, sides, bleed):
    folder = pieces_game(game, cards=(62, 88, {"back": True, "copies": 9}), mat=(190, 265, {}))
    output = built(folder, margin=UNEVEN, sides=sides, bleed=bleed)
    for number in range(len(output.pages())):
        ink = inked(output.image(number))
        assert ink is None or REACHED.grown(0.3).contains(ink)
    faces = [box(entry) for _, entry in sorted(output.placed("cards"), key=lambda found: found[0] % 2)]
    for front, back in zip(faces[:9], faces[9:], strict=True):
        behind = (210 - back.right, back.y) if sides == "duplex-long" else (back.x, 297 - back.bottom)
        assert front[:2] == pytest.approx(behind, abs=0.01)


@pytest.mark.parametrize("margin", [10, UNEVEN])
@pytest.mark.parametrize("piece", [(200, 270, {}), (285, 150, {}), (195, 200, {"back": True})])
def test_the_margins_that_an_error_gives_would_do(game, margin, piece):
    folder = pieces_game(game, board=piece)
    suggested = re.search(r"--margin (\S+)", only_finding(folder, margin=margin).hint)[1]
    assert {finding.code for finding in check_game(folder, Settings(margin=suggested))} <= {"no-header"}


def test_a_profile_and_its_test_sheet_keep_four_margins(game):
    assert run("calibrate", "--save", "mine.yaml", "--margin", UNEVEN, "-o", "test").exit_code == 0
    for page in pypdfium2.PdfDocument("test/calibration.pdf"):
        assert REACHED.contains(inked(page.render(scale=5 / MM).to_pil(), 5))
    assert run("build", game(), "--profile", "mine.yaml", "-o", "out").exit_code == 0
    assert Output("out").manifest["settings"]["margin"] == [4, 12, 20, 7]


def test_every_universal_page_fits_a4_and_letter():
    output = built(HARBOUR, page="universal")
    for name in (path.stem for path in output.folder.glob("*.pdf")):
        for page in output.pdf(name):
            assert [side / MM for side in page.get_size()] == pytest.approx((210, 279.4), abs=0.01)
    assert "A4 or Letter" in output.text(paper="guide") and "centred" in output.text(paper="guide")


@pytest.mark.parametrize(("page", "size"), [("a4", (210, 297)), ("letter-landscape", (279.4, 215.9))])
def test_registration_marks_stand_alone_in_their_corners(game, page, size):
    folder = pieces_game(game, chits=(19, 19, {"copies": 150, "back": True}))
    output = built(folder, page=page, registration=True)
    front, back, (width, height) = output.image(0), output.image(1), size
    corners = Box(0, 0, 31.5, 31.5), Box(width - 31.5, 0, 31, 31.5), Box(0, height - 31.5, 31.5, 31)
    marks = (10, 10, 5, 5), (1.35, 9.85, 20.3, 20.3), (9.85, 1.35, 20.3, 20.3)
    for corner, mark in zip(corners, marks, strict=True):
        assert inked(crop(front, corner)) == pytest.approx(mark, abs=0.25)
        assert inked(crop(back, corner)) is None
    assert Settings.from_manifest(output.folder).registration


def test_png_pages_have_the_chosen_resolution(game):
    assert run("build", game(), "--format", "png", "--dpi", 100, "-o", "out").exit_code == 0
    with Image.open("out/png/white-01.png") as image:
        assert image.size == (827, 1169)
    assert Settings.from_manifest("out").dpi == 100
