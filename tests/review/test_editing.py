"""A change to a file touches only what differs, and the file then says exactly what was wanted."""

from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.editing import yaml_text
from printkit.editing.catalogue_text import put_translations
from printkit.editing.draft import Draft, write_changes
from printkit.editing.game_files import GameFiles
from printkit.editing.plain import leaves, plain_of, with_value
from printkit.files.yaml_reader import parse_yaml
from printkit.findings import Fault, Report
from printkit.game.sources import read_sources

TYPED = """# Ships
scout:   {name: Scout,   cost:  8}   # the cheap one

# The large ones
cruiser:
  name: "Cruiser"
  cost: 012
  text: >-
    Fires twice
    in a round.
  ores: [tin, gold]
  levels:
    - {shots: 1}
    - shots: 2
      hull: 3
  note:
"""


def changed(text, path, value):
    wanted = with_value(yaml_text.data_in(text, "f"), tuple(path.split(".")), value)
    return yaml_text.rewritten(text, wanted, "f")


@pytest.mark.parametrize(
    ("path", "value", "old", "new"),
    [
        ("scout.cost", "9", "cost:  8}", "cost:  9}"),
        ("Scout.Name", "Scout, fast", "name: Scout,", "name: 'Scout, fast',"),
        ("scout.hull", "1", "cost:  8}", "cost:  8, hull: 1}"),
        ("scout.name", None, "name: Scout,   ", ""),
        ("cruiser.name", "Big", '"Cruiser"', '"Big"'),
        ("cruiser.text", "Fires: once #1.", "Fires twice\n    in a round.", "Fires: once #1."),
        ("cruiser.ores.2", None, "[tin, gold]", "[tin]"),
        ("cruiser.levels.2.shots", None, "shots: 2\n      ", ""),
        ("cruiser.levels.3", {"shots": "3"}, "hull: 3\n", "hull: 3\n    - shots: 3\n"),
        ("cruiser.note", "no", "note:", "note: 'no'"),
        ("cruiser.cost", None, "  cost: 012\n", ""),
        ("scout", None, "scout:   {name: Scout,   cost:  8}   # the cheap one\n\n", ""),
        ("tug", {"name": "Tug"}, "  note:\n", "  note:\n\ntug:\n  name: Tug\n"),
    ],
)
def test_only_the_changed_value_is_written_again(path, value, old, new):
    assert TYPED.count(old) == 1
    assert changed(TYPED, path, value) == TYPED.replace(old, new)


def test_an_alias_keeps_its_value_when_its_anchor_changes():
    text = "a: &base {cost: 1, hull: 2}\nb: *base\nc: {<<: *base, name: C}\n"
    assert yaml.safe_load(changed(text, "a.cost", "5")) == {
        "a": {"cost": 5, "hull": 2},
        "b": {"cost": 1, "hull": 2},
        "c": {"cost": 1, "hull": 2, "name": "C"},
    }
    assert changed(text, "c.hull", "3") == text.replace("name: C", "name: C, hull: 3")
    with pytest.raises(Fault, match="anchor"):
        changed(text, "a", None)


TEXTS = st.text("ab :#-'\"{}[],&*!|>%@`?\\\n\t=é~1.", max_size=8) | st.sampled_from(
    ["null", "no", "1e3", "---"]
)
DATA = st.recursive(
    TEXTS,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("abcd") | TEXTS, inner, max_size=3)
    ),
    max_leaves=8,
)


@settings(max_examples=300)
@given(st.lists(st.tuples(st.integers(0, 30), st.integers(0, 3), st.none() | DATA), min_size=1, max_size=3))
def test_any_edit_reads_back_as_it_was_typed(edits):
    text = TYPED
    for choice, depth, value in edits:
        wanted = yaml_text.data_in(text, "f")
        paths = [keys for keys, _ in leaves(wanted) if keys] or [("new",)]
        wanted = with_value(wanted, paths[choice % len(paths)][: depth + 1], value)
        text, report = yaml_text.rewritten(text, wanted, "f"), Report()
        assert plain_of(parse_yaml(text, "f", report)) == wanted and not list(report)
    assert text.startswith("# Ships\n")


def with_rows(folder, change):
    draft = Draft()
    files = GameFiles(folder, read_sources(folder, Report()), draft)
    files.put_rows("cards", change(files.rows("cards")))
    write_changes(draft.changes)
    return GameFiles(folder, read_sources(folder, Report()), Draft()).rows("cards")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_csv_file_keeps_its_encoding_separator_title_and_other_cells(game, encoding):
    typed = 'My cards;;\r\nID; Name ;Cost\r\nimp; "Imp" ;01\r\n\r\norc;"Two\r\nlines";2\r\nelf;Élan;3\r\n'
    folder = game({"cards.csv": typed.encode(encoding)})

    def change(rows):
        orc = with_value(rows["orc"], ("cost",), "+5")
        return {"imp": rows["imp"], "ent": {"name": "=1;2"}, "orc": orc}

    assert with_rows(folder, change)["ent"]["Name"] == "=1;2"
    wanted = 'My cards;;\r\nID; Name ;Cost\r\nimp; "Imp" ;01\r\nent;" =1;2";\r\n\r\norc;"Two\r\nlines";+5\r\n'
    assert (folder / "cards.csv").read_bytes() == wanted.encode(encoding)


def test_a_new_field_gets_a_column_and_a_first_accent_is_marked_for_excel(game):
    folder = game({"cards.csv": "name\nImp\nOrc\n"})
    with_rows(folder, lambda rows: rows | {"2": {"name": "Orc", "tags": ["é", "b"]}})
    assert (folder / "cards.csv").read_bytes() == 'name,tags\nImp\nOrc,"é; b"\n'.encode("utf-8-sig")


def test_nothing_is_written_if_any_file_has_changed_meanwhile():
    first, second, draft = Path("a.txt"), Path("b.txt"), Draft()
    second.write_bytes(b"old")
    draft.put_text(first, "new")
    draft.put_text(second, "new")
    second.write_bytes(b"theirs")
    with pytest.raises(Fault, match="changed by something else"):
        write_changes(draft.changes)
    assert (first.exists(), second.read_bytes()) == (False, b"theirs")


def test_a_failed_write_puts_the_other_files_back():
    draft = Draft()
    Path("a.txt").write_bytes(b"old")
    draft.put_text(Path("a.txt"), "new")
    draft.put_text(Path("folder/b.txt"), "new")
    Path("folder").write_bytes(b"")
    with pytest.raises(Fault, match="cannot be written"):
        write_changes(draft.changes)
    assert Path("a.txt").read_bytes() == b"old"


def test_a_translation_is_changed_without_rewrapping_its_catalogue():
    typed = (
        '# Mine\nmsgctxt "a"\nmsgid ""\n"One "\n"word"\nmsgstr "Un"\n\n'
        '# Check\n#, fuzzy\n#| msgid "Old"\nmsgctxt "b"\nmsgid "Two"\nmsgstr ""\n"Deux "\n"mots"\n'
    )
    path, draft = Path("fr.po"), Draft()
    path.write_bytes(typed.encode())
    put_translations(draft, path, "fr", {("b", "Two"): 'Dit "2"\n', ("c", "New"): "Neuf"})
    assert draft.text(path) == typed.partition("#, fuzzy")[0] + (
        'msgctxt "b"\nmsgid "Two"\nmsgstr "Dit \\"2\\"\\n"\n\nmsgctxt "c"\nmsgid "New"\nmsgstr "Neuf"\n'
    )
