"""The three companion kits: other publishers' games, as data and templates only."""

import json
import re
import shutil
from collections import Counter
from fractions import Fraction
from math import comb
from pathlib import Path

import pytest
from support import ROOT, built, only_finding, place, run

from printkit import Settings, check_game, load_game

ORBITAL, PROSPECTEUR, PHOENIX = KITS = "star-scrappers-orbital", "prospecteur", "space-station-phoenix"
SPARES = {"spares": "yes"}
EVERYTHING = {ORBITAL: SPARES | {"blanks": "yes"}, PROSPECTEUR: SPARES, PHOENIX: SPARES}


def copy_of(kit, file, old, new):
    """The kit in a folder of its own, with the pattern `old` replaced in one file."""
    folder = Path(shutil.copytree(ROOT / "data" / kit, "copy"))
    text, count = re.subn(old, new, (folder / file).read_text(encoding="utf-8"))
    assert count == 1
    (folder / file).write_text(text, encoding="utf-8")
    return folder


def without_waivers(kit):
    return copy_of(kit, "game.yaml", r"(?m)^waive:\n(?: .*\n)+", "")


def printed(output):
    """How many of each component a build holds, on all its papers. A back counts as another."""
    papers = [file["paper"] for file in output.manifest["files"]]
    return Counter(piece["component"] for paper in papers for _, piece in output.placed(paper=paper))


def sizes(output, component, paper="white"):
    return {tuple(sorted((entry["width"], entry["height"]))) for _, entry in output.placed(component, paper)}


@pytest.mark.parametrize("optional", [False, True])
@pytest.mark.parametrize("page", ["a4", "letter"])
@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("kit", KITS)
def test_a_strict_check_finds_nothing(kit, lang, page, optional):
    options = [f"--option={name}=yes" for name in EVERYTHING[kit] if optional]
    result = run("check", kit, "--strict", "--json", "--lang", lang, "--page", page, *options)
    assert (result.exit_code, json.loads(result.stdout)) == (0, [])


@pytest.mark.parametrize(("lang", "mark"), [("en", "unofficial"), ("fr", "non officiel")])
@pytest.mark.parametrize("kit", KITS)
def test_every_piece_but_the_tokens_says_unofficial(kit, lang, mark):
    output = built(load_game(kit, lang=lang), players=2, options=EVERYTHING[kit])
    assert mark in output.text(paper="guide")
    for file in output.manifest["files"]:
        for page, piece in output.placed(paper=file["paper"]):
            if piece["component"] not in ("tokens", "track-markers", "vehicles"):
                assert mark in output.text(page, piece, file["paper"]).lower(), piece


@pytest.mark.parametrize(
    ("kit", "option", "added"),
    [
        (ORBITAL, "spares", {"aid", "years", "opponents", "track-markers", "score", "tokens"}),
        (ORBITAL, "blanks", {"modules", "events"}),
        (PROSPECTEUR, "spares", {"vehicles"}),
        (PHOENIX, "spares", {"track"}),
    ],
)
def test_an_option_adds_its_pieces_and_the_guide_names_it(kit, option, added):
    plain, more = built(kit, "plain", players=2), built(kit, "more", players=2, options={option: "yes"})
    assert set(printed(more)) - set(printed(plain)) == added
    assert f"--option {option}=yes" in plain.text(paper="guide")


@pytest.mark.parametrize(
    ("kit", "name", "count"),
    [
        (ORBITAL, "tokens", 117),
        (ORBITAL, "modules/blue", 1),
        (PROSPECTEUR, "vehicles", 36),
        (PHOENIX, "track", 1),
    ],
)
def test_an_optional_piece_prints_when_it_is_named(kit, name, count):
    assert printed(built(kit, players=2, only=(name,))) == {name.partition("/")[0]: count}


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
    output = built(ORBITAL, options=EVERYTHING[ORBITAL])
    actions, year_end = output.texts("aid")[0], output.texts("aid")[-1]
    assert re.findall(r"(?:1–)?\d MC(?! less|;)", actions) == ["6 MC", "4 MC", "1–5 MC", "3 MC"]
    assert "Slide the rest towards 1 MC; do not refill" in actions
    assert "Gain 7 MC" in year_end and "Draw 4, then discard down to 5" in year_end
    assert "You win with 22 VP" in output.texts("opponents")[0]
    assert len(output.placed("tokens")) == 40 + 35 + 15 + 25 + 2
    assert (len(output.placed("track-markers")), sizes(output, "track-markers")) == (2 * 6, {(10, 10)})
    assert (len(output.placed("modules")), len(output.placed("events"))) == (6, 3)
    assert sizes(output, "modules") == sizes(output, "events") == {(63.5, 88.9)}


def test_orbital_is_one_sheet_with_the_market_and_both_solo_games():
    output = built(ORBITAL)
    assert len(output.pdf()) == 2  # its front and its back
    strip = " ".join(output.texts("market-left") + output.texts("market-right"))
    assert "slide them towards 1 MC" in strip and "Do not refill" in strip
    assert re.findall(r"(?<!towards )(\d) MC", strip) == ["5", "4", "3", "2", "1"]
    bot, cards = output.texts("bot")
    assert "builds a module and pays as usual" in bot
    assert "translated from the French rulebook" in cards
    setup, terms = output.texts("setup")
    assert "Play 6 years" in setup and "3 cards for each of 2 opponents" in setup and "22 VP" in setup
    assert "Each colour is scored separately" in terms
    assert "yellow" not in setup and "yellow upgrade" in output.text(paper="guide")


def test_prospecteur_seats_seven_on_seven_papers():
    output = built(load_game(PROSPECTEUR, lang="fr"), options=SPARES)
    papers = [file["paper"] for file in output.manifest["files"] if file["paper"] != "white"]
    assert len(papers) == 7
    for seat, paper in enumerate(papers, 1):
        assert len(output.pdf(paper)) == 1
        assert f"PROSPECTEUR{seat}" in output.texts("aid", paper)[0].replace(" ", "").upper()
        assert sorted(output.texts("vehicles", paper)) == sorted([f"×{n}" for n in range(1, 7)] * 3)
        assert sizes(output, "vehicles", paper) == {(10, 10)}
    assert "le plus grand nombre des 4 matières premières" in output.texts("aid", "green")[0]
    bodies = load_game(PROSPECTEUR).data()["tables"]["bodies"]
    assert [body["total"] for body in bodies] == [6, 5, 4, 5, 7, 8, 12, 0, 0, 14, 16, 20]
    outer_zone, _ = output.placed("mat")[2]
    pluto = {str(20 * factor) for factor in range(1, 7)}
    assert pluto <= set(output.text(outer_zone).split())


def test_prospecteur_keeps_rules_on_the_aid_and_doubts_in_the_guide():
    output = built(PROSPECTEUR, players=2)
    (aid,), (setup,) = output.texts("aid", "green"), output.texts("setup")
    assert "3 vehicles at a time" in aid and "You need not stop on a rendezvous point" in aid
    assert "leads in the most of the 4 kinds" in aid
    assert "Mercury 6 Venus 5 Earth 4 Mars 5 Asteroids 7 Jupiter 8 Saturn 12 Uranus 14" in aid
    assert "rulebook" not in aid + setup
    guide = output.text(paper="guide")
    assert "announces 110 but lists 109" in guide and "forbidding a stop" in guide
    assert sizes(output, "mat") == {(194, 4 * 63)}


@pytest.mark.parametrize(("players", "columns"), [(2, [2]), (4, [4]), (5, [3, 3]), (7, [4, 4])])
def test_each_prospector_has_a_running_total(players, columns):
    sheets = built(PROSPECTEUR, players=players, only=("score",)).texts("score")
    assert [sheet.count("Total so far") for sheet in sheets] == columns
    assert "the lowest total starts the next round" in sheets[0] and "cost of living" in sheets[0]


def chances(sides):
    """The odds card's figures for a symbol on so many sides: at least 1, 2 or 3 of it, on up to 8 dice."""
    one = Fraction(sides, 6)
    exact = (
        100 * sum(comb(dice, n) * one**n * (1 - one) ** (dice - n) for n in range(wanted, dice + 1))
        for wanted in (1, 2, 3)
        for dice in range(wanted, 9)
    )
    return [f"{float(number):.{1 if number < 0.5 else 0}f}" for number in exact]


def test_phoenix_computes_its_odds_and_shares():
    output = built(PHOENIX, options=SPARES)
    assert re.findall(r"([\d.]+)%", output.texts("odds")[0]) == chances(2) + chances(1)
    assert "2 7 2 3 5 1 4 3 –" in output.texts("pad")[0]
    (track,) = output.texts("track")
    assert "At 40, the end begins" in track
    assert set(map(int, re.findall(r"\d+", track))) == set(range(70))


def test_phoenix_says_that_a_ship_costs_gems():
    aid = built(PHOENIX, only=("aid",)).texts("aid")[0]
    assert "Pay its gem cost" in aid and "repeat any trade within that limit" in aid


@pytest.mark.parametrize("players", [2, 3, 4])
def test_phoenix_pads_have_a_sheet_of_their_own(players):
    pages = [
        [piece["component"] for piece in page["pieces"]] for page in built(PHOENIX, players=players).pages()
    ]
    assert [page for page in pages if "pad" in page] == [["pad", "pad"]]


def test_the_odds_follow_the_die():
    folder = copy_of(PHOENIX, "figures.yaml", r"(?s)roll: 1-2(.*)roll: 3-4", r"roll: 1-3\1roll: 4")
    assert re.findall(r"\d+%", built(folder).texts("odds")[0])[:2] == ["50%", "75%"]
