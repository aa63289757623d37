"""The figures of SpacePaper 4X: that they are signed off, and what is worked out from them.

The game's review.yaml holds a model-made reading of the sheets published in June 2018, which the author
has not checked. Totals and distances are checked by the game's rules.yaml.
"""

import re
from math import comb

import pypdfium2 as pdfium
import pytest
from support import run

import printkit

SENTENCES = ("subject", "published", "printed", "why")
PLACEHOLDER = re.compile(r"\{[^{}]*\}")
FIGURE = re.compile(
    r"\d|\b(zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty|forty"
    r"|fifty|sixty|seventy|eighty|ninety|hundred|dozen|half|twice|double(?! star)|triple)\b",
    re.IGNORECASE,
)


@pytest.fixture(scope="module")
def data():
    return printkit.load_game("spacepaper-4x").data()


@pytest.fixture(scope="module")
def tables(data):
    return {name: {row["id"]: row for row in rows} for name, rows in data["tables"].items()}


# The tests of SpacePaper 2.5X read their tables with these four functions.
def rows(table):
    lines = (line.split("|") for line in table.strip().splitlines())
    return [(name.strip(), [cell.split() for cell in cells]) for name, *cells in lines]


def read(table):
    return dict(rows(table))


def cells(values):
    return ["-" if value is None else str(value) for value in values]


def links(paths):
    found = {}
    for path in paths.strip().splitlines():
        words = [word.replace("_", " ") for word in path.split()]
        for at in range(1, len(words), 2):
            found[frozenset((words[at - 1], words[at + 1]))] = int(words[at])
    return found


def sums(roll):
    low, _, high = roll.partition("-")
    return list(range(int(low), int(high or low) + 1))


def test_every_piece_is_signed_off_and_unchanged():
    result = run("review", "spacepaper-4x")
    assert result.exit_code == 0
    assert re.match(r"SpacePaper 4X: ([1-9]\d*) of \1 checked\n", result.stdout), result.stdout


def test_the_lengths_of_the_tracks_that_are_worked_out(data):
    assert [data["values"][f"{track}_track"] for track in ("unrest", "ore", "queue")] == [16, 3, 20]


def test_star_markers_last_99_galaxies_in_100_and_are_no_fewer_than_published(tables):
    n = len(tables["systems"])
    for name, star in tables["stars"].items():
        p = sum(6 - abs(total - 7) for total in sums(star["roll"])) / 36
        odds = [comb(n, k) * p**k * (1 - p) ** (n - k) for k in range(n + 1)]
        enough = next(k for k in range(n + 1) if sum(odds[: k + 1]) >= 0.99)
        assert star["markers"] == max(enough, 6), name


def test_errata_sentences_hold_no_typed_figure(tables):
    sentences = [row[field] for row in tables["errata"].values() for field in SENTENCES]
    assert sentences
    assert [text for text in sentences if FIGURE.search(PLACEHOLDER.sub("", text))] == []


def test_errata_mention_each_of_their_published_figures(tables):
    for name, row in tables["errata"].items():
        text = " ".join(row[field] for field in SENTENCES)
        assert set(re.findall(r"\{figures\.(\w+)", text)) == set(row["figures"] or {}), name


def test_a_proof_shows_a_piece_with_its_own_errata(tmp_path):
    assert run("proof", "spacepaper-4x", "--only", "leaders/geologist", "-o", tmp_path).exit_code == 0
    text = " ".join(
        page.get_textpage().get_text_range() for page in pdfium.PdfDocument(tmp_path / "proof.pdf")
    )
    assert "speaks of a “second” unit" in text
    assert text.count("Erratum") == 1
