"""Other scripts and languages, read back from the PDF."""

import io
import shutil
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter, ImageOps
from support import GAME_YAML, MM, built, lacking, svg, write_game

from printkit.text.casing import upper
from printkit.text.layout import Frame, lay_out
from printkit.text.line_breaks import Run, TextStyle
from printkit.text.shaping import Font

BOX = '<text data-box="5 5 50 70">{{ row.text }}</text>'
RED_SQUARE = svg('<rect width="10" height="10" fill="red"/>', 10, 10)
ARABIC = "اربح 3 [gem] عن كل سفينة في النظام ثم أضف +2 إلى الرمية"
JAPANESE = "自分の宇宙船一隻につき金を得る。その後、ちょっと待って「カード」を引く。手番を終える。"


def game(text, body=BOX, language="en", files=None):
    own = {
        "game.yaml": f"{GAME_YAML}language: {language}\nmarks: none\n",
        "cards.csv": f'id,text\na,"{text}"\n',
        "card.svg": svg(body),
        "icons/gem.svg": RED_SQUARE,
    }
    return write_game(Path("game"), own | (files or {}))


class Card:
    """Lengths are mm from its top left corner."""

    def __init__(self, *arguments, **named):
        self.output = built(game(*arguments, **named))
        [(_, self.piece)] = self.output.placed()
        self.image = self.output.image(0, self.piece)
        self.ink = [edge / 10 for edge in ImageOps.invert(self.image).getbbox()]
        self.letters = [
            (letter, x - self.piece["x"], y - self.piece["y"])
            for letter, x, y in letters_of(self.output.pdf()[0])
            if y > self.piece["y"]
        ]

    def x(self, wanted):
        return next(x for letter, x, _ in self.letters if letter == wanted)

    @property
    def lines(self):
        page = self.output.pdf()[0].get_textpage().get_text_range()
        return [line.strip() for line in page.splitlines() if "PAPER" not in line and "50 mm" not in line]

    @property
    def icon(self):
        red, green, _ = self.image.split()
        return [edge / 10 for edge in ImageChops.subtract(red, green).getbbox()]


def letters_of(page):
    text = page.get_textpage()
    for index in range(text.count_chars()):
        left, bottom, right, _ = text.get_charbox(index)
        if letter := text.get_text_range(index, 1).strip():
            yield letter, (left + right) / 2 / MM, (page.get_height() - bottom) / MM


def lines_of(text, width, language):
    block = lay_out([Run(text, TextStyle(Font(), 4, None))], Frame(width), language)
    return ["".join(part.word.text for part in line.parts) for line in block.lines]


def tool(name, *arguments):
    if not shutil.which(name):
        lacking(name)
    return subprocess.run([name, *arguments], capture_output=True, check=True, encoding="utf-8").stdout


EXTRACTED = ["Żółć Меч", "Ταΐζω", "لا سلام إلا بالله", "مُحَمَّد في البيت", "金を得る。"]


@pytest.mark.slow
@pytest.mark.parametrize("text", [*EXTRACTED, "أضف +2 إلى أكثر رمية"])
def test_pdfium_reads_text_in_logical_order(text):
    [line] = Card(text).lines
    assert unicodedata.normalize("NFC", line) == unicodedata.normalize("NFC", text)


def test_pdftotext_reads_text_in_logical_order_from_a_sound_file():
    file = Card("\n".join(EXTRACTED)).output.folder / "white.pdf"
    read = tool("pdftotext", file, "-")
    assert [text for text in EXTRACTED if unicodedata.normalize("NFC", text) not in read] == []
    assert "No syntax or stream encoding errors" in tool("qpdf", "--check", file)


@pytest.mark.parametrize(("text", "spacing"), [("سسس", 0), ("سسس", 1), ("س**س**س", 0), ("س\u200dس", 0)])
def test_arabic_letters_join(text, spacing):
    card = Card(text, BOX.replace("<text", f'<text letter-spacing="{spacing}"'))
    inked = ImageOps.invert(card.image.convert("L")).point(lambda level: level > 100).getprojection()[0]
    assert "0" not in "".join(map(str, inked)).strip("0")


def test_arabic_wraps_from_the_right_with_its_icon_beside_its_number():
    card = Card(ARABIC)
    assert len(card.lines) == 2
    assert card.lines[0].startswith("اربح 3") and card.lines[1].endswith("الرمية")
    assert 0 < card.x("3") - card.icon[2] < 3
    assert card.x("ح") > card.x("3")
    assert 54 < max(x for _, x, y in card.letters if y > 12) < 55


@pytest.mark.slow
@pytest.mark.parametrize(
    "figure", ["+2", "−2", "-2", "×3", "3×", "÷2", "2-4", "10%", "1/2", "2d6", "Big Imp"]
)
def test_figures_and_latin_words_read_as_typed_among_arabic(figure):
    drawn = "".join(letter for letter, *_ in sorted(Card(f"خذ {figure} هنا").letters, key=lambda at: at[1]))
    assert drawn == f"انه{figure.replace(' ', '')}ذخ"


def test_an_icon_stays_with_a_figure_that_follows_a_latin_word():
    card = Card("خذ Imp 2 [gem] هنا")
    assert 0 < card.icon[0] - card.x("2") < 3


def test_brackets_are_mirrored():
    def glyphs(text):
        [line] = lay_out([Run(text, TextStyle(Font(), 4, None))], Frame(), "ar").lines
        return [glyph.id for part in line.parts for glyph in part.word.glyphs]

    latin, arabic = glyphs("(a)"), glyphs("(نعم)")
    assert (arabic[0], arabic[-1]) == (latin[0], latin[-1])


@pytest.mark.parametrize(("language", "first_is_right"), [("en", False), ("ar", True)])
def test_the_language_decides_for_a_text_that_opens_in_latin(language, first_is_right):
    card = Card("X لعبة", language=language)
    assert (card.x("X") > card.x("ل")) == first_is_right


def test_each_paragraph_has_its_own_side():
    card = Card("X\nدار\nY")
    assert card.x("X") < 8 and card.x("Y") < 8 and card.x("د") > 52


@pytest.mark.slow
@pytest.mark.parametrize(
    ("attributes", "side", "at"),
    [
        ('data-box="5 5 50 70" text-anchor="end"', 0, 5),
        ('data-box="5 5 50 70" style="text-align:left"', 0, 5),
        ('data-box="5 5 50 70" style="text-align:justify"', 2, 55),
        ('x="5" y="10" style="inline-size:50px"', 2, 55),
        ('x="55" y="10" style="inline-size:50px;direction:rtl"', 2, 55),
        ('x="30" y="10"', 0, 30),
        ('x="30" y="10" direction="rtl"', 2, 30),
    ],
)
def test_where_arabic_is_aligned(attributes, side, at):
    card = Card("دار السلام", f"<text {attributes}>{{{{ row.text }}}}</text>")
    assert card.ink[side] == pytest.approx(at, abs=0.5)


def test_nudged_parts_of_an_arabic_line_follow_from_the_right():
    card = Card("دار", '<text x="10" y="10">{{ row.text }}<tspan dx="9">عم</tspan></text>')
    assert card.ink[0] == pytest.approx(10, abs=0.5)
    assert card.x("ر") - card.x("ع") > 9


def test_arabic_on_a_path_runs_right_to_left():
    card = Card("خذ 12 [gem]", '<text><textPath path="M5 30Q30 20 58 30">{{ row.text }}</textPath></text>')
    assert card.icon[2] < card.x("1") < card.x("2") < card.x("ذ") < card.x("خ")


def test_forty_han_characters_fill_several_lines():
    text = "宇宙船金星火水木土月日山。" * 3 + "終"
    lines = Card(text).lines
    assert "".join(lines) == text and len(lines) == 4
    assert not any(line.startswith("。") for line in lines)


@pytest.mark.parametrize("width", range(17, 60, 4))
def test_no_japanese_line_starts_or_ends_wrongly(width):
    lines = lines_of(JAPANESE, width, "ja")
    assert len(lines) > 2 and "".join(lines) == JAPANESE
    assert not any(line[0] in "。、」ーっょ" or line[-1] == "「" for line in lines)


@pytest.mark.parametrize("space", [" ", "\xa0", "\u202f"])
def test_french_punctuation_stays_with_its_word(space):
    words = [phrase.replace("_", space) for phrase in ("Coût_:", "«_or_»_;", "oui_!", "non_?")]
    assert lines_of(" ".join(words), 1, "fr") == words


def test_the_narrow_space_is_narrow_and_takes_no_other_font():
    cards = [Card(f"1{space}000") for space in ("", "\u202f", " ")]
    assert cards[0].ink[2] < cards[1].ink[2] < cards[2].ink[2]
    [line] = lay_out([Run("1\u202f000", TextStyle(Font(), 4, None))], Frame(), "ja").lines
    assert [part.word.face.name for part in line.parts] == ["FiraSans-Regular"]


@pytest.mark.slow
def test_german_capitals_are_hyphenated_too():
    body = '<text data-box="5 5 30 70" style="text-transform:uppercase">{{ row.text }}</text>'
    assert "MASSSTAB" in Card("Maßstab", body, "de").lines
    assert lines_of("WELTRAUMFORSCHUNGSSTATION", 28, "de") == ["WELTRAUM-", "FORSCHUNGS-", "STATION"]


@pytest.mark.parametrize(
    ("text", "language", "capitals"),
    [("Ελλάδα ή τσάι", "el", "ΕΛΛΑΔΑ Ή ΤΣΑΪ"), ("iyi ılık", "tr", "İYİ ILIK"), ("été i", "fr", "ÉTÉ I")],
)
def test_capitals_follow_the_language(text, language, capitals):
    assert upper(text, language) == capitals


@pytest.mark.slow
def test_the_svg_shows_what_the_pdf_does_and_both_repeat():
    folder = game(f"{ARABIC} (مُحَمَّد)\n**{JAPANESE}**\n{JAPANESE}")
    first, second = (built(folder, name, formats=("pdf", "svg")) for name in "ab")
    [page] = (first.folder / "svg").iterdir()
    for name in ("white.pdf", f"svg/{page.name}"):
        assert (first.folder / name).read_bytes() == (second.folder / name).read_bytes()
    printed = first.image().convert("L")
    drawn = resvg_py.svg_to_bytes(svg_path=str(page), width=printed.width, background="white", dpi=96)
    shown = Image.open(io.BytesIO(bytes(drawn))).convert("L").resize(printed.size)
    blurred = (image.filter(ImageFilter.GaussianBlur(2)) for image in (printed, shown))
    assert ImageChops.difference(*blurred).getextrema()[1] < 70


@pytest.mark.slow
def test_latin_text_does_not_import_the_bidi_library():
    script = "import sys, printkit; printkit.check_game(sys.argv[1]); print('bidi' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", script, game("Żółć Меч")], capture_output=True, text=True)
    assert done.stdout.strip() == "False", done.stderr


def rulebook_letters(markdown, language):
    files = {"game.yaml": f"{GAME_YAML}language: {language}\n", "rulebook.md": markdown}
    page = built(write_game(Path("game"), files)).pdf("rulebook")[0]
    return {letter: x for letter, x, _ in letters_of(page)}


def test_an_arabic_rulebook_is_mirrored():
    x = rulebook_letters("7. دار\n\n| ض | ظ |\n|---|---|\n| Q | Z |\n", "ar")
    assert 194 > x["7"] > x["."] > x["د"] > x["ر"] > 180
    assert x["ض"] > x["ظ"] and x["Q"] > x["Z"]
    assert x["Q"] == pytest.approx(x["ض"], abs=1.5)


def test_an_arabic_paragraph_in_an_english_rulebook_starts_at_the_right_of_its_column():
    x = rulebook_letters("Q\nZ\n\nدار\n\n" + "one more line\n\n" * 8, "en")
    assert x["Q"] < 20 and 98 < x["د"] < 102
