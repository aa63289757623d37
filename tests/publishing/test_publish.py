"""The files that `printkit publish` writes."""

import shutil
from pathlib import Path
from urllib.parse import unquote, urldefrag, urljoin, urlsplit
from urllib.request import url2pathname

import pypdfium2
import pytest
from PIL import Image
from support import MM, built, run, svg, write_files
from support.sites import FILES, publish, read_page, texts, write_skies

NARROW = "--lang", "en", "--page", "a4"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("published")
    return publish(write_skies(folder=folder / "skies"), output=folder / "site")


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def assert_links_hold(site):
    for file in site.resolve().rglob("*.html"):
        page = read_page(file)
        base = urljoin(file.as_uri(), "".join(page.xpath("//base/@href")))
        for link in page.xpath("//a/@href | //link/@href | //@src"):
            address, anchor = urldefrag(urljoin(base, link))
            target = Path(url2pathname(urlsplit(address).path))
            assert address.startswith(site.resolve().as_uri()) and target.is_file(), (file, link)
            # The link that closes the contents leads nowhere, so that the page stays where it is.
            assert anchor in ("", "~") or unquote(anchor) in read_page(target).xpath("//@id"), (file, link)


def test_every_link_leads_to_a_file_and_a_place_in_the_site(site):
    assert len(list(site.rglob("*.html"))) == 1 + 2 * (4 + 1 + 2 + 1)
    assert_links_hold(site)


def test_the_downloads_are_those_of_a_build_with_the_guide_first(site):
    links = read_page(site / "en/print-quick-letter.html").xpath("//ol[@class='downloads']//a/@href")
    assert links == [f"quick-letter/{name}.pdf" for name in ("guide", "white", "rulebook")]
    folder = built(site.parent / "skies", page="letter", preset="quick").folder
    for link in links:
        assert (site / "en" / link).read_bytes() == (folder / Path(link).name).read_bytes()
    assert pypdfium2.PdfDocument(site / "fr/full-a4/green.pdf")[0].get_height() == pytest.approx(297 * MM)


def test_the_rules_have_each_kind_of_block(site):
    page = read_page(site / "en/rules.html")
    assert texts(page, "//nav[@class='contents']/a") == ["1 Fishing", "2 Selling"]
    assert texts(page, "//article/p")[0] == "Play Imp for 2 , R1 then sell § 2."
    assert page.xpath("//article/p[1]//@href") == ["errata.html#nets", "#prices"]
    assert page.xpath("//article/p[1]/span[@class='whole'][.='2 ,']/img/@alt") == ["fish"]
    assert texts(page, "//article//strong | //article//em") == ["Imp", "one"]
    assert texts(page, "//figcaption | //ol[@class='key']/li | //aside/p[1]") == [
        "A card",
        "Its name.",
        "Example",
    ]
    assert texts(page, "//td[@class='end']") == ["2", "3"]
    figure = Image.open(site / "en" / page.xpath("//figure//img/@src")[0]).convert("RGB")
    assert any(red > 2 * green + 30 for _, (red, green, _) in figure.getcolors(1 << 24)), "no call-out"


def test_a_preset_has_its_own_rules_and_adds_its_pieces(site):
    assert "Write it down." not in texts(read_page(site / "en/rules.html"), "//p")
    assert "Write it down." in texts(read_page(site / "en/rules-quick.html"), "//p")
    assert read_page(site / "en/print-quick-a4.html").xpath("//a[.='Rules']/@href") == ["rules-quick.html"]
    pieces = read_page(site / "en/pieces.html")
    assert pieces.xpath("//figure//@alt") == ["Imp", "Élan", "back", "Boats", "Logbook"]
    boat = Image.open(site / "en" / pieces.xpath("//img[@alt='Boats']/@src")[0]).convert("RGB")
    assert boat.getpixel((400, 400)) == pytest.approx((0xA8, 0xDB, 0xA0), abs=6)


def test_a_language_has_the_sites_words_and_the_games(site):
    page = read_page(site / "fr/pieces.html")
    assert page.get("lang") == "fr"
    assert texts(page, "//nav[@class='pages']/a") == ["Fichiers", "Matériel", "Règles", "Errata"]
    assert texts(page, "//figcaption")[0] == "Lutin"
    assert texts(page, "//footer//p")[:2] == ["By Ada", "Free to share"]
    assert texts(read_page(site / "fr/errata.html"), "//dd") == ["Two", "Three", "A slip"]


def test_the_same_game_gives_the_same_bytes_without_the_cache(site, monkeypatch):
    monkeypatch.setenv("PRINTKIT_NO_CACHE", "1")
    assert contents(publish(write_skies())) == contents(site)


def test_users_text_stays_text():
    typed = '<b id=x>"&amp;</title>'
    game = FILES["game.yaml"]
    for words in ("Skies", "By Ada", "A quick game", "Less to cut", "Logbook"):
        game = game.replace(words, f"'{typed}'")
    changed = {
        "game.yaml": game,
        "cards.csv": FILES["cards.csv"].replace("Imp", '"' + typed.replace('"', '""') + '"'),
        "errata.yaml": FILES["errata.yaml"].replace("Nets", f"'{typed}'").replace("Two", f"'{typed}'"),
        "rulebook.md": "# {tables.cards.imp.name} {#a}\n\n[Go](#a)[^nets]\n\n"
        "![{tables.cards.imp.name}](piece:cards/imp)\n\n<b id=x>Typed</b>\n\n# More\n",
    }
    site = publish(write_skies(changed), *NARROW)
    for file in site.rglob("*.html"):
        page = read_page(file)
        assert not page.xpath("//b")
        assert texts(page, "//title")[0].startswith(typed)
        assert typed in texts(page, "//main")[0]
    assert read_page(site / "en/rules.html").xpath("//article//@title | //article//@alt") == [typed] * 3


def test_a_game_with_only_pieces_has_only_their_pages(game):
    site = publish(game())
    assert texts(read_page(site / "index.html"), "//header/nav/a") == ["Downloads", "Pieces"]
    assert_links_hold(site)


def test_names_that_no_file_may_have_still_link():
    game = FILES["game.yaml"].replace("  quick:", "  full: {}\n  'Très #1?':")
    book = "# Été ?\n\n[Go](#b)\n\n# Été !\n\n# 日本 {#b}\n"
    site = publish(write_skies({"game.yaml": game, "rulebook.md": book}), *NARROW)
    assert len(list(site.rglob("guide.pdf"))) == 3
    assert_links_hold(site)


def test_a_zipped_mod_is_published_with_its_own_language():
    write_skies()
    mod = "format: 1\nextends: ../skies\nauthor: Bo\nset: {tables.cards.imp.gain: 7}\n"
    catalogue = FILES["locales/fr.po"].replace("Lutin", "Diabrete")
    write_files(Path("storms"), {"mod.yaml": mod, "locales/pt-BR.po": catalogue})
    shutil.make_archive("storms", "zip", ".", "storms")
    shutil.rmtree("storms")
    site = publish("skies", "--mod", "storms.zip", "--lang", "pt-BR,en", "--page", "a4")
    assert read_page(site / "index.html").get("lang") == "pt-BR"
    page = read_page(site / "pt-br/rules.html")
    assert texts(page, "//article/p")[0].startswith("Play Diabrete for 7")
    assert "Mod: storms · by Bo" in texts(page, "//footer//p")
    assert not (site / "fr").exists()


def test_publishing_again_keeps_edits_and_removes_what_is_stale():
    site = publish(write_skies(), "--page", "a4")
    write_files(site, {"site.css": "mine", "CNAME": "mine too"})
    result = run("publish", "skies", "-o", site, *NARROW)
    assert "site.css has been edited, so it is kept as site-edited.css" in result.output
    assert [(site / name).read_text() for name in ("site-edited.css", "CNAME")] == ["mine", "mine too"]
    assert not (site / "fr").exists()


def test_someones_own_front_page_is_not_replaced(game):
    site = write_files(Path("site"), {"index.html": "mine"})
    result = run("publish", game(), "-o", site)
    assert result.exit_code == 1 and "index.html is in the way" in result.output
    assert contents(site) == {Path("index.html"): b"mine"}


def test_an_error_in_a_later_build_writes_nothing_and_names_that_build(game):
    result = run("publish", game({"card.svg": svg("", 190, 275)}), "-o", "site")
    assert result.exit_code == 1
    assert "nothing was written" in result.output and "arises with --lang en --page letter." in result.output
    assert not Path("site").exists()


@pytest.mark.parametrize("flag", ["--lang", "--page"])
def test_a_mistyped_choice_is_refused_before_any_build(game, flag):
    result = run("publish", game(), flag, "xx")
    assert result.exit_code == 2 and "'xx'" in result.output and "Publishing" not in result.output
