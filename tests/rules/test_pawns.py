"""The pawns that a typical game needs, from the places that its templates mark."""

import pytest
from support import built, svg, write_files
from support.rulebooks import book_of
from support.rules import assert_told, mod

from printkit import check_game

GAME = """format: 1
title: Test
players: {min: 2, max: 3}
values:
  pawns: 9
  size: 8
  towns: 3
tables: {towns: towns.csv}
components:
  board: {template: board.svg}
  towns: {template: town.svg, each: towns}
rules:
  own:
    check: pawns
    supply: values.pawns
    size: values.size
    in_play: {board: 1, towns: values.towns, towns#walls: 1}
supplies:
  - {text: 'Bring {count} cubes.', count: "players * (pawns('own') or 0)"}
"""


def place(track, x=0, width=8, height=8, more=""):
    return f'<rect data-pawn="{track}" fill="none" x="{x}" y="20" width="{width}" height="{height}" {more}/>'


BOARD = [place("score"), place("score", 8), place("turn", 16)]
TOWN = place("size") + place("walls", 8) + "{% if row.port %}" + place("port", 16) + "{% endif %}"


@pytest.fixture
def towns(game):
    """It needs 9 pawns: 2 on the board, 2 on each of 3 towns, and 1 on all their walls."""

    def write(*edits, board=BOARD):
        text = GAME
        for old, new in edits:
            assert text.count(old) == 1, old
            text = text.replace(old, new)
        files = {"game.yaml": text, "towns.csv": "id,port\ninland,\ncoast,yes\n", "town.svg": svg(TOWN)}
        book = "# Pieces\n\n{% set own = pawns('own') or 0 %}\nTake {own} cubes.\n"
        return game(files | {"board.svg": svg("\n".join(board)), "rulebook.md": book})

    return write


def test_a_supply_that_is_just_enough_has_no_finding(towns):
    assert check_game(towns()) == []


def test_a_short_supply_is_told_where_the_pawns_go(towns):
    assert_told(
        check_game(towns(("pawns: 9", "pawns: 8"))),
        "warning too-few-pawns game.yaml:5 is 8 ... needs 9: 6 on towns, 2 on board and 1 on towns#walls",
    )


def test_a_named_row_counts_its_own_tracks(towns):
    game = towns(("pawns: 9", "pawns: 0"), ("towns: values.towns", "towns/inland: 2, towns/coast: 1"))
    assert_told(check_game(game), "warning too-few-pawns game.yaml:5 2 on towns/inland, 2 on towns/coast")


@pytest.mark.parametrize("change", ["values.pawns: 8", "values.towns: 4"])
def test_the_mod_that_makes_the_supply_short_is_blamed(towns, change):
    towns()
    assert_told(check_game(mod(f"set:\n  {change}")), "warning too-few-pawns mod.yaml:4 typical game")


@pytest.mark.parametrize(("stated", "printed"), [(20, 20), (5, 9)])
def test_the_guide_and_the_rulebook_never_ask_for_too_few(towns, stated, printed):
    game = towns(("pawns: 9", f"pawns: {stated}"))
    assert f"Bring {2 * printed} cubes." in built(game, players=2).text(paper="guide")
    assert f"Take {printed} cubes." in book_of(game, "book").text


@pytest.mark.parametrize("removed", ["rules", "rules.own"])
def test_a_mod_may_remove_a_rule_whose_result_is_printed(towns, removed):
    towns()
    assert "cubes" not in built(mod(f"remove: [{removed}]")).text(paper="guide")


def test_a_misspelt_rule_is_a_finding(towns):
    assert_told(
        check_game(towns(("pawns('own')", "pawns('owm')"))),
        "error unknown-name game.yaml:19 no pawns rule 'owm' | did you mean 'own'?",
    )


@pytest.mark.parametrize(
    ("marked", "words"),
    [
        (place("turn", width=7.9), "7.9 x 8 mm, too small for a pawn of 8 mm"),
        (place("turn", more='transform="scale(0.5)"'), "4 x 4 mm"),
        (place("turn", 20, 20, 6, 'transform="rotate(45 20 20)"'), "20 x 6 mm"),
        (place("turn", 0, 23, 15, 'data-pawn-sharing="3"'), "too small for 3 pawns"),
    ],
)
def test_a_place_too_small_is_found_at_its_line(towns, marked, words):
    assert_told(check_game(towns(board=[place("score"), marked])), f"warning small-place board.svg:3 {words}")


def test_a_shared_place_that_holds_its_pawns_passes(towns):
    assert check_game(towns(board=[place("score"), place("turn", 0, 16, 16, 'data-pawn-sharing="4"')])) == []


def test_another_kind_of_pawn_is_left_to_its_own_rule(towns):
    assert check_game(towns(board=[*BOARD, place("storm", width=2, more='data-pawn-kind="neutral"')])) == []


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("board: 1, ", "", "warning uncounted-pawns game.yaml:17 pawns stand on board"),
        ("board: 1", "board: 1, board#scroe: 0", "warning uncounted-pawns game.yaml:17 did you mean 'score'"),
        ("board: 1", "board: -1", "error wrong-value game.yaml:17 -1 of board cannot be in play"),
        ("size: 8", "size: 0", "error out-of-range game.yaml:6 a pawn cannot be 0 mm"),
    ],
)
def test_a_rule_that_does_not_fit_the_pieces_is_a_finding(towns, old, new, told):
    assert_told(check_game(towns((old, new))), told)


def test_a_mod_may_draw_a_piece_without_marking_its_places(towns):
    towns()
    assert check_game(write_files(mod(""), {"board.svg": svg('<circle cx="9" cy="9" r="5"/>')})) == []
