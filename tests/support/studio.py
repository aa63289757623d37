"""A small game, a studio that serves it on loopback, and a browser."""

import http.client
import json
import os
import shutil
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode

import pytest
import uvicorn
import xlsxwriter

from printkit.studio.choice import Shelf
from printkit.studio.server import Studio
from support import lacking, svg, write_files

# Seconds. No test waits this long unless it fails.
PATIENCE = 90
CARDS = "id,name\nimp,Imp\nelf,Élan\n" + "".join(f"c{n},Card {n}\n" for n in range(30))
CATALOGUE = 'msgctxt "cards/imp/name"\nmsgid "Imp"\nmsgstr "Lutin"\n'
FILES = {
    "game.yaml": """format: 1
title: Skies
players: {min: 2, max: 3}
papers: [green, red, blue]
options:
  supply: {choices: [full, starter], default: full}
tables:
  cards: {file: cards.csv, translate: [name]}
  weather: weather.yaml
  ships: ships.xlsx
components:
  cards: {template: card.svg, back: back.svg, each: cards}
  weather: {template: weather.svg, each: weather}
  ships: {template: ship.svg, each: ships}
  boats: {template: boat.svg, paper: player, copies: 2}
rules:
  weather: {check: dice, dice: 2d6, rolls: tables.weather.*.roll}
""",
    "cards.csv": CARDS,
    "weather.yaml": "rain: {roll: 2-9, fish: 1}\nsun: {roll: 10-12, fish: 5}\n",
    "card.svg": svg('<text data-box="5 10 53 12">{{ row.name }}</text>'),
    "back.svg": svg('<circle cx="30" cy="44" r="9"/>'),
    "weather.svg": svg('<text x="5" y="10">{{ row.fish }}</text>', 30, 30),
    "ship.svg": svg('<text x="5" y="10">{{ row.cost }}</text>', 30, 30),
    "boat.svg": svg('<text x="5" y="10">{{ player.number }}</text>', 20, 20),
    "locales/fr.po": CATALOGUE,
}
MOD = (
    "format: 1\ntitle: Storms\nextends: ../skies\nset: {tables.weather.rain.fish: 3}\nremove: "
    "[tables.cards.elf]\n"
)


def write_ships(cost):
    with xlsxwriter.Workbook("skies/ships.xlsx") as book:
        sheet = book.add_worksheet("Ships")
        for number, row in enumerate([("id", "cost"), ("sloop", cost), ("barge", 9)]):
            sheet.write_row(number, 0, row)


def write_skies():
    write_files(Path("skies"), FILES)
    write_files(Path("storms"), {"mod.yaml": MOD})
    write_ships(4)


def save(name, old, new, by_rename=False):
    path = Path("skies", name)
    text = path.read_text(encoding="utf-8")
    assert old in text
    target = path.with_name(f"{path.name}.tmp") if by_rename else path
    target.write_text(text.replace(old, new), encoding="utf-8")
    target.replace(path)


class Client:
    def __init__(self, port, site=None):
        self.port, self.site, self.url = port, site, f"http://127.0.0.1:{port}"

    def get(self, path, headers=None, method="GET", body=None):
        """The path goes out as it is written."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            response.body = response.read()
            return response
        finally:
            connection.close()

    def games(self):
        return json.loads(self.get("/api/games").body)

    def ask(self, question, choice="game=skies", **given):
        response = self.get(f"/api/ask/{question}?{choice}&{urlencode(given)}")
        assert response.status == 200, response.body
        return json.loads(response.body) if "json" in response.getheader("Content-Type") else response.body

    def post(self, action, choice="game=skies", upload=None, **given):
        """Do what the page does, and return the response."""
        query, body = ("", json.dumps(given)) if upload is None else (urlencode(given), upload)
        headers = {"X-Printkit-Token": self.games()["token"]}
        return self.get(f"/api/do/{action}?{choice}&{query}", headers, "POST", body)

    def do(self, action, choice="game=skies", upload=None, **given):
        response = self.post(action, choice, upload, **given)
        assert response.status == 200, response.body
        return json.loads(response.body) if "json" in response.getheader("Content-Type") else response.body

    def states(self, choice="game=skies"):
        after, silences, state = "", 0, {}
        while silences < PATIENCE / 2:
            response = self.get(f"/api/state?{choice}&after={after}")
            if response.status == 204:
                silences += 1
                continue
            state = json.loads(response.body)
            after = state["version"]
            yield state
        pytest.fail(f"the studio has no more news after {state | {'pieces': None}}")

    def until(self, condition, choice="game=skies"):
        return next(filter(condition, self.states(choice)))


@contextmanager
def serving(game="skies"):
    site = Studio(Shelf([game]), [("game", game)])
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        server = uvicorn.Server(uvicorn.Config(site.app(port), log_config=None, ws="none"))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield Client(port, site)
        finally:
            site.is_closing = server.should_exit = True
            thread.join(PATIENCE)


@contextmanager
def running(*arguments, folder=".", **environment):
    """The command as a process of its own, with both its streams as `stdout`."""
    with subprocess.Popen(
        [sys.executable, "-m", "printkit", *arguments],
        cwd=folder,
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        watchdog = threading.Timer(3 * PATIENCE, process.kill)
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            process.kill()


def read_until(process, words):
    text = ""
    for line in process.stdout:
        text += line
        if words in line:
            return text
    pytest.fail(f"it ended without saying {words!r}:\n{text}")


@contextmanager
def real_browser():
    from playwright.sync_api import sync_playwright

    try:
        playwright = sync_playwright().start()
    except Exception:  # Its driver cannot run under Wine, and says so with a bare Exception.
        lacking("a system on which Playwright runs")
    try:
        yield _launch(playwright)
    finally:
        playwright.stop()


def _launch(playwright):
    if firefox := os.environ.get("PRINTKIT_FIREFOX"):
        return playwright.firefox.launch(channel="moz-firefox", executable_path=firefox)
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    for path in (*filter(None, found), playwright.chromium.executable_path):
        if Path(path).exists():
            return playwright.chromium.launch(executable_path=path)
    lacking("Chromium")
