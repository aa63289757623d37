"""The printed SpacePaper 4X, read back from its PDFs."""

import json
import math
import re
import shutil
from collections import Counter
from itertools import combinations, product

import pypdfium2.raw as pdfium
import pytest
from PIL import ImageChops, ImageStat
from support import ROOT, Output, built, run

from printkit import Settings, build_game, check_game, load_game
from printkit.geometry import Box
from printkit.pipeline.stages import run_stages
from printkit.settings import parse_settings
from printkit.wording.fidelity import figures_in

GAME = "spacepaper-4x"
COLOURS = ["green", "red", "blue", "yellow", "orange"]
PAGES = {"a4": (210, 297, 84), "letter": (215.9, 279.4, 84)}


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    game = load_game(GAME)
    return {page: built(game, tmp_path_factory.mktemp(page), page=page) for page in PAGES}


@pytest.fixture(scope="module")
def a4(builds):
    return builds["a4"]


@pytest.fixture(scope="module")
def pieces():
    build = run_stages(load_game(GAME)._edition, parse_settings(Settings(players=2)))
    assert list(build.findings) == []
    return build.pieces


def box(entry):
    return Box(entry["x"], entry["y"], entry["width"], entry["height"])


def text_of(output, component, piece=None, paper="white"):
    page, entry = next(
        placement for placement in output.placed(component, paper) if piece in (None, placement[1]["id"])
    )
    return output.text(page, entry, paper)


def counts(output, paper):
    return Counter(entry["component"] for _, entry in output.placed(paper=paper) if entry["face"] == "front")


def test_the_shared_pieces_are_on_white(a4):
    assert [file["paper"] for file in a4.manifest["files"]] == ["white", *COLOURS]
    assert counts(a4, "white") == {
        **dict.fromkeys(("politics", "leaders", "events"), 10),
        "help": 14,
        "strips": 140,
        "stellar-table": 1,
        "first-player": 1,
        "stars": 63,
        "blank-stars": 3,
        "systems": 24,
        "infrastructure": 48,
        "galaxy": 8,
    }


@pytest.mark.parametrize("paper", COLOURS)
def test_each_player_has_a_full_set(a4, paper):
    assert counts(a4, paper) == {"colonies": 42, "civilisation": 1, "rosace": 1, "ships": 21, "flags": 8}
    assert set(Counter(entry["id"] for _, entry in a4.placed("colonies", paper)).values()) == {6}


def test_players_pieces_differ_by_more_than_their_paper(a4):
    hashes = [entry["hash"] for entry in a4.manifest["pieces"] if "player" in entry]
    assert len(set(hashes)) == len(hashes) == 5 * 13


@pytest.mark.parametrize("page", PAGES)
def test_it_takes_no_more_sheets_than_the_original(builds, page):
    output = builds[page]
    assert sum(len(output.pdf(paper)) for paper in ["white", *COLOURS]) <= PAGES[page][2]
    assert sum(path.stat().st_size for path in output.folder.glob("*.pdf")) < 2_000_000


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.parametrize("paper", ["white", "green"])
def test_pages_are_labelled_and_keep_their_margins(builds, page, paper):
    output, (width, height, _) = builds[page], PAGES[page]
    pages = output.pages(paper)
    for number, listed in enumerate(pages):
        boxes = [box(entry) for entry in listed["pieces"]]
        assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))
        assert all(Box(0, 0, width, height).grown(-6.35).contains(area) for area in boxes)
        text = output.text(number, paper=paper)
        for words in (
            f"{paper.upper()} PAPER",
            "SpacePaper 4X",
            f"Sheet {number + 1} of {len(pages)}",
            "50 mm",
        ):
            assert words in text
        ink = ImageChops.invert(output.image(number, paper=paper, per_mm=4).convert("L")).getbbox()
        left, top, right, bottom = (edge / 4 for edge in ink)
        assert min(left, top, width - right, height - bottom) >= 6.35 - 0.36


def test_it_uses_less_ink_than_the_original(a4):
    # Coarser than the benchmark, which only makes thin lines darker.
    def ink(paper):
        images = (a4.image(page, paper=paper, per_mm=8).convert("L") for page in range(len(a4.pages(paper))))
        return sum(1 - ImageStat.Stat(image).mean[0] / 255 for image in images)

    assert ink("white") + 5 * ink("red") <= 5.7


def test_sizes_suit_sleeves_and_any_printer(a4):
    placed = [entry for paper in ("white", "green") for _, entry in a4.placed(paper=paper)]
    sizes = {entry["component"]: sorted((entry["width"], entry["height"])) for entry in placed}
    assert all(sizes[deck] == [63, 88] for deck in ("politics", "leaders", "events", "help"))
    assert sizes["colonies"] == [66.6, 194]
    assert all(short <= 194 and long <= 260 for name, (short, long) in sizes.items() if name != "galaxy")
    tiles = [entry["tile"] for entry in placed if entry["component"] == "galaxy"]
    assert max(box(tile).right for tile in tiles) == pytest.approx(764.3, abs=0.1)
    assert max(box(tile).bottom for tile in tiles) == pytest.approx(501.7, abs=0.1)


@pytest.mark.parametrize("page", PAGES)
def test_no_seam_crosses_a_system_or_any_text(builds, pieces, page):
    board = next(piece.front for piece in pieces if piece.planned.id == "galaxy")
    tiles = [entry["tile"] for _, entry in builds[page].placed("galaxy")]
    systems = [
        Box(row["x"], row["y"], 0, 0).grown(12.05) for row in load_game(GAME).data()["tables"]["systems"]
    ]
    for area in (*systems, *(text.box for text in board.texts)):
        assert not any(area.x < tile["x"] < area.right or area.y < tile["y"] < area.bottom for tile in tiles)


def test_every_system_is_named_on_the_board_and_on_a_marker(a4):
    names = [row["name"] for row in load_game(GAME).data()["tables"]["systems"]]
    board = " ".join(a4.texts("galaxy"))
    assert sorted(a4.texts("systems")) == sorted(names)
    assert [name for name in names if name not in board] == []


def test_a_ship_folds_onto_its_own_moved_face(a4):
    faces = a4.placed("ships", "green")
    for (page, front), (back_page, back) in zip(faces[::2], faces[1::2], strict=True):
        assert (front["face"], back["face"], page) == ("front", "back", back_page)
        assert box(back) == pytest.approx(box(front).moved(0, front["height"]), abs=0.01)
        assert a4.text(page, back, "green") == "moved " + a4.text(page, front, "green")


@pytest.mark.parametrize(
    ("component", "piece", "paper", "figures"),
    [
        ("politics", "capitalism", "white", "Capital −1 Each colony 1 Each outpost 0 Each planet adapting 4"),
        ("politics", "republic", "white", "at most 2 colonies and 3 ships"),
        ("leaders", "fighter", "white", "Your cruisers cost 8 energy"),
        ("events", "galactic-lottery", "white", "Add 15 gold"),
        ("help", "stars", "white", "Red dwarf 6–7 30.6%"),
        ("help", "victory", "white", "more than 200 gold"),
        ("help", "affinity", "white", "1 4 2 5 3 Terrestrial 3 5 1 4 2 Gas"),
        ("help", "ships", "white", "Build 20 Speed −3 Resale 10"),
        ("strips", "ocean", "white", "Ocean 12 Asteroids 2–3 Medium 4–8 Large 9–11 Giant"),
        ("stellar-table", None, "white", "Terrestrial 2 11–12 12 11 7–8 11–12 2–4"),
        ("colonies", "lava", "green", "Small 5–7 +2 +5 level 1 mine level 2 mine"),
        ("colonies", "lava", "green", "1 Mechas 2 Humans 3 Brachiès 4 Ethers 5 Kelvins"),
        ("civilisation", None, "green", "170 180 190 200"),
        ("civilisation", None, "green", "13 14 15 16 Corundum"),
        ("civilisation", None, "green", "Anarchy: mark which turn of it this is. 1 2 3 4 5"),
        ("rosace", None, "green", "2·1·0 3·1·0 4·1·0 5·2·0 6·2·1"),
    ],
)
def test_figures_are_real_text(a4, component, piece, paper, figures):
    assert figures.replace(" ", "") in text_of(a4, component, piece, paper).replace(" ", "")


def test_text_is_large_enough_and_clear_of_the_cuts(pieces):
    for piece in pieces:
        for face in filter(None, (piece.front, piece.back)):
            room = face.drawing.box.grown(-3 if face.drawing.box[2:] == (63, 88) else -2)
            assert [
                text.text for text in face.texts if text.size < 5.995 or not room.contains(text.box)
            ] == []


def test_the_guide_lists_papers_supplies_and_credit(a4):
    text = " ".join(a4.text(page, paper="guide") for page in range(len(a4.pdf("guide"))))
    for paper in ["white", *COLOURS]:
        assert f"{paper.capitalize()} {len(a4.pdf(paper))} sheets {paper}.pdf" in text
    for words in (
        *(
            "70 pawns for each player",
            "up to 8 mm",
            "95 more as neutral pawns",
            "255 × 90 cm",
            "About 5 hours",
        ),
        *("2d6", "Jne[CrAcK]", "CC BY-NC-SA 4.0", "Fold", "Join"),
    ):
        assert words in text


def test_a_starter_supply_is_smaller_but_can_still_be_won_with():
    output = built(GAME, players=2, options={"supply": "starter"})
    sheets = Counter(entry["id"] for _, entry in output.placed("colonies", "red"))
    assert (sheets.pop("living"), set(sheets.values())) == (5, {2})
    assert counts(output, "white")["strips"] == 56


@pytest.fixture(scope="module")
def first_games(tmp_path_factory):
    return {
        page: built(GAME, tmp_path_factory.mktemp(page), page=page, preset="first-game") for page in PAGES
    }


def document(output, name):
    return " ".join(output.text(page, paper=name) for page in range(len(output.pdf(name))))


@pytest.mark.parametrize("page", PAGES)
def test_a_first_game_is_whole_and_small(first_games, page):
    output = first_games[page]
    assert [file["paper"] for file in output.manifest["files"]] == ["white"]
    assert len(output.pdf("white")) <= 24
    printed = counts(output, "white")
    assert sum(printed.values()) <= 200
    del printed["galaxy"]
    assert printed == {
        **dict.fromkeys(("politics", "leaders", "events"), 10),
        **dict.fromkeys(("star-log", "stellar-table", "first-player"), 1),
        **{"help": 14, "stars": 6, "blank-stars": 3, "blank-colonies": 6},
        **{"colonies": 14, "civilisation": 2, "rosace": 2, "ships": 42, "flags": 16},
    }
    assert set(output.texts("stars")) == {"Black hole"}


def test_the_star_log_has_room_for_every_system_and_planet(first_games):
    text = text_of(first_games["a4"], "star-log")
    assert [row for row in load_game(GAME).data()["tables"]["systems"] if row["name"] not in text] == []
    assert "Planet 6" in text
    assert "Planet 7" not in text


def test_only_the_first_game_is_told_to_use_a_pencil(first_games, a4):
    for name, words in (
        ("guide", "A pencil and an eraser"),
        ("guide", "run out in about 8 % of games"),
        ("guide", "one game in 370"),
        ("rulebook", "Playing with a pencil"),
    ):
        assert words in document(first_games["a4"], name)
        assert words not in document(a4, name)


def test_the_first_game_s_cards_and_table_name_no_strip(first_games, a4):
    for component, piece in (("help", "reveal"), ("help", "shortfall"), ("stellar-table", None)):
        assert "strip" in text_of(a4, component, piece)
        assert "strip" not in text_of(first_games["a4"], component, piece)


def test_the_guide_s_commands_print_more_of_what_runs_out(first_games):
    # PDFium reads a hyphen at the end of a line as U+FFFE.
    guide = document(first_games["a4"], "guide").replace("\ufffe", "-")
    named = re.findall(r"add --only (\S+) to the same command", guide)
    assert counts(built(GAME, preset="first-game", only=named), "white") == {"blank-colonies": 6, "stars": 6}


def test_under_half_of_the_shared_lettering_is_below_8_pt(a4):
    small, matrix = [], pdfium.FS_MATRIX()
    for page in a4.pdf("white"):
        text = page.get_textpage()
        for index in range(text.count_chars()):
            if chr(pdfium.FPDFText_GetUnicode(text, index)).isalnum():
                pdfium.FPDFText_GetMatrix(text, index, matrix)
                size = pdfium.FPDFText_GetFontSize(text, index) * math.hypot(matrix.c, matrix.d)
                small.append(size < 7.95)
    assert sum(small) < len(small) / 2


def test_the_stated_risk_of_too_few_colony_sheets_follows_from_the_odds():
    data = load_game(GAME).data()
    values = data["values"]
    rolls = json.loads(run("odds", GAME, "--json").stdout)["supplies"]
    needs = [
        stock["expected"] for stock in next(rule for rule in rolls if len(rule["stocks"]) == 7)["stocks"]
    ]
    # Each player has one printed sheet of each type, so every further planet of a type takes a blank one.
    held = {frozenset(): 1.0}
    for _ in range(values["typical"]["planets"]):
        before, held = held, Counter()
        for (types, chance), (kind, need) in product(before.items(), enumerate(needs)):
            held[types | {kind}] += chance * need / sum(needs)
    blanks = Counter()
    for types, chance in held.items():
        blanks[values["typical"]["planets"] - len(types)] += chance
    short = (pair for pair in product(blanks, repeat=2) if sum(pair) > 2 * values["blank_sheets"])
    assert (
        round(100 * sum(math.prod(blanks[count] for count in pair) for pair in short))
        == values["blank_sheets_risk"]
    )


def test_colony_sheets_and_small_pieces_are_legible(pieces):
    least = {"colonies": 7, "strips": 8, "stars": 8, "blank-stars": 8, "systems": 8, "infrastructure": 8}
    for piece in pieces:
        size = least.get(piece.planned.label.split("/")[0], 0)
        assert [text.text for text in piece.front.texts if text.size < size - 0.005] == []


def test_a_colony_sheet_labels_what_the_rulebook_names(a4):
    text = text_of(a4, "colonies", "lava", "green")
    names = (
        "Size",
        "Status",
        "Population",
        "resistance",
        "limit",
        "Countdown",
        "Ladder",
        "rung",
        "Build queue",
    )
    assert [name for name in names if name not in text] == []


@pytest.mark.parametrize(("records", "trays"), [("markers", {"strip-tray": 1}), ("pencil", {})])
def test_boxes_and_trays_print_on_request(records, trays):
    stored = {"card-box": 1, "help-box": 1, "marker-tray": 1, "fleet-tray": 2, **trays}
    options = {"storage": "boxes", "records": records}
    output = built(GAME, preset="first-game", options=options, only=tuple(stored))
    assert counts(output, "white") == stored
    assert "20" in text_of(output, "card-box")


def test_a_copy_of_the_data_builds_the_same_bytes_from_anywhere(a4, tmp_path):
    copy = shutil.copytree(ROOT / "data" / GAME, tmp_path / GAME)
    again = Output(build_game(copy, "out").folder)
    for path in a4.folder.iterdir():
        assert (again.folder / path.name).read_bytes() == path.read_bytes(), path.name


def test_a_changed_figure_reaches_every_piece_that_shows_it(tmp_path):
    copy = shutil.copytree(ROOT / "data" / GAME, tmp_path / "dearer")
    values = copy / "values.yaml"
    values.write_text(
        values.read_text("utf-8").replace("technology_price: 20", "technology_price: 23"), "utf-8"
    )
    output = built(copy, players=2)
    assert "21 22 23" in text_of(output, "civilisation", paper="red")
    assert "23" in text_of(output, "rosace", paper="red")
    assert "At 23" in text_of(output, "help", "turn")


def test_no_figure_is_typed_into_a_sentence():
    game = load_game(GAME)._edition
    build = run_stages(game, parse_settings(Settings(players=2)))
    sentences = [message.text for message in build.templates.messages.values()]
    for name, fields in game.translated.items():
        rows = game.data()["tables"][name]
        sentences += [
            row[field]
            for row in rows
            for field in fields
            if row.get(field) and name not in ("errata", "systems")
        ]
    assert len(sentences) > 200
    assert [sentence for sentence in sentences if figures_in(sentence)] == []


def test_it_passes_on_white_stock_too():
    assert check_game(GAME, Settings(stock="white", players=2)) == []
