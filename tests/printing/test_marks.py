"""What a page carries beside its pieces: cut marks, the header, the ruler and bookmarks."""

import pytest
from support import GAME_YAML, HARBOUR, MM, built, svg
from support.sheets import box, crop, inked, page_labels, page_lines, pieces_game

from printkit.geometry import Box


@pytest.mark.parametrize(
    ("size", "copies", "page"), [((63, 88), 4, "a4"), ((63.5, 88.9), 9, "letter"), ((194, 66.6), 4, "a4")]
)
def test_every_cut_is_marked_and_no_mark_is_inside_a_piece(game, size, copies, page):
    folder = game(
        {"card.svg": svg("", *size), "game.yaml": GAME_YAML.replace("each: cards", f"copies: {copies}")}
    )
    output = built(folder, page=page)
    lines, image = page_lines(output), output.image()
    for card in (box(entry) for _, entry in output.placed()):
        assert inked(crop(image, card.grown(-0.2))) is None
        for y in (card.y, card.bottom):
            along = [line for line in lines if abs(line.y - y) + line.height < 0.05 and line.width >= 2]
            assert min(line.x for line in along) < card.x + 0.05
            assert max(line.right for line in along) > card.right - 0.05
        for x in (card.x, card.right):
            along = [line for line in lines if abs(line.x - x) + line.width < 0.05 and line.height >= 2]
            assert min(line.y for line in along) < card.y + 0.05
            assert max(line.bottom for line in along) > card.bottom - 0.05


@pytest.mark.parametrize(("page", "lined"), [("a4", False), ("letter", True)])
def test_cuts_get_lines_only_on_a_page_with_no_room_for_ticks(game, page, lined):
    output = built(pieces_game(game, cards=(63, 88, {"copies": 9})), page=page)
    long = [line for line in page_lines(output) if max(line.width, line.height) > 100]
    assert len(long) == 8 * lined


def test_a_game_may_ask_for_lines_around_its_pieces(game):
    output = built(game({"game.yaml": GAME_YAML + "marks: lines\n"}))
    [(_, entry)] = output.placed()
    card, lines = box(entry), page_lines(output)
    for edge in (card._replace(width=0), card._replace(y=card.bottom, height=0)):
        assert any(line == pytest.approx(edge, abs=0.02) for line in lines)


def test_the_header_names_paper_game_and_sheet():
    output = built(HARBOUR, only=["cards/net", "boats"], copies=10)
    top = {"x": 0, "y": 0, "width": 210, "height": 11}
    assert [output.text(page, top) for page in (0, 1, 2)] == [
        "WHITE PAPER Harbour · Sheet 1 of 2 50 mm",
        "WHITE PAPER Harbour · Sheet 1, back 50 mm",
        "WHITE PAPER Harbour · Sheet 2 of 2 50 mm",
    ]
    assert output.text(0, top, "red") == "RED PAPER Harbour · Sheet 1 of 1 50 mm"


@pytest.mark.parametrize(
    ("sides", "labels"),
    [
        ("duplex-long", ["Sheet 1 of 2", "Sheet 1, back", "Sheet 2 of 2"]),
        ("separate", ["Sheet 1 of 2", "Sheet 2 of 2", "Sheet 1, back"]),
    ],
)
def test_page_labels_agree_with_the_headers(game, sides, labels):
    folder = pieces_game(game, board=(190, 270, {}), cards=(63, 88, {"back": True}))
    output = built(folder, sides=sides)
    assert page_labels(output.pdf()) == labels
    assert all(label in output.text(page) for page, label in enumerate(labels))
    whole = built(folder, "whole", sides=sides, single_file=True)
    before = whole.manifest["files"][0]["first_page"] - 1
    numbers = [str(number + 1) for number in range(before)]
    assert page_labels(whole.pdf("complete")) == numbers + [f"white paper · {label}" for label in labels]


def test_a_small_pages_header_still_tells_a_back(game):
    output = built(pieces_game(game, cards=(63, 88, {"back": True})), page="4x6in")
    assert "1/1 · back" in output.text(1)


def test_the_header_moves_to_the_side_only_when_the_top_has_no_room(game):
    output = built(pieces_game(game, cards=(63, 88, {"copies": 15})), page="letter")
    assert "WHITE PAPER" in output.text(0, {"x": 0, "y": 0, "width": 11, "height": 280})
    assert "WHITE PAPER" in output.text(1, {"x": 0, "y": 0, "width": 216, "height": 11})


@pytest.mark.parametrize("page", ["a4", "letter", "a5", "4x6in"])
def test_the_ruler_is_50_mm_long(game, page):
    output = built(game(), page=page)
    rulers = [line for line in page_lines(output) if line.y < 11 and line.width > 10]
    assert [line.width for line in rulers] == pytest.approx([50], abs=0.01)
    assert all(words in output.text() for words in ("WHITE", "1", "50 mm"))


def test_a_long_title_gives_way_to_the_rest_of_the_header(game):
    output = built(game({"game.yaml": GAME_YAML.replace("Test", "A very long title " * 20)}))
    assert "… · Sheet 1 of 1 50 mm" in output.text()
    assert inked(output.image()).right <= output.pdf()[0].get_width() / MM - 6.3


def test_bookmarks_lead_to_where_each_component_starts(game):
    folder = pieces_game(game, cards=(63, 88, {"copies": 18, "title": "Épées (all)"}), board=(190, 270, {}))
    pdf = built(folder).pdf()
    found = [(mark.get_title(), mark.get_dest().get_index()) for mark in pdf.get_toc()]
    assert found == [("Épées (all)", 0), ("Board", 2)]


@pytest.mark.parametrize("spacing", [{}, {"gap": 2}, {"bleed": 3}, {"bleed": 3, "gap": 0}])
def test_each_strip_keeps_the_marks_for_its_cross_cuts(game, spacing):
    output = built(pieces_game(game, cards=(50, 70, {"copies": 8})), marks="ticks", **spacing)
    upright = [line for line in page_lines(output) if line.width < 0.01]
    for card in (box(entry) for _, entry in output.placed()):
        for x in (card.x, card.right):
            on_cut = [line for line in upright if abs(line.x - x) < 0.1]
            assert any(line.y < card.y + 0.1 and line.bottom > card.y + 1 for line in on_cut)
            assert any(line.y < card.bottom - 1 and line.bottom > card.bottom - 0.1 for line in on_cut)


def test_no_tick_enters_another_pieces_bleed(game):
    folder = pieces_game(
        game, cards=(63, 88, {"copies": 4, "card_stock": False}), chits=(25, 25, {"copies": 4})
    )
    output = built(folder, bleed=3)
    pieces = [box(entry) for _, entry in output.placed()]
    for tick in (line for line in page_lines(output) if line.y > 12 and max(line[2:]) > 1.6):
        assert sum(tick.overlaps(piece.grown(3)) for piece in pieces) == 1


def blank(game, size, keys=""):
    definition = GAME_YAML.replace("each: cards", f"each: cards, {keys}")
    return game({"card.svg": svg("", *size), "game.yaml": definition})


def is_marked(image, x, y):
    return inked(crop(image, Box(x, y, 0, 0).grown(0.25))) is not None


@pytest.mark.slow
@pytest.mark.parametrize("marks", ["ticks", "lines", "outline", "none"])
@pytest.mark.parametrize(
    ("shape", "size", "on_line"),
    [("circle", (40, 40), (5.86, 5.86)), ("hexagon", (40, 34), (5, 8.5)), ("hexagon", (34, 40), (8.5, 5))],
)
def test_round_and_hexagonal_pieces_have_their_own_line(game, marks, shape, size, on_line):
    output = built(blank(game, size, f"shape: {shape}"), marks=marks)
    [(_, entry)] = output.placed()
    assert is_marked(output.image(), entry["x"] + on_line[0], entry["y"] + on_line[1]) == (marks != "none")


def test_an_outline_has_the_pieces_corners_and_none_has_nothing(game):
    folder = blank(game, (63, 88), "corner: 4")
    output = built(folder, marks="outline")
    [(_, entry)], image = output.placed(), output.image()
    x, y = entry["x"], entry["y"]
    assert is_marked(image, x + 1.17, y + 1.17) and is_marked(image, x, y + 40) and not is_marked(image, x, y)
    assert inked(built(folder, marks="none").image()).bottom < 12


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("poker", (2.5 * 25.4, 3.5 * 25.4)),
        ("Bridge", (2.25 * 25.4, 3.5 * 25.4)),
        ("tarot", (2.75 * 25.4, 4.75 * 25.4)),
        ("mini American", (41, 63)),
        ("mini-european", (44, 67)),
    ],
)
def test_a_named_size_is_cut_to_that_size(game, name, size):
    output = built(blank(game, (63, 88), f"size: {name}"), marks="outline")
    assert inked(crop(output.image(), Box(0, 12, 210, 280)))[2:] == pytest.approx(size, abs=0.3)
