"""Each back meets its own front, by duplex, by hand or by folding."""

import pytest
from PIL.Image import Transpose
from support import built, only_finding
from support.sheets import box, crop, inked, page_lines, pieces_game, upright

from printkit import Settings, check_game
from printkit.geometry import Box

BACKED = {"back": True}
MIRROR, FLIP = Transpose.FLIP_LEFT_RIGHT, Transpose.FLIP_TOP_BOTTOM


def grid(output, page):
    """A page of 3 x 3 cards as the PDF's text has it, such as 'ABC/D--/---'."""
    rows = (
        [output.text(page, Box(x, y, 63, 88)._asdict())[-1:] or "-" for x in (10.5, 73.5, 136.5)]
        for y in (16.5, 104.5, 192.5)
    )
    return "/".join(map("".join, rows))


def reads_upright(output, page, entry):
    """The words of a plain piece stand in its top left corner."""
    return inked(crop(upright(output, page, entry), Box(1, 1, 14, 7))) is not None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("sides", "backs", "rotation", "hint"),
    [
        ("duplex-long", "CBA/--D/---", 0, b"/DuplexFlipLongEdge"),
        ("duplex-short", "---/D--/ABC", 180, b"/DuplexFlipShortEdge"),
    ],
)
def test_duplex_backs_mirror_their_fronts(game, sides, backs, rotation, hint):
    output = built(pieces_game(game, ids="ABCD", cards=(63, 88, BACKED)), sides=sides)
    assert (grid(output, 0), grid(output, 1)) == ("ABC/D--/---", backs)
    assert [entry["rotation"] for page, entry in output.placed() if page] == [rotation] * 4
    assert all(reads_upright(output, page, entry) for page, entry in output.placed())
    pdf = (output.folder / "white.pdf").read_bytes()
    assert hint in pdf and b"/PrintScaling /None" in pdf


@pytest.mark.slow
@pytest.mark.parametrize("size", [(63, 88), (250, 60)], ids=["upright", "long"])
@pytest.mark.parametrize(
    ("page", "sides", "sideways"),
    [
        ("a4", "duplex-long", True),
        ("a4", "duplex-short", False),
        ("297x210mm", "duplex-long", False),
        ("297x210mm", "duplex-short", True),
    ],
)
def test_a_cut_piece_has_both_heads_at_the_same_edge(game, size, page, sides, sideways):
    output = built(pieces_game(game, cards=(*size, BACKED)), page=page, sides=sides)
    (_, front), (_, back) = output.placed()
    # The back as it shows through the paper, when the front is held to the light.
    through = output.image(1).transpose(MIRROR if sideways else FLIP)
    seen = crop(through, box(front)).rotate(front["rotation"], expand=True)
    words = inked(seen)
    assert output.text(1, back) == "back A"
    assert words.bottom < 7 and words.right == pytest.approx(size[0] - 2, abs=0.6)


@pytest.mark.parametrize("sides", ["duplex-long", "duplex-short"])
def test_a_back_header_is_never_behind_a_piece(game, sides):
    folder = pieces_game(game, upper=(180, 120, {}), middle=(180, 42, BACKED), lower=(180, 121, {}))
    output = built(folder, sides=sides)
    through = output.image(1).transpose(MIRROR if sides == "duplex-long" else FLIP)
    plain = [entry for _, entry in output.placed() if entry["component"] != "middle"]
    assert len(output.pdf()) == 2 and "WHITE PAPER" in output.text(1)
    assert [inked(crop(through, box(entry))) for entry in plain] == [None, None]


def test_blank_backs_keep_duplex_in_step_only_where_needed(game):
    board, mat = (190, 270, {"copies": 2}), (90, 90, {"paper": "red"})
    output = built(pieces_game(game, board=board, cards=(63, 88, BACKED), mat=mat))
    assert [page["side"] for page in output.pages()] == ["front", "back", "front", "back", "front"]
    assert len(output.pdf()) == 5 and "back A" in output.text(1)
    assert inked(output.image(3, per_mm=2)) is None
    assert len(output.pdf("red")) == 1 and b"Duplex" not in (output.folder / "red.pdf").read_bytes()


def test_separate_prints_all_fronts_then_all_backs(game):
    output = built(pieces_game(game, ids="ABCDEFGHIJ", cards=(63, 88, BACKED)), sides="separate")
    assert [grid(output, page) for page in range(4)] == [
        "ABC/DEF/GHI",
        "J--/---/---",
        "CBA/FED/IHG",
        "--J/---/---",
    ]
    assert b"Duplex" not in (output.folder / "white.pdf").read_bytes()


def test_separate_reloads_only_the_first_sheets_which_have_backs(game):
    folder = pieces_game(
        game,
        board=(190, 270, {}),
        plain=(63, 88, {}),
        cards=(63, 88, BACKED),
        blanks=(90, 90, {"copies": 5}),
        mats=(90, 90, BACKED | {"copies": 6}),
    )
    output = built(folder, sides="separate")
    pages = [(page["side"], page["sheet"]) for page in output.pages()]
    assert pages == [("front", sheet) for sheet in range(1, 6)] + [("back", 1), ("back", 2)]
    assert len(output.pdf()) == 7 and all("back A" in output.text(page) for page in (5, 6))


def test_fronts_leaves_backs_out_unless_they_are_pinned(game):
    folder = pieces_game(game, cards=(63, 88, BACKED), chits=(20, 20, BACKED | {"sides": "fold"}))
    output = built(folder, sides="fronts")
    assert [page["side"] for page in output.pages()] == ["front"] * len(output.pdf())
    assert (output.texts("cards"), output.texts("chits")) == (["front A"], ["front A", "back A"])


def test_an_optional_back_prints_on_request(game):
    folder = pieces_game(game, cards=(63, 88, {"back": {"template": "cards-back.svg", "optional": True}}))
    assert built(folder).texts() == ["front A"]
    assert built(folder, backs=True).texts() == ["front A", "back A"]


@pytest.mark.slow
@pytest.mark.parametrize("size", [(20, 20), (63, 88), (88, 63), (250, 40), (130, 150)])
def test_folding_brings_each_back_behind_its_front(game, size):
    output = built(pieces_game(game, ids="AB", cards=(*size, BACKED)), sides="fold")
    placed = output.placed()
    assert output.texts() == ["front A", "back A", "front B", "back B"]
    for (page, front), (_, back) in zip(placed[::2], placed[1::2], strict=True):
        stacked = front["x"] == back["x"]
        hinge = box(back)._replace(**{"height" if stacked else "width": 0})
        if (back["x"], back["y"]) < (front["x"], front["y"]):
            hinge = box(front)._replace(**{"height" if stacked else "width": 0})
        assert any(line.grown(0.05).contains(hinge) for line in page_lines(output, page))
        folded = output.image(page, back).transpose(FLIP if stacked else MIRROR)
        seen = folded.rotate(front["rotation"], expand=True)
        words = inked(seen.crop((10, 10, seen.width - 10, seen.height - 10))).moved(1, 1)
        assert words.bottom < 7 and words.right == pytest.approx(size[0] - 2, abs=0.6)


def test_the_fold_moves_to_the_other_edge_to_leave_room_for_the_header(game):
    folder = pieces_game(game, mat=(140.5, 97.5, BACKED))
    settings = {"sides": "fold", "page": "210x296mm"}
    assert check_game(folder, Settings(**settings)) == []
    assert "WHITE PAPER" in built(folder, **settings).text()


@pytest.mark.slow
def test_too_large_to_unfold_says_so(game):
    finding = only_finding(pieces_game(game, mat=(190, 200, BACKED)), sides="fold")
    assert "380 x 200 mm unfolded" in finding.message


@pytest.mark.parametrize(("pinned", "asked"), [("duplex-short", "duplex-long"), ("duplex-long", "separate")])
def test_one_file_turns_one_way_and_says_so(game, pinned, asked):
    folder = pieces_game(game, cards=(63, 88, BACKED), chits=(20, 20, BACKED | {"sides": pinned}))
    finding = only_finding(folder, sides=asked)
    assert finding.severity == "warning" and f"chits pins {pinned}" in finding.message


@pytest.mark.slow
@pytest.mark.parametrize("sides", ["duplex-long", "duplex-short", "separate"])
def test_a_back_offset_moves_only_the_back_pages(game, sides):
    folder = pieces_game(game, cards=(63, 88, BACKED))
    plain, moved = built(folder, "a", sides=sides), built(folder, "b", sides=sides, back_offset="1.5,-0.5")
    assert moved.image(0) == plain.image(0)
    assert inked(moved.image(1)) == pytest.approx(inked(plain.image(1)).moved(1.5, -0.5), abs=0.11)
    assert box(moved.placed()[1][1]) == pytest.approx(box(plain.placed()[1][1]).moved(1.5, -0.5))


@pytest.mark.parametrize("given", ["1.5,-0.5", "1.5 , -0.5", "1,5; −0,5", "1,5 -0,5", "1.5 mm, -0.05cm"])
def test_an_offset_is_read_however_it_is_written(game, given):
    assert built(game(), back_offset=given).manifest["settings"]["back_offset"] == [1.5, -0.5]


def test_the_guide_gives_both_runs_and_how_to_find_the_way_to_reload(game):
    folder = pieces_game(game, ids="ABCDEFGHIJ", cards=(63, 88, BACKED))
    guide = built(folder, sides="separate").text(paper="guide")
    assert "fronts (pages 1–2). Turn and reload sheets 1–2, and then print the backs (pages 3–4)" in guide
    assert "printed side, reload with the print facing down" in guide and "lowest number on top" in guide
    assert "reload" not in built(folder).text(paper="guide")
