"""The shared boards of SpacePaper 2.5X, read back from the PDF and compared with the published figures."""

import math
import re

import pypdfium2.raw as pdfium
import pytest
from support import built, write_files

from printkit import load_game
from printkit.geometry import Box

GAME = "spacepaper-2.5x"
SIZES = {
    "ages": (260, 194),
    "technology": (260, 194),
    "market": (260, 156),
    "minerals": (260, 192),
    "strategic": (260, 133),
    "score": (194, 260),
}
MOD = """format: 1
title: Other figures
extends: spacepaper-2.5x
set:
  tables.ages.apogee.turns: 18
  tables.ages.dawn.points: 7
  tables.ages.dawn.prices.habitat.any: 11
  tables.specialities.range.levels.4.value: 19
  tables.market.down-3.value: 31
  tables.senate.no-tyranny.cost: 17
  values.technology_price: 13
  values.production_track: 34
  values.reserve_boxes: [10, 50, 100]
add:
  values.starting_advantage.5: 5
remove:
  - tables.senate.festival
"""


def boards(game, folder):
    return built(game, folder, only=tuple(SIZES), players=2)


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    return boards(load_game(GAME), tmp_path_factory.mktemp("boards"))


@pytest.fixture(scope="module")
def modded(tmp_path_factory):
    mod = write_files(tmp_path_factory.mktemp("mod"), {"mod.yaml": MOD})
    return boards(load_game(mod), tmp_path_factory.mktemp("modded"))


def words(output, component, area=None):
    """The text of a board, or of an area of it, given as the template would: x, y, width, height."""
    [(page, entry)] = output.placed(component)
    if area:
        x, y, width, height = area
        if entry["rotation"] == 90:
            x, y, width, height = entry["width"] - y - height, x, height, width
        entry = {"x": entry["x"] + x, "y": entry["y"] + y, "width": width, "height": height}
    return output.text(page, entry)


def figures(output, component, area=None):
    return [int(digits) for digits in re.findall(r"\d+", words(output, component, area))]


def age(output, number, y, height):
    return words(output, "ages", (41 + (number - 1) * 36, y, 36, height))


def prices(output, number):
    cells = (age(output, number, 103 + row * 9, 9) for row in range(5))
    return [[int(digits) for digits in re.findall(r"\d+", cell)] for cell in cells]


def cell(column, level):
    """A cell of the technology board. The levels with rewards are taller."""
    heights = [26.233 if row in (2, 4, 5) else 20.633 for row in range(6)]
    return Box(18.6 + column * 239 / 6, 178.6 - sum(heights[: level + 1]), 38.6, heights[level] - 1.2)


def speciality(output, column, level):
    box = cell(column, level)
    return words(output, "technology", (box.x, box.y, box.width, box.height))


def value(output, column, level):
    box = cell(column, level)
    return words(output, "technology", (box.x, box.y, 8.2, 11))


def smallest(output, paper, components):
    """The size in points of the smallest letter on any piece of this paper."""
    sizes, pdf = [], output.pdf(paper)
    for number, page in enumerate(output.pages(paper)):
        text, height = pdf[number].get_textpage(), pdf[number].get_height()
        pieces = [piece for piece in page["pieces"] if piece["component"] in components]
        boxes = [Box(piece["x"], piece["y"], piece["width"], piece["height"]) for piece in pieces]
        for index in range(text.count_chars()):
            left, bottom, right, top = text.get_charbox(index)
            x, y = (left + right) / 2 * 25.4 / 72, (height - (bottom + top) / 2) * 25.4 / 72
            inside = any(box.x < x < box.right and box.y < y < box.bottom for box in boxes)
            if inside and not chr(pdfium.FPDFText_GetUnicode(text, index)).isspace():
                matrix = pdfium.FS_MATRIX()
                pdfium.FPDFText_GetMatrix(text, index, matrix)
                sizes.append(pdfium.FPDFText_GetFontSize(text, index) * math.hypot(matrix.c, matrix.d))
    return min(sizes)


@pytest.mark.parametrize("language", ["en", "fr", "de"])
def test_the_lettering_is_read_across_a_table(tmp_path, language):
    large, small = ("ages", "technology", "market", "minerals", "strategic"), ("affinities", "pirate")
    output = built(load_game(GAME, lang=language), tmp_path, only=(*large, *small, "ships"), players=2)
    assert smallest(output, "white", large) >= 9
    assert smallest(output, "white", small) >= 8
    assert smallest(output, "green", ("ships",)) >= 8


def test_no_pawn_stands_on_a_word(published):
    for column in range(6):
        for level in range(6):
            box = cell(column, level)
            assert words(published, "technology", (box.x, box.bottom - 8, box.width, 8)) == ""
    assert words(published, "market", (31, 29, 124, 46)) == ""


def test_a_game_with_no_market_board_has_it_on_the_technology_board(tmp_path):
    mod = "format: 1\nextends: spacepaper-2.5x\nremove: [components.technology.given]\n"
    output = built(write_files(tmp_path / "mod", {"mod.yaml": mod}), tmp_path / "out", only=("technology",))
    [text] = output.texts("technology")
    assert [name for name in ("Military power", "Black market", "End of tyranny") if name not in text] == []


@pytest.mark.parametrize("component", SIZES)
def test_each_board_fits_one_page(published, component):
    [(_, entry)] = published.placed(component)
    assert sorted((entry["width"], entry["height"])) == sorted(SIZES[component])


@pytest.mark.parametrize(
    ("number", "heading", "points", "effects", "award"),
    [
        (1, "Dawn 5 turns", "5", ["0 Military power", "+1 Science"], "Science"),
        (2, "Prelude 5 turns", "5", ["+1 Science", "+1 Technology"], "Science"),
        (3, "Expansion 10 turns", "5", ["×2 Speed", "×2 Range"], "Culture"),
        (4, "Apogee 15 turns", "5", ["−1 Affinity", "×2 Culture", "×2 Science"], "Culture"),
        (5, "Decline 5 turns", "5", ["÷2 Speed", "−2 Affinity", "−2 Politics"], "Culture"),
        (6, "Twilight 5 turns", "15", ["÷4 Speed", "0 Affinity", "−3 Politics"], "No award"),
    ],
)
def test_each_age_has_its_column(published, number, heading, points, effects, award):
    assert age(published, number, 33, 11) == heading
    assert age(published, number, 44, 14.4).split()[0] == points
    for line, effect in enumerate(effects):
        figure, name = effect.split(maxsplit=1)
        text = age(published, number, 58.8 + line * 8.54, 4.2)
        assert text.startswith(figure)
        assert name in text
    assert award in age(published, number, 87.4, 14)


def test_all_thirty_prices_are_in_their_cells(published):
    assert [prices(published, number) for number in range(1, 7)] == [
        [[10], [2, 2], [4, 8], [], []],
        [[15], [5, 5], [4, 8], [], []],
        [[20], [8, 8], [4, 8], [8, 2], [8]],
        [[25], [10, 10], [5, 10], [12, 3], [10]],
        [[40], [12, 12], [5, 15], [21, 7], [20]],
        [[50], [5, 5], [4, 8], [16, 4], [30]],
    ]


def test_the_periods_the_end_and_the_gauge(published):
    text = words(published, "ages")
    for phrase in ("Period 1 · 20 turns", "after age III", "Period 2 · 25 turns", "after age VI", "Range ×2"):
        assert phrase in text
    assert figures(published, "ages", (42, 175, 17, 15)) == [20]
    assert figures(published, "ages", (51, 159, 206, 14)) == list(range(1, 16))


def test_the_specialities_have_their_values_and_rewards(published):
    assert [value(published, 2, level) for level in range(6)] == ["1", "2", "3", "4", "5", "7"]
    assert [value(published, 3, level) for level in range(6)] == ["5", "8", "10", "12", "15", "∞"]
    rewards = {
        (0, 4): "Gold +5",
        (0, 5): "Cruiser +2",
        (1, 2): "Steel +5",
        (1, 5): "Steel +20",
        (2, 2): "Science +2",
        (2, 4): "Science +5",
        (2, 5): "Technology +1",
        (4, 1): "except in ages IV, V, VI.",
        (4, 3): "except in age VI.",
        (4, 2): "Science +5",
    }
    for (column, level), reward in rewards.items():
        assert reward in speciality(published, column, level)
    for top, reward in ((cell(4, 5), "Colony ship +1"), (cell(5, 5), "Gold +15")):
        assert words(published, "technology", (top.x, top.bottom - 13, top.width, 5)) == reward
    assert speciality(published, 4, 0) == "0 no bonus"


def test_a_level_says_what_it_gives_each_ship_and_which_systems_it_opens(published):
    assert speciality(published, 0, 3) == "3 1.5 3 0.75"
    assert speciality(published, 2, 3) == "4 8 4 2"
    assert sorted(speciality(published, 5, 2).split()) == ["2", "Democracy", "Federation"]


def test_the_market_and_the_senate(published):
    cells = [words(published, "market", (31 + step * 124 / 7, 20, 124 / 7, 9)) for step in range(7)]
    assert cells == ["24", "16", "12", "8", "4", "2", "1"]
    names = [words(published, "market", (3, 29 + row * 46 / 3, 28, 46 / 3)) for row in range(3)]
    assert names == ["Steel", "Gold", "Uranium"]
    assert figures(published, "market", (25, 96, 15, 57)) == [2, 4, 8]
    assert figures(published, "market", (155, 96, 15, 57)) == [12, 15, 20]
    assert "Age V, Decline, is skipped." in words(published, "market")


@pytest.mark.parametrize(
    ("component", "goods"), [("minerals", "Steel Gold Uranium"), ("strategic", "Science Culture")]
)
def test_each_resource_has_both_tracks_from_zero(published, component, goods):
    for band, name in enumerate(goods.split()):
        top = 14 + band * 59
        assert words(published, component, (3, top, 14, 57)) == name
        assert figures(published, component, (17, top, 240, 19)) == list(range(15))
        assert figures(published, component, (17, top + 19, 160, 19)) == list(range(15, 25))
        assert figures(published, component, (17, top + 38, 160, 19)) == list(range(10))
        assert re.findall(r"×\d+", words(published, component, (177, top + 19, 80, 38))) == ["×10", "×50"]


def test_the_score_sheet_seats_the_most_players_whoever_plays(published):
    text = words(published, "score")
    assert re.findall(r"Player (\d)", text) == ["1", "2", "3", "4"]
    assert re.findall(r"(\d+) · Score this for each", text) == ["5", "5", "5", "5", "5", "15"]
    assert [text.count(phrase) for phrase in ("Public victory", "name of your secret card")] == [2, 1]
    assert "÷2, rounded down" in text


def test_the_score_sheet_has_a_line_for_each_tile_that_scores_and_for_the_planets_held(published):
    text = words(published, "score")
    assert re.findall(r"(\d+) / Score this for each (\w+)", text) == [
        ("2", "ship"),
        ("4", "colony"),
        ("2", "level"),
        ("6", "ship"),
        ("12", "colony"),
        ("6", "level"),
    ]
    assert "Write down each planet that you settle" in text


def test_a_mod_reaches_every_board(modded):
    assert figures(modded, "ages", (51, 159, 206, 14)) == list(range(1, 19))
    assert prices(modded, 1)[0] == [11]
    assert value(modded, 3, 4) == "19"
    technology = words(modded, "technology")
    assert "13 science buys" in technology
    assert "Festival" not in words(modded, "market")
    assert [figures(modded, "market").count(figure) for figure in (31, 17)] == [1, 1]
    assert figures(modded, "minerals").count(34) == 3
    assert words(modded, "strategic").count("×100") == 2
    assert "7 · Score this for each habitat" in words(modded, "score")
    assert "Player 5" in words(modded, "score")


def test_the_table_of_ages_says_in_sentences_what_scores(published):
    # The board lies on its side, so its lines are not read in order.
    text = words(published, "ages")
    assert text.count("Score this for each") == 6
    assert "Abandoned" in text
