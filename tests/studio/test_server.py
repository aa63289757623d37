"""The studio's server and its quick path, without a browser."""

import io
import json
import re
import shutil
import signal
import socket
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image
from support import run, write_files
from support.studio import PATIENCE, Client, read_until, running, save, serving

from printkit.studio import workspace
from printkit.studio.choice import Shelf

on_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals, and a folder that can vanish")


def is_current(state):
    return state["current"]


def piece(state, key):
    return next((piece for piece in state["pieces"] if piece["key"] == key), {})


def test_only_its_own_page_is_answered(studio):
    own = f"127.0.0.1:{studio.port}"
    for headers in (
        {"Host": f"other.example:{studio.port}"},
        {"Host": f"{own}.other.example"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ):
        for path in ("/api/games", "/files/white.pdf?game=skies", "/static/app.js"):
            assert studio.get(path, headers).status == 403, (path, headers)
    assert studio.site.workspaces == {}
    for headers in ({}, {"Origin": f"http://{own}"}, {"Host": f"localhost:{studio.port}"}):
        assert studio.get("/api/games", headers).status == 200
    assert "default-src 'self'" in studio.get("/print").getheader("Content-Security-Policy")
    assert studio.get("/api/games", method="POST").status == 405


@pytest.mark.slow
def test_only_what_was_built_is_served(studio):
    write_files(Path(), {"skies/notes.pdf": "private", "notes.pdf": "private"})
    assert studio.get("/files/white.pdf?game=skies").body.startswith(b"%PDF")
    picture = studio.until(is_current)["built"]["files"][0]["picture"]
    assert studio.get(f"/pictures/{picture}/0/240.png").body.startswith(b"\x89PNG")
    for path in (
        "/files/notes.pdf",
        "/files/game.yaml",
        "/files/../notes.pdf",
        "/files/..%2Fnotes.pdf",
        "/static/../server.py",
        "/static/..%2Fserver.py",
        "/fonts/notes.ttf",
        "/skies/game.yaml",
        "/pictures/notes/0/240.png",
        f"/pictures/{picture}/999/240.png",
    ):
        assert studio.get(f"{path}?game=skies").status == 404, path
    assert not Path("output").exists()


def test_unoffered_games_and_wrong_options_are_refused():
    shutil.copytree("skies", "private/skies")
    with serving() as studio:
        for choice, words in {
            "game=private/skies": "does not offer",
            "game=skies&mod=private/skies": "does not offer",
            "game=": "does not offer",
            "game=skies&players=two": "not a number",
            "game=skies&page=huge": "huge",
        }.items():
            response = studio.get(f"/api/state?{choice}")
            assert response.status == 400 and words in json.loads(response.body)["refusal"]


def test_copies_of_a_game_are_told_apart():
    shutil.copytree("skies", "mine")
    offers = Shelf([]).offers
    assert [offers[name].title for name in ("skies", "mine", "storms")] == [
        "Skies (skies)",
        "Skies (mine)",
        "Storms",
    ]


@pytest.mark.slow
def test_a_game_with_errors_has_no_download_and_no_marks_in_its_pictures(studio):
    studio.until(is_current)
    save("cards.csv", "imp,Imp", "imp,Imp {nothing}")
    state = studio.until(lambda state: state["tally"]["error"] and not state["busy"])
    assert studio.get("/files/white.pdf?game=skies").status == 409
    image = Image.open(
        io.BytesIO(studio.get(f"/pictures/{piece(state, 'cards/imp')['picture']}/0/480.png").body)
    )
    assert all(red == green for _, (red, green, _) in image.convert("RGB").getcolors(100_000))


def test_pieces_are_shown_before_the_first_build(studio):
    with workspace._ONE_BUILD:
        state = studio.until(lambda state: piece(state, "boats"), "game=skies&gallery")
    assert state["built"] is None


@pytest.mark.slow
def test_the_last_of_many_saves_wins(studio):
    states = studio.states()
    next(filter(is_current, states))
    for fish in range(5, 12):
        save("weather.yaml", f"fish: {fish}}}", f"fish: {fish + 1}}}")
        next(states)
    studio.until(lambda state: state["current"] and piece(state, "weather/sun")["words"] == "12")
    run("build", "skies", "-o", "out")
    assert studio.get("/files/white.pdf?game=skies").body == Path("out/white.pdf").read_bytes()


@pytest.mark.slow
def test_choices_that_were_left_are_dropped_and_come_back(studio, monkeypatch):
    # The workspaces' clock stands still, so that none is left however long the requests take.
    now = time.monotonic()
    monkeypatch.setattr(workspace, "time", SimpleNamespace(monotonic=lambda: now))
    for margin in range(5):
        studio.get(f"/api/state?game=skies&margin={margin}mm")
    shown = list(studio.site.workspaces.values())
    assert len(shown) == 5
    for shown_workspace in shown:
        shown_workspace.asked_at -= 20 * PATIENCE
    studio.until(is_current)
    assert len(studio.site.workspaces) == 3
    shown[0].watcher.join(PATIENCE)
    assert not shown[0].watcher.is_alive()
    for margin in (0, 4):
        assert studio.until(is_current, f"game=skies&margin={margin}mm")["built"]


@pytest.mark.slow
def test_a_broken_back_keeps_its_one_picture(studio):
    before = [(piece["key"], piece["picture"]) for piece in studio.until(is_current)["pieces"]]
    save("back.svg", "<circle", "{{ row.nothing }}<circle")
    state = studio.until(lambda state: state["tally"]["error"] and not state["busy"])
    assert [(piece["key"], piece["picture"]) for piece in state["pieces"]] == before
    assert piece(state, "cards#back")["stale"]


def test_a_busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("studio", "skies", "--no-browser", "--port", port)
    assert result.exit_code == 1
    assert f"port {port} is in use" in result.stderr and "--port" in result.stderr


@pytest.mark.slow
@on_posix
def test_a_missing_browser_a_deleted_folder_and_ctrl_c():
    shutil.copytree("skies", "spare")
    no_browser = dict.fromkeys(("PATH", "BROWSER", "DISPLAY", "WAYLAND_DISPLAY", "TERM"), "")
    with running("studio", "--port", "0", folder="skies", **no_browser) as process:
        said = read_until(process, "no browser could be started")
        studio = Client(int(re.search(r"open http://127\.0\.0\.1:(\d+)/", said)[1]))
        pieces = studio.until(is_current, "game=.")["pieces"]
        shutil.rmtree("skies")
        state = studio.until(lambda state: "is gone" in str(state["findings"]), "game=.")
        assert [piece["picture"] for piece in state["pieces"]] == [piece["picture"] for piece in pieces]
        assert studio.get("/api/games").status == 200
        Path("spare").rename("skies")
        studio.until(is_current, "game=.")
        save("cards.csv", "Card 1", "Card I")
        studio.until(lambda state: state["busy"] or piece(state, "cards/c1")["words"] == "Card I", "game=.")
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE) == 0
        assert "Traceback" not in process.stdout.read()
