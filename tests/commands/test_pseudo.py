"""Every printed word can be translated, and the engine's own words are."""

import re

import pypdfium2
import pytest
from engine_catalogue import sentences_in_the_code
from support import Output, run
from support.catalogues import CARD, FILES

from printkit import Settings, build_game, load_game
from printkit.findings import Report
from printkit.pipeline.translatable import OWN_SOURCES, own_sentences
from printkit.text.casing import upper
from printkit.wording.catalogue import read_catalogues
from printkit.wording.fidelity import check_translation
from printkit.wording.language import OWN_CONTEXT
from printkit.wording.pseudo import pseudo

# File names, addresses, dice, Roman numerals, codes such as A4 or DF-579, and the label of a draft's red box.
NO_WORD = re.compile(r"\S+\.pdf|\w+://\S+|\b\d*d\d+\b|\b\d*[IVXLC]+\b|\b[A-Z]+-?\d+\b|overflow")
# The guide offers each preset with its command.
COMMAND = re.compile(r"printkit\s+build\s+\S+(\s+--\s*lang\s+pseudo)?|--\s*preset\s+(\S+-\s+)*\S+")


def plain_words(path):
    found = {}
    for number, page in enumerate(pypdfium2.PdfDocument(path.read_bytes()), 1):
        text = NO_WORD.sub(" ", page.get_textpage().get_text_range().replace("\ufffe", ""))
        for word in re.findall(r"[^\W\d_]{2,}", COMMAND.sub(" ", text)):
            if word.isascii() and not pseudo(word).isascii():
                found.setdefault(word, f"{path.name}, page {number}")
    return found


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["spacepaper-4x", "spacepaper-2.5x"])
def test_no_page_of_an_edition_has_a_word_that_cannot_be_translated(edition):
    build = build_game(load_game(edition, lang="pseudo"), "out", Settings(backs=True))
    assert {finding.code for finding in build.findings if finding.severity == "error"} <= {"overflow"}
    files = [path for path in build.files if path.suffix == ".pdf"]
    assert {"white.pdf", "guide.pdf", "rulebook.pdf"} < {path.name for path in files}
    assert {word: page for path in files for word, page in plain_words(path).items()} == {}


def test_it_shows_what_is_untranslatable_or_tight_and_is_a_draft(game):
    body = """<text x="5" y="50">{{ 'Forgotten' }}</text>"""
    body += """<text x="5" y="60">This just fits on the little card</text>"""
    folder = game(FILES | {"card.svg": CARD.replace("</svg>", f"{body}</svg>")})
    assert run("check", folder).exit_code == 0
    result = run("build", folder, "--lang", "pseudo", "-o", "out")
    assert result.exit_code == 1 and "error[overflow]" in result.stderr
    output = Output("out")
    assert "Forgotten" in plain_words(output.folder / "white.pdf") and "Împp Ŵåîţţ 2 ţûřñšñš" in output.text()


def test_markup_and_outlines_are_left_alone():
    assert pseudo("L{x} {y}") == "L{x} {y}"
    assert (
        pseudo("**Go** {n:+} [gold] [^a] [on](#top) https://a.org")
        == "**Ğöö** {n:+} [gold] [^a] [öññ](#top) https://a.org"
    )


@pytest.mark.slow
def test_the_list_of_our_sentences_matches_the_code():
    in_the_code = {sentence: "\n".join(notes) for sentence, notes in sentences_in_the_code().items()}
    assert own_sentences() == in_the_code, "run python tools/engine_catalogue.py"


@pytest.mark.parametrize("code", ["fr", "de"])
def test_our_sentences_are_all_translated(code):
    catalogue = read_catalogues([OWN_SOURCES.with_name(f"{code}.po")], Report())
    assert {key for key, entry in catalogue.items() if entry.is_finished} == {
        (OWN_CONTEXT, sentence) for sentence in own_sentences()
    }
    assert [
        found for key, entry in catalogue.items() for found in check_translation(key[1], entry.text)
    ] == []


@pytest.mark.parametrize(
    ("code", "text", "capitals"), [("tr", "yeşil", "YEŞİL"), ("el", "λευκό", "ΛΕΥΚΟ"), ("fr", "doré", "DORÉ")]
)
def test_capitals_follow_the_language(code, text, capitals):
    assert upper(text, code) == capitals
