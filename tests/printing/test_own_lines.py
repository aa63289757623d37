"""A piece's own cuts print solid and its folds dashed, and the guide's folding fits the sheet."""

from itertools import groupby

import pytest
from support import GAME_YAML, built, only_finding, place, svg
from support.sheets import box, crop, inked, page_lines, pieces_game, upright

from printkit.geometry import Box

# The net is an L of 60 x 60 mm without its top right quarter, with a slit and a fold.
EDGE = "M0 0H30V30H60V60H0Z"
LINES = '<path data-cut="" d="M10 10H20"/>\n<path data-fold="" d="M30 30V60M30 60V30"/>'


def net(game, fill="none", keys="copies: 1", edge=EDGE, lines=LINES, more=""):
    body = f'<path data-cut="" fill="{fill}" d="{edge}"/>\n{lines}'
    definition = GAME_YAML.replace("each: cards", keys) + more
    return game({"card.svg": svg(body, 60, 60), "game.yaml": definition, "plain.svg": svg("", 40, 25)})


def stretches(image, start, end):
    """How many separate dark stretches lie along an upright or level line, given in mm."""
    (x1, y1), (x2, y2) = start, end
    grey = image.convert("L")
    points = ((10 * (x1 + (x2 - x1) * at / 200), 10 * (y1 + (y2 - y1) * at / 200)) for at in range(201))
    dark = (grey.crop((x - 2, y - 2, x + 2, y + 2)).getextrema()[0] < 150 for x, y in points)
    return sum(is_dark for is_dark, _ in groupby(dark))


@pytest.mark.parametrize("marks", ["ticks", "lines", "outline", "none"])
def test_cuts_are_solid_folds_are_dashed_and_the_box_has_no_marks(game, marks):
    output = built(net(game), marks=marks)
    [(_, entry)] = output.placed()
    image, area = output.image(0, entry), box(entry)
    assert stretches(image, (30, 2), (30, 28)) == stretches(image, (11, 10), (19, 10)) == 1
    assert stretches(image, (30, 32), (30, 58)) > 8
    sheet = output.image()
    assert inked(crop(sheet, Box(area.x + 31, area.y - 6, 40, 35))) is None
    assert area.grown(0.3).contains(inked(crop(sheet, Box(0, 12, 210, 280))).moved(0, 12))


def test_the_lines_turn_with_the_piece(game):
    folder = net(game)
    (folder / "card.svg").write_text(svg(f'<path data-cut="" d="M0 0H30V30H250V60H0Z"/>{LINES}', 250, 60))
    output = built(folder)
    [(page, entry)] = output.placed()
    image = upright(output, page, entry)
    assert entry["rotation"] == 90 and stretches(image, (40, 30), (240, 30)) == 1
    assert stretches(image, (30, 32), (30, 58)) > 8


def test_the_lines_show_on_black(game):
    output = built(net(game, "black"))
    image = output.image(0, output.placed()[0][1])
    for area in (Box(29, 35, 2, 20), Box(12, 9, 6, 2)):
        assert crop(image, area).convert("L").getextrema()[1] > 150


def test_a_machine_needs_no_printed_cuts(game):
    output = built(net(game), marks="none", registration=True)
    image = output.image(0, output.placed()[0][1])
    assert stretches(image, (30, 2), (30, 28)) == 0 and stretches(image, (30, 32), (30, 58)) > 8


def test_no_neighbours_tick_points_at_a_net(game):
    output = built(net(game, more="  plain: {template: plain.svg, copies: 2, card_stock: true}\n"), gap=8)
    shaped, *cards = (box(entry) for _, entry in output.placed())
    ticks = [line for line in page_lines(output) if 2 < max(line[2:]) < 5 and line.y > 12]
    assert ticks and len(cards) == 2
    for tick in ticks:
        assert not (tick.grown(8)._replace(y=tick.y, height=0.1) if tick.width else tick).overlaps(shaped)


@pytest.mark.parametrize("edge", [EDGE, "M0 0V60H60V30H30V0Z"])
def test_bleed_follows_the_outline_on_both_sides(game, edge):
    folder = net(game, "red", "back: back.svg", edge)
    (folder / "back.svg").write_text(svg('<path fill="red" d="M60 0H30V30H0V60H60Z"/>', 60, 60))
    output = built(folder, bleed=3)
    for page, entry in output.placed():
        image = crop(output.image(page), box(entry).grown(5))
        points = [(32.5, 10), (45, 27.5), (32, 28), (-2.5, 30), (61.8, 61.8), (34, 10), (50, 10), (63, 63)]
        found = [image.getpixel((10 * (5 + (60 - x if page else x)), 10 * (5 + y))) for x, y in points]
        assert found == [(255, 0, 0)] * 5 + [(255, 255, 255)] * 3


def test_a_shaped_standee_is_never_cut_at_its_hinge(game):
    output = built(net(game, keys="back: card.svg, fold: top"))
    front = box(next(entry for _, entry in output.placed() if entry["face"] == "front"))
    assert stretches(output.image(), (front.x + 2, front.y), (front.x + 28, front.y)) > 8
    assert "through both layers" in output.text(paper="guide")


@pytest.mark.parametrize(
    ("parts", "severity", "words"),
    [
        ({"edge": "M0 0H30V30H60V60H0"}, "error", "starts at (0, 0) mm and ends at (0, 60) mm"),
        ({"edge": "M5 5H25V15H5Z", "lines": ""}, "warning", "cut down to 20 x 10 mm"),
        ({"lines": '<path data-fold="" d="M0 20H50"/>'}, "warning", "fold that leaves the piece"),
        ({"lines": '<path data-cut="" d="M20 20H50"/>'}, "warning", "slit that leaves the piece"),
    ],
)
def test_lines_that_cannot_be_followed_are_reported(game, parts, severity, words):
    finding = only_finding(net(game, **parts))
    assert (finding.severity, finding.code) == (severity, "cut-line")
    assert words in finding.message and finding.hint
    assert place(finding) == ("card.svg", 3 if "leaves" in words else 2)


def test_the_guide_explains_a_net_with_its_note(game):
    guide = built(net(game, keys="note: Glue the **long** tab.")).text(paper="guide")
    assert "Score each dashed line" in guide and "Cards · Glue the long tab." in guide
    assert "each small mark" not in guide and "cross the whole sheet" not in guide


@pytest.mark.parametrize(
    ("fold", "offset", "turn"),
    [("top", (0, -45), 180), ("bottom", (0, 45), 180), ("left", (-25, 0), 0), ("right", (25, 0), 0)],
)
def test_the_back_joins_the_chosen_edge(game, fold, offset, turn):
    output = built(pieces_game(game, standees=(25, 45, {"back": True, "fold": fold})))
    front, back = (entry for _, entry in output.placed())
    assert box(back) == pytest.approx(box(front).moved(*offset))
    assert (front["rotation"], back["rotation"], output.texts()) == (0, turn, ["front A", "back A"])


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"sides": "fold", "copies": 6}, "each column of fronts"),
        ({"fold": "top", "copies": 6}, "each row of fronts"),
        ({"sides": "fold", "copies": 2}, "each front together with the back"),
    ],
)
@pytest.mark.parametrize("gap", [0, 4])
def test_the_guide_names_the_strips_that_the_sheet_has(game, keys, words, gap):
    output = built(pieces_game(game, standees=(25, 45, {"back": True} | keys)), gap=gap)
    assert words in output.text(paper="guide")


def test_with_low_ink_the_band_of_colour_follows_the_outline(game):
    output = built(net(game, keys="paper: red"), stock="white", ink="low")
    image = output.image(0, output.placed()[0][1])
    red, green, _ = image.getpixel((450, 310))
    assert red > green + 60 and inked(crop(image, Box(32, 0, 28, 28))) is None
