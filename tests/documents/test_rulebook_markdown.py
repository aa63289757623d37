"""What a rulebook's Markdown prints, and what is said of its faults."""

import base64
import io

import pytest
from PIL import Image
from support import GAME_YAML, only_finding, place, run, svg
from support.rulebooks import GAME, book, with_book

from printkit import check_game

LOOP, END = "{% for c in tables.cards %}", "{% endfor %}"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("markdown", "printed"),
    [
        ("Pay {values.price} or {{ values.price * 2 }}.", "Pay 7 or 14."),
        ("{% set n = 1 %}\n{n} {n|coin|coins}, {n:+}", "1 coin, +1"),
        ("{{ copies('cards') }} and {{ copies('cards', 'imp') }}", "2 and 1"),
        ("{{ tables.cards.imp.text }}", "Take 2 now"),
        ("One\n===\n\nTwo\n---\n\n# Three #\nend", "1 One 1.1 Two 2 Three end"),
        ("- apple\n\n  - b\n    c\n\n- date\n\n  elder\n1) f\n1) g", "• apple • b c • date elder 1. f 2. g"),
        ("0. a\n1. b", "0. a 1. b"),
        ("1. a\n1. {% if false %}b{% endif %}\n1. c", "1. a 2. c"),
        (f"{LOOP}- {{c.name}}\n{END}", "• Imp • Orc"),
        ("{% for c in tables.cards -%}\n- {c.name}\n{%- endfor %}", "• Imp • Orc"),
        ("a <!-- b --> c\n\n<!-- d\n{{ -->\n\n{# e #}\n\nf", "a c f"),
        ("---\ntitle: Hidden\n---\nShown", "Shown"),
        ("<b>a</b> &amp; R&D &copy=x &copy;", "<b>a</b> & R&D &copy=x ©"),
        (r"\{a} \[b] \*c\* \_d\_ e_f_g", "{a} [b] *c* _d_ e_f_g"),
        ("`*a* [b] {c}`", "*a* [b] {c}"),
        ("{% raw %}{{ a }}{% endraw %}", "{{ a }}"),
        ("```md\n# {a} {{ b <!-- & [c]\n| d |\n|---|\n```\ne", "# {a} {{ b <!-- & [c] | d | |---| e"),
        ('[a](https://a.org/(b) "c") <https://d.org>', "a (https://a.org/(b)) https://d.org"),
        ("[a][b]\n\n[b]: https://b.org", "a (https://b.org)"),
        ("[mdi-fish](fresh) @home [!NOTE]", "(fresh) @home [!NOTE]"),
        ("@home sweet", "@home sweet"),
        ("> plain", "plain"),
        ("> [!RULING]\n> - a", "This edition’s ruling, not the author’s • a"),
        ("> [!example] a\n\n> [!TIP]\n> b\n\n> [!CAUTION]\n> c", "Example a Tip b Take care c"),
        ("# A\n[b](#b) [c](#c) [d](rulebook.md)\n# B\n## X {#c}", "1 A b (§ 2) c (§ 2.1) d (§ 1) 2 B 2.1 X"),
        (f"{LOOP}\n# {{c.name}}\n{END}\n[a](#orc)", "1 Imp 2 Orc a (§ 2)"),
        (f"{LOOP}\n# X {{#x-{{c.id}}}}\n[a](#x-{{c.id}})\n{END}", "1 X a (§ 1) 2 X a (§ 2)"),
    ],
)
def test_it_prints(markdown, printed):
    assert check_game(with_book(markdown)) == []
    assert book(markdown).body == printed


@pytest.mark.slow
@pytest.mark.parametrize(
    "rows",
    [
        f"| Name | Cost |\n|---|---|\n{LOOP}\n| {{c.name}} | {{c.cost}} |\n{END}",
        f"Name | Cost\n-|-\n{LOOP}\n{{c.name}} | {{c.cost}}\n{END}",
        f"|Name|Cost|\n|-|\n{LOOP}|{{c.name}}|{{c.cost}}|\n{END}",
        f"|Name|Cost|\n|-|-|\n{{% if false %}}|a|b|{{% endif %}}\n{LOOP}|{{c.name}}|{{c.cost}}|{END}",
        f"> Name | Cost\n> --|--\n> {LOOP}\n> {{c.name}} | {{c.cost}}\n> {END}\n",
        "{% macro r(c) %}\n| {c.name} | {c.cost} |\n{% endmacro %}\n| Name | Cost |\n|--|--|\n"
        "{{ r(tables.cards.imp) }}\n{{ r(tables.cards.orc) }}",
    ],
)
@pytest.mark.parametrize("line_end", ["\n", " \r\n"])
def test_a_table_however_it_is_typed(rows, line_end):
    found = book(f"{rows}\nAfter".replace("\n", line_end))
    assert found.body == "Name Cost Imp 2 Orc 3 After"
    assert found.place("Cost")[1] == found.place("2")[1] == found.place("3")[1] > found.place("Imp")[1] + 20
    assert found.place("After")[1] != found.place("Imp")[1]


def test_a_loop_makes_columns_and_the_last_alignment_serves_for_them():
    found = book(f"||{LOOP}|{END}\n|--|--:|\n|a|{LOOP}Long{{c.name}}|{END}\n|b|{LOOP}{{c.cost}}|{END}")
    assert found.place("LongImp")[1] + 5 < found.place("2")[1] < found.place("LongOrc")[1]
    assert found.place("LongOrc")[1] + 5 < found.place("3")[1]


def test_statements_do_not_end_an_aside():
    found = book("> [!NOTE]\n> {% set n = 3 %}\n> Take {n}\n> {% if false %}no{% endif %}\n> more")
    assert found.place("Take")[1] == found.place("Note")[1]
    assert found.place("more")[2] == found.place("Take")[2]


def test_emphasis_and_line_breaks():
    found = book("_one_ __two__ *three* **{values.price}** six  \nten\\\nup<br>end" + "\n\nmore" * 5)
    assert ["Italic" in found.font(word) for word in ("one", "three", "six")] == [True, True, False]
    assert ["Bold" in found.font(word) for word in ("two", "7", "six")] == [True, True, False]
    assert len({found.place(word)[1:] for word in ("one", "ten", "up", "end")}) == 4
    assert len({found.place(word)[1] for word in ("one", "ten", "up", "end")}) == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_a_file_from_windows(encoding):
    assert book("- Épée\r\n\r\na | b\r\n--|--\r\nc | d\r\n".encode(encoding)).body == "• Épée a b c d"


@pytest.mark.parametrize(
    "value", ["# a | b", "1. _a_ <!-- b", "> `a` &amp;", "---", "{{ a }} {% b %}", "@a b"]
)
def test_data_is_never_markdown(value):
    files = {"game.yaml": f"{GAME_YAML}values: {{v: '{value}'}}"}
    found = book("{values.v}\n\n- {{ values.v }}\n\n| {values.v} | {{ values.v }} |\n|--|--|", files)
    assert found.body == f"{value} • {value} {value} {value}"


def test_pictures():
    Image.new("RGB", (40, 20), "blue").save(photo := io.BytesIO(), "PNG")
    files = {
        "game.yaml": GAME_YAML + "  mat: {template: mat.svg, back: back.svg, paper: player}\nplayers: 2\n",
        "mat.svg": svg('<text x="5" y="10">Seat {{ player.number }}</text>'),
        "back.svg": svg('<text x="5" y="10">Behind</text>'),
        "plan.svg": svg('<image href="piece:cards/orc" x="1" y="1" width="30" height="40"/>', 40, 45),
        "photo.png": photo.getvalue(),
    }
    found = book(
        "{% set c = tables.cards.imp %}\n![Left](piece:cards/{c.id} '20mm') ![Right](piece:mat@2 "
        '"20mm")\n\n'
        '![](<piece:mat#back> "10%")\n\n![](plan.svg)\n\n'
        '![](photo.png "30mm") ![](icons/mdi-fish.svg "A fish")',
        files,
    )
    assert all(phrase in found.body for phrase in ("Imp at 2", "Seat 2", "Behind", "Orc at 3"))
    assert found.place("Left")[2] == found.place("Right")[2]
    colours = found.output.image(paper="rulebook", per_mm=4).getcolors(1 << 20)
    assert {colour: count for count, colour in colours}[0, 0, 255] / 16 == pytest.approx(30 * 15, rel=0.06)


def test_a_call_out_stands_beside_its_part():
    found = book("![](piece:cards/imp)\n\n8. @name Its name.\n9. @corner Its corner.")
    _, x, y = found.place("Imp at")
    assert found.place("8")[1] < x + 15
    assert found.place("8")[2] < y + 3
    assert found.place("9")[1:] == pytest.approx((x + 61, y + 64), abs=3)
    assert "@" not in found.body


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "code"),
    [
        ("{values.prize}", "unknown-name"),
        ("{{ values.prize }}", "unknown-name"),
        ("pay {{ prize }}", "unknown-name"),
        ("pay {{ prize + 1 }}", "unknown-name"),
        ("pay {{ 1 + }}", "expression"),
        ("pay {{ tables.cards }}", "not-text"),
        ("{{ open", "expression"),
        ("{% if true %}", "expression"),
        ("{% endfor %}", "expression"),
        ("{% frobnicate %}", "expression"),
        (f"{LOOP}{{c.nope}} {END}", "unknown-name"),
        ("[nope]", "unknown-icon"),
        ("[a](#nope)", "unknown-id"),
        ("a[^nope]", "unknown-id"),
        ("![a](nope.png)", "file-missing"),
        ("![a](../nope.png)", "file-outside"),
        ("![a](piece:nope)", "unknown-name"),
        ("![a](piece:cards/nope)", "unknown-id"),
        ("![a](piece:cards/{nope.id})", "unknown-name"),
        ("![a](piece:cards/imp#back)", "unknown-name"),
        ('![a](piece:cards/imp "4o mm")', "picture"),
        ("![a]()", "picture"),
        ("<!-- open", "markdown"),
        ("```", "markdown"),
        ("{% include 'nope.md' %}", "file-missing"),
    ],
)
def test_a_fault_is_found_once_at_its_line_and_marked_in_a_draft(fault, code):
    markdown = f"<!-- a\nb -->\n{{% set a = [1,\n2] %}}\n\nSee {{{{ a[0] }}}}\n{fault}\nend"
    found = only_finding(with_book(markdown))
    assert (found.severity, found.code, place(found)) == ("error", code, ("rulebook.md", 7))
    assert book(markdown, draft=True).has_mark()


def test_a_sound_book_has_no_mark():
    assert not book("# One\n> [!NOTE]\n> a\n# Two\n- b", draft=True).has_mark()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("markdown", "severity", "code", "line"),
    [
        ("| a |\n|---|\n| b | c |", "error", "markdown", 3),
        ("| a |\n|---|\n\n| {values.price} |", "error", "markdown", 4),
        ("| a |\n|---|\n| ![b](piece:cards) |", "error", "markdown", 3),
        ("a\n\n> [!EXEMPLE]\n> - b", "error", "markdown", 3),
        ("| a |\n|---|\n| b |\n| " + "c<br>" * 90 + " |", "error", "overflow", 4),
        ("a\n\n```\n\ue000\n```", "error", "missing-glyph", 3),
        ("![](piece:cards)\n\n1. @name a\n2. @nope b", "warning", "callout", 4),
        ("a\n\n1. @name b", "warning", "callout", 3),
        ("# A\n# A\n[a](#a)", "warning", "markdown", 3),
        ("a\n{values.price * values.price}", "warning", "placeholder", 2),
        ("S1 and 4X\ncost 12 coins", "warning", "typed-figure", 2),
        ("| a |\n|---|\n| 2d6 |", "warning", "typed-figure", 3),
        (" \n", "warning", "markdown", 1),
    ],
)
def test_other_findings(markdown, severity, code, line):
    found = only_finding(with_book(markdown))
    assert (found.severity, found.code, place(found)) == (severity, code, ("rulebook.md", line))


def test_a_file_that_cannot_be_read_spoils_no_other():
    files = {"game.yaml": GAME + "rulebook: [rulebook.md, more.md]", "more.md": "# More\n{% if %}{% endif %}"}
    assert place(only_finding(with_book("See [this](#more).", files))) == ("more.md", 2)
    assert "See this" in book("See [this](#more).", files, draft=True).body


@pytest.mark.parametrize(
    ("files", "code", "where"),
    [
        ({"game.yaml": GAME + "rulebook: rules.md"}, "file-missing", ("game.yaml", 8)),
        ({"game.yaml": GAME + "rulebook: cards.csv"}, "file-kind", ("game.yaml", 8)),
        ({"game.yaml": GAME + "rulebook: [card.svg]"}, "file-kind", ("game.yaml", 8)),
        (
            {
                "game.yaml": GAME.replace(".csv", ".txt") + "rulebook: cards.txt",
                "cards.txt": "id,name,cost\na,b,1",
            },
            "file-kind",
            ("game.yaml", 8),
        ),
        ({"game.yaml": GAME.replace("card.svg", "rulebook.md")}, "file-kind", ("game.yaml", 6)),
        ({"card.svg": svg("<text>{% include 'rulebook.md' %}</text>")}, "file-kind", ("card.svg", 2)),
        ({"rulebook.md": "{% include 'a.svg' %}", "a.svg": svg("")}, "file-kind", ("a.svg", 1)),
    ],
)
def test_a_file_of_the_wrong_kind(files, code, where):
    found = only_finding(with_book("Words", files))
    assert (found.code, place(found)) == (code, where)
    assert run("build", "game").exit_code == 1


def green_png():
    file = io.BytesIO()
    Image.new("RGB", (200, 200), "#00ff00").save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("markdown", "words"),
    [
        ("![][image1]\n\n[image1]: <data:image/png;base64,DATA>", ""),
        ("Deal\\!\n![][image1]\n[image1]: data:image/png;base64,DATA", "Deal!"),
        ('![A net][My  Net]\n\n[my net]: <art/a net.png> "30mm"', "A net"),
        ("---\ntitle: T\n---\n{# a #} ![Inline](data:image/png;base64,DATA)", "Inline"),
        ("[net]: Net.PNG\n\n![net][]", "net"),
        ("![net]\n\n[net]: net.png\n[net]: other.png", "net"),
    ],
)
def test_a_picture_may_be_embedded_or_given_by_reference(markdown, words):
    markdown = markdown.replace("DATA", base64.b64encode(green_png()).decode())
    files = dict.fromkeys(("net.png", "art/a net.png"), green_png())
    assert check_game(with_book(markdown, files)) == []
    printed = book(markdown, files)
    assert printed.body == words
    assert (0, 255, 0) in (colour for _, colour in printed.output.image(paper="rulebook").getcolors(1 << 20))


def test_a_picture_whose_reference_is_not_defined_is_an_error():
    found = only_finding(with_book("Deal.\n\n![][image1]\n"))
    assert (found.code, place(found)) == ("picture", ("rulebook.md", 3))
    assert "'image1'" in found.message


def test_a_heading_may_have_the_name_that_a_word_processor_gives_it():
    assert book("# Set: up {#set:-up}\n[a](#set:-up)\n# B").body == "1 Set: up a (§ 1) 2 B"
