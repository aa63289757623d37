"""The figures of SpacePaper 2.5X. The typed ones are held by its review.yaml, which is model-made."""

import re

import pytest
from test_4x_figures import FIGURE, PLACEHOLDER, SENTENCES

import printkit
from printkit.documents.errata import errata_rows, pieces_named_by
from printkit.game.load import load
from printkit.review.changes import review_findings
from printkit.review.progress import Review, names_over

GAME = "spacepaper-2.5x"


@pytest.fixture(scope="module")
def data():
    return printkit.load_game(GAME).data()


@pytest.fixture(scope="module")
def tables(data):
    return {name: {row["id"]: row for row in rows} for name, rows in data["tables"].items()}


@pytest.fixture(scope="module")
def review():
    return Review.of(load(GAME))


def test_every_piece_is_signed_off_and_unchanged(review):
    assert {"galaxy", "colonies/gaia", "civilisation@humans", "other-values/values"} <= set(review.to_check)
    assert [name for name in review.to_check if review.standing(name).state != "checked"] == []
    assert review_findings(review.game) == []


def test_derived_figures(data):
    derived = {
        "turn_gauge": 15,
        "ship_markers": 126,
        "infrastructure_sheets": 24,
        "anchors": 50,
        "segments": 76,
    }
    assert {name: data["values"][name] for name in derived} == derived


def test_errata_name_pieces_that_exist(review):
    named = {name for row in errata_rows(review.game) for name in pieces_named_by(row)}
    assert "tiles/jump" in named
    assert named <= {wider for name in review.to_check for wider in names_over(name)}


def test_errata_sentences_hold_no_typed_figure(tables):
    sentences = [row[field] for row in tables["errata"].values() for field in SENTENCES]
    assert sentences
    assert [text for text in sentences if FIGURE.search(PLACEHOLDER.sub("", text))] == []


def test_errata_mention_each_published_figure_and_never_print_one_as_current(tables):
    for name, row in tables["errata"].items():
        text = " ".join(row[field] for field in SENTENCES)
        assert set(re.findall(r"\{figures\.(\w+)", text)) == set(row["figures"] or {}), name
        assert "{figures." not in row["printed"], name
