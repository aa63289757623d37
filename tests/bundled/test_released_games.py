"""What people made from a release's bundled games still builds with today's engine, data and templates."""

import io
import shutil
import subprocess
import tarfile

import polib
import pytest
from support import ROOT, built, run, write_files

from printkit import check_game, load_game
from printkit.game.load import load
from printkit.game.value_paths import flatten

RELEASE = "d97093ec0490d70c60776599d845791025d2bb70"
EDITIONS = ["spacepaper-4x", "spacepaper-2.5x"]
GAMES = [*EDITIONS, "prospecteur", "space-station-phoenix", "star-scrappers-orbital"]


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    """The release's data/ and templates/ folders."""
    command = ["git", "-C", ROOT, "archive", RELEASE, "data", "templates"]
    if not shutil.which("git") or (archive := subprocess.run(command, capture_output=True)).returncode:
        pytest.skip("needs the project's git history")
    folder = tmp_path_factory.mktemp("released")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        write_files(folder, {file.name: files.extractfile(file).read() for file in files if file.isfile()})
    return folder


def errors(game):
    return [str(finding) for finding in check_game(game) if finding.severity == "error"]


def mod_of(game, folder, files):
    return write_files(folder, {"mod.yaml": f"format: 1\nextends: {game}\n", **files})


def drawings_and_chapters(released, game):
    """Every file that a mod could have copied, by the name that it has in the mod."""
    folders = [released / "data" / game]
    if game in EDITIONS:
        folders = [released / "templates" / "spacepaper", released / "templates" / game, *folders]
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for folder in folders
        for path in sorted(folder.rglob("*"))
        if path.suffix in (".svg", ".md")
    }


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_of_a_bundled_game_builds(released, game):
    copy = released / "data" / game
    manifest = built(copy).manifest
    placed = {
        piece["component"] for file in manifest["files"] for page in file["pages"] for piece in page["pieces"]
    }
    assert placed == set(load(copy).definition["components"])


@pytest.mark.parametrize("mod", ["4x-crystal-worlds", "2.5x-short-game"])
def test_a_copy_of_a_bundled_mod_builds(released, mod):
    assert "rulebook.pdf" in [path.name for path in built(released / "data" / "mods" / mod).folder.iterdir()]


@pytest.mark.parametrize("mod", ["4x-as-published", "2.5x-as-published"])
def test_a_copy_of_a_mod_with_faults_still_finds_all_that_it_changes(released, mod):
    # One of them misspells an id on purpose, so only findings about the mod's own paths count.
    codes = {finding.code for finding in load(released / "data" / "mods" / mod).findings}
    assert codes <= {"unknown-id"}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("copied", ["everything", "macros", "callers"])
def test_a_mod_with_its_own_copies_of_templates_has_no_error(released, game, copied, tmp_path):
    files = {
        name: content
        for name, content in drawings_and_chapters(released, game).items()
        if copied == "everything" or (b"{% macro" in content) == (copied == "macros")
    }
    assert files
    assert errors(mod_of(game, tmp_path / "mod", files)) == []


@pytest.mark.parametrize("game", EDITIONS)
def test_old_and_new_files_together_leave_nothing_untranslated(released, game, tmp_path):
    mod = mod_of(game, tmp_path / "mod", drawings_and_chapters(released, game))
    for folder, lang in ((mod, "fr"), (mod, "de"), (released / "data" / game, "fr")):
        findings = check_game(load_game(folder, lang=lang))
        faults = [
            found.message for found in findings if found.code == "untranslated" or found.severity == "error"
        ]
        assert faults == [], "run python tools/bridge_catalogues.py"


def test_a_mod_prints_its_own_copy_of_the_4x_colony_sheet(released, tmp_path):
    sheet = (released / "templates" / "spacepaper-4x" / "colony.svg").read_text(encoding="utf-8")
    signed = sheet.replace("</svg>", '<text x="60" y="5" font-size="3">Mine</text></svg>')
    output = built(mod_of("spacepaper-4x", tmp_path / "mod", {"colony.svg": signed}), only=("colonies/lava",))
    assert "Mine" in output.texts("colonies", "green")[0]


@pytest.mark.parametrize("game", GAMES)
def test_every_path_that_a_mod_could_name_is_kept(released, game):
    def names(game):
        """A list may be shortened, and a component may be printed in another way."""
        paths = (path.split(".") for path in flatten(load(game)))
        return {
            ".".join(path[:2] if path[0] == "components" else path)
            for path in paths
            if path[0] in ("values", "tables", "components", "options") and "figures" not in path
        }

    assert names(released / "data" / game) - names(game) == set()


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_and_waiver_that_a_mod_could_remove_is_kept(released, game):
    old, new = (load(folder).definition for folder in (released / "data" / game, game))
    for key in ("rules", "waive"):
        assert set(old[key] or ()) <= {*(new[key] or ()), *(new["retired"] or ())}


def test_a_mod_that_names_a_retired_rule_still_builds(tmp_path):
    changes = "remove: [rules.invasion-example]\nset: {rules.dots.equals: 70}\n"
    changes += "add: {waive.resale: {finding: half-price-resale, why: Ships are dear.}}\n"
    mod = mod_of(
        "spacepaper-4x", tmp_path / "mod", {"mod.yaml": f"format: 1\nextends: spacepaper-4x\n{changes}"}
    )
    assert check_game(mod) == []


@pytest.mark.parametrize("game", EDITIONS)
def test_a_stored_catalogue_keeps_each_translation_whose_source_is_unchanged(released, game, tmp_path):
    # It is stored as another language, so that today's French cannot stand in for it.
    stored = (released / "data" / game / "locales" / "fr.po").read_bytes()
    mod = mod_of(game, tmp_path / "mod", {"locales/it.po": stored})
    before = {(entry.msgctxt, entry.msgid) for entry in polib.pofile(stored.decode()).translated_entries()}
    assert run("translate", mod, "it").exit_code == 0
    after = [entry for entry in polib.pofile(mod / "locales" / "it.po") if not entry.obsolete]
    unchanged = [entry for entry in after if (entry.msgctxt, entry.msgid) in before]
    # A sentence that has moved from a chapter to a card keeps its translation too, marked for a second look.
    moved = {source for _, source in before - {(entry.msgctxt, entry.msgid) for entry in after}}
    assert [entry.msgid for entry in after if entry.msgid in moved and not entry.msgstr] == []
    assert len(unchanged) > len(before) / 2
    assert [(entry.msgctxt, entry.msgid) for entry in unchanged if not entry.translated()] == []
    result = run("check", mod, "--lang", "it")
    assert result.exit_code == 0, result.output
