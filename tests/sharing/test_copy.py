"""`printkit copy` gives a mod a file to edit, and no hint sends a user into the bundled files."""

from pathlib import Path

import pypdfium2
import pytest
from support import ROOT, built, run, svg, write_files

from printkit import findings
from printkit.codes import Code
from printkit.findings import Origin, finding, moved_finding


def mod(extends="../game"):
    return write_files(Path("mod"), {"mod.yaml": f"format: 1\nextends: {extends}\n"})


def test_a_copied_template_and_chapter_replace_the_games(game):
    game({"rulebook.md": "# Rules\n\nRoll a die.\n"})
    assert run("copy", mod(), "CARD", "rulebook.md").exit_code == 0
    for path, old, new in (("card.svg", "</text>", "s</text>"), ("rulebook.md", "a die", "two dice")):
        Path("mod", path).write_text(Path("mod", path).read_text().replace(old, new))
    output = built("mod")
    book = pypdfium2.PdfDocument((output.folder / "rulebook.pdf").read_bytes())
    assert output.texts() == ["Imps"]
    assert "Roll two dice." in " ".join(page.get_textpage().get_text_range() for page in book)
    result = run("copy", "mod", "die.svg", "card.svg")
    assert result.exit_code == 1 and "has its own card.svg already" in result.output
    assert "s</text>" in Path("mod/card.svg").read_text() and not Path("mod/die.svg").exists()


@pytest.mark.parametrize(
    ("given", "name", "source"),
    [
        ("leader.svg", "leader.svg", "templates"),
        ("turn.md", "rulebook/turn.md", "data"),
        ("help\\turn.svg", "help/turn.svg", "templates"),
        ("(bundled)/templates/spacepaper-4x/leader.svg", "leader.svg", "templates"),
    ],
)
def test_a_bundled_file_lands_where_it_replaces_the_original(given, name, source):
    assert run("copy", mod("spacepaper-4x"), given).exit_code == 0
    assert Path("mod", name).read_bytes() == (ROOT / source / "spacepaper-4x" / name).read_bytes()


def test_no_name_lists_and_a_wrong_name_suggests(game):
    game({"icons/gold.svg": svg(""), "art/gold.svg": svg(""), "output/page.svg": svg("")})
    listed = run("copy", mod()).output.split()
    assert {"card.svg", "icons/gold.svg", "tuck-box.svg"} <= set(listed)
    assert not {"cards.csv", "output/page.svg"} & set(listed)
    for given, words in {
        "crad.svg": "did you mean card.svg",
        "gold": "choose from art/gold.svg, icons/gold.svg",
        "cards.csv": "under 'set:'",
        "../game/game.yaml": "outside",
    }.items():
        result = run("copy", "mod", given)
        assert result.exit_code == 1 and words in result.output
    assert [path.name for path in Path("mod").iterdir()] == ["mod.yaml"]


def test_nothing_is_copied_into_a_bundled_game_or_a_zip(game):
    run("pack", game())
    for target in ("spacepaper-4x", "game.zip"):
        result = run("copy", target, "die.svg")
        assert result.exit_code == 2 and "printkit new mod" in result.output


@pytest.mark.parametrize(
    ("file", "way"),
    [
        ("templates/a/icons/gold.svg", "printkit copy MOD icons/gold.svg"),
        ("data/a/rulebook/turn.md", "printkit copy MOD rulebook/turn.md"),
        ("data/mods/a/locales/fr.po", "printkit translate GAME fr"),
        ("data/a/ships.yaml", "a mod's mod.yaml"),
    ],
)
def test_a_finding_in_an_installed_file_points_to_a_mod(monkeypatch, tmp_path, file, way):
    monkeypatch.setattr(findings, "BUNDLE", bundle := tmp_path / "site-packages" / "printkit" / "bundled")
    found = finding("error", Code.WRONG_VALUE, "wrong", "change it", Origin.of(bundle / file, 3))
    assert Path(found.file) == Path("(bundled)", file)
    assert found.hint.startswith("change it (") and found.hint.endswith(f"{way})")
    assert moved_finding(found, Origin.of(Path("mod.yaml"), 1)).hint == "change it"
