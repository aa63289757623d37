"""The print checks: each fires just past its threshold, at the line to edit, and once for each slip."""

import pytest
from PIL import Image
from support import GAME_YAML, built, only_finding, place, svg, write_game
from support.drawings import SQUARE, encoded, fault, game_with

from printkit import Settings, check_game
from printkit.game.load import load
from printkit.pipeline.stages import run_stages
from printkit.settings import parse_settings

NAME = '<text x="10" y="20" {}>{{{{ row.name }}}}</text>'
BOX = '<rect x="5" y="5" width="50" height="30" {}/>\n'
PICTURE = '<image href="{}" x="5" y="5" width="50.8" height="25.4"/>\n'
WHITE_NAME = NAME.format('fill="white"')
RING = '<defs><path id="ring" d="M11 44a20 20 0 0 1 40 0"/></defs>\n'
SEATED = GAME_YAML.replace("each: cards", "each: cards, paper: player") + "players: 2\n"


def codes(content, files=None, **settings):
    return [finding.code for finding in check_game(game_with(content, files), Settings(**settings))]


def png(colour, size=(600, 300)):
    return encoded(Image.new("RGBA", size, colour))


def on_ring(words, offset):
    return f'<text><textPath href="#ring" startOffset="{offset}">{words}</textPath></text>\n'


def test_small_text():
    assert codes(NAME.format('font-size="2.12"')) == []
    found = fault("\n" + NAME.format('font-size="2.1"'))
    assert (found.severity, found.code, place(found)) == ("warning", "small-text", ("card.svg", 3))
    assert found.message == "'Imp' of cards/imp is printed at 5.95 pt, under 6 pt"
    assert "font-size to 2.12" in found.hint


@pytest.mark.parametrize(
    ("content", "small"),
    [
        (NAME.format('font-size="1.5" data-min-size="4"'), False),
        (NAME.format('font-size="2.4" data-min-size="7"'), True),
        (NAME.format('transform="scale(0.5)"'), True),
        (NAME.format('font-size="1.5" transform="scale(2)"'), False),
        ('<text x="9" y="9">A<tspan font-size="1.5">b</tspan></text>', True),
        ('<text x="9" y="9">A<tspan font-size="1.5" data-min-size="4">b</tspan></text>', False),
        ('<text x="9" y="9" font-size="1"> <tspan font-size="4">b</tspan> </text>', False),
        ('<text data-box="5 5 14 2.6">Shrunk to fit</text>', False),
        ('<text x="-50" y="9" font-size="1">A note beside the page</text><circle r="9"/>', False),
    ],
)
def test_small_text_goes_by_the_printed_size(content, small):
    assert codes(content) == ["small-text"] * small


def test_near_cut_measures_ink_and_not_the_line():
    assert codes('<text x="10" y="86">HEH</text>') == []
    found = fault('\n<text x="10" y="86.1">HEH</text>')
    assert (found.code, place(found)) == ("near-cut", ("card.svg", 3))
    assert found.message == "'HEH' of cards/imp is 1.9 mm from the bottom cut, under 2 mm"
    assert "0.1 mm inwards" in found.hint


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ('<text x="10" y="86">Hy</text>', ["near-cut"]),
        ('<text x="10" y="4.9">HE</text>', []),
        ('<text x="10" y="4.9">HÉ</text>', ["near-cut"]),
        ('<text x="10" y="86">H [square]</text>', ["near-cut"]),
        ('<text x="10" y="86" stroke="black" stroke-width="0.4">H</text>', ["near-cut"]),
        ('<text transform="translate(2 20) rotate(90)">HEH</text>', []),
        ('<text transform="translate(1.9 20) rotate(90)">HEH</text>', ["near-cut"]),
        ('<text data-box="0 0 63 88" text-anchor="middle" data-valign="middle">H</text>', []),
        ('<text x="60" y="20">Runs off</text>', ["overflow"]),
    ],
)
def test_what_comes_near_a_cut(content, expected):
    assert codes(content, {"icons/square.svg": SQUARE}) == expected


@pytest.mark.parametrize(("safe", "expected"), [(3, []), (3.1, ["near-cut"])])
def test_a_component_sets_its_own_distance_from_the_cut(safe, expected):
    game = GAME_YAML.replace("each: cards", f"each: cards, safe: {safe}")
    assert codes('<text x="10" y="85">HEH</text>', {"game.yaml": game}) == expected


def test_collision():
    texts = '<text x="10" y="20">HEH</text>\n<text x="10" y="{}">HH</text>'
    assert codes(texts.format(22.8)) == []
    found = fault(texts.format(22.66))
    assert (found.code, place(found)) == ("collision", ("card.svg", 3))
    assert found.message == "'HH' of cards/imp overlaps 'HEH' by 0.1 mm"
    assert "card.svg:2" in found.hint


@pytest.mark.parametrize(
    ("content", "collides"),
    [
        (
            '<g transform="rotate(45)"><text x="30">Parallel</text><text x="30" y="4">and clear</text></g>',
            False,
        ),
        (
            '<g transform="rotate(45)"><text x="30">Parallel</text><text x="30" y="2">and tight</text></g>',
            True,
        ),
        (RING + on_ring("Around the ring it goes", 5) + '<text x="22" y="33">Inside</text>', False),
        (RING + on_ring("Around", 5) + on_ring("the ring", 20), False),
        (RING + on_ring("Around", 5) + on_ring("the ring", 14), True),
        ('<text x="10" y="40" font-size="30">O</text><text x="19" y="31">1</text>', False),
        ('<text x="10" y="40" font-size="30">[square]</text><text x="19" y="31">1</text>', True),
        ('<text x="10" y="20">10</text><text x="12" y="20">10</text>', True),
        ('<text x="10" y="20">I</text><text x="10" y="20">I.</text>', True),
        ('<text x="10.4" y="20.4" fill="#ccc">Imp</text>' + NAME.format(""), False),
        (NAME.format('stroke="black" stroke-width="0.6"') + WHITE_NAME, False),
        (NAME.format("") + BOX.format('fill="white"') + '<text x="10" y="20">Over it</text>', False),
        (NAME.format('opacity="0"') + '<text x="10" y="20">Over it</text>', False),
    ],
)
def test_only_ink_collides(content, collides):
    assert codes(content, {"icons/square.svg": SQUARE}) == ["collision"] * collides


def test_low_contrast():
    assert codes(NAME.format('fill="#949494"')) == []
    found = fault("\n" + NAME.format('fill="#959595"'))
    assert (found.code, place(found)) == ("low-contrast", ("card.svg", 3))
    assert found.message == "'Imp' of cards/imp has a contrast of 2.9 against white paper, under 3"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("content", "faint"),
    [
        (WHITE_NAME, True),
        (BOX.format("") + WHITE_NAME, False),
        (BOX.format("") + NAME.format(""), True),
        (BOX.format("") + BOX.format('fill="white"') + NAME.format(""), False),
        (BOX.format('opacity="0.2"') + WHITE_NAME, True),
        (BOX.format('fill-opacity="0.2"') + NAME.format(""), False),
        (NAME.format('opacity="0.2"'), True),
        ('<rect x="5" y="5" width="7" height="30"/>' + WHITE_NAME, True),
        ('<path d="M5 5h50v30h-50zM8 8h40v20h-40z" fill-rule="evenodd"/>' + NAME.format(""), False),
        ('<path d="M5 19h50" stroke="black" stroke-width="8"/>' + WHITE_NAME, False),
        ('<path d="M5 19h50" stroke="black" stroke-width="0.3"/>' + NAME.format(""), False),
        (
            '<clipPath id="c"><rect width="8" height="50"/></clipPath>'
            + BOX.format('clip-path="url(#c)"')
            + NAME.format(""),
            False,
        ),
        (NAME.format('fill="white" stroke="black" stroke-width="0.3"'), False),
        (NAME.format('fill="white" stroke="black" stroke-width="0.01"'), True),
        (BOX.format("") + NAME.format('stroke="white" stroke-width="0.6" paint-order="stroke"'), False),
        ('<image href="art.svg" x="5" y="5" width="30" height="30"/>' + WHITE_NAME, False),
        ('<image href="art.svg" x="5" y="5" width="30" height="30"/>' + NAME.format(""), True),
        (PICTURE.format("dark.png") + WHITE_NAME, False),
        (PICTURE.format("dark.png") + NAME.format(""), True),
        (PICTURE.format("clear.png") + NAME.format(""), False),
    ],
)
def test_contrast_is_with_what_is_really_under_the_text(content, faint):
    files = {"art.svg": SQUARE, "dark.png": png("#112"), "clear.png": png((0, 0, 0, 0))}
    assert codes(content, files) == ["low-contrast"] * faint


def test_contrast_is_judged_on_each_paper():
    game = game_with(NAME.format('fill="#929292"'), {"game.yaml": SEATED})
    assert "against red paper" in only_finding(game, papers=("white", "red")).message
    build = run_stages(load(game, None, ()), parse_settings(Settings(papers=("white", "red"))))
    assert [len(piece.front.problems) for piece in build.pieces] == [0, 1]
    assert only_finding(game, papers=("blue", "red")).message.endswith("under 3 (and on blue paper)")
    assert "white paper tinted" in only_finding(game, papers=("white", "red"), stock="white").message


def test_white_is_no_ink_on_coloured_paper():
    found = only_finding(game_with(WHITE_NAME, {"game.yaml": SEATED}), papers=("red", "red"))
    assert "contrast of 1 against red paper" in found.message
    assert "white ink" in found.hint
    assert codes(BOX.format("") + WHITE_NAME, {"game.yaml": SEATED}, papers=("red", "blue")) == []


def test_a_player_colour_can_be_too_pale_on_white_stock():
    content, files = NAME.format('fill="{{ player.colour }}"'), {"game.yaml": SEATED}
    assert codes(content, files, papers=("red", "yellow")) == []
    assert codes(content, files, papers=("red", "yellow"), stock="white") == ["low-contrast"]


def test_low_resolution():
    assert codes(PICTURE.format("art.png"), {"art.png": png("red", (300, 150))}) == []
    found = fault("\n" + PICTURE.format("art.png"), {"art.png": png("red", (298, 149))})
    assert (found.code, place(found)) == ("low-resolution", ("card.svg", 3))
    assert found.message == "art.png of cards/imp is printed at 149 dpi, under 150 dpi"
    assert "at least 300 x 150" in found.hint


@pytest.mark.parametrize(
    ("content", "coarse"),
    [
        ('<image href="art.svg" width="10" height="10"/>', False),
        ('<image href="art.svg" width="11" height="11"/>', True),
        ('<image href="icons/dot.png" width="10" height="10" transform="scale(1.1)"/>', True),
        ('<text x="9" y="30">[dot]</text>', False),
        ('<text x="9" y="30" font-size="12">[dot]</text>', True),
    ],
)
def test_resolution_goes_by_the_printed_size(content, coarse):
    art = svg('<image href="icons/dot.png" width="100" height="100"/>', 100, 100)
    assert (
        codes(content, {"art.svg": art, "icons/dot.png": png("red", (60, 60))}) == ["low-resolution"] * coarse
    )


def test_one_slip_is_one_finding_and_marks_every_face(tmp_path):
    rows = "id,name\n" + "".join(f"c{number},Card {number}\n" for number in range(30))
    files = {"game.yaml": SEATED, "cards.csv": rows, "card.svg": svg(NAME.format('font-size="2"'))}
    game = write_game(tmp_path / "game", files)
    assert only_finding(game).message.endswith("under 6 pt (and on 29 other pieces)")
    faces = [piece.front for piece in run_stages(load(game, None, ()), parse_settings(Settings())).pieces]
    assert len(faces) == 60
    assert all([box for _, box in face.problems] == [face.texts[0].box] for face in faces)
    assert "Card 29" in " ".join(built(game, tmp_path / "out", papers=("red", "red")).texts(paper="red"))


def test_a_slip_in_a_macro_is_found_where_it_was_made():
    macros = (
        '{% macro say(words, y) %}<text x="9" y="{{ y }}" font-size="2">{{ words }}</text>{% endmacro %}\n'
        "{% macro label(y) %}{{ say(caller(), y) }}{% endmacro %}"
    )
    content = (
        "{% import 'parts.svg' as parts %}\n"
        "{{ parts.say('Fine', 40) }}\n"
        "{{ parts.say('High', 2.5) }}\n"
        "{% call parts.label(87) %}Low{% endcall %}"
    )
    found = check_game(game_with(content, {"parts.svg": svg(macros)}))
    assert [(finding.code, *place(finding)) for finding in found] == [
        ("small-text", "parts.svg", 2),
        ("near-cut", "card.svg", 4),
        ("near-cut", "card.svg", 5),
    ]
