"""The first game, the full copy and the boxes of SpacePaper 2.5X, read back from their PDFs."""

import math
from collections import Counter

import pypdfium2.raw as pdfium
import pytest
from PIL import ImageStat
from support import built

GAME = "spacepaper-2.5x"
POINTS_PER_MM = 72 / 25.4


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    return built(GAME, tmp_path_factory.mktemp("first"), preset="first-game")


@pytest.fixture(scope="module")
def full(tmp_path_factory):
    return built(GAME, tmp_path_factory.mktemp("full"))


def count(output, face="front"):
    return Counter(entry["component"] for _, entry in output.placed() if entry["face"] == face)


def sheets(output):
    return {file["paper"]: len(file["pages"]) for file in output.manifest["files"] if file.get("paper")}


def letter_sizes(output, number, entry):
    """Return the printed size, in points, of each letter on one piece."""
    page = output.pdf()[number]
    text, matrix, sizes = page.get_textpage(), pdfium.FS_MATRIX(), []
    for index in range(text.count_chars()):
        left, bottom, _, _ = text.get_charbox(index)
        x, y = left / POINTS_PER_MM - entry["x"], (page.get_height() - bottom) / POINTS_PER_MM - entry["y"]
        is_letter = not chr(pdfium.FPDFText_GetUnicode(text, index)).isspace()
        if is_letter and 0 < x < entry["width"] and 0 < y < entry["height"]:
            pdfium.FPDFText_GetMatrix(text, index, matrix)
            sizes.append(pdfium.FPDFText_GetFontSize(text, index) * math.hypot(matrix.c, matrix.d))
    return sizes


def test_a_first_game_is_made_in_an_evening(first):
    assert list(sheets(first)) == ["white"]
    assert sheets(first)["white"] <= 28
    assert count(first).total() <= 200


def test_a_first_game_has_all_that_two_players_need(first):
    needed = {"victories": 10, "tactics": 20, "tiles": 30, "colonies": 24, "infrastructure": 12}
    needed |= {"colony-aid": 1, "formation": 2, "civilisation": 2, "ships": 42}
    needed |= dict.fromkeys(["ages", "technology", "market", "minerals", "strategic", "score"], 1)
    placed = count(first)
    assert placed.pop("galaxy")
    assert placed == needed


def test_a_first_game_s_guide_says_how_to_hide_cards_and_print_more_sheets(first):
    guide = " ".join(first.text(page, paper="guide") for page in range(len(first.pdf("guide"))))
    phrases = ["sleeve each", "hide your choice", "more than 12 colonies", "--only infrastructure"]
    assert [phrase for phrase in phrases if phrase not in guide] == []


def test_under_half_of_the_white_sheets_lettering_is_small(full):
    sizes = []
    for number in range(sheets(full)["white"]):
        sizes += letter_sizes(full, number, {"x": 0, "y": 0, "width": 210, "height": 297})
    assert sum(size < 7.95 for size in sizes) < len(sizes) / 2


def test_a_full_copy_takes_no_more_ink_than_its_budget(full):
    square_cm = 0
    for paper in sheets(full):
        for page in full.pdf(paper):
            grey = ImageStat.Stat(page.render(scale=2).to_pil().convert("L")).mean[0]
            square_cm += (1 - grey / 255) * 21 * 29.7
    assert square_cm <= 1465


def test_a_full_copy_has_backs_without_two_sided_printing(full):
    assert sum(sheets(full).values()) <= 38
    for deck, cards in [("victories", 10), ("tactics", 20)]:
        pages = {face: [] for face in ("front", "back")}
        for number, entry in full.placed(deck):
            pages[entry["face"]].append(number)
        assert len(pages["back"]) == cards
        assert pages["back"] == pages["front"]


@pytest.mark.parametrize(
    ("component", "least"),
    [
        *((name, 8) for name in ("victories", "tactics", "tiles", "colonies", "colony-aid", "formation")),
        ("score", 8),
        ("infrastructure", 7),
        ("civilisation", 7),
    ],
)
def test_lettering_is_large_enough(first, component, least):
    pieces = {entry["id"]: (number, entry) for number, entry in first.placed(component)}
    assert min(min(letter_sizes(first, *piece)) for piece in pieces.values()) > least - 0.05


def test_boxes_and_trays_print_only_on_request(full, tmp_path):
    titles = {"victory-box": "Victory cards", "tactic-box": "Tactic cards", "tile-tray": "Evolution tiles"}
    assert not titles.keys() & count(full).keys()
    output = built(GAME, tmp_path, only=(*titles, "ship-tray"), options={"storage": "boxes"})
    for component, title in titles.items():
        assert title in output.text(*output.placed(component)[0])
    assert len(output.placed("ship-tray", "green")) == 1


@pytest.mark.parametrize("preset", [None, "first-game"])
def test_backs_that_are_asked_for_print_on_the_reverse(tmp_path, preset):
    output = built(GAME, tmp_path, only=("victories/mining",), preset=preset, backs=True)
    assert [(number, entry["face"]) for number, entry in output.placed()] == [(0, "front"), (1, "back")]
