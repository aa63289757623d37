"""The studio as its user meets it, in a real browser."""

import re
import shlex
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support import run
from support.browser import downloaded, expect_loaded, pictures, piece, settled, visit
from support.studio import save, write_ships

pytestmark = pytest.mark.browser


def test_downloads_are_the_bytes_of_the_command_shown(page):
    visit(page, "/")
    for name, value in {"players": "2", "seat-2": "yellow", "option-supply": "starter"}.items():
        page.select_option(f"[name={name}]", value)
        settled(page)
    page.select_option("[name=page]", "letter")
    page.select_option("[name=sides]", "fold")
    page.get_by_label("Storms").check()
    page.select_option("[name=lang]", "fr")
    settled(page)
    command = page.locator(".command code").text_content()
    assert command == (
        "printkit build skies --mod storms --lang fr --players 2 --papers green,yellow --page letter"
        " --sides fold --option supply=starter"
    )
    result = run(*shlex.split(command)[1:], "-o", "out")
    assert downloaded(page, "Télécharger yellow.pdf").read_bytes() == Path("out/yellow.pdf").read_bytes()
    with zipfile.ZipFile(downloaded(page, "Tout télécharger")) as archive:
        files = {Path(name).name: archive.read(name) for name in archive.namelist()}
    assert files == {path.name: path.read_bytes() for path in Path("out").iterdir()}
    counts = re.findall(r"(\w+) +(\d+) sheets? +\w+\.pdf", result.stdout)
    expect(page.locator(".stacks li")).to_have_text([re.compile(f"^{sheets} ") for _, sheets in counts])
    sheet = page.get_by_alt_text("Page 1 de yellow.pdf")
    sheet.scroll_into_view_if_needed()
    expect_loaded(sheet)
    expect(sheet.locator("..")).to_have_css("background-color", "rgb(251, 238, 138)")


def test_the_choices_of_a_game_are_named_in_its_language(page):
    save("game.yaml", "default: full", "title: Stock, choice_titles: {starter: Small}")
    entries = [("title", "Stock", "Réserve"), ("choice_titles/starter", "Small", "Réduite")]
    with Path("skies/locales/fr.po").open("a", encoding="utf-8") as catalogue:
        for key, source, text in entries:
            catalogue.write(f'\nmsgctxt "game/options/supply/{key}"\nmsgid "{source}"\nmsgstr "{text}"\n')
    visit(page, "/?game=skies&lang=fr")
    expect(page.get_by_label("Réserve").locator("option")).to_have_text(["Full", "Réduite"])
    expect(page.locator("[name=lang] option")).to_have_text(["English", "Français"])


def test_a_save_changes_only_its_pieces_and_keeps_the_place(page):
    visit(page, "/pieces?game=skies&lang=fr")
    page.locator("[name=q]").fill("s")
    piece(page, "cards/c20").click()
    expect(page.locator(".values")).to_contain_text("Card 20")
    scroll, address = page.evaluate("scrollY"), page.url
    assert scroll > 500
    for edit, keys in [
        (lambda: save("weather.yaml", "fish: 5", "fish: 6"), {"weather/sun"}),
        (lambda: save("cards.csv", "Card 20", "Card XX", by_rename=True), {"cards/c20"}),
        (lambda: write_ships(7), {"ships/sloop"}),
        (lambda: save("locales/fr.po", "Lutin", "Farfadet"), {"cards/imp"}),
        (lambda: save("ship.svg", 'x="5"', 'x="9"', by_rename=True), {"ships/sloop", "ships/barge"}),
    ]:
        before = pictures(page)
        edit()
        for key in keys:
            expect(piece(page, key).locator("img")).not_to_have_attribute("src", before[key])
        settled(page)
        after = pictures(page)
        assert list(after) == list(before)
        assert {key for key in before if before[key] != after[key]} == keys
        assert (page.evaluate("scrollY"), page.url) == (scroll, address)
    expect(page.locator("[name=q]")).to_have_value("s")
    expect(page.locator(".values")).to_contain_text("Card XX")
    expect_loaded(page.locator(".detail img"))


@pytest.mark.parametrize(
    ("file", "good", "bad", "place"),
    [
        ("weather.yaml", "fish: 5}", "fish: [5}", "weather.yaml:2"),
        ("weather.svg", "row.fish", "row.fihs", "weather.svg:2"),
        ("game.yaml", "title: Skies", "title: a: b", "game.yaml:2"),
    ],
)
def test_a_broken_file_leaves_the_last_good_picture(page, file, good, bad, place):
    visit(page, "/pieces?game=skies&piece=weather/sun")
    before, detail = pictures(page), page.locator(".detail")
    save(file, good, bad)
    settled(page, "1 error")
    expect(detail).to_contain_text("last good picture")
    expect(detail.locator(".finding")).to_contain_text(place)
    expect(detail.locator(".finding pre")).to_contain_text(bad)
    assert list(pictures(page).items()) == list(before.items())
    page.get_by_role("link", name="Print").first.click()
    expect(page.locator(".button.main")).to_have_attribute("aria-disabled", "true")
    page.go_back()
    save(file, bad, good)
    settled(page)
    expect(page.locator(".finding")).to_have_count(0)
    assert pictures(page) == before


def test_search_zoom_and_values(page):
    visit(page, "/pieces?game=skies")
    page.keyboard.press("/")
    page.keyboard.type("ELAN")
    expect(page.locator("[data-piece]")).to_have_text(["Élan"])
    card = piece(page, "cards/elf")
    width = card.bounding_box()["width"]
    page.get_by_label("Zoom").fill("2")
    assert card.bounding_box()["width"] == pytest.approx(2 * width, abs=1)
    card.press("Enter")
    expect(page.locator(".values caption")).to_have_text("cards.csv")
    expect(page.locator(".values tr")).to_have_text("3elf.name Élan")
    page.get_by_role("link", name="Enlarge").press("Enter")
    expect_loaded(page.locator("dialog img"))
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    page.locator(".detail").focus()
    page.keyboard.press("Escape")
    expect(card).to_be_focused()
    visit(page, "/pieces?game=skies&piece=ships/barge")
    expect(page.locator(".values th")).to_have_text(["sheet 'Ships', cell B3"])


def test_a_finding_is_outlined_on_its_piece(page):
    visit(page, "/findings?game=skies")
    save("cards.csv", "imp,Imp", "imp," + "far too long " * 40)
    settled(page, "1 error")
    expect(page.locator(".finding strong")).to_have_text("Error:")
    page.locator(".finding .button").click()
    outline, paper = (
        page.locator(f".detail {selector}").bounding_box() for selector in (".outline", ".paper")
    )
    per_mm = paper["width"] / 63
    box = outline["x"] - paper["x"], outline["y"] - paper["y"], outline["width"], outline["height"]
    assert [length / per_mm for length in box] == pytest.approx([5, 10, 53, 12], abs=0.5)


def test_two_languages_side_by_side(page):
    visit(page, "/pieces?game=skies")
    page.get_by_label("Side by side").select_option("fr")
    page.get_by_label("Only those that differ").check()
    expect(page.locator("[data-piece]")).to_have_count(1)
    piece(page, "cards/imp").click()
    expect(page.locator("figcaption")).to_have_text(["English", re.compile("fr", re.I)])
    expect_loaded(page.locator(".detail").get_by_alt_text("Lutin"))
    expect_loaded(page.locator(".detail").get_by_alt_text("Imp"))


@pytest.mark.parametrize("choice", ["game=storms", "game=skies&mod=storms"])
def test_a_mod_beside_its_base(page, choice):
    visit(page, f"/pieces?{choice}&beside=base&differing=1")
    expect(page.locator("[data-piece] .name")).to_have_text(["rain", "Élan"])
    piece(page, "weather/rain").click()
    assert [image.get_attribute("alt") for image in page.locator(".detail img").all()] == ["3", "1"]
    expect(page.locator(".values caption")).to_have_text("storms/mod.yaml")
    piece(page, "cards/elf").click()
    expect(page.locator("figcaption")).to_have_text("Without")


def test_odds_are_charts(page):
    visit(page, "/odds?game=skies")
    expect(page.locator(".chart td:last-child")).to_have_text(["83.3 %", "16.7 %"])
    rain, sun = (span.bounding_box()["width"] for span in page.locator(".track span").all())
    assert rain / sun == pytest.approx(5, abs=0.1)


def test_each_view_has_an_address_and_the_back_button_works(page):
    visit(page, "/")
    sheet = page.get_by_role("link", name="Page 1 of white.pdf")
    sheet.press("Enter")
    page.keyboard.press("ArrowRight")
    expect(page.locator("dialog h2")).to_contain_text("white.pdf · Sheet 1, back")
    page.keyboard.press("Escape")
    expect(sheet).to_be_focused()
    page.go_back()
    page.reload()
    expect(page.locator("dialog h2")).to_contain_text("white.pdf · Sheet 1, back")
    page.keyboard.press("Escape")
    views = ["Pieces", "Odds", "Findings"]
    for name in views:
        page.locator("nav").get_by_role("link", name=name).click()
        expect(page).to_have_url(f"/{name.lower()}?game=skies")
    for name in reversed(views):
        expect(page).to_have_title(f"{name} · Skies · printkit studio")
        page.go_back()
    expect(page.locator("h1")).to_have_text("Skies")


def test_a_refused_choice_says_why_and_can_be_mended(page):
    page.goto("/print?game=skies&players=9")
    expect(page.locator("#banner")).to_contain_text("Skies is for 2 to 3 players, not 9")
    page.select_option("[name=players]", "2")
    settled(page)


def test_game_text_stays_text(page):
    markup = "<script>document.title='run'</script><img src=x>"
    save("cards.csv", "imp,Imp", f"imp,{markup}")
    save("game.yaml", "title: Skies", "title: <i>Skies</i>")
    visit(page, "/pieces?game=skies&piece=cards/imp")
    expect(page.locator(".detail h2")).to_have_text(markup)
    expect(page.locator(".values")).to_contain_text(markup)
    save("cards.csv", markup, markup + "{nothing}")
    expect(page.locator(".detail .finding pre")).to_contain_text(markup)
    expect(page).to_have_title("Pieces · <i>Skies</i> · printkit studio")
    expect(page.locator("body script, img[src=x]")).to_have_count(0)


def test_every_view_fits_a_narrow_screen(page):
    page.set_viewport_size({"width": 390, "height": 800})
    views = "pieces?beside=fr&zoom=4& pieces?piece=cards/imp& tables? changes? translate?lang=fr& proofread?"
    for view in f"{views} share? odds? findings? print?".split():
        visit(page, f"/{view}game=skies")
        assert page.evaluate("document.documentElement.scrollWidth") <= 390, view
    page.get_by_text("Game and options").click()
    expect(page.locator("[name=page]")).to_be_visible()
    loaded = "document.fonts.ready.then(all => [...all].filter(f => f.status == 'loaded').map(f => f.family))"
    assert {family.strip('"') for family in page.evaluate(loaded)} == {"Fira Sans", "Play"}
