"""The cache saves work, and never changes what a build gives."""

import io
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image
from support import run, svg, write_files

from printkit import Settings, build_game, cache, check_game, load_game
from printkit.documents.rulebook import book
from printkit.findings import GameError
from printkit.formats import pdf
from printkit.pieces.drawer import Drawer
from printkit.text.fonts import INSTALLED


def photo(colour):
    out = io.BytesIO()
    Image.new("RGB", (400, 300), colour).save(out, "JPEG")
    return out.getvalue()


def icon(radius):
    return svg(f'<circle cx="5" cy="5" r="{radius}"/>', 10, 10)


FILES = {
    "game.yaml": """format: 1
title: Test
language: en
players: {min: 2, max: 3}
papers: [green, red, blue]
options:
  deck: {choices: [small, large], default: small}
values: {price: 3, prices: [1, 2]}
derived: {double: values.price * 2}
tables:
  cards: {file: cards.csv, translate: [name, text]}
  ships: ships.yaml
components:
  cards: {template: card.svg, each: cards, back: back.svg}
  ships: {template: ship.svg, each: ships, copies: 2, where: row.name}
  board: {template: board.svg, paper: player}
  aid: {given: {word: Help}, template: aid.svg}
rules:
  cheap: {assert: values.price < 5, severity: warning}
rulebook: rules.md
keywords:
  Pay: {colour: navy}
""",
    "cards.csv": "id,name,cost,text\nimp,Imp,1,Pay {cost} [gem].\nelf,Elf,2,Costs {values.double}.\n",
    "ships.yaml": "sloop:\n  name: Sloop\n  sails: 1\nbarge:\n  name: Barge\n",
    "parts.svg": svg(
        "{% set price = values.price %}"
        '{% macro tag() %}<text x="5" y="80">Price {{ price }}</text>{% endmacro %}'
    ),
    "card.svg": svg(
        "{% import 'parts.svg' as parts %}{{ parts.tag() }}\n"
        '<text x="5" y="10" font-family="Play">{{ row.name }}</text>\n'
        '<text data-box="5 20 50 12">{{ row.text }}</text>\n'
        "{% if has_file('art/' ~ row.id ~ '.jpg') %}"
        '<image href="art/{{ row.id }}.jpg" x="5" y="40" width="20"/>{% endif %}'
    ),
    "back.svg": svg('<text x="5" y="10">One of {{ tables.cards|length }}</text>'),
    "ship.svg": svg(
        '<text x="5" y="10">{{ row.name }}{% if row.sails %} {{ row.sails }}{% endif %}</text>\n'
        '{% if has_icon(row.id) %}<image href="icons/{{ row.id }}.svg" x="5" y="20" width="9"/>{% endif %}'
    ),
    "board.svg": svg('<text x="5" y="10" fill="#777">{{ player.symbol }} of {{ players }}</text>'),
    "aid.svg": svg(
        """<text x="5" y="10">{{ copies('ships') }} {{ options.deck }} {{ 'orc' in tables.cards }}</text>\n"""
        '<text x="5" y="20">{{ tables.ships.sloop|list|join(" ") }} {{ values.prices|sum }}</text>\n'
        '<image href="piece:cards/imp" x="5" y="30" width="30"/>'
        """<text x="5" y="84">{{ given.word }} {{ size_of('cards/imp').width }}</text>"""
    ),
    "icons/gem.svg": icon(4),
    "art/imp.jpg": photo("red"),
    "rules.md": "# Rules\n\nPay {values.price} for a ship.\n\n![An elf](piece:cards/elf)\n\n![](plan.svg)\n",
    "plan.svg": svg('<text x="5" y="10">{{ tables.ships.barge.name }}</text>', 40, 20),
    "locales/fr.po": 'msgid "Imp"\nmsgstr "Lutin"\n\nmsgid "One of {value1}"\nmsgstr "Une sur {value1}"\n',
}
CARDS = {"cards/imp", "cards/elf"}
ALL = CARDS | {"back", "ships/sloop", "ships/barge", "board", "aid", "plan.svg", "rulebook"}
# Each edit is a file, its old and its new text, and what must then be drawn again. None stands for no file.
EDITS = {
    "a value": ("cards.csv", "Elf,2", "Ent,2", {"cards/elf", "rulebook"}),
    "a value that nothing reads": ("cards.csv", "Elf,2", "Elf,3", set()),
    "a placeholder's value": ("cards.csv", "Imp,1", "Imp,4", {"cards/imp", "aid"}),
    "a value that an import reads": ("game.yaml", "price: 3", "price: 7", {*CARDS, "aid", "rulebook"}),
    "a derived value": ("game.yaml", "price * 2", "price * 3", {"cards/elf", "rulebook"}),
    "a list": ("game.yaml", "[1, 2]", "[1, 5]", {"aid"}),
    "a length": ("cards.csv", "double}.\n", "double}.\nent,Ent,1,Hi\n", {"cards/ent", "back", "aid"}),
    "an absent row": ("cards.csv", "double}.\n", "double}.\norc,Orc,1,Hi\n", {"cards/orc", "back", "aid"}),
    "an absent field": ("ships.yaml", "Barge\n", "Barge\n  sails: 3\n", {"ships/barge"}),
    "a key": ("ships.yaml", "sails: 1", "masts: 1", {"ships/sloop", "ships/barge", "aid"}),
    "a count": ("game.yaml", "copies: 2", "copies: 3", {"aid"}),
    "a size": ("game.yaml", "aid.svg}", "aid.svg, size: 70x98}", {"aid"}),
    "a given value": ("game.yaml", "word: Help", "word: Aid", {"aid"}),
    "a chosen row": ("game.yaml", "where: row.name", "where: row.sails", {"aid"}),
    "a shape": ("game.yaml", "back: back.svg}", "back: back.svg, shape: circle}", {"aid", "rulebook"}),
    "a keyword": ("game.yaml", "colour: navy", "colour: teal", ALL - {"rulebook"}),
    "a paper": ("game.yaml", "[green, red", "[green, grey", {"board"}),
    "a template": ("ship.svg", 'x="5" y="10"', 'x="6" y="10"', {"ships/sloop", "ships/barge"}),
    "a macro": ("parts.svg", 'y="80"', 'y="79"', {*CARDS, "aid", "rulebook"}),
    "an icon": ("icons/gem.svg", 'r="4"', 'r="3"', {"cards/imp", "aid"}),
    "an absent icon": ("icons/barge.svg", None, icon(2), {"ships/barge"}),
    "a photo": ("art/imp.jpg", None, photo("blue"), {"cards/imp", "aid"}),
    "an absent file": ("art/elf.jpg", None, photo("green"), {"cards/elf", "rulebook"}),
    "a lost file": ("art/imp.jpg", None, None, {"cards/imp", "aid"}),
    "a translation": ("locales/fr.po", "Lutin", "Gnome", {"cards/imp", "aid"}),
    "an absent translation": (
        "locales/fr.po",
        'sur {value1}"\n',
        'sur {value1}"\n\nmsgid "Elf"\nmsgstr "Elfe"\n',
        {"cards/elf", "rulebook"},
    ),
    "a template's translation": ("locales/fr.po", "Une sur", "Une des", {"back"}),
    "a chapter": ("rules.md", "a ship", "a boat", {"rulebook"}),
    "a diagram": ("plan.svg", 'x="5"', 'x="7"', {"plan.svg", "rulebook"}),
    "the title": ("game.yaml", "title: Test", "title: Best", {"rulebook"}),
    "a font": ("fonts/own.ttf", None, INSTALLED.face("Play", 400, False).path.read_bytes(), ALL),
}
FAULTS = [
    ("cards.csv", "id,name", "\nid,name"),
    ("game.yaml", "title:", "# A remark\ntitle:"),
    ("card.svg", "<text", "\n<text"),
    ("cards.csv", "[gem]", "[gum]"),
    ("cards.csv", "{cost}", "{cots}"),
    ("cards.csv", "Costs", "Costs" + " very much" * 30),
    ("cards.csv", "elf,Elf,2,Costs {values.double}.\n", ""),
    ("ships.yaml", "name: Barge", "nome: Barge"),
    ("ship.svg", "row.name", "row.nome"),
    ("ship.svg", "{% endif %}", ""),
    ("ship.svg", None, None),
    ("parts.svg", "</text>", "</txet>"),
    ("icons/gem.svg", 'r="4"', 'r="-4"'),
    ("icons/gem.svg", None, icon(4).replace("<circle", "<!-- café --><circle").encode("cp1252")),
    ("icons/gum.svg", None, icon(1)),
    ("art/imp.jpg", None, b"no picture"),
    ("board.svg", "#777", "#aaa"),
    ("board.svg", "player.symbol", "values.price"),
    ("board.svg", 'fill="#777"', 'fill="{{ player.colour }}"'),
    ("card.svg", "{{ parts.tag() }}", '<image href="piece:aid" width="9"/>'),
    ("back.svg", "One of", "{name}, one of"),
    ("locales/fr.po", "sur {value1}", "sur {value2}"),
    ("locales/fr.po", 'msgid "Imp"', '#, fuzzy\nmsgid "Imp"'),
    ("rules.md", "{values.price}", "12"),
    ("game.yaml", "rules:", "waive:\n  fine: {finding: cheap}\nrules:"),
    ("game.yaml", "aid.svg}", "aid.svg, safe: 8}"),
]
CHOICES = [
    {"players": 2},
    {"papers": ["red", "green", "pink"]},
    {"options": {"deck": "large"}},
    {"stock": "white"},
    {"ink": "low"},
    {"page": "letter", "bleed": 1},
    {"only": ["ships"]},
    {"booklet": True, "single_file": True},
    {"formats": ["svg"]},
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv(cache.FOLDER_VARIABLE, str(tmp_path / "cache"))
    write_files(Path("game"), FILES)
    return tmp_path / "cache"


@pytest.fixture
def drawn(monkeypatch):
    """Collect the names of what is really drawn."""
    names, draw_face, set_book = set(), Drawer._draw_face, book._set

    def face(self, template, planned, trace):
        names.add("back" if template == "back.svg" else planned.label)
        return draw_face(self, template, planned, trace)

    monkeypatch.setattr(Drawer, "_draw_face", face)
    monkeypatch.setattr(book, "_set", lambda *given: names.add("rulebook") or set_book(*given))
    return names


def edit(name, old, new):
    """Change a file, but not its time stamp."""
    path = Path("game", name)
    before = path.stat() if path.exists() else None
    if new is None:
        path.unlink(missing_ok=True)
    elif old is None:
        write_files(Path("game"), {name: new})
    elif before:
        path.write_bytes(path.read_bytes().replace(old.encode(), new.encode(), 1))
    if before and path.exists():
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def outcome(lang="fr", **choices):
    shutil.rmtree("out", ignore_errors=True)
    try:
        build = build_game(load_game("game", lang=lang), "out", Settings(draft=True, **choices))
    except GameError as error:
        return error.findings, {}
    return list(build.findings), {str(path): path.read_bytes() for path in build.files}


def first_outcome(**choices):
    with cache.bypassed():
        return outcome(**choices)


def test_the_game_is_sound_and_is_drawn_once(drawn, monkeypatch):
    findings, files = outcome()
    assert drawn == ALL and [found for found in findings if found.severity == "error"] == []
    drawn.clear()
    monkeypatch.setattr(pdf, "_written", None)
    assert outcome() == (findings, files) and drawn == set()


@pytest.mark.parametrize("name", EDITS)
def test_an_edit_draws_what_depends_on_it_and_no_more(name, drawn):
    *change, expected = EDITS[name]
    outcome()
    edit(*change)
    drawn.clear()
    after = outcome()
    assert drawn == expected
    assert after == first_outcome()


@pytest.mark.parametrize(
    ("choices", "expected"), [({"players": 2}, {"board"}), ({"options": {"deck": "large"}}, {"aid"})]
)
def test_a_choice_draws_what_read_it(choices, expected, drawn):
    outcome()
    drawn.clear()
    outcome(**choices)
    assert drawn == expected


STEPS = st.lists(
    st.tuples(
        st.lists(st.sampled_from([*(change[:3] for change in EDITS.values()), *FAULTS]), max_size=2),
        st.sampled_from([{}] * 9 + CHOICES + [{"lang": "en"}]),
        st.booleans(),
    ),
    min_size=3,
    max_size=5,
)


@pytest.mark.slow
@settings(max_examples=10, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(STEPS)
def test_after_any_edits_a_cached_build_equals_a_first_one(steps):
    # The cache is left as the last example left it, which makes its history longer still.
    for changes, choices, starts_afresh in [([], {}, True), *steps]:
        if starts_afresh:
            shutil.rmtree("game")
            write_files(Path("game"), FILES)
        for change in changes:
            edit(*change)
        assert outcome(**choices) == first_outcome(**choices)


@pytest.mark.slow
@pytest.mark.parametrize("fault", FAULTS, ids=range(len(FAULTS)))
def test_findings_are_kept_and_follow_their_lines(fault):
    def checked():
        return check_game(load_game("game", lang="fr"), spelling=True)

    outcome()
    edit(*fault)
    for moved in (None, "cards.csv", "game.yaml"):
        if moved:
            Path("game", moved).write_bytes(b"\n" + Path("game", moved).read_bytes())
        assert outcome() == first_outcome()
        with cache.bypassed():
            first = checked()
        assert checked() == first


def test_findings_name_files_from_the_current_folder(monkeypatch):
    edit("cards.csv", "Costs", "Costs" + " very much" * 30)
    assert {found.file for found in check_game("game")} == {os.path.join("game", "cards.csv")}  # noqa: PTH118
    monkeypatch.chdir("game")
    assert {found.file for found in check_game(".")} == {"cards.csv"}


def test_another_version_of_printkit_draws_again(drawn, monkeypatch):
    outcome()
    drawn.clear()
    monkeypatch.setattr(cache, "_program", lambda: "another")
    outcome()
    assert drawn == ALL


def test_a_template_leaves_nothing_for_the_next_piece():
    edit("parts.svg", "{% set price = values.price %}", "{% set seen = [] %}")
    edit("parts.svg", "{{ price }}", "{{ seen.append(1) or seen|length }}")
    outcome()
    edit("cards.csv", "Elf,2", "Ent,2")
    assert outcome() == first_outcome()


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[: len(data) // 2], lambda data: data.replace(b"Sloop", b"Scoop")],
    ids=["empty", "cut", "altered"],
)
def test_a_damaged_cache(damage, folder):
    first = outcome()
    for path in folder.iterdir():
        path.write_bytes(damage(path.read_bytes()))
    assert outcome() == first


def test_a_cache_that_has_lost_some_entries(folder):
    first = outcome()
    for half in (0, 1):
        for path in sorted(folder.iterdir())[half::2]:
            path.unlink()
        assert outcome() == first


def test_a_cache_that_cannot_be_made(folder):
    folder.write_text("This is a file.")
    assert outcome() == first_outcome()


def test_a_full_or_read_only_cache(folder, monkeypatch):
    outcome()
    before, replace = set(folder.iterdir()), Path.replace

    def refuse(path, target):
        if path.parent == folder:
            raise OSError(28, "No space left on device")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", refuse)
    edit("cards.csv", "Elf,2", "Ent,2")
    assert outcome() == first_outcome()
    assert set(folder.iterdir()) == before


def test_the_size_is_bounded_and_what_is_used_stays(folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 2_000_000)
    write_files(folder, {"notes.txt": "Not printkit's."})
    for number in range(60):
        cache.keep(number, bytes(100_000))
        assert cache.fetch(0)
        assert sum(path.stat().st_size for path in folder.iterdir()) <= 2_000_000
    assert cache.fetch(1) is None and cache.fetch(59) and (folder / "notes.txt").exists()


@pytest.mark.slow
def test_builds_at_the_same_time():
    command = [sys.executable, "-m", "printkit", "build", "game", "--lang", "fr", "-o"]
    builds = [subprocess.Popen([*command, f"out{number}"], stderr=subprocess.DEVNULL) for number in range(3)]
    assert [build.wait() for build in builds] == [0, 0, 0]
    _, files = first_outcome()
    for number in range(3):
        assert {name: Path(f"out{number}", Path(name).name).read_bytes() for name in files} == files
    assert outcome()[1] == files


@pytest.mark.parametrize("command", ["build", "check", "proof"])
def test_no_cache_neither_reads_nor_writes(command, folder, drawn):
    assert run(command, "game", "--no-cache").exit_code == 0
    assert not folder.exists()
    for arguments, expected in (((), ALL), ((), set()), (("--no-cache",), ALL)):
        drawn.clear()
        run(command, "game", *arguments)
        assert drawn == expected


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have their own folder")
def test_the_cache_is_the_users_and_never_the_games(monkeypatch, tmp_path):
    monkeypatch.delenv(cache.FOLDER_VARIABLE)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "users"))
    outcome()
    assert any((tmp_path / "users" / "printkit").iterdir())
    assert (tmp_path / "users" / "printkit").stat().st_mode & 0o077 == 0
    assert {path.relative_to("game").as_posix() for path in Path("game").rglob("*.*")} == set(FILES)


@pytest.mark.parametrize(
    "fault",
    [
        ("cards.csv", "Costs", "Costs" + " very much" * 30),
        ("cards.csv", "{cost}", "{cots}"),
        ("cards.csv", "[gem]", "[gum]"),
        ("card.svg", "{% endif %}", ""),
        ("icons/gem.svg", 'r="4"', 'r="-4"'),
        ("rules.md", "{values.price}", "{values.prize}"),
    ],
)
def test_a_reprint_is_not_refused_for_what_it_does_not_print(fault):
    edit(*fault)
    assert run("build", "game").exit_code == 1
    result = run("build", "game", "--only", "ships", "-o", "out")
    assert result.exit_code == 0 and "a whole copy does" in result.stderr
    assert Path("out/white.pdf").exists() and not re.search(r"\berror\b|draft", result.output)
    needed = "rulebook" if fault[0] == "rules.md" else "cards"
    assert run("build", "game", "--only", f"ships,{needed}", "-o", "more").exit_code == 1


def test_a_reprint_is_refused_for_a_fault_that_its_pieces_share():
    edit("game.yaml", "price: 3", "prize: 3")
    assert run("build", "game", "--only", "cards/elf").exit_code == 1
