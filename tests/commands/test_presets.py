"""Named choices of players, papers, options and backs."""

import pytest
from support import Output, built, only_finding, place, run, svg

GAME = """format: 1
players: {min: 2, max: 4}
papers: [green, red, blue, yellow]
options:
  deck: {choices: [large, small]}
components:
  cards:
    template: card.svg
    back: {template: card.svg, optional: true}
    copies: {expr: "2 if options.deck == 'small' else 5"}
  board: {template: card.svg, paper: player}
presets:
  first-game: {title: A first game, players: 2, papers: [white], options: {deck: small}, backs: true}
"""


@pytest.fixture
def offering(game):
    return lambda text=GAME: game({"game.yaml": text, "card.svg": svg('<text x="5" y="10">A</text>')})


def chosen(output):
    return [output.manifest["settings"][name] for name in ("players", "papers", "options", "backs")]


@pytest.mark.parametrize(
    ("flags", "choices"),
    [
        ([], [2, ["white"] * 2, {"deck": "small"}, True]),
        (["--players", 3], [3, ["white"] * 3, {"deck": "small"}, True]),
        (["--papers", "red,blue,pink"], [3, ["red", "blue", "pink"], {"deck": "small"}, True]),
        (["--option", "deck=large"], [2, ["white"] * 2, {"deck": "large"}, True]),
    ],
)
def test_a_preset_chooses_whatever_the_flags_leave_open(offering, flags, choices):
    assert run("build", offering(), "-o", "out", "--preset", "First Game", *flags).exit_code == 0
    assert chosen(Output("out")) == choices


def test_a_preset_prints_as_its_choices_do_and_a_reprint_keeps_them(offering):
    folder = offering()
    preset = built(folder, preset="first-game")
    typed = built(folder, "typed", papers=["white", "white"], options={"deck": "small"}, backs=True)
    assert preset.pages() == typed.pages()
    assert "nothing new" in run("build", folder, "--since", "out").stdout


def test_presets_are_listed_and_a_wrong_name_gets_the_right_one(offering):
    assert "--preset first-game" in run("list", offering()).stdout
    result = run("build", offering(), "--preset", "first")
    assert result.exit_code == 2 and "first-game" in result.stderr


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("players: 2,", "players: 7,", "not 7"),
        ("[white]", "[wite]", "white"),
        ("{deck: small}", "{deck: tiny}", "small"),
        ("{deck: small}", "{dek: small}", "deck"),
        ("backs: true", "backs: perhaps", "perhaps"),
    ],
)
@pytest.mark.parametrize("preset", [None, "first-game"])
def test_a_faulty_preset_is_reported_at_its_line(offering, old, new, words, preset):
    found = only_finding(offering(GAME.replace(old, new)), preset=preset)
    assert place(found) == ("game.yaml", 13) and words in found.message + found.hint
