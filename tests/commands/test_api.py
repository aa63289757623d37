"""What `import printkit` offers."""

import subprocess
import sys
from pathlib import Path

import pytest
from support import HARBOUR, Output, svg

import printkit
from printkit import GameError, Settings, UsageError, build_game, check_game, load_game

BROKEN = {"card.svg": svg("<text>{{ row.nmae }}</text>")}


def test_the_exports_are_few_and_documented():
    names = "Build Finding Game GameError Settings UsageError build_game check_game load_game"
    assert printkit.__all__ == names.split()
    assert all(getattr(printkit, name).__doc__ for name in printkit.__all__)
    assert Path(printkit.__file__).with_name("py.typed").exists()


def test_importing_loads_nothing_heavy():
    code = "import printkit, sys; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"jinja2", "lxml", "reportlab", "typer", "yaml"} & set(loaded.split())


@pytest.mark.slow
def test_load_check_and_build(capsys):
    game, steps = load_game(HARBOUR), []
    assert (game.name, game.title, game.lang, game.findings) == ("harbour", "Harbour", "en", [])
    assert game.data()["tables"]["cards"][0]["name"] == "Net"
    assert check_game(game) == []
    build = build_game(game, "out", Settings(players=2), progress=lambda *step: steps.append(step))
    assert build.sheets == {"white": 1, "green": 1, "red": 1}
    assert sorted(build.files) == sorted(Path("out").iterdir())
    assert steps[0] == ("Drawing", 1, 5) and steps[-1] == ("Writing", 4, 4)
    assert capsys.readouterr() == ("", "")


def test_a_loaded_game_builds_again_as_if_it_were_new():
    game = load_game(HARBOUR)
    build_game(game, "first", Settings(stock="white", sides="fold"))
    again, fresh = build_game(game, "again"), build_game(HARBOUR, "fresh")
    assert [path.read_bytes() for path in again.files] == [path.read_bytes() for path in fresh.files]


def test_check_returns_the_findings_that_build_raises(game):
    with pytest.raises(GameError, match="nmae") as caught:
        build_game(game(BROKEN), "out")
    assert caught.value.findings == check_game(game(BROKEN))


def test_a_draft_returns_its_errors(game):
    build = build_game(game(BROKEN), "out", Settings(draft=True))
    assert [finding.severity for finding in build.findings] == ["error"]
    assert "DRAFT" in Output(build.folder).text()


def test_a_missing_game_is_raised_by_load_and_returned_by_check():
    with pytest.raises(GameError) as caught:
        load_game("nowhere")
    assert caught.value.findings == check_game("nowhere")


@pytest.mark.parametrize(
    "wrong",
    [
        {"only": "cards"},
        {"papers": "red,green"},
        {"formats": ["gif"]},
        {"page": "huge"},
        {"page": (210, 297)},
        {"copies": 2.5},
        {"players": "3"},
        {"margin": float("nan")},
        {"sides": None},
    ],
    ids=str,
)
def test_wrong_settings_are_refused_at_once(wrong):
    with pytest.raises(UsageError):
        Settings(**wrong)


def test_progress_moves_through_the_rulebook(game):
    folder, steps = game({"rulebook.md": "# Rules\n\n## One\n\nPlay.\n\n## Two\n\nWin.\n"}), []
    build_game(folder, progress=lambda *step: steps.append(step))
    assert [done for name, done, _ in steps if "rulebook" in name] == [0, 0, 25, 50, 75, 100]
