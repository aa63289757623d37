"""Text as it reaches the PDF: shaping, boxes, shrinking and inline icons."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from support import GAME_YAML, place, run
from support.drawings import SQUARE, Printed, fault, game_with

from printkit.text.layout import Frame, lay_out
from printkit.text.line_breaks import Run, TextStyle
from printkit.text.shaping import Font

PLAIN = '<text x="5" y="10">{{ row.body }}</text>'
BOX = '<text data-box="5 5 30 15">{{ row.body }}</text>'
RECT = '<rect id="box" x="5" y="5" width="30" height="15"/>'
BOXES = {
    "data-box": BOX,
    "shape-inside": f'<defs>{RECT}</defs><text style="shape-inside:url(#box)">{{{{ row.body }}}}</text>',
    "inline-size": '<text x="5" y="8.74" style="inline-size:30">{{ row.body }}</text>',
    "flowRoot": f"<flowRoot><flowRegion>{RECT}</flowRegion><flowPara>{{body}}</flowPara></flowRoot>",
}
GEM = {"icons/gem.svg": SQUARE.replace("<rect", '<rect fill="red"')}


@pytest.mark.parametrize(
    "text",
    [
        "Hit & run if HP < 3",
        "Żółć Меч Ωμέγα",
        "office waffle fjord AVATAR To.",
        "[1] <n> 5* {{ x }} {% y %} &amp;",
        "</text><script>",
        "re\u2011roll",
    ],
)
def test_text_extracts_as_typed(text):
    assert Printed(PLAIN, body=text).text == text


def test_pairs_are_kerned():
    kerned, plain = (Printed(PLAIN, body=pair).letters()[1][1] for pair in ("To", "Th"))
    assert kerned < plain - 0.1


def test_letter_spacing_moves_each_letter():
    plain, spaced = (Printed(f'<text x="5" y="9" letter-spacing="{n}">HHH</text>').letters() for n in (0, 1))
    assert [b[1] - a[1] for a, b in zip(plain, spaced, strict=True)] == approx([0, 1, 2], abs=0.02)


@pytest.mark.parametrize("kind", BOXES)
def test_each_kind_of_box_wraps_alike(kind):
    printed = Printed(BOXES[kind], body="Gain three gold and then draw two cards")
    assert printed.lines() == ["Gainthreegold", "andthendraw", "twocards"]
    assert printed.letters()[0][1:] == approx((5, 8.74), abs=0.02)


@pytest.mark.parametrize("kind", BOXES)
def test_each_kind_of_box_reports_overflow_at_the_cell(kind):
    found = fault(BOXES[kind], body="many words " * 200)
    assert (found.code, place(found)) == ("overflow", ("cards.csv", 2))
    assert all(part in found.message for part in ("'body'", "imp", "(en)", "6 pt"))
    assert "card.svg:2" in found.hint


def test_a_long_text_shrinks_into_its_box():
    printed = Printed(BOX, body="Gain three gold " * 6 + "end")
    left, top, right, bottom = printed.ink()
    assert printed.text.endswith("gold end")
    assert left >= 5 and top >= 5 and 30 < right <= 35 and 16 < bottom <= 20


def test_shrinking_stops_at_the_floor_in_printed_points():
    scaled = '<g transform="scale(.5)"><text font-size="8" data-min-size="9" data-box="9 9 60 30">'
    assert "even at 9 pt" in fault(scaled + "{{ row.body }}</text></g>", body="line\n" * 8 + "end").message


def test_overflow_names_the_value_though_the_label_is_longer():
    found = fault('<text data-box="5 5 9 3">Victory points in all: {{ row.body }}</text>', body="twelve")
    assert place(found) == ("cards.csv", 2)


def test_text_that_leaves_the_piece_is_reported():
    assert "runs off" in fault(PLAIN, body="wide " * 20).message
    assert fault('<path d="M5 5h5v5z"/><text y="200">{{ row.name }}</text>').code == "nothing-visible"


@pytest.mark.parametrize(
    ("attributes", "side", "at"),
    [
        ('text-anchor="end"', 2, 35),
        ('style="text-align:right"', 2, 35),
        ('data-valign="bottom"', 3, 19),
        ('data-valign="middle"', 3, 13.9),
        ('style="shape-padding:2"', 0, 7.4),
    ],
)
def test_alignment_in_a_box(attributes, side, at):
    assert Printed(f'<text data-box="5 5 30 15" {attributes}>HH</text>').ink()[side] == approx(at, abs=0.5)


@pytest.mark.slow
def test_justified_lines_reach_both_edges():
    box = '<text data-box="5 5 30 15" text-align="justify">H H H Hhhhhhhhhhh</text>'
    assert Printed(box).ink()[2] == approx(35, abs=0.5)


def test_an_old_inkscape_box_takes_its_style_from_the_paragraph():
    style = "font-size:4px;line-height:1.5;text-align:end"
    paragraphs = f'<flowPara style="{style}">H</flowPara><flowPara style="{style}">H</flowPara>'
    root = f'<flowRoot style="font-size:40px;line-height:0%"><flowRegion>{RECT}</flowRegion>{paragraphs}'
    first, second = Printed(root + "</flowRoot>").letters()
    assert first[1] > 31 and second[2] - first[2] == approx(6, abs=0.02)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\u2028"])
def test_line_ends_in_a_cell_are_kept(end):
    assert Printed(BOX, body=f"one{end}two").lines() == ["one", "two"]


@pytest.mark.slow
def test_german_is_hyphenated_by_german_rules():
    german = {"game.yaml": GAME_YAML + "language: de\n"}
    printed = Printed(BOX.replace("30 15", "22 15"), german, body="Weltraumforschungsstation")
    assert printed.lines() == ["Weltraum-", "forschungs-", "station"]


def test_a_soft_hyphen_shows_only_at_a_line_end():
    assert Printed(BOX, body="ab\xadcd mmmm\xadmmmm").lines() == ["abcdmmmm-", "mmmm"]


def test_a_soft_hyphen_shows_after_a_word_that_fills_its_line():
    left, _, right, _ = Printed(PLAIN, body="mmm").ink()
    box = BOX.replace("5 5 30 15", f"5 5 {right - left + 0.9} 15")
    lines = Printed(box, body="mmm\xadmm").lines()
    assert lines == ["mmm-", "mm"]


def test_icons_follow_the_dash_side_by_side_on_the_line():
    printed = Printed(PLAIN, GEM, body="Coût — [gem][gem]")
    left, top, right, bottom = printed.ink("R")
    assert left - Printed(PLAIN, body="Coût —").ink()[2] == approx(1.1, abs=0.4)
    assert right - left == approx(2 * (bottom - top), abs=0.3)
    assert top < 7.3 and 10 <= bottom < 11


def test_an_icon_stays_with_its_figure():
    assert Printed(BOX, GEM, body="Gain all of the 3 [gem]").lines() == ["Gainallofthe", "3"]


def test_an_unpainted_icon_takes_the_colour_of_its_text():
    printed = Printed('<text x="5" y="10" fill="blue">[gem]</text>', {"icons/gem.svg": SQUARE})
    assert printed.ink("B") == approx((5, 6.4, 9.5, 10.9), abs=0.2)


def test_an_unknown_icon_is_reported_at_its_cell():
    found = fault(PLAIN, GEM, body="[gme] or [gme]")
    assert (found.code, place(found), found.hint) == ("unknown-icon", ("cards.csv", 2), "did you mean 'gem'?")


def test_a_missing_character_is_named():
    found = fault(PLAIN, body="a ★ b ☃")
    assert (found.code, place(found)) == ("missing-glyph", ("cards.csv", 2))
    assert "U+2605" in found.message and "☃" in found.message


def test_emphasis_embeds_its_own_fonts():
    printed = Printed(PLAIN.replace("<text", '<text font-family="Fira Sans Condensed"'), body="**a** *b*")
    data = (printed.output.folder / "white.pdf").read_bytes()
    assert printed.text == "a b"
    assert b"Condensed-Bold" in data and b"Condensed-Italic" in data


def test_a_nudged_tspan_is_anchored_with_its_line():
    line = '<text x="30" y="10" text-anchor="middle">Cost <tspan{}>two</tspan> gold</text>'
    plain, nudged = (Printed(line.format(attribute)).letters() for attribute in ("", ' dy="-1"'))
    assert [x for _, x, _ in nudged] == approx([x for _, x, _ in plain], abs=0.03)
    assert {y for _, _, y in nudged} == {10, 9}


def test_an_empty_value_leaves_no_double_space():
    gapped = Printed('<text x="5" y="10">{{ row.body }} a {{ row.body }} b</text>', body="")
    assert gapped.letters() == Printed(PLAIN, body="a b").letters()


def test_capitalize_touches_only_first_letters():
    text = '<text x="5" y="10" text-transform="capitalize">don\'t lose HP</text>'
    assert Printed(text).text == "Don't Lose HP"


def test_text_follows_a_path():
    letters = Printed('<text><textPath path="M10 10V60" startOffset="5">abc</textPath></text>').letters()
    assert [x for _, x, _ in letters] == [10, 10, 10]
    assert letters[0][2] == approx(15) and letters[2][2] > 19


def test_text_on_a_path_never_wraps():
    on_path = '<text font-size="9"><textPath path="M5 20h30">{{ row.body }}</textPath></text>'
    printed = Printed(on_path, body="several little words here")
    assert printed.ink()[2] <= 35
    assert fault(on_path, body="several little words here " * 2).code == "overflow"


def test_a_draft_marks_the_box_and_still_fails():
    game = game_with(BOX, body="many words " * 30)
    assert run("build", game, "-o", "draft", "--draft").exit_code == 1
    printed = Printed(BOX, settings={"draft": True}, body="many words " * 30)
    assert "overflow" in printed.text
    red, green, _ = printed.image().getpixel((55, 50))
    assert red > 200 and green < 60


def test_a_draft_stands_in_for_a_template_that_fails():
    printed = Printed("<text>{{ row.bdoy }}</text>", size=(50, 40), settings={"draft": True})
    assert "bdoy" in printed.text
    assert (printed.piece["width"], printed.piece["height"]) == (50, 40)


@pytest.mark.slow
@given(
    st.text(st.sampled_from("abcdefgh   \n-.«»\xa0é́ж"), max_size=80) | st.text(max_size=30), st.floats(2, 40)
)
def test_layout_loses_no_letter_and_fits_only_if_it_does(text, width):
    frame = Frame(width, 20, min_scale=0.5, hyphens=True)
    block = lay_out([Run(text, TextStyle(Font(), 4, None))], frame, "fr")
    kept = "".join(part.word.text for line in block.lines for part in line.parts)
    assert "".join(kept.replace("-", "").split()) == "".join(text.replace("-", "").split())
    assert not block.fits or all(line.width * block.scale <= width + 1e-5 for line in block.lines)


def test_a_run_of_letters_that_is_no_word_is_not_hyphenated():
    assert (
        len(lay_out([Run("conversation" * 16, TextStyle(Font(), 3, None))], Frame(30, 999), "en").lines) > 1
    )
    assert not lay_out([Run("conversation" * 17, TextStyle(Font(), 3, None))], Frame(30, 999), "en").fits


@pytest.mark.parametrize(
    ("shift", "least", "most"), [("super", 1, 2), ("sub", -1.2, -0.2), ("2", 1.99, 2.01)]
)
def test_a_baseline_shift_moves_only_its_own_letters(shift, least, most):
    card = Printed(f'<text x="5" y="10">a<tspan baseline-shift="{shift}">b</tspan>c</text>')
    rises = {letter: 10 - baseline for letter, _, baseline in card.letters()}
    assert rises["a"] == rises["c"] == 0 and least < rises["b"] < most
