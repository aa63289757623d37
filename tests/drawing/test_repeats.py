"""What is worked out once must be what each time would have given."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import GAME_YAML, built, svg

from printkit import check_game
from printkit.geometry import format_number
from printkit.graphics.display_list import Outline

SEATED = GAME_YAML.replace("each: cards", "each: cards, paper: player") + "players: {min: 3, max: 3}\n"
NAME = '<text x="9" y="{}" font-size="4">{{{{ row.name }}}}</text>'


@pytest.mark.slow
@pytest.mark.parametrize(
    "body",
    [
        '<text x="9" y="40" font-size="4">{{ player.number }}</text>',
        '<text x="9" y="{{ 40 + player.number }}" font-size="4">a</text>',
        '<g font-size="{{ 4 + player.number }}"><text x="9" y="40">a</text></g>',
        '<text font-size="4" x="9" y="40">a<tspan>{{ player.number }}</tspan></text>',
        '<rect id="b" x="9" y="{{ 40 + player.number }}" width="30" height="9" fill="none"/>'
        '<text style="font-size:4px;shape-inside:url(#b)">a</text>',
    ],
)
def test_each_seat_gets_the_text_that_it_would_get_alone(game, body):
    def last_seat(body, name):
        folder = game({"game.yaml": SEATED, "card.svg": svg(NAME.format(20) + body)}, name)
        output = built(folder, folder / "out", papers=["green", "red", "blue"])
        [(page, piece)] = output.placed(paper="blue")
        return output.image(page, piece, "blue", per_mm=4).tobytes()

    # With its number typed in, nothing that an earlier seat leaves behind can be wrong for the third.
    third, first = (last_seat(body.replace("player.number", seat), seat) for seat in "31")
    assert last_seat(body, "shared") == third != first


def test_a_recalled_text_still_collides(game):
    late = '{% if player.number == 3 %}<text x="9" y="20.5" font-size="4">WWW</text>{% endif %}'
    folder = game({"game.yaml": SEATED, "card.svg": svg(NAME.format(20) + late)})
    assert [finding.code for finding in check_game(folder)] == ["collision"]


@pytest.mark.slow
@given(st.floats(-1e6, 1e6) | st.integers(-2000, 2000).map(lambda n: n / 1000) | st.integers(-999, 999))
def test_an_outline_writes_its_numbers_as_format_number_does(number):
    assert Outline("MZ", (number, 10)).data == f"M{format_number(number)} 10 Z"
