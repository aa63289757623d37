"""Colours run past the cut, and never into a neighbour, the header or the margin."""

import io
import json
import math

import pytest
from PIL import Image, ImageDraw
from pypdfium2 import raw
from support import built, run, svg
from support.sheets import box, crop, inked

from printkit import Settings, check_game
from printkit.geometry import Box, union

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
FILLED = '<rect width="100%" height="100%" fill="{{ row.colour }}"/>'


def coloured(game, body=FILLED, size=(63, 88), colours=("red", "blue"), files=None, **keys):
    cards = {"template": "card.svg", "each": "cards"} | keys
    definition = {
        "format": 1,
        "title": "Test",
        "tables": {"cards": "cards.csv"},
        "components": {"cards": cards},
    }
    own = {"cards.csv": "\n".join(["colour", *colours]), "card.svg": svg(body, *size)}
    return game(own | {"game.yaml": json.dumps(definition)} | (files or {}))


def colours(image, area):
    return {colour for _, colour in crop(image, area).getcolors(10**6)}


def at(image, x, y):
    return image.getpixel((int(x * 10), int(y * 10)))


def boxes(output):
    return [box(entry) for _, entry in output.placed()]


def test_neighbours_2_mm_apart_bleed_1_mm_each(game):
    output = built(coloured(game), bleed=3, gap=2, marks="none")
    (red, blue), image = boxes(output), output.image()
    assert blue.x - red.right == pytest.approx(2)
    assert colours(image, Box(red.x - 2.8, red.y - 2.8, 66.6, 93.6)) == {RED}
    assert colours(image, Box(red.right + 1.2, red.y - 2.8, 66.6, 93.6)) == {BLUE}
    assert at(image, red.x - 3.2, red.y + 9) == at(image, blue.right + 3.2, red.y + 9) == WHITE


@pytest.mark.slow
@pytest.mark.parametrize("sides", ["duplex-long", "duplex-short", "fold"])
@pytest.mark.parametrize("gap", [None, 0])
def test_no_piece_takes_a_neighbours_colour(game, sides, gap):
    folder = coloured(game, size=(41, 63), colours=["red", "blue"] * 3, back="card.svg")
    output = built(folder, bleed=3, gap=gap, sides=sides, marks="none")
    images = [output.image(page) for page in range(len(output.pages()))]
    for page, entry in output.placed():
        own = RED if int(entry["id"]) % 2 else BLUE
        reach = 2.8 if gap is None and sides != "fold" else -0.2
        assert colours(images[page], box(entry).grown(reach)) == {own}


@pytest.mark.slow
@pytest.mark.parametrize("size", [(197, 278), (191, 284), (150, 276)])
def test_bleed_keeps_out_of_the_header_and_the_margin(game, size):
    folder = coloured(game, size=size, colours=["red"])
    plain, image = (built(folder, bleed=bleed, marks="none").image() for bleed in (0, 5))
    assert Box(0, 0, 210, 297).grown(-6.2).contains(inked(image))
    header = Box(0, 0, 11.5, 297) if size[1] > 280 else Box(0, 0, 210, 11.5)
    assert inked(crop(image, header)) and crop(image, header) == crop(plain, header)


def test_a_piece_with_no_room_for_bleed_takes_none_from_the_others(game):
    definition = (
        "format: 1\ntitle: T\ntables: {cards: cards.csv}\ncomponents:\n  wide: {template: wide.svg}\n"
    )
    files = {
        "game.yaml": definition + "  cards: {template: card.svg, each: cards}\n",
        "wide.svg": svg('<rect width="9" height="9"/>', 196, 278),
    }
    output = built(
        coloured(game, size=(65, 60), colours=["red"] * 12, files=files), bleed=3, gap=0, marks="none"
    )
    for page in {page for page, _ in output.placed("cards")}:
        first = next(box(entry) for on, entry in output.placed("cards") if on == page)
        assert colours(output.image(page), Box(first.x - 2.8, first.y - 2.8, 9, 9)) == {RED}


def test_art_past_the_edge_is_used_and_then_stretched(game):
    body = '<rect x="-1" y="-1" width="65" height="90" fill="blue"/><rect width="63" height="88" fill="red"/>'
    output = built(coloured(game, body, colours=["x"]), bleed=3, marks="none")
    [card], image = boxes(output), output.image()
    assert [at(image, card.x + by, card.y + 9) for by in (0.3, -0.5, -2.7, -3.3)] == [RED, BLUE, BLUE, WHITE]


@pytest.mark.slow
@pytest.mark.parametrize("past", [0, 0.7, 1.1, 3])
@pytest.mark.parametrize("corner", [0, 3])
def test_bleed_does_not_change_the_piece(game, past, corner):
    body = (
        f'<rect x="{-past}" y="{-past}" width="{63 + 2 * past}" height="{88 + 2 * past}" fill="red" '
        'fill-opacity="0.5"/><text x="9" y="20">Imp</text>'
    )
    output = built(coloured(game, body, colours=["x"], corner=corner), bleed=3, marks="none")
    [card] = boxes(output)
    [(_, green, _)] = colours(output.image(), Box(card.x + 0.4, card.y + 30, 62.2, 40))
    assert green == pytest.approx(127, abs=2) and output.texts() == ["Imp"]


@pytest.mark.parametrize(
    ("keys", "body"),
    [
        ({"shape": "circle"}, '<ellipse cx="20" cy="17" rx="20" ry="17" fill="red"/>'),
        ({"shape": "hexagon"}, '<path d="M0 17L10 0H30L40 17L30 34H10z" fill="red"/>'),
        ({"corner": 6}, '<rect width="40" height="34" rx="6" fill="red"/>'),
    ],
)
def test_bleed_follows_a_cut_that_is_not_square(game, keys, body):
    folder = coloured(game, body, (40, 34), ["x"], **keys)
    plain = built(folder, "plain", marks="none")
    output = built(folder, bleed=3, marks="none")
    [before], [after], bare, image = boxes(plain), boxes(output), plain.image(), output.image()
    for degrees in range(0, 360, 15):
        dx, dy = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        steps = (step / 10 for step in range(400))
        edge = next(r for r in steps if at(bare, before.x + 20 + r * dx, before.y + 17 + r * dy) != RED)
        for radius in (edge + past / 10 for past in range(24)):
            assert at(image, after.x + 20 + radius * dx, after.y + 17 + radius * dy)[1] < 70, (
                degrees,
                radius,
            )


def test_marks_show_on_a_black_bleed_and_spare_the_piece(game):
    output = built(coloured(game, colours=["black"] * 4), bleed=3)
    image, cards = output.image(), boxes(output)
    for card in cards:
        assert colours(image, card.grown(-0.2)) == {(0, 0, 0)}
        assert max(colours(image, Box(card.x + 0.4, card.y - 0.4, 0.8, 0.3))) > (200,) * 3
    assert max(colours(image, Box(union(cards).x - 2.5, cards[0].y - 0.3, 1, 0.6))) > (200,) * 3


@pytest.mark.parametrize("marks", ["lines", "outline"])
def test_a_line_shows_on_black_and_leaves_no_white_beside_it(game, marks):
    output = built(coloured(game, colours=["black"]), bleed=3, marks=marks)
    [card] = boxes(output)
    assert (50,) * 3 < max(colours(output.image(), Box(card.x - 2, card.y + 9, 4, 9))) < (140,) * 3


def test_one_fine_picture_on_ninety_bleeding_cards_is_stored_once_and_reduced(game):
    data = io.BytesIO()
    Image.linear_gradient("L").resize((1200, 1200)).save(data, "PNG")
    body = '<image href="a.png" width="25.4" height="25.4"/><text x="9" y="50">{{ row.colour }}</text>'
    folder = coloured(game, body, colours=map(str, range(90)), files={"a.png": data.getvalue()})
    output = built(folder, bleed=3)
    assert (output.folder / "white.pdf").read_bytes().count(b"/Subtype /Image") == 1
    assert max(next(output.pdf()[0].get_objects([raw.FPDF_PAGEOBJ_IMAGE])).get_px_size()) <= 600


@pytest.mark.parametrize(
    "given",
    ["--bleed=-1", "--bleed=3ft", "--gap=99", "--marks=tick", "--back-offset=1", "--scale=1", "--scale=4in"],
)
def test_a_wrong_value_is_wrong_usage(game, given):
    result = run("build", game(), given)
    assert result.exit_code == 2 and f"'{given.partition('=')[2]}'" in result.stderr


SCAN = '<image href="scan" width="100%" height="100%" preserveAspectRatio="none"/>'


def scan(kind, size, radius):
    """A black piece with rounded corners, on nothing as a PNG and on white paper as a JPEG."""
    image = Image.new("RGBA", (size[0] * 24, size[1] * 24), (*WHITE, 0))
    ImageDraw.Draw(image).rounded_rectangle((0, 0, image.width - 1, image.height - 1), radius * 24, "black")
    data = io.BytesIO()
    image.convert("RGB" if kind == "JPEG" else "RGBA").reduce(2).save(data, kind)
    return {"scan": data.getvalue()}


@pytest.mark.parametrize("corner", [0, 2, 3])
@pytest.mark.parametrize("kind", ["PNG", "JPEG", "SVG"])
def test_art_with_rounded_corners_leaves_no_notch_and_a_note_names_its_corner(game, kind, corner):
    body = '<rect width="63" height="88" rx="3"/>' if kind == "SVG" else SCAN
    files = {} if kind == "SVG" else scan(kind, (63, 88), 3)
    folder = coloured(game, body, colours=["x", "y"], files=files, corner=corner)
    output = built(folder, bleed=3, marks="none")
    assert max(colours(output.image(), boxes(output)[0].grown(2.8))) < (60,) * 3
    notes = check_game(folder, Settings(bleed=3))
    assert [(note.code, "'corner: 3'" in note.hint) for note in notes] == [("bleed", True)] * (corner != 3)
    assert check_game(folder) == []
    assert ("note[bleed]" in run("export", "shop", folder).stderr) == (corner != 3)


def test_the_paper_around_a_scanned_coin_is_no_part_of_its_bleed(game):
    folder = coloured(game, SCAN, (30, 30), ["x"], scan("JPEG", (30, 30), 15), shape="circle")
    output = built(folder, bleed=3, marks="none")
    [coin], image = boxes(output), output.image()
    for tenths in range(140, 176):
        assert at(image, coin.x + 15 + tenths * 0.0707, coin.y + 15 + tenths * 0.0707) < (90,) * 3


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ('<circle cx="15" cy="15" r="15"/>', ["shape: circle"]),
        ('<path d="M0 15L15 0L30 15L15 30z"/>', []),
        ('<path d="M2 0H28V2H30V28H28V30H2V28H0V2H2z"/>', []),
        ('<rect x="1" y="1" width="28" height="28" rx="3"/>', []),
    ],
    ids=["disc", "diamond", "notched", "inset"],
)
def test_other_art_on_a_square_counter_keeps_its_blank_corners(game, body, said):
    folder = coloured(game, body, (30, 30), ["x"])
    output = built(folder, bleed=3, marks="none")
    [counter] = boxes(output)
    assert colours(output.image(), Box(counter.x, counter.y, 1.3, 1.3)) == {WHITE}
    assert [note.hint.split("'")[1] for note in check_game(folder, Settings(bleed=3))] == said


def test_white_in_the_art_does_not_hide_its_rounded_corners(game):
    body = '<rect width="63" height="88" rx="3"/><circle r="12" fill="white"/>'
    output = built(coloured(game, body, colours=["x"]), bleed=3, marks="none")
    [card] = boxes(output)
    assert max(colours(output.image(), Box(card.right - 9, card.bottom - 9, 11.8, 11.8))) < (60,) * 3
