"""The players' pieces of SpacePaper 2.5X, read back from their PDFs."""

import re
from collections import Counter

import pytest
from PIL import ImageChops
from support import built, write_files

GAME = "spacepaper-2.5x"
PIECES = ("colonies", "infrastructure", "colony-aid", "civilisation", "ships", "pirate", "markers")
PAPERS = ["green", "red", "blue", "yellow", "orange", "purple"]

MOD = """format: 1
title: SpacePaper, Changed
extends: spacepaper-2.5x
set:
  values.advantage_track: 45
  values.line_energy: 2
  tables.ships.colony-ship.energy: 7
  tables.colonies.gaia.bonus.steel: 9
  tables.civilisations.humans.stock.gold: 77
  tables.civilisations.humans.caps.gold: 6
  tables.civilisations.humans.advantage_factor: 3
  tables.buildings.mine.slots: [1, 2, 4]
add:
  tables.actions.spy: {name: Spy, icon: victory, text: Look at a secret card.}
"""


@pytest.fixture(scope="module")
def a4(tmp_path_factory):
    return built(GAME, tmp_path_factory.mktemp("a4"), only=PIECES)


@pytest.fixture(scope="module")
def letter(tmp_path_factory):
    return built(GAME, tmp_path_factory.mktemp("letter"), only=PIECES, page="letter")


def find(output, component, piece=None, paper="white"):
    return next(
        placement for placement in output.placed(component, paper) if piece in (None, placement[1]["id"])
    )


def text_of(output, component, piece=None, paper="white"):
    return output.text(*find(output, component, piece, paper), paper)


def colony_rows(output, planet):
    """The figures of a colony's table, by row: energy, population, then each mineral."""
    page, entry = find(output, "colonies", planet)
    bands = [(11, 6), (19, 7), (29, 6), (38, 6), (48, 6)]
    boxes = [
        {"x": entry["x"] + 39, "y": entry["y"] + y, "width": 39, "height": height} for y, height in bands
    ]
    return [" ".join(re.findall(r"\d|–", output.text(page, box))) for box in boxes]


@pytest.mark.parametrize("page", ["a4", "letter"])
def test_sheets_fill_their_pages_and_a_seat_takes_one(page, request):
    output = request.getfixturevalue(page)
    sheets = [*output.placed("colonies"), *output.placed("infrastructure"), *output.placed("colony-aid")]
    assert sorted(Counter(number for number, _ in sheets).values()) == [2, *[8] * 6]
    for paper in PAPERS:
        assert len(output.pages(paper)) == 1
        ships = Counter(entry["id"] for _, entry in output.placed("ships", paper) if entry["face"] == "front")
        assert ships == {"fighter": 10, "cruiser": 8, "colony-ship": 3}


@pytest.mark.parametrize(
    ("component", "paper", "size"),
    [
        ("colonies", "white", [65, 97]),
        ("infrastructure", "white", [65, 97]),
        ("pirate", "white", [12, 24]),
        ("markers", "white", [14, 14]),
        ("civilisation", "green", [188, 194]),
    ],
)
def test_sizes(a4, component, paper, size):
    _, entry = find(a4, component, paper=paper)
    assert sorted([entry["width"], entry["height"]]) == pytest.approx(size)


@pytest.mark.parametrize(
    ("planet", "rows"),
    [
        ("gaia", ["– 3 2 1 0", "0 1 2 3 4", "– 1 2 3 3", "– 1 2 2 2", "– 1 2 2 2"]),
        ("eka-a", ["– 4 2", "0 1 2", "– 1 1", "– 1 1", "– 1 2"]),
        ("mollis", ["– 2", "0 1", "– –", "– 1", "– 1"]),
    ],
)
def test_a_colony_gives_the_yield_at_each_population(a4, planet, rows):
    assert colony_rows(a4, planet) == rows


def test_a_turn_s_reminders_have_their_places(a4):
    assert "spent on ships this turn 1 2 3 4 5" in text_of(a4, "infrastructure")
    assert "true this turn. I have traded. I have passed." in text_of(a4, "civilisation", paper="green")


def test_a_colony_names_its_planet_and_bonus(a4):
    text = text_of(a4, "colonies", "fresca")
    assert all(words in text for words in ("Fresca", "Frozen · Large", "Add a pawn per mine."))
    assert text.endswith("0 +2 +1")
    assert "too small" in text_of(a4, "colonies", "sigma")


def test_infrastructure_gives_ages_sizes_and_the_shipyard(a4):
    text = text_of(a4, "infrastructure")
    assert "From age" in text
    assert re.findall(r"\b(I+) [A-Z]", text) == ["I", "I", "I", "III", "III"]
    assert "Medium Large Large" in text
    assert re.search(r"Shipyard \D+ 0 1 2 3 4 5 spent", text)


@pytest.mark.parametrize(
    ("paper", "stock", "caps", "phrases"),
    [
        (
            "green",
            (2, 8, 0),
            (4, 2, 2),
            ["Humans", "Terra1", "Colony ship ×1", "Colonialism", "age V, Decline"],
        ),
        (
            "red",
            (5, 20, 0),
            (2, 3, 3),
            ["Vulcans", "No free ship", "Advantage ×2", "4 Player 2", "8 Player 4"],
        ),
        ("blue", (5, 15, 5), (2, 3, 2), ["Brachiès", "Cruiser ×1", "age III, Expansion", "age VI, Twilight"]),
        ("yellow", (5, 10, 5), (4, 2, 1), ["Ethers", "Gas · Large", "Fighter ×2", "Head start: Range"]),
        (
            "orange",
            (10, 20, 0),
            (3, 2, 4),
            ["Mechas", "Barren · Small", "Volcanic · Small", "Galactic Empire"],
        ),
        ("purple", (5, 25, 0), (2, 4, 1), ["Kelvins", "Democrature", "0 Player 1", "2 Player 2", "19 20"]),
    ],
)
def test_a_civilisation_has_its_published_figures(a4, paper, stock, caps, phrases):
    text = text_of(a4, "civilisation", paper=paper)
    expected = [
        "{} Steel {} Gold {} Uranium".format(*stock),
        "Steel {} Gold {} Uranium {}".format(*caps),
        *phrases,
    ]
    assert [phrase for phrase in expected if phrase not in text] == []


def test_each_civilisation_has_its_own_picture(a4):
    boards = [a4.image(*find(a4, "civilisation", paper=paper), paper, per_mm=2) for paper in PAPERS]
    assert len({board.crop((10, 40, 200, 130)).tobytes() for board in boards}) == 6


def test_the_small_markers(a4):
    figures = Counter("".join(sorted(text.split())) for text in a4.texts("markers"))
    assert figures == {"Stop": 1, "×2": 1, "1": 2, "12": 2, "13": 2, "14": 2}


def test_on_white_stock_the_board_carries_its_colour(tmp_path):
    output = built(GAME, tmp_path, only=("civilisation",), stock="white")
    red, green, _ = output.image(*find(output, "civilisation"), per_mm=2).crop((6, 6, 30, 30)).split()
    assert ImageChops.subtract(green, red).getextrema()[1] > 50


def test_a_mod_reaches_the_pieces(tmp_path):
    output = built(write_files(tmp_path / "mod", {"mod.yaml": MOD}), tmp_path / "out", only=PIECES)
    assert text_of(output, "colonies", "gaia").endswith("+9 +1 +1")
    assert "Add a pawn per mine." in text_of(output, "colonies", "sigma")
    assert "uses 2" in text_of(output, "colony-aid")
    assert "5 6 7 spent" in text_of(output, "infrastructure")
    board = text_of(output, "civilisation", paper="green")
    assert [
        phrase for phrase in ("77 Gold", "Gold 6", "44 45", "12 Player 4", "Spy") if phrase not in board
    ] == []
