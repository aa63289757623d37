"""`build --watch`, and what counts as a save."""

import shutil
import signal
import sys
import threading
from pathlib import Path

import pytest
from support import Output, run, write_files, write_game
from support.studio import PATIENCE, read_until, running, save, write_skies

from printkit.game import locate
from printkit.shell import watch

WATCHING = "Watching for changes"


@pytest.fixture(autouse=True)
def skies(in_scratch_folder):
    write_skies()


@pytest.fixture
def saved():
    """Gives the names of the next save's files, of a watch on the mod."""
    stop = threading.Event()
    watchdog = threading.Timer(PATIENCE, stop.set)
    watchdog.start()
    saves = watch.watch_saves(["storms"], [], stop)
    assert next(saves) == set()

    def names():
        # The bundled templates are watched too.
        own = ({path.name for path in files if path.is_relative_to(Path.cwd())} for files in saves)
        return next(filter(None, own))

    yield names
    watchdog.cancel()
    saves.close()


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl+C as a signal")
def test_it_rebuilds_and_survives_an_error():
    with running("build", "--watch", "-o", ".", "--format", "svg", folder="skies") as process:

        def rebuilt(file, old, new):
            save(file, old, new, by_rename=True)
            before = read_until(process, f"Changed: {file}.")
            assert "white-01.svg" not in before
            return read_until(process, WATCHING)

        read_until(process, WATCHING)
        rebuilt("cards.csv", "imp,Imp", "imp,Ogre")
        assert "Ogre" in Output("skies").texts("cards")
        said = rebuilt("weather.yaml", "fish: 5", "fish: [5")
        assert "weather.yaml:2" in said and "nothing was written" in said
        assert "Ogre" in Output("skies").texts("cards")
        rebuilt("weather.yaml", "fish: [5", "fish: 8")
        assert Output("skies").texts("weather") == ["1", "8"]
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE) == 0


@pytest.mark.slow
def test_with_no_game_named_it_builds_each_default_one(monkeypatch):
    write_game(Path("other"), {})
    monkeypatch.setattr(locate, "default_games", lambda: ["skies", "other"])

    def one_save(*_):
        yield set()
        save("cards.csv", "imp,Imp", "imp,Ogre")
        yield {Path("skies/cards.csv")}

    monkeypatch.setattr(watch, "watch_saves", one_save)
    assert run("build", "--watch").exit_code == 0
    assert "Ogre" in Output("output/skies-en").texts("cards")
    assert Output("output/other-en").texts() == ["Imp"]


@pytest.mark.parametrize(
    ("arguments", "status"),
    [(["skeis"], 1), (["skies", "--mod", "none"], 1), (["skies", "--players", "9"], 2)],
)
def test_a_wrong_command_ends_at_once(arguments, status):
    assert run("build", "--watch", *arguments).exit_code == status


@pytest.mark.slow
def test_its_own_output_and_editors_files_are_no_saves(saved):
    for folder in ("skies", "skies/output/here"):
        assert run("build", "skies", "-o", folder, "--only", "boats", "--format", "svg").exit_code == 0
    litter = ["~$ships.xlsx", ".#cards.csv", "cards.csv~", ".git/a.txt", "._card.svg", "__MACOSX/card.svg"]
    write_files(Path("skies"), dict.fromkeys(litter, "x"))
    save("cards.csv", "imp,Imp", "imp,Ogre")
    assert saved() == {"cards.csv"}


def test_folders_that_are_moved_or_replaced(saved):
    Path("skies/locales").rename("locales")
    assert saved() == {"fr.po"}
    shutil.rmtree("skies")
    assert "game.yaml" in saved()
    write_skies()
    assert "game.yaml" in saved()
    save("card.svg", "5 10", "5 11")
    assert saved() == {"card.svg"}


def test_it_follows_a_mod_to_another_game(saved):
    write_game(Path("other"), {})
    save("../storms/mod.yaml", "../skies", "../other")
    assert "mod.yaml" in saved()
    save("../other/cards.csv", "Imp", "Ogre")
    assert saved() == {"cards.csv"}
