"""Short ways to load a small game and to print one line of it."""

from printkit import load_game
from support import GAME_YAML, built, svg

YAML_GAME = GAME_YAML.replace("cards.csv", "cards.yaml")


def line(text):
    """A template that prints one text, on its line 2."""
    return svg(f'<text x="2" y="10" font-size="3">{text}</text>', width=180, height=20)


def printed(game, **settings):
    return built(game, **settings).texts()


def rows(folder):
    """The table `cards` of a game that loads with no finding."""
    loaded = load_game(folder)
    assert loaded.findings == []
    return loaded.data()["tables"]["cards"]
