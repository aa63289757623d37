"""The three companion kits: other publishers' games, as data and templates only."""

import json
import re
import shutil
from pathlib import Path

import pytest
from support import ROOT, built, only_finding, place, run

from printkit import Settings, check_game, load_game

ORBITAL, PROSPECTEUR, PHOENIX = KITS = "star-scrappers-orbital", "prospecteur", "space-station-phoenix"


def copy_of(kit, file, old, new):
    """The kit in a folder of its own, with the pattern `old` replaced in one file."""
    folder = Path(shutil.copytree(ROOT / "data" / kit, "copy"))
    text, count = re.subn(old, new, (folder / file).read_text(encoding="utf-8"))
    assert count == 1
    (folder / file).write_text(text, encoding="utf-8")
    return folder


def without_waivers(kit):
    return copy_of(kit, "game.yaml", r"(?m)^waive:\n(?: .*\n)+", "")


@pytest.mark.parametrize("page", ["a4", "letter"])
@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("kit", KITS)
def test_a_strict_check_finds_nothing(kit, lang, page):
    result = run("check", kit, "--strict", "--json", "--lang", lang, "--page", page)
    assert (result.exit_code, json.loads(result.stdout)) == (0, [])


@pytest.mark.parametrize(("lang", "mark"), [("en", "unofficial"), ("fr", "non officiel")])
@pytest.mark.parametrize("kit", KITS)
def test_every_piece_but_the_tokens_says_unofficial(kit, lang, mark):
    output = built(load_game(kit, lang=lang), players=2)
    assert mark in output.text(paper="guide")
    for file in output.manifest["files"]:
        for page, piece in output.placed(paper=file["paper"]):
            if piece["component"] not in ("tokens", "vehicles"):
                assert mark in output.text(page, piece, file["paper"]).lower(), piece


def test_the_engine_names_no_kit_and_builds_none_by_default():
    files = [ROOT / "data" / "default.txt", *(ROOT / "printkit").rglob("*.py")]
    names = re.compile("scrappers|prospecteur|phoenix", re.I)
    assert [file for file in files if names.search(file.read_text(encoding="utf-8"))] == []


def test_without_its_waiver_prospecteur_is_a_card_short():
    finding = only_finding(without_waivers(PROSPECTEUR))
    assert (finding.code, place(finding)[0]) == ("total", "cards.csv")
    assert "109" in finding.message and "110" in finding.message


def test_without_its_waiver_orbital_has_a_yellow_upgrade():
    folder = without_waivers(ORBITAL)
    finding = only_finding(folder)
    file, line = place(finding)
    assert "yellow" in finding.message
    assert "module: yellow" in (folder / file).read_text(encoding="utf-8").splitlines()[line - 1]


@pytest.mark.parametrize(
    ("kit", "file", "old", "new", "code"),
    [
        (ORBITAL, "pieces.yaml", "module: blue", "module: teal", "unknown-id"),
        (ORBITAL, "pieces.yaml", "kind: damage, count: 15", "kind: damage, count: 14", "rule"),
        (PROSPECTEUR, "bodies.csv", "4,0,4,4,12", "4,0,4,3,12", "rule"),
        (PHOENIX, "figures.yaml", "roll: 3-4", "roll: 3", "dice-gap"),
        (PHOENIX, "values.yaml", "track: 69", "track: 40", "short-track"),
    ],
)
def test_a_new_slip_is_found(kit, file, old, new, code):
    assert code in [finding.code for finding in check_game(copy_of(kit, file, old, new), Settings())]


def test_orbital_prints_its_prices_tokens_and_blank_cards():
    output = built(ORBITAL)
    actions, year_end = output.texts("aid")[0], output.texts("aid")[-1]
    assert re.findall(r"(?:1–)?\d MC(?! less)", actions) == ["6 MC", "4 MC", "1–5 MC", "3 MC"]
    assert "Gain 7 MC" in year_end and "Draw 4, then discard down to 5" in year_end
    assert "You win with 22 VP" in output.texts("opponents")[0]
    assert len(output.placed("tokens")) == 40 + 35 + 15 + 25 + 2
    cards = [piece for _, piece in output.placed("modules") + output.placed("events")]
    assert len(cards) == 12
    assert {tuple(sorted((card["width"], card["height"]))) for card in cards} == {(63.5, 88.9)}


def test_prospecteur_seats_seven_on_seven_papers():
    output = built(load_game(PROSPECTEUR, lang="fr"))
    papers = [file["paper"] for file in output.manifest["files"] if file["paper"] != "white"]
    assert len(papers) == 7
    for seat, paper in enumerate(papers, 1):
        assert f"PROSPECTEUR{seat}" in output.texts("aid", paper)[0].replace(" ", "").upper()
        assert sorted(output.texts("vehicles", paper)) == sorted([f"×{n}" for n in range(1, 7)] * 3)
    bodies = load_game(PROSPECTEUR).data()["tables"]["bodies"]
    assert [body["total"] for body in bodies] == [6, 5, 4, 5, 7, 8, 12, 0, 0, 14, 16, 20]
    outer_zone, _ = output.placed("mat")[2]
    pluto = {str(20 * factor) for factor in range(1, 7)}
    assert pluto <= set(output.text(outer_zone).split())


def test_phoenix_computes_its_odds_and_shares():
    output = built(PHOENIX)
    shares = re.findall(r"(\d+)%", output.texts("odds")[0])
    assert shares == [
        str(round(100 - 100 * (1 - sides / 6) ** n)) for sides in (2, 2, 1, 1) for n in range(1, 9)
    ]
    assert "2 7 2 3 5 1 4 3 1" in output.texts("pad")[0]
    (track,) = output.texts("track")
    assert "At 40, the end begins" in track
    assert set(map(int, re.findall(r"\d+", track))) == set(range(70))


def test_the_odds_follow_the_die():
    folder = copy_of(PHOENIX, "figures.yaml", r"(?s)roll: 1-2(.*)roll: 3-4", r"roll: 1-3\1roll: 4")
    assert re.findall(r"\d+%", built(folder).texts("odds")[0])[:2] == ["50%", "75%"]
