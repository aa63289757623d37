"""The guide is a plan: its first page says what to buy, load and leave, and its figures match the sheets."""

import json
import re

import pytest
from pypdfium2 import raw
from support import MM, built, svg
from support.sheets import inked, pieces_game

from printkit import load_game

NINE = "ABCDEFGHI"
SUPPLY = (
    "**{count} Spielsteine in der Farbe jeder Person**, höchstens acht Millimeter breit. Kleine Holzwürfel, "
    "Bügelperlen oder getrocknete Hülsenfrüchte genügen vollkommen."
)


def with_keys(folder, **keys):
    path = folder / "game.yaml"
    path.write_text(json.dumps(json.loads(path.read_text()) | keys))
    return folder


def pages(output):
    return [output.text(number, paper="guide") for number in range(len(output.pdf("guide")))]


@pytest.fixture
def factions(game):
    """Six factions for two to four players, with a sheet of cards and two boards for each faction."""
    folder = pieces_game(game, ids="ABCDEF", cards=(63, 88, {}), boards=(180, 80, {"paper": "player"}))
    return with_keys(folder, players={"min": 2, "max": 4}, seats="ids")


@pytest.mark.parametrize(
    ("size", "keys", "settings", "cuts"),
    [
        ((63, 88), {}, {}, "8 cuts 1.8 m"),  # Four cuts of 189 mm cross four of 264 mm.
        ((60, 80), {}, {"gap": 2}, "12 cuts 2.6 m"),  # Six cuts of 184 mm cross six of 244 mm.
        ((63, 88), {"back": True}, {}, "8 cuts 1.8 m"),
        ((63, 88), {"copies": 2}, {}, "16 cuts 3.6 m"),
        ((63, 88), {"shape": "circle"}, {}, "17 cuts 4 m"),  # Each oval adds 239 mm.
    ],
)
def test_cuts_in_line_count_once(game, size, keys, settings, cuts):
    first = pages(built(pieces_game(game, ids=NINE, cards=(*size, keys)), **settings))[0]
    assert f"{9 * keys.get('copies', 1)} pieces to cut out {cuts} in all" in first


def test_the_time_is_called_an_estimate_and_follows_the_documented_rates(game):
    first = pages(built(pieces_game(game, ids=NINE, cards=(63, 88, {"copies": 10}))))[0]
    # 300 + 60 + 10 * 15 + 80 * 5 + 18.12 * 30 + 90 seconds are 25.7 minutes.
    assert "About 30 min to make: an estimate" in first


def test_only_the_players_colours_are_counted(factions):
    output = built(factions, players=3)
    first, own = pages(output)[0], len(output.pdf("green"))
    assert f"for 3 players: {len(output.pdf()) + 3 * own} sheets" in first and "24 pieces" in first
    assert "Print only 3 of these 6 colours" in first and "The colour of each player, 3 in all" in first


def test_chosen_seats_leave_no_choice_and_seats_that_share_a_file_all_count(factions):
    assert "only" not in pages(built(factions, "two", papers=["red", "blue"]))[0].partition("Print Load")[0]
    first = pages(built(factions, players=2, stock="white"))[0]
    assert "42 pieces" in first and "hold 6 players’ sets, and you need only 2" in first
    assert re.search(r"--papers \w+=green,\w+=red", first)


def test_card_stock_is_counted_apart_and_its_sheets_are_named(game):
    folder = pieces_game(game, ids=NINE, cards=(63, 88, {"back": True}), mats=(190, 270, {}))
    output = built(folder)
    first, page = pages(output)[0], output.placed("cards")[0][0]
    assert "80 g/m². White: 9 sheets." in first and "takes no card. White: 1 sheet." in first
    assert f"card stock for sheet {page // 2 + 1} (pages {page + 1}–{page + 2})" in first


def test_only_the_sheets_with_backs_are_reloaded(game):
    folder = pieces_game(game, ids=NINE, mats=(190, 270, {}), cards=(63, 88, {"back": True, "copies": 2}))
    output = built(folder, sides="separate")
    fronts, backs = (
        sorted({page + 1 for page, entry in output.placed("cards") if face in output.text(page, entry)})
        for face in ("front", "back")
    )
    assert (
        f"fronts (pages 1–11). Turn and reload sheets {fronts[0]}–{fronts[1]}, "
        f"and then print the backs (pages {backs[0]}–{backs[1]})."
    ) in " ".join(pages(output))


def test_a_preset_is_offered_or_named(game):
    presets = {"first-game": {"title": "First game", "about": "It has **no** spares."}}
    folder = with_keys(pieces_game(game, cards=(63, 88, {})), presets=presets)
    assert "a preset: printkit build game --preset first-game (First game)" in pages(built(folder))[0]
    first = pages(built(folder, "chosen", preset="first-game"))[0]
    assert "Preset: First game. It has no spares." in first and "--preset" not in first
    assert "preset" not in pages(built(folder, "reprint", only=["cards"]))[0]


def test_what_can_wait_is_named_with_the_sheets_that_hold_nothing_else(game):
    folder = pieces_game(game, board=(190, 270, {}), spare_mats=(190, 270, {"can_wait": True, "copies": 2}))
    output = built(folder)
    one, other = (page + 1 for page, _ in output.placed("spare_mats"))
    assert f"start: Spare mats. In white.pdf, you can leave sheets {one}–{other} for" in pages(output)[0]
    assert "can wait" not in pages(built(folder, "reprint", only=["spare_mats"]))[0]


@pytest.mark.parametrize("supply", ["full", "starter"])
def test_a_supply_whose_count_is_nought_is_left_out(game, supply):
    folder = with_keys(
        pieces_game(game, cards=(63, 88, {})),
        options={"supply": {"choices": ["full", "starter"]}},
        supplies=[{"text": "A notepad.", "count": "1 if options.supply == 'starter' else 0"}],
    )
    assert ("A notepad." in pages(built(folder, options={"supply": supply}))[0]) == (supply == "starter")


@pytest.mark.parametrize("page", ["a4", "letter"])
def test_ten_long_supplies_in_german_keep_the_plan_on_its_page(factions, page):
    with_keys(factions, language="de", supplies=[{"text": SUPPLY, "count": "players"}] * 10)
    (factions / "rulebook.md").write_text("# Regeln\n\nZiehe eine Karte.\n")
    first = pages(built(load_game(factions), page=page))[0]
    assert first.count("4 Spielsteine") == 10 and "purple.pdf" in first and "rulebook.pdf" in first


@pytest.mark.parametrize("kinds", [1, 4, 5, 9, 13, 22, 26])
@pytest.mark.parametrize("page", ["a4", "letter"])
def test_no_page_is_mostly_empty(game, kinds, page):
    folder = pieces_game(game, **{f"deck{number}": (63, 88, {}) for number in range(kinds)})
    output = built(folder, page=page)
    for number in range(len(output.pdf("guide"))):
        image = output.image(number, paper="guide", per_mm=2)
        above_the_footer = image.crop((0, 0, image.width, image.height - 40))
        assert inked(above_the_footer, 2).bottom > image.height / 2 * 0.5


@pytest.mark.parametrize("transform", ["translate(0 88) rotate(-90)", "translate(63 0) rotate(90)"])
def test_a_card_that_is_drawn_on_its_side_stands_upright(game, transform):
    folder = pieces_game(game, cards=(63, 88, {}))
    words = f'<g transform="{transform}"><text x="9" y="20" font-size="9">Ж</text></g>'
    (folder / "cards-front.svg").write_text(svg(words, 63, 88), encoding="utf-8")
    pdf = built(folder).pdf("guide")
    text = pdf[len(pdf) - 1].get_textpage()
    assert raw.FPDFText_GetCharAngle(text, text.search("Ж").get_next()[0]) == pytest.approx(0, abs=0.01)


def test_a_language_that_reads_from_the_right_starts_its_rows_there(game):
    page = built(with_keys(pieces_game(game, cards=(63, 88, {})), language="he")).pdf("guide")[0]
    text = page.get_textpage()
    assert text.get_charbox(text.search("white.pdf").get_next()[0])[0] > 105 * MM
