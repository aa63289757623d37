"""--ink low, and SpacePaper's optional card backs."""

import pytest
from PIL import ImageChops, ImageStat
from support import GAME_YAML, built, svg, write_game

from printkit import Settings, check_game

WHITE, BLACK = (255, 255, 255), (0, 0, 0)
FAMILIES = {
    "spacepaper-4x": {"politics": "Politics", "leaders": "Leader", "events": "Event", "help": "Help"},
    "spacepaper-2.5x": {"victories": "Victory", "tactics": "Tactic"},
}


def square(paint):
    return f'<rect x="10" y="10" width="20" height="20" {paint}/>'


def card(folder, body, files=None, **settings):
    game = write_game(folder / "game", {"card.svg": svg(body)} | (files or {}))
    output = built(game, folder / "out", **settings)
    return output.image(*output.placed()[0])


def darkness(image):
    return 1 - ImageStat.Stat(image.convert("L")).mean[0] / 255


@pytest.mark.slow
@pytest.mark.parametrize(
    "body",
    [
        square('fill="#e8e8e8"'),
        square('fill="#aaa"'),
        square('fill="#ffe9c0"'),
        square('fill-opacity="0.2"'),
        '<g opacity="0.5">' + square('opacity="0.5"') + "</g>",
        square('data-decoration=""'),
        '<g data-decoration="" style="fill:red;">' + square("") + "</g>",
        '<image href="tint.svg" width="63" height="88"/>',
        '<image href="frill.svg" width="63" height="88"/>',
    ],
)
def test_tints_and_decoration_print_only_in_full_ink(tmp_path, body):
    files = {"tint.svg": svg(square('fill="#ddd"')), "frill.svg": svg(square('data-decoration=""'))}
    assert card(tmp_path, body, files).getpixel((200, 200)) != WHITE
    assert card(tmp_path, body, files, ink="low").getpixel((200, 200)) == WHITE
    assert not check_game(tmp_path / "game", Settings(ink="low"))


@pytest.mark.slow
@pytest.mark.parametrize(
    "body",
    [
        square('fill="#999"'),
        square('fill="gold"'),
        square('fill="none" stroke="#ddd"'),
        square("") + '<text x="12" y="20" fill="#eee">Imp</text>',
        '<image color="#ccc" href="icons/mdi-star.svg" width="30" height="30"/>',
    ],
)
def test_strong_fills_lines_letters_and_icons_stay(tmp_path, body):
    full, low = card(tmp_path, body), card(tmp_path, body, ink="low")
    assert darkness(low) > 0
    assert ImageChops.difference(full, low).getbbox() is None


def test_a_pale_panel_still_hides_what_is_under_it_and_a_veil_does_not(tmp_path):
    assert card(tmp_path, square("") + square('fill="#eee"'), ink="low").getpixel((200, 200)) == WHITE
    assert card(tmp_path, square("") + square('opacity="0.1"'), ink="low").getpixel((200, 200)) == BLACK


def test_templates_see_the_ink_and_decorative_words_go(tmp_path):
    body = '<text x="5" y="10">{{ ink }} <tspan data-decoration="">frill</tspan></text>'
    game = write_game(tmp_path / "game", {"card.svg": svg(body)})
    assert built(game, tmp_path / "full").texts() == ["full frill"]
    assert built(game, tmp_path / "low", ink="low").texts() == ["low"]


def test_white_stock_gives_each_player_a_line_instead_of_a_tint(tmp_path):
    definition = GAME_YAML.replace("each: cards", "each: cards, paper: player")
    definition += "players: {min: 2, max: 2}\npapers: [red, blue]\n"
    output = built(
        write_game(tmp_path / "game", {"game.yaml": definition}), tmp_path / "out", ink="low", stock="white"
    )
    images = [output.image(*placement) for placement in output.placed()]
    assert {image.getpixel((300, 400)) for image in images} == {WHITE}
    assert {image.getpixel((10, 400)) for image in images} == {(0xC6, 0x28, 0x28), (0x15, 0x60, 0xBD)}


@pytest.mark.slow
def test_a_4x_colony_sheet_keeps_its_words_with_less_ink(tmp_path):
    seen = {}
    for ink in ("full", "low"):
        output = built("spacepaper-4x", tmp_path / ink, ink=ink, only=("colonies/ocean",), player=1, copies=1)
        (placed,) = output.placed(paper="green")
        seen[ink] = sorted(output.text(*placed, "green").split()), darkness(output.image(*placed, "green"))
    assert seen["low"][0] == seen["full"][0]
    assert seen["low"][1] < 0.85 * seen["full"][1]


@pytest.mark.slow
@pytest.mark.parametrize("game", FAMILIES)
def test_each_family_has_one_back_that_is_clear_of_the_cuts(tmp_path, game):
    output = built(game, tmp_path / "out", backs=True, only=tuple(FAMILIES[game]))
    for family, name in FAMILIES[game].items():
        backs = [placement for placement in output.placed(family) if placement[1]["face"] == "back"]
        assert 2 * len(backs) == len(output.placed(family))
        (words,) = {output.text(*placement) for placement in backs}
        assert name in words
        assert game.replace("-", " ") in words.lower()
        images = [output.image(*placement, per_mm=5) for placement in backs]
        assert max(map(darkness, images)) == pytest.approx(min(map(darkness, images)), abs=0.002)
        left, top, right, bottom = ImageChops.invert(images[0]).getbbox()
        assert min(left, top, images[0].width - right, images[0].height - bottom) >= 6 * 5 - 1
