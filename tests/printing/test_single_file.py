"""One PDF with everything: its page ranges, bookmarks and links all lead to the right pages."""

import ctypes
import json
import re

import pytest
from pypdfium2 import raw
from support import MM, built, svg

BOOK = "# Rules\n\n" + "".join(f"## Part {n}\n\n" + "Take a card and pass.\n\n" * 25 for n in range(5))


@pytest.fixture
def folder(game):
    def write(supplies=0):
        components = {
            "cards": {"template": "card.svg", "back": "back.svg", "each": "cards", "copies": 10},
            "mats": {"template": "mat.svg", "paper": "red", "copies": 3},
            "chits": {"template": "back.svg", "paper": "blue"},
        }
        definition = {
            "format": 1,
            "title": "Test",
            "tables": {"cards": "cards.csv"},
            "components": components,
        }
        definition["supplies"] = [{"text": f"Thing {n}"} for n in range(supplies)]
        faces = {
            "back.svg": svg('<text x="5" y="9">back</text>'),
            "mat.svg": svg('<text x="5" y="9">mat</text>', 180, 200),
        }
        return game({"game.yaml": json.dumps(definition), "rulebook.md": BOOK} | faces)

    return write


def links(pdf, number):
    """The words under each link of a page, and the page that it leads to."""
    page, at, link, found = pdf[number], ctypes.c_int(), raw.FPDF_LINK(), []
    while raw.FPDFLink_Enumerate(page, ctypes.byref(at), ctypes.byref(link)):
        area = raw.FS_RECTF()
        raw.FPDFLink_GetAnnotRect(link, area)
        low, high = sorted((area.bottom, area.top))
        words = page.get_textpage().get_text_bounded(area.left, low, area.right, high)
        found.append(
            (" ".join(words.split()), raw.FPDFDest_GetDestPageIndex(pdf, raw.FPDFLink_GetDest(pdf, link)))
        )
    return found


def pages_named(text):
    first, last = re.search(r"pages? (\d+)(?:–(\d+))?", text).groups()
    return range(int(first) - 1, int(last or first))


@pytest.mark.slow
@pytest.mark.parametrize("supplies", [0, 50, 110], ids=["short guide", "longer", "longest"])
def test_the_guide_names_and_links_the_pages_of_each_paper(folder, supplies):
    apart, whole = built(folder(supplies), "apart"), built(folder(supplies), single_file=True)
    pdf, rows = whole.pdf("complete"), links(whole.pdf("complete"), 0)
    assert [words.split()[1] for words, _ in rows] == ["White", "Red", "Blue"]
    for (words, target), file in zip(rows, whole.manifest["files"], strict=True):
        pages, paper = pages_named(words), file["paper"]
        assert (
            target == pages[0] == file["first_page"] - 1
            and target % 2 == 0
            and file["path"] == "complete.pdf"
        )
        own = range(len(apart.pdf(paper)))
        assert [whole.text(n, paper="complete") for n in pages] == [apart.text(n, paper=paper) for n in own]
    assert pages[-1] == len(pdf) - 1
    book = pages_named(whole.text(paper="complete").partition("The rules are in")[2])
    own = range(len(apart.pdf("rulebook")))
    assert [whole.text(n, paper="complete") for n in book] == [apart.text(n, paper="rulebook") for n in own]
    assert links(whole.pdf("guide"), 0) == []


@pytest.mark.slow
def test_bookmarks_and_the_rulebooks_links_lead_to_their_pages(folder):
    whole = built(folder(), single_file=True)
    pdf = whole.pdf("complete")
    marks = [(mark.level, mark.get_title(), mark.get_dest().get_index()) for mark in pdf.get_toc()]
    parts = {title: page for level, title, page in marks if level == 0}
    assert list(parts) == ["Print guide", "Rulebook", "white paper", "red paper", "blue paper"]
    assert (1, "Mats", parts["red paper"]) in marks
    for title, page in parts.items():
        assert {"Rulebook": "contents"}.get(title, title.lower()) in whole.text(
            page, paper="complete"
        ).lower()
    contents = [link for link in links(pdf, parts["Rulebook"]) if "Part" in link[0]]
    assert len(contents) == 5
    for words, page in contents:
        title = re.search("Part .", words)[0]
        assert f"{title} Take" in whole.text(page, paper="complete")
        assert [on for level, name, on in marks if level and title in name] == [page]


def test_two_runs_count_in_the_single_files_pages(folder):
    whole = built(folder(), single_file=True, sides="separate")
    runs = re.search(r"fronts \((.*?)\).*? the backs \((.*?)\)", whole.text(paper="guide")).groups()
    for run, is_back in zip(runs, (False, True), strict=True):
        assert [", back" in whole.text(n, paper="complete") for n in pages_named(run)] == [is_back] * 2


@pytest.mark.slow
def test_it_replaces_the_papers_files_and_keeps_their_pictures(folder):
    built(folder())
    whole = built(folder(), single_file=True, formats=["svg"], page="a4-landscape")
    assert {path.name for path in whole.folder.glob("*.pdf")} == {"complete.pdf", "guide.pdf"}
    assert (whole.folder / "svg/red-03.svg").is_file()
    widths = [round(page.get_width() / MM) for page in whole.pdf("complete")]
    assert (widths[0], widths[-1]) == (210, 297)


def test_a_reprint_has_no_rulebook_before_its_pages(folder):
    whole = built(folder(), single_file=True, only=["chits"])
    assert "1 sheet page 3" in whole.text(paper="complete") and "BLUE PAPER" in whole.text(
        2, paper="complete"
    )
