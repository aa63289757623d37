"""The rulebook as a book, and its place in a build."""

import json
from pathlib import Path

import pytest
from support import MM, built, run, write_files
from support.rulebooks import FILES, GAME, Book, book, book_of, with_book

from printkit import check_game, load_game

PROSE = "The fleet sails at dawn and comes home with whatever the sea allows. " * 12
NAMES = ("Alpha", "Bravo", "Charlie", "Delta", "Echo")
LONG = "# The rules\n\nOn the cover.\n\n" + "".join(
    f"## {name}\n\n{PROSE}\n\n### {name} part\n\n#### Minor\n\n" + f"{PROSE}\n\n" * 5 for name in NAMES
)
PARTS = {"game.yaml": GAME + "rulebook: [rulebook.md, end.md]\n", "end.md": "# End\nStop."}


def mod(changes, files=None):
    return write_files(Path("mod"), {"mod.yaml": f"format: 1\nextends: ../game\n{changes}\n"} | (files or {}))


@pytest.mark.slow
@pytest.mark.parametrize(("page", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_contents_links_and_bookmarks_lead_to_their_headings(page, size):
    found = book(LONG, page=page)
    assert [length / MM for length in found.pdf[1].get_size()] == pytest.approx(size, abs=0.01)
    assert found.pages[0].startswith("Test The rules On the cover. Contents")
    expected = [
        heading
        for n, name in enumerate(NAMES, 1)
        for heading in ((0, f"{n} {name}"), (1, f"{n}.1 {name} part"))
    ]
    marks = [
        (bookmark.level, bookmark.get_title(), bookmark.get_dest().get_index())
        for bookmark in found.pdf.get_toc()
    ]
    assert [bookmark[:2] for bookmark in marks] == expected
    assert len({number for _, _, number in marks}) > 2
    assert list(found.links(0)) == [
        (f"{title}{number + 1}".replace(" ", ""), number) for _, title, number in marks
    ]
    for level, title, number in marks:
        assert f"{title} {'Minor' if level else 'The fleet'}" in found.pages[number]
    for number, text in enumerate(found.pages[1:], 2):
        assert str(number) in (text.split()[-1], text.rpartition("Test ·")[0].split()[-1])


def test_a_single_page_needs_no_contents():
    (page,) = book("".join(f"# {name}\nWords\n" for name in NAMES)).pages
    assert "Contents" not in page


def test_a_booklet_folds_into_order():
    found = book("\n\n---\n\n".join(NAMES), booklet=True)
    assert [length / MM for length in found.pdf[0].get_size()] == pytest.approx((297, 210), abs=0.01)
    places = [(number, x > 148.5) for number, x, _ in map(found.place, NAMES)]
    assert places == [(0, True), (1, False), (2, True), (3, False), (3, True)]
    assert b"/DuplexFlipShortEdge" in (found.output.folder / "rulebook.pdf").read_bytes()
    assert b"/Duplex" not in (book("Flat").output.folder / "rulebook.pdf").read_bytes()


def test_a_long_table_repeats_its_header():
    found = book("| Roll | Gain |\n|--|--|\n{% for n in range(130) %}\n| r{{ n }}. | x |\n{% endfor %}")
    assert [page.count("Roll Gain") for page in found.pages] == [2, 2]
    assert all(found.text.count(f"r{n}.") == 1 for n in range(130))


def test_errata_are_cited_and_close_the_book():
    errata = "tie: {kind: ruling, subject: Ties, published: Nothing, printed: Share, why: Fair}\n"
    errata += (
        "sum: {kind: misprint, subject: Sum, published: Six, printed: '{values.price} coins', why: Adds}\n"
    )
    game = GAME.replace("tables:", "tables:\n  errata: errata.yaml") + "errata: errata\ncredit: By Ann\n"
    found = book("# Ties[^tie]\n# Sums\nPay.[^sum]", {"game.yaml": game, "errata.yaml": errata})
    assert "Ties R1 2 Sums Pay. E2" in found.pages[0]
    assert all(phrase in found.pages[-1] for phrase in ("Published: Six", "Here: 7 coins", "By Ann"))
    assert [bookmark.get_title() for bookmark in found.pdf.get_toc()] == ["1 Ties", "2 Sums", "Errata"]


def test_a_figure_changes_on_the_piece_and_in_the_book():
    with_book("An imp costs {tables.cards.imp.cost}.\n\n![](piece:cards/imp)")
    output = built(mod("set: {tables.cards.imp.cost: 9}"))
    assert output.texts()[0] == "Imp at 9"
    assert Book(output).body == "An imp costs 9. Imp at 9"


def test_a_catalogue_translates_a_paragraph_with_its_links():
    entries = {
        "Pay *{values.price}* to [sell](#sale).": "Pour [vendre](#sale), payez {values.price}.",
        "Sale": "Vente",
    }
    po = "".join(f'msgctxt "rulebook"\nmsgid "{a}"\nmsgstr "{b}"\n\n' for a, b in entries.items())
    game = with_book("# Aim\nPay _{values.price}_\nto [sell](#sale).\n# Sale", {"locales/fr.po": po})
    assert "Pour vendre (§ 2), payez 7. 2 Vente" in book_of(load_game(game, lang="fr")).text


@pytest.mark.parametrize(
    ("changes", "files", "printed"),
    [
        ("add: {rulebook: more.md}", {"more.md": "# More"}, "1 Start Go on (§ 2). 2 End Stop. 3 More"),
        ("", {"end.md": "# End\nRest."}, "1 Start Go on (§ 2). 2 End Rest."),
        ("remove: [rulebook.2]", {}, "Test Start Go on."),
    ],
)
def test_a_mod_changes_the_files(changes, files, printed):
    with_book("# Start\nGo [on](#end).", PARTS)
    assert check_game(mod(changes, files)) == []
    assert book_of("mod").body == printed


def test_a_mod_gives_a_game_its_rulebook_or_takes_it_away():
    write_files(Path("game"), FILES)
    assert book_of(mod("", {"rulebook.md": "Mine"})).body == "Mine"
    assert "The rulebook is added." in run("diff", "mod").stdout
    with_book("Theirs")
    assert "rulebook.pdf" not in built(mod("remove: [rulebook]"), "none").manifest["written"]
    assert json.loads(run("diff", "mod", "--json").stdout)["rulebook"] == "removed"


def test_diff_says_whether_the_book_differs():
    with_book("Pay {values.price}.")
    assert "The rulebook is changed." in run("diff", mod("set: {values.price: 8}")).stdout
    assert "rulebook" not in run("diff", mod("set: {tables.cards.imp.cost: 8}")).stdout


@pytest.mark.parametrize(
    ("settings", "has_book", "has_cards"),
    [
        ({}, True, True),
        ({"only": ["rulebook"]}, True, False),
        ({"only": ["cards"]}, False, True),
        ({"only": ["Rulebook", "cards/imp"]}, True, True),
    ],
)
def test_what_a_build_writes(settings, has_book, has_cards):
    written = built(with_book("Words"), **settings).manifest["written"]
    assert ("rulebook.pdf" in written, "white.pdf" in written) == (has_book, has_cards)


def test_since_reprints_the_book_until_it_has_been_printed():
    def reprint(name, since, **settings):
        return built("game", name, since=Path(since, "manifest.json"), **settings).manifest["written"]

    built(with_book("Pay {values.price}."), "first")
    assert "rulebook.pdf" not in reprint("same", "first")
    with_book("Pay {values.price} twice.")
    assert "rulebook.pdf" not in reprint("cards", "first", only=["cards"])
    assert {"rulebook.pdf", "white.pdf"} & set(reprint("book", "cards")) == {"rulebook.pdf"}
    assert "rulebook.pdf" not in reprint("after", "book")


@pytest.mark.slow
def test_the_same_bytes_twice():
    game = with_book(LONG + "![](piece:cards)\n\n1. @name [mdi-fish]")
    first, second = (book_of(game, name).output.folder / "rulebook.pdf" for name in ("a", "b"))
    assert first.read_bytes() == second.read_bytes()


def test_a_new_game_has_a_rulebook():
    run("new", "game", "mine")
    found = book_of("mine")
    assert all(phrase in found.text for phrase in ("first to reach 10", "Shuffle the 9 cards", "Castle 2 6"))
