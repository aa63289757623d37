"""A game's own fonts and the extras. The test fonts draw every letter as a bar of a known width."""

import io
from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from PIL import ImageOps
from support import GAME_YAML, built, needs_links, only_finding, place, run, svg, write_files, write_game

from printkit import check_game
from printkit.text import fonts


def font(family="Bars", bar=200, letters="Aא", cff=False, variable=False, weight=400, permissions=0):
    builder = FontBuilder(1000, isTTF=not cff)
    builder.setupGlyphOrder([".notdef", "bar"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, letters), "bar"))
    pen = T2CharStringPen(1000, None) if cff else TTGlyphPen(None)
    pen.moveTo((0, 0))
    for point in ((0, 700), (bar, 700), (bar, 0)):
        pen.lineTo(point)
    pen.closePath()
    if cff:
        builder.setupCFF(family, {}, dict.fromkeys((".notdef", "bar"), pen.getCharString()), {})
    else:
        builder.setupGlyf(dict.fromkeys((".notdef", "bar"), pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys((".notdef", "bar"), (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family})
    builder.setupOS2(usWeightClass=weight, fsType=permissions)
    builder.setupPost()
    if variable:
        builder.setupFvar([("wght", 400, 400, 900, "Weight")], [])
        wider = [(0, 0), (0, 0), (500, 0), (500, 0), *[(0, 0)] * 4]
        builder.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, wider)]})
    return saved(builder)


def saved(source):
    out = io.BytesIO()
    source.save(out)
    return out.getvalue()


def collection(*members):
    whole = TTCollection()
    whole.fonts = [TTFont(io.BytesIO(member)) for member in members]
    return saved(whole)


def game(text, files=None, attributes="", name="game"):
    card = svg(f'<text x="10" y="30" font-size="10" {attributes}>{{{{ row.text }}}}</text>')
    return write_game(
        Path(name),
        {"game.yaml": GAME_YAML + "marks: none\n", "cards.csv": f"id,text\na,{text}\n", "card.svg": card}
        | (files or {}),
    )


def ink_width(folder):
    """In mm, which at this size are tenths of an em."""
    output = built(folder)
    left, _, right, _ = ImageOps.invert(output.image(0, output.placed()[0][1])).getbbox()
    return pytest.approx((right - left) / 10, abs=0.15)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "data", "weight", "width"),
    [
        ("a.ttf", font(), 400, 2),
        ("a.OTF", font(cff=True, bar=300), 400, 3),
        ("a.ttc", collection(font("Other"), font(bar=400), font(bar=600, weight=700)), 400, 4),
        ("a.ttc", collection(font("Other"), font(bar=400), font(bar=600, weight=700)), 700, 6),
        ("a.ttf", font(variable=True), 400, 2),
        ("a.ttf", font(variable=True), 700, 5),
        ("a.ttf", font(), 700, 2.3),
    ],
    ids=["ttf", "cff", "collection", "collection bold", "variable", "variable bold", "thickened"],
)
def test_each_kind_of_font_prints_by_its_family_name(name, data, weight, width):
    folder = game("A", {f"fonts/{name}": data}, f'font-family="bars" font-weight="{weight}"')
    assert check_game(folder) == []
    assert ink_width(folder) == width
    assert built(folder).texts() == ["A"]


def test_a_font_stands_in_without_being_named():
    assert ink_width(game("א", {"fonts/a.ttf": font(), "fonts/OFL.txt": "A licence"})) == 2


def test_a_mark_takes_its_letter_along_to_the_font_that_has_both():
    assert ink_width(game("A\u20dd", {"fonts/a.ttf": font(letters="A\u20dd", bar=100)})) == 11


def test_a_mods_font_comes_first():
    game("א", {"fonts/a.ttf": font()})
    mod = {"mod.yaml": "format: 1\nextends: ../game\n", "fonts/z.ttf": font("Wide", 500)}
    assert ink_width(write_files(Path("mod"), mod)) == 5


def test_no_font_reaches_another_game():
    assert ink_width(game("א", {"fonts/a.ttf": font()})) == 2
    assert ink_width(game("א", {"fonts/a.ttf": font(bar=500)}, name="second")) == 5
    assert only_finding(game("א", name="third")).code == "missing-glyph"
    assert only_finding(game("A", {}, 'font-family="Bars"', "fourth")).code == "unknown-font"


def test_a_changed_font_changes_the_piece():
    before = built(game("א", {"fonts/a.ttf": font()})).manifest["pieces"]
    assert built(game("א", {"fonts/a.ttf": font(bar=500)})).manifest["pieces"] != before


def test_headers_and_documents_use_the_games_fonts():
    files = {"fonts/a.ttf": font(), "game.yaml": GAME_YAML.replace("Test", "אא"), "rulebook.md": "אאא"}
    output = built(game("A", files))
    assert "אאא" in output.text(paper="rulebook")
    assert "אא" in output.text() and "אא" in output.text(paper="guide")


def test_a_rasterised_text_uses_the_games_fonts():
    body = '<filter id="f"><feOffset/></filter>'
    body += '<text x="10" y="30" font-size="10" font-family="Bars" filter="url(#f)">A</text>'
    assert ink_width(game("A", {"fonts/a.ttf": font(bar=800), "card.svg": svg(body)})) == 8


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "damaged"),
        (b"<html>Not found</html>", "damaged"),
        (font()[:40], "damaged"),
        (font()[:-30], "damaged"),
        (font()[:200].ljust(len(font()), b"\0"), "damaged"),
        (collection(font())[:14], "damaged"),
        (font(variable=True).replace(b"wght", b"wg\xc5t"), "damaged"),
        (b"wOF2" + bytes(60), "web font"),
        (font(permissions=2), "licence"),
    ],
    ids=range(9),
)
def test_an_unusable_font_is_reported_at_its_file(data, cause):
    folder = game("A", {"fonts/a.ttf": data})
    found = only_finding(folder)
    assert (found.code, place(found)[0]) == ("font", "a.ttf") and cause in found.message
    assert run("build", folder, "-o", "out").exit_code == 1


def test_a_glyph_far_too_large_still_gives_a_pdf():
    assert built(game("א", {"fonts/a.ttf": font(bar=32_000)})).texts() == ["א"]


@needs_links
def test_a_font_linked_from_outside_is_refused():
    folder = game("A", {"fonts/OFL.txt": ""})
    Path("outside.ttf").write_bytes(font())
    (folder / "fonts/a.ttf").symlink_to(Path("outside.ttf").resolve())
    found = only_finding(folder)
    assert (found.code, place(found)[0]) == ("file-outside", "a.ttf")


@pytest.mark.parametrize(("text", "code", "extra"), [("ب", "U+0628", "arabic"), ("金", "U+91D1", "japanese")])
def test_a_missing_character_names_the_extra_to_install(monkeypatch, text, code, extra):
    monkeypatch.setattr(fonts, "EXTRAS", [extra._replace(package="not_installed") for extra in fonts.EXTRAS])
    # A font of its own keeps this game from the words that other tests have shaped.
    found = only_finding(game(text, {"fonts/a.ttf": font(extra)}))
    assert (found.code, place(found)) == ("missing-glyph", ("cards.csv", 2))
    assert code in found.message and f'-m pip install "printkit[{extra}]"' in found.hint


def test_an_extra_lends_its_symbols_only_when_asked():
    assert only_finding(game("★")).code == "missing-glyph"
    assert check_game(game("★", {}, 'font-family="Noto Sans CJK JP"')) == []


@pytest.mark.slow
def test_a_large_font_is_subset():
    assert (built(game("金を得る")).folder / "white.pdf").stat().st_size < 30_000
