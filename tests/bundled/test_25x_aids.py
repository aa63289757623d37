"""The pieces of SpacePaper 2.5X and its rulebook print each shared rule from one source."""

import re

import pytest
from support import built, write_files

from printkit import check_game, load_game

GAME = "spacepaper-2.5x"
SHARED = ("aids", "phases", "actions", "timings")


def words(output, paper):
    pages = (output.text(number, paper=paper) for number in range(len(output.pdf(paper))))
    return re.sub("[\x02\xad\ufffe] ?", "", " ".join(pages))


def mod(folder, text):
    return write_files(folder, {"mod.yaml": f"format: 1\nextends: {GAME}\n{text}\n"})


def test_every_shared_rule_reaches_a_piece_and_the_text_of_the_rulebook(tmp_path):
    tables = load_game(GAME).data()["tables"]
    paths = [f"tables.{table}.{row['id']}.text" for table in SHARED for row in tables[table]]
    changes = "".join(f"\n  {path}: '[Rule R{n}x.](#fights)'" for n, path in enumerate(paths))
    output = built(mod(tmp_path / "mod", f"set:{changes}"), tmp_path / "out", players=2)
    pieces, book = words(output, "white") + words(output, "green"), words(output, "rulebook")
    assert len(paths) > 40
    assert [path for n, path in enumerate(paths) if f"R{n}x." not in pieces] == []
    # The book's pictures of pieces have the words too, but no reference.
    assert [path for n, path in enumerate(paths) if not re.search(rf"R{n}x\. ?\(§", book)] == []


@pytest.fixture(scope="module")
def board(tmp_path_factory):
    return words(built(GAME, tmp_path_factory.mktemp("board"), only=("civilisation",)), "green")


@pytest.mark.parametrize(
    "rule",
    [
        "then the bonuses of the age, your race and your system",
        "below your colony limit, which is 0 in Anarchy",
        "Going up counts as passing",
        "Fight if you stop on a rival’s ships",
        "Take steel worth the mineral price ÷5 of a ship, or of each building of a colony",
        "Income · Choose which lines to power. Add your production",
        "To go on with a ship, you must spend some energy",
        "As an age ends, give its award",
        "You may make only 1 trade a turn",
    ],
)
def test_a_player_s_aid_leaves_out_no_condition(board, rule):
    assert rule in board


@pytest.mark.parametrize(
    ("component", "sentences"),
    [
        ("score", ["Once it is revealed, write", "Abandoned colonies do not count", "Multiply each count"]),
        ("technology", ["power or move from the large figure", "leaves out your system’s bonus"]),
        ("tiles", ["As tactics are revealed, give yours these figures"]),
    ],
)
def test_a_shared_piece_leaves_out_no_condition(tmp_path, component, sentences):
    text = words(built(GAME, tmp_path, only=(component,)), "white")
    assert [sentence for sentence in sentences if sentence not in text] == []


def test_a_removed_rule_leaves_the_pieces_and_the_book(tmp_path):
    folder = mod(tmp_path / "mod", "remove: [tables.aids.tile-copies]")
    output = built(folder, tmp_path / "out", only=("galaxy", "rulebook"))
    for paper in ("white", "rulebook"):
        assert "It works for the rest of the game." in words(output, paper)
        assert "You may hold only" not in words(output, paper)


def test_a_mark_that_leads_to_another_subject_is_found(tmp_path):
    folder = mod(tmp_path / "mod", "set: {tables.aids.trade-give.text: 'Give one mineral.[^retreat]'}")
    assert [finding.code for finding in check_game(folder)] == ["stray-mark"]


def test_the_ruling_on_names_cannot_be_cited_for_tendencies(tmp_path):
    sentence = "Each system belongs to the tendency of one mineral.[^system-names]"
    folder = mod(tmp_path / "mod", f"set: {{tables.aids.system-up.text: '{sentence}'}}")
    assert [finding.code for finding in check_game(folder)] == ["stray-mark"]
