"""Each user's job, from its start to the file that is handed over, in real Chromium."""

import io
import re
import shutil
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect
from support import Output, run, svg, write_files
from support.browser import (
    answer,
    downloaded,
    drop,
    expect_loaded,
    pictures,
    piece,
    settled,
    tab,
    value,
    visit,
)
from support.studio import save

from printkit import load_game

pytestmark = pytest.mark.browser


def text_of(name):
    return Path(name).read_text(encoding="utf-8")


def pages_of(path):
    with pypdfium2.PdfDocument(path.read_bytes()) as document:
        return [page.get_textpage().get_text_bounded() for page in document]


def printed(page):
    return page.locator(".detail img, .desk .paper img").last


def test_a_modder_changes_a_game_that_is_not_theirs_and_hands_it_over(page):
    assert run("pack", "skies").exit_code == 0
    shutil.rmtree("skies")
    visit(page, "/pieces?game=skies.zip&piece=weather/sun")
    page.locator(".spot").click()
    page.keyboard.type("42\n")
    answer(page, "Big fish")
    expect(printed(page)).to_have_attribute("alt", "42")
    assert (
        text_of("big-fish/mod.yaml")
        == "format: 1\nextends: '../skies.zip'\nset:\n  tables.weather.sun.fish: 42\n"
    )
    piece(page, "cards/imp").click()
    page.get_by_role("button", name="Copy").click()
    answer(page, "Orc")
    expect(printed(page)).to_have_attribute("alt", "Orc")
    tab(page, "Changes")
    expect(page.locator(".changes tbody th")).to_have_text(["cards › orc", "weather › sun › fish"])
    page.get_by_role("link", name="Print the 2 changed pieces").click()
    settled(page)
    sheets = " ".join(pages_of(downloaded(page, "Download white.pdf")))
    assert "Orc" in sheets and "42" in sheets and "Imp" not in sheets
    tab(page, "Hand over")
    page.get_by_label("Author").fill("Ana")
    page.keyboard.press("Tab")
    drop(page.locator("main"), "From Ana.zip", downloaded(page, "Download the zip", "button").read_bytes())
    expect(page).to_have_url(re.compile("/changes.*mod=from-ana"))
    expect(page.locator("h1")).to_have_text("2 changes")
    assert "author: Ana" in text_of("from-ana/mod.yaml")
    page.locator(".changes tr", has_text="orc").get_by_role("button", name="Revert").click()
    expect(page.locator("h1")).to_have_text("1 change")


def test_quick_inputs_in_a_table_all_hold_and_are_undone(page):
    before = text_of("skies/cards.csv")
    visit(page, "/tables?game=skies&table=cards")
    value(page, "tables.cards.c0.name").select_text()
    page.keyboard.type("One\nTwo words\nThree\n")
    value(page, "tables.cards.c0.name").press("End")
    page.keyboard.type(" more", delay=250)
    settled(page)
    names = [row["name"] for row in load_game("skies").data()["tables"]["cards"]]
    assert names[2:6] == ["One more", "Two words", "Three", "Card 3"]
    while page.get_by_role("button", name="Undo").is_enabled():
        page.get_by_role("button", name="Undo").click()
        settled(page)
    assert text_of("skies/cards.csv") == before
    expect(value(page, "tables.cards.c0.name")).to_have_value("Card 0")


def test_a_save_from_outside_meets_what_is_being_typed(page):
    save("game.yaml", "rules:", "schema: {tables: {weather: {roll: roll, fish: integer}}}\nrules:")
    visit(page, "/tables?game=skies&table=weather")
    fish = value(page, "tables.weather.sun.fish")
    fish.fill("7x")
    expect(page.locator(".refused")).to_contain_text("whole number")
    save("weather.yaml", "fish: 5}", "fish: 9}")
    save("weather.yaml", "fish: 1}", "fish: 2}")
    expect(value(page, "tables.weather.rain.fish")).to_have_value("2")
    expect(fish).to_have_value("7x")
    fish.fill("7")
    expect(page.locator(".grid")).to_contain_text("The file now says: 9")
    assert "fish: 9" in text_of("skies/weather.yaml")
    fish.press("ArrowUp")
    settled(page)
    assert text_of("skies/weather.yaml") == "rain: {roll: 2-9, fish: 2}\nsun: {roll: 10-12, fish: 8}\n"


def test_inputs_follow_the_schema(page):
    schema = "{roll: roll, fish: integer, sign: icon, then: optional ref weather, wet: boolean, "
    schema += "cards: list of ref cards}"
    save("game.yaml", "rules:", f"schema: {{tables: {{weather: {schema}}}}}\nrules:")
    more = "sign: mdi-star, wet: true, cards: [imp]}"
    Path("skies/weather.yaml").write_text(f"rain: {{roll: 2-12, fish: 1, {more}\n", encoding="utf-8")
    visit(page, "/pieces?game=skies&piece=weather/rain")
    value(page, "tables.weather.rain.wet").select_option("No")
    page.get_by_role("button", name="Add", exact=True).click()
    value(page, "tables.weather.rain.cards").last.select_option("Élan")
    page.get_by_role("button", name="Show all").click()
    value(page, "tables.weather.rain.then").select_option("rain")
    page.get_by_role("button", name="Choose an icon").click()
    page.keyboard.type("umbrella beach")
    expect_loaded((icon := page.get_by_role("button", name="mdi-umbrella-beach", exact=True)).locator("img"))
    icon.click()
    settled(page)
    more = "sign: mdi-umbrella-beach, wet: false, cards: [imp, elf], then: rain}"
    assert text_of("skies/weather.yaml") == f"rain: {{roll: 2-12, fish: 1, {more}\n"
    piece(page, "ships/barge").click()
    expect(page.locator(".why")).to_have_text("Edit this in skies/ships.xlsx, sheet 'Ships', cell B3.")


def test_a_translator_starts_a_language_and_hands_it_over(page):
    cards = 'id,name,n\nimp,Imp,1\nelf,"{n} {n|elf|elves}",3\n'
    write_files(Path("skies"), {"cards.csv": cards, "rulebook.md": "# Rules\n\nEach Imp flies.\n"})
    visit(page, "/translate?game=skies")
    page.get_by_role("button", name="Start a language").click()
    answer(page, "Polish")
    expect(page.get_by_label("Imp", exact=True)).to_be_focused()
    page.keyboard.type("Chochlik\n{m} elfy")
    expect(page.locator(".about .refused[role=alert]")).to_contain_text("{m}")
    expect(page.locator(".about")).to_contain_text("1 | 2, 3, 4 | 0, 5, 6")
    assert "{m}" not in text_of("skies/locales/pl.po")
    page.locator("textarea:focus").fill("{n} {n|elf|elfy|elfów}" + " za długo" * 30)
    expect(page.locator(".entries .finding")).to_contain_text("too many")
    page.locator("textarea:focus").fill("{n} {n|elf|elfy|elfów}")
    expect(printed(page)).to_have_attribute("alt", "3 elfy")
    expect(page.locator(".desk img").first).to_have_attribute("alt", "3 elves")
    expect(page.locator(".index li").first).to_contain_text("2 / 2")
    page.keyboard.press("Enter")
    page.keyboard.type("Zasady\n")
    expect(page.locator(".terms")).to_have_text("Imp → Chochlik")
    page.keyboard.type('Każdy "Chochlik" lata.\n')
    settled(page)
    tab(page, "Hand over")
    shutil.copy(downloaded(page, "Download the zip", "button"), "sent.zip")
    assert run("build", "sent.zip", "--lang", "pl", "-o", "out").exit_code == 0
    assert [text.strip() for text in Output("out").texts("cards") if text.strip()] == ["Chochlik", "3 elfy"]
    assert re.search("Zasady.*Każdy .Chochlik. lata", Output("out").text(paper="rulebook"), re.DOTALL)


def test_a_proofreader_signs_asks_and_corrects_by_keyboard(page):
    visit(page, "/proofread?game=skies&mod=storms")
    expect(page.locator(".standing")).to_have_text("Not checked")
    Image.new("RGB", (60, 80), "red").save(scan := io.BytesIO(), "PNG")
    drop(page.locator(".desk"), "scan.png", scan.getvalue(), "image/png")
    expect_loaded(page.get_by_alt_text("The original"))
    page.keyboard.press("s")
    answer(page, "Ana")
    for name in ("Card 0", "Card 1"):
        expect(page.locator(".value textarea")).to_have_value(name)
        page.keyboard.press("s")
    expect(page.locator(".desk h2")).to_have_text("Card 2")
    expect(page.locator(".remarks")).to_be_visible()
    page.keyboard.press("q")
    answer(page, "Why <b>two</b>?")
    expect(page.locator(".comment.open")).to_contain_text("Why <b>two</b>?")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".standing")).to_contain_text("Checked by Ana")
    value(page, "tables.cards.c1.name").fill("Card I")
    expect(page.locator(".standing")).to_have_text("Changed since Ana checked it")
    for show, name in (("changed", "Card I"), ("queried", "Card 2")):
        page.select_option("[name=show]", show)
        expect(page.locator(".items a span")).to_have_text([name])
    said = run("review", "storms").stdout
    assert "2 of " in said and "Card 1 -> Card I" in said and "Open query on cards/c2, by Ana" in said
    tab(page, "Hand over")
    page.get_by_role("button", name="Write it into skies").click()
    expect(page).to_have_url(re.compile(r"/changes\?game=skies$"))
    assert "Card I" in text_of("skies/cards.csv") and "by: Ana" in text_of("skies/review.yaml")


def test_a_player_prints_a_first_game_a_sheet_and_a_few_pieces(page):
    save(
        "game.yaml",
        "tables:",
        "presets: {first: {title: A first game, players: 2, papers: [white]}}\ntables:",
    )
    visit(page, "/")
    page.get_by_role("link", name="A first game").click()
    settled(page)
    expect(page.locator(".stacks li")).to_have_count(1)
    expect(page.locator(".file h2").first).to_contain_text("Print guide")
    page.select_option("[name=sides]", "separate")
    expect(page.locator(".runs")).to_contain_text("reload the 4 sheets")
    settled(page)
    page.get_by_role("link", name="Page 2 of white.pdf").click()
    front, back = pages_of(downloaded(page, "Download this sheet"))
    assert "Sheet 2 of" in front and "Card 10" in front and "Card" not in back.replace("Cards", "")
    page.keyboard.press("Escape")
    page.get_by_text("More settings").click()
    assert len(pages_of(downloaded(page, "printer test", "button"))) == 2
    page.get_by_label("Everything in one PDF").check()
    settled(page)
    assert "Card 29" in "".join(pages_of(downloaded(page, "Download complete.pdf")))
    tab(page, "Pieces")
    for key in ("cards/c7", "cards/imp"):
        piece(page, key).click()
        page.get_by_role("button", name="Add to a reprint").click()
    alone = "".join(pages_of(downloaded(page, "Download", "button")))
    assert "Imp" in alone and "Card 7" not in alone
    page.get_by_role("link", name="Print these 2 pieces").click()
    settled(page)
    both = "".join(pages_of(downloaded(page, "Download complete.pdf")))
    assert "Imp" in both and "Card 7" in both and "Card 8" not in both


def test_choices_made_in_quick_succession_all_hold(page):
    visit(page, "/print?game=skies&players=2&lang=fr&ink=low", "À jour")
    page.select_option("[name=seat-1]", "blue")
    page.select_option("[name=seat-2]", "yellow")
    page.select_option("[name=players]", "3")
    expect(page).to_have_url(re.compile("papers=blue%2Cyellow%2Cgreen"))
    shutil.copytree("skies", "seas")
    page.select_option("[name=game]", "seas")
    expect(page).to_have_url(re.compile(r"game=seas&lang=fr&ink=low$"))
    expect(page.locator("nav a").first).to_have_text("Imprimer")


def test_named_seats_follow_the_players(page):
    save("game.yaml", "tables:", "seats: clans\ntables:\n  clans: clans.csv")
    write_files(Path("skies"), {"clans.csv": "id,name\nowl,Owls\nfox,Foxes\nelk,Elks\n"})
    visit(page, "/print?game=skies")
    page.select_option("[name=players]", "2")
    expect(page.locator(".stacks li")).to_have_count(3)
    page.select_option("[name=seat-fox]", "")
    expect(page.locator("#banner")).to_contain_text("2 players need 2 seats, not 1")
    expect(page.locator("[name=seat-owl] option[value='']")).to_have_count(0)


def test_a_faulty_mod_or_translation_is_in_sight_beside_the_last_good_picture(page):
    visit(page, "/pieces?game=skies&mod=storms&piece=weather/rain&beside=base")
    mod = text_of("storms/mod.yaml")
    Path("storms/mod.yaml").write_text(mod.replace("rain.fish", "rian.fish"), encoding="utf-8")
    expect(page.locator(".detail .finding")).to_contain_text("rian")
    expect(page.locator(".detail img").first).to_have_attribute("alt", "3")
    page.get_by_label("Storms").or_(page.get_by_label("storms")).uncheck()
    expect(page.locator("figcaption")).to_have_count(0)
    visit(page, "/pieces?game=skies&piece=cards/imp&beside=fr")
    save("locales/fr.po", "Lutin", "Lutin {x}")
    expect(page.locator(".detail .finding").first).to_contain_text("{x}")
    expect(piece(page, "cards/imp")).to_have_class(re.compile("error"))
    settled(page, "1 error")


def test_the_open_card_stays_open_when_its_table_changes(page):
    names = "".join(f"Card {number}\n" for number in range(30))
    write_files(Path("skies"), {"cards.csv": f"name\n{names}"})
    visit(page, "/pieces?game=skies&piece=cards/20")
    before, scroll = pictures(page), page.evaluate("scrollY")
    assert scroll > 500
    write_files(Path("skies"), {"cards.csv": ""})
    expect(page.locator(".detail .finding .place")).to_contain_text("cards.csv")
    assert pictures(page) == before
    write_files(Path("skies"), {"cards.csv": f"name\nNew\n{names}"})
    expect(page).to_have_url(re.compile("piece=cards%2F21"))
    expect(page.locator(".detail h2")).to_have_text("Card 19")
    assert page.evaluate("scrollY") > 500


def test_a_saved_picture_of_any_kind_is_redrawn_and_phrases_are_found(page):
    write_files(Path("skies"), {"boat.svg": svg('<image width="20" height="20" href="boat.webp"/>', 20, 20)})
    Image.new("RGB", (300, 300), "red").save("skies/boat.webp")
    visit(page, "/pieces?game=skies")
    before = pictures(page)["boats"]
    Image.new("RGB", (300, 300), "blue").save("skies/boat.webp")
    expect(piece(page, "boats").locator("img")).not_to_have_attribute("src", before)
    page.get_by_label("Search").fill('"card 29"')
    expect(page.locator("[data-piece]")).to_have_text(["Card 29"])
