"""Whatever a rulebook says, its pages are full, and what belongs together stays together."""

import json
import random
import re

import pypdfium2.raw as pdfium
import pytest
from support import MM, run, svg
from support.book_pages import crossed_letters, empty_share, leader_lines
from support.rulebooks import GAME, book, with_book

from printkit import Settings, UsageError, check_game

SENTENCE = "The fleet sails at dawn and comes home with whatever the sea allows. "
ERRATA = {
    "game.yaml": GAME.replace("tables:", "tables:\n  errata: errata.yaml")
    + "errata: errata\ncredit: By Ann\nlicence: Share alike\n",
    "errata.yaml": "tie: {kind: ruling, subject: Ties, published: Nothing, printed: Share, why: Fair}\n",
}
BACK = "# Summary {.back-page}\nIn short.\n\n# Play\nSee [the end](#summary).[^tie]\n"


def diagram(width, height, body=""):
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" '
        f'viewBox="0 0 {width} {height}"><rect width="{width}" height="{height}" fill="#ccc"/>{body}</svg>'
    )


def generated(seed):
    """A book of chapters, steps, tables and pictures, with its files and the number of its lists."""
    rng, parts, files, lists = random.Random(seed), ["# Rules"], {}, 0

    def prose(most):
        return SENTENCE * rng.randint(1, most)

    for index in range(36):
        kind = rng.choice(["prose", "steps", "steps", "table", "picture", "picture"])
        level = "##" if not index or rng.random() < 0.3 else "###"
        if kind == "steps":
            steps = [f"1. Step{lists}x{n}x {prose(2)}" for n in range(rng.randint(2, 9))]
            parts += [f"{level} Head{lists}x", prose(3) * rng.randint(0, 1), "\n".join(steps)]
            lists += 1
            continue
        parts += [f"{level} Part"] * (not index or rng.random() < 0.6)
        if kind == "table":
            row = "| Cell " * rng.choice([2, 12]) + "|\n"
            parts.append(row + "|---|---|\n" + row * rng.randint(2, 25))
        elif kind == "picture":
            part = '<rect data-callout="part" x="5" y="5" width="9" height="9" fill="none"/>'
            files[f"p{index}.svg"] = diagram(rng.choice([70, 170]), rng.randint(30, 150), part)
            parts += [f"![](p{index}.svg)", f"1. @part {prose(2)}" * rng.randint(0, 1)]
        parts += [prose(8) for _ in range(rng.randint(1, 3))]
    return "\n\n".join(parts), files, lists


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_no_page_has_a_hole_and_steps_follow_their_heading(seed):
    markdown, files, lists = generated(seed)
    found = book(markdown, files, page="letter" if seed % 2 else "a4")
    assert max(empty_share(page) for page in list(found.pdf)[1:-1]) < 1 / 3
    marks = [(mark.get_title(), mark.get_dest().get_index()) for mark in found.pdf.get_toc()]
    for number in range(lists):
        heading = next(page for title, page in marks if title.endswith(f"Head{number}x"))
        first, second = (found.place(f"Step{number}x{step}x") for step in (0, 1))
        assert first[0] == heading
        assert first[:2] == second[:2]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_half_pages_have_no_hole_either(seed):
    markdown, files, _ = generated(seed)
    pages = list(book(markdown, files, page="148x210mm").pdf)[1:-1]
    assert max(empty_share(page, columns=1) for page in pages) < 1 / 3


def test_the_chapters_follow_contents_that_run_over_the_cover():
    found = book("".join(f"# Part{n}x\n{SENTENCE}\n" for n in range(90)))
    assert "Part89x" in found.pages[1] and "1 Part0x The fleet" in found.pages[1]
    assert next(found.links(0)) == ("1Part0x2", 1)


def test_the_pages_before_a_break_share_what_is_left_empty():
    found = book((SENTENCE * 6 + "\n\n") * 52 + "---\n\nThe end.")
    assert len(found.pages) > 3
    assert max(empty_share(page) for page in list(found.pdf)[:-1]) < 1 / 3


@pytest.mark.parametrize("seed", range(4))
def test_no_call_out_crosses_a_word(seed):
    rng = random.Random(seed)
    cells = rng.sample([(x, y) for x in range(4, 140, 18) for y in range(4, 90, 9)], 50)
    body = "".join(f'<text x="{x}" y="{y + 4}" font-size="4">Mmmm</text>' for x, y in cells[8:]) + "".join(
        f'<rect data-callout="p{n}" x="{x}" y="{y}" width="12" height="5" fill="none"/>'
        for n, (x, y) in enumerate(cells[:8])
    )
    key = "".join(f"1. @p{n} A part.\n" for n in range(8))
    (page,) = book(f"![](board.svg)\n\n{key}", {"board.svg": diagram(150, 98, body)}).pdf
    assert len(list(leader_lines(page))) >= 5
    assert crossed_letters(page) == ""


def test_a_part_that_words_hem_in_carries_its_number():
    lines = "".join(f'<text x="2" y="{y}" font-size="4">{"M" * 17}</text>' for y in (8, 52))
    sides = "".join(f'<text x="{x}" y="{y}" font-size="4">MM</text>' for x in (2, 50) for y in (28, 32, 36))
    part = '<rect data-callout="part" x="25" y="27" width="10" height="6" fill="none"/>'
    found = book("![](board.svg)\n\n7. @part It.", {"board.svg": diagram(60, 60, lines + sides + part)})
    assert not list(leader_lines(found.pdf[0]))
    assert 15 < found.place("7")[1] - found.place("MM")[1] < 40


@pytest.mark.parametrize("turn", ["translate(0 88) rotate(-90)", "translate(63 0) rotate(90)", ""])
def test_a_card_is_shown_the_way_that_it_is_read(turn):
    card = svg(f'<g transform="{turn}"><text x="9" y="20">Quiz</text></g>')
    found = book("![](piece:cards/imp)", {"card.svg": card})
    (_, x, y), (_, last_x, last_y) = found.place("Qu"), found.place("z")
    assert last_x > x + 3 and last_y == pytest.approx(y, abs=0.1)


def test_a_mark_is_a_small_grey_superscript():
    found = book("Share.[^tie]", ERRATA)
    text = found.pdf[0].get_textpage()
    word, mark = (text.search(words).get_next()[0] for words in ("Share.", "R1"))
    assert text.get_charbox(mark)[1] > text.get_charbox(word)[1] + 0.7 * MM
    assert text.get_charbox(mark)[3] - text.get_charbox(mark)[1] < 1.7 * MM
    red, green, blue, alpha = (pdfium.c_uint() for _ in range(4))
    pdfium.FPDFText_GetFillColor(text, mark, red, green, blue, alpha)
    assert red.value == green.value == blue.value


def test_a_chapter_may_be_the_back_page():
    first, last = book(BACK, ERRATA).pages
    assert "1 Play See the end (§ 2). R1 Errata" in first and "By Ann" in first
    assert last.startswith("2 Summary In short.")


def test_a_booklet_has_its_spare_pages_before_the_back_page():
    found = book(BACK, ERRATA, booklet=True)
    side, x, _ = found.place("In short")
    assert (side, x < 148.5) == (0, True)
    assert "4 Test · 2 Summary" in found.pages[0] or "Test · 2 Summary 4" in found.pages[0]
    assert found.pages[1:] == [""]


def test_the_back_page_may_have_a_name_and_is_in_the_contents():
    chapters = "".join(f"# {name}\n{SENTENCE * 70}\n" for name in "ABCD")
    found = book("# Aid {#short} {.back-page}\nBrief.\n\n---\n\n" + chapters + "[See](#short)")
    assert "See (§ 5)" in found.text
    assert list(found.links(0))[-1] == (f"5Aid{len(found.pages)}", len(found.pages) - 1)


def test_only_a_chapter_can_be_the_back_page():
    (found,) = check_game(with_book("# A\n# B\n## C {.back-page}\nWords."))
    assert (found.severity, found.code, found.line) == ("warning", "markdown", 3)


def test_the_errata_can_be_left_out():
    markdown = BACK + "{% if with_errata %}\n\nMind the marks.\n{% endif %}"
    assert "Mind the marks" in book(markdown, ERRATA).text
    found = book(markdown, ERRATA, errata=False)
    assert (
        "(§ 2). Credit and licence" in found.text and "By Ann" in found.text and "Share alike" in found.text
    )
    assert not re.search("Errata|R1|Ties|Mind", found.text)


def test_the_credit_does_not_overtake_a_picture_that_waits_for_the_next_page():
    files = ERRATA | {"wide.svg": diagram(170, 170)}
    found = book(f'# Play\n{SENTENCE * 80}\n\n![The map](wide.svg "100%")', files, errata=False)
    assert found.text.index("The map") < found.text.index("Credit and licence")


def test_the_flag_is_remembered_only_if_it_is_given(tmp_path):
    game = with_book(BACK, ERRATA)
    for name, flags in (("with", []), ("without", ["--no-errata"])):
        assert run("build", str(game), "-o", str(tmp_path / name), *flags).exit_code == 0
    assert "errata" not in json.loads((tmp_path / "with/manifest.json").read_text())["settings"]
    assert Settings.from_manifest(tmp_path / "without/manifest.json").errata is False
    with pytest.raises(UsageError):
        Settings(errata="no")


def test_a_mark_that_is_left_out_must_still_name_an_erratum():
    findings = check_game(with_book("Pay.[^nope]", ERRATA), Settings(errata=False))
    assert [found.code for found in findings] == ["unknown-id"]
