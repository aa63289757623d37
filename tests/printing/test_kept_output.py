"""No command loses a file that someone has edited, and none keeps a file that nobody has."""

import errno
import json
import re
import shutil
from itertools import count
from pathlib import Path

import pypdfium2
import pytest
from support import HARBOUR, Output, built, run, write_files

from printkit import build_game
from printkit.findings import Fault
from printkit.printout.output_folder import write_folder

OUT = Path("out")
OTHER_CARDS = {"cards.csv": "id,name\nimp,Ork\n"}
COMMANDS = [
    ("build GAME", "white.pdf"),
    ("build GAME", "manifest.json"),
    ("build GAME --strict --format svg", "svg/white-01.svg"),
    ("proof GAME", "proof.pdf"),
    ("calibrate", "calibration.pdf"),
    ("diff GAME OTHER", "cards-imp.png"),
    ("export shop GAME", "counts.csv"),
    ("export images GAME --dpi 20", "cards/imp.png"),
    ("export tts GAME", "game.json"),
    ("export xlsx GAME", "game-en.xlsx"),
]


def files(folder=OUT):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def edit(name, note=b"\n% mine"):
    (OUT / name).write_bytes(edited := (OUT / name).read_bytes() + note)
    return edited


def write(command, game):
    folders = {"GAME": game(), "OTHER": game(OTHER_CARDS, "other")}
    result = run(*(folders.get(word, word) for word in command.split()), "-o", OUT)
    assert result.exit_code == 0, result.stderr
    return result.stderr


def remove_records():
    """Make the folder what a release without digests wrote."""
    for name, data in files().items():
        plain = re.sub(rb', "digests": .*"(?=}\n)|% printkit-seal:.*\n', b"", data)
        (OUT / name).write_bytes(plain)


@pytest.mark.parametrize(("command", "name"), COMMANDS)
def test_each_edit_is_kept_beside_the_new_file(game, command, name):
    write(command, game)
    expected = files()
    assert write(command, game) == "" and files() == expected
    for ending in ("-edited", "-edited-2"):
        kept_as = name.replace(".", f"{ending}.")
        expected[kept_as] = edit(name, ending.encode())
        said = write(command, game)
        assert f"warning[output-kept]: {name} has been edited, so it is kept as {kept_as}" in said
        assert files() == expected
    assert write(command, game) == "" and files() == expected


@pytest.mark.parametrize("command", ["build", "proof", "export shop", "export tts", "export xlsx"])
def test_an_untouched_file_gives_way_to_a_changed_game_in_silence(game, command):
    write(f"{command} GAME", game)
    before, result = files(), run(*command.split(), game(OTHER_CARDS), "-o", OUT)
    assert result.stderr == "" and files() != before and len(files()) == len(before)


@pytest.mark.parametrize(("command", "name"), [("build GAME", "white"), ("proof GAME", "proof")])
def test_a_pdf_that_another_program_saved_is_kept(game, command, name):
    write(command, game)
    before, copy = files(), pypdfium2.PdfDocument.new()
    copy.import_pages(pypdfium2.PdfDocument(before[f"{name}.pdf"]))
    copy.save(OUT / f"{name}.pdf")
    saved = files()[f"{name}.pdf"]
    assert b"printkit" not in saved and f"kept as {name}-edited.pdf" in write(command, game)
    assert files() == before | {f"{name}-edited.pdf": saved}


def test_an_edited_page_that_is_no_longer_written_is_kept(game):
    built(game(), formats=["svg"])
    write_files(OUT, {"svg/white-01.svg": "<svg>redrawn</svg>"})
    [found] = build_game(game(), OUT).findings
    assert (found.code, Path(found.file)) == ("output-kept", OUT / "svg/white-01-edited.svg")
    assert files(OUT / "svg") == {"white-01-edited.svg": b"<svg>redrawn</svg>"}


def test_a_kept_file_takes_no_name_of_a_new_one(game):
    folder = game({"cards.csv": "id,name\nimp,Imp\n"})
    run("export", "images", folder, "--dpi", 20, "-o", OUT)
    edited = edit("cards/imp.png")
    run("export", "images", game({"cards.csv": "id,name\nimp-edited,Orc\n"}), "--dpi", 20, "-o", OUT)
    assert set(files(OUT / "cards")) == {"imp-edited.png", "imp-edited-2.png"}
    assert files()["cards/imp-edited-2.png"] == edited


def test_what_an_earlier_release_wrote_is_kept_once_unless_it_is_written_again(game):
    built(game(), formats=["svg"])
    current = files()
    remove_records()
    assert files() != current
    assert write("build GAME --format svg", game) == "" and files() == current
    remove_records()
    edit("white.pdf")
    edit("svg/white-01.svg")
    old = files()
    assert "may have been edited: white.pdf, manifest.json, svg/white-01.svg" in write("build GAME", game)
    assert files(OUT / "earlier") == {name: old[name] for name in old if name != "guide.pdf"}
    assert write("build GAME --page letter", game) == "" and not (OUT / "earlier-2").exists()


def test_a_build_without_its_manifest_loses_no_edit(game):
    built(game())
    edited = edit("white.pdf")
    (OUT / "manifest.json").unlink()
    assert "output-kept" in write("build GAME", game) and files(OUT / "earlier") == {"white.pdf": edited}


@pytest.mark.parametrize(
    ("command", "name"), [("build", "red.pdf"), ("proof", "proof.pdf"), ("export shop", "boats.pdf")]
)
def test_another_game_says_what_it_replaces(game, command, name):
    run(*command.split(), HARBOUR, "-o", OUT)
    said = write(f"{command} GAME", game)
    assert "note[output-kept]: game-en replaces harbour-en" in said and name in said


@pytest.mark.parametrize("is_killed", [False, True])
def test_a_swap_that_stops_at_any_move_loses_no_edit(game, monkeypatch, is_killed):
    new = sorted(files(built(game(OTHER_CARDS), "new").folder).items(), key=lambda file: ".json" in file[0])
    built(game(), formats=["svg"])
    edit("white.pdf")
    edit("svg/white-01.svg")
    before, real = files(), Path.replace
    for failing in count():
        calls = count()

        def flaky(path, target, calls=calls, failing=failing):
            if next(calls) == failing:
                shutil.copytree(OUT, f"killed-{failing}")
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(path, target)

        with monkeypatch.context() as patch:
            patch.setattr(Path, "replace", flaky)
            try:
                write_folder(OUT, new)
                break
            except Fault:
                folder = Path(f"killed-{failing}") if is_killed else OUT
        if is_killed:
            write_folder(folder, [], index=None)
        assert files(folder) == before
    assert failing > 8 and files()["white-edited.pdf"] == before["white.pdf"]


def test_a_file_that_is_edited_after_a_killed_build_is_kept(game):
    built(game())
    work = OUT / ".printkit-unfinished"
    write_files(work, {"journal": json.dumps({"white.pdf": "0"}), "old/white.pdf": files()["white.pdf"]})
    edited = edit("white.pdf")
    assert "kept as white-edited.pdf" in write("build GAME", game)
    assert files()["white-edited.pdf"] == edited and "Imp" in Output(OUT).text()
