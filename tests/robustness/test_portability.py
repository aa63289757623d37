"""What other systems do differently, brought about on this one."""

import errno
import json
import ntpath
import os
import shutil
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
from support import GAME_YAML, HARBOUR, ROOT, Output, built, run, svg, write_files
from support.drawings import SQUARE

from printkit import check_game
from printkit.editing import draft
from printkit.files import zips
from printkit.findings import Fault
from printkit.printout.file_names import FileNames

FOLDER = "Mes jeux (été) & Меч #1 [100%]"
# Runs commands in one process, in which reading or writing text with the system's encoding is an error.
COMMANDS = """
import json, sys, warnings
from printkit.cli import main

warnings.filterwarnings("error", category=EncodingWarning, module="printkit")
for arguments in json.loads(sys.argv[1]):
    sys.argv[1:] = arguments
    try:
        main()
    except SystemExit as stop:
        assert not stop.code, arguments
"""


def printkit(*arguments, **more):
    command = [sys.executable, "-m", "printkit", *map(str, arguments)]
    return subprocess.run(command, **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | more)


@pytest.mark.slow
def test_every_command_works_in_an_awkward_folder_with_a_western_console():
    game, mod, out = f"{FOLDER}/Épée Меч", f"{FOLDER}/mod é", f"{FOLDER}/out"
    commands = [
        ["new", "game", game],
        ["new", "mod", mod, "--from", game],
        ["translate", game, "fr"],
        ["calibrate", "--save", f"{FOLDER}/é.yaml", "--page", "letter", "-o", out],
        ["build", mod, "--lang", "fr", "--format", "svg", "--profile", f"{FOLDER}/é.yaml", "-o", out],
        ["build", mod, "--since", out, "-o", out],
        *([name, mod] for name in ("check", "show", "list", "odds", "diff", "proof")),
        *(["export", kind, game] for kind in ("shop", "images", "tts", "xlsx")),
        ["import", "output/Épée Меч-en.xlsx", "-o", f"{FOLDER}/edits"],
    ]
    done = subprocess.run(
        [sys.executable, "-X", "warn_default_encoding", "-c", COMMANDS, json.dumps(commands)],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
    )
    assert done.returncode == 0, done.stderr.decode("cp1252")
    assert "Épée \\u041c" in done.stdout.decode("cp1252")
    assert "svg/white-01.svg" in Output(out).manifest["written"]
    assert FOLDER not in (Path(out) / "manifest.json").read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["ascii", "cp437"])
def test_a_finding_reaches_a_console_that_lacks_its_letters(game, encoding):
    folder = game({"cards.csv": "id,name\nimp,[Меч]\n"}, FOLDER)
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    assert printkit("check", folder, env=environment).stderr.startswith(b"error[unknown-icon]")
    [finding] = json.loads(printkit("check", folder, "--json", env=environment).stdout)
    assert "Меч" in finding["message"] and Path(finding["file"]) == Path(FOLDER, "cards.csv")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_folder_whose_name_is_not_unicode_builds(game):
    folder = game({"game.yaml": GAME_YAML.replace("title: Test\n", "")}, os.fsdecode(b"\xe9t\xe9"))
    assert built(folder).texts() == ["Imp"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "arguments", [["build", HARBOUR, "-o", "out"], ["show", HARBOUR]], ids=["build", "show"]
)
def test_a_closed_pipe_stops_nothing(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        done = printkit(*arguments, stdout=pipe)
    assert (done.returncode, done.stderr) == (0, b"")
    assert Path("out/white.pdf").exists() == ("build" in arguments)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs a device that is always full")
def test_output_that_is_sent_to_a_full_disk_is_an_error():
    with Path("/dev/full").open("wb") as full:
        done = printkit("show", HARBOUR, stdout=full)
    assert done.returncode == 1 and done.stderr.startswith(b"error[output]")
    assert b"Traceback" not in done.stderr and b"Exception" not in done.stderr


@pytest.mark.parametrize(
    ("command", "name"),
    [
        (["build", HARBOUR], "red.pdf"),
        (["proof", HARBOUR], "proof.pdf"),
        (["calibrate"], "calibration.pdf"),
        (["export", "shop", HARBOUR], "cards.pdf"),
        (["export", "xlsx", HARBOUR], "harbour-en.xlsx"),
    ],
)
def test_a_file_that_a_viewer_holds_is_named_and_nothing_changes(monkeypatch, command, name):
    assert run(*command, "-o", "out").exit_code == 0
    before, real = {path: path.read_bytes() for path in Path("out").iterdir()}, Path.replace

    def as_on_windows(source, target):
        if Path("out", name) in (source, target):
            raise PermissionError(errno.EACCES, "Access is denied", str(source), None, str(target))
        return real(source, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    result = run(*command, "-o", "out")
    assert result.exit_code == 1 and name in result.stderr and "close any" in result.stderr
    assert {path: path.read_bytes() for path in Path("out").iterdir()} == before


def test_an_edit_waits_for_a_file_that_is_being_read(monkeypatch):
    (path := Path("cards.csv")).write_bytes(b"old")
    reader, real = path.open("rb"), Path.replace

    def as_on_windows(source, target):
        if not reader.closed:
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(source, target)

    if sys.platform != "win32":
        monkeypatch.setattr(Path, "replace", as_on_windows)
    monkeypatch.setattr(draft, "_IS_WINDOWS", True)
    monkeypatch.setattr(draft.time, "sleep", lambda _: reader.close())
    draft.write_changes([draft.FileChange(path, b"old", b"new")])
    assert (path.read_bytes(), list(Path().iterdir())) == (b"new", [path])


def test_an_edit_of_a_read_only_file_leaves_nothing_in_the_way(monkeypatch):
    (path := Path("cards.csv")).write_bytes(b"old")
    path.chmod(0o444)

    def as_on_windows(real):
        def act(*paths, **more):
            if paths[-1].exists() and not paths[-1].stat().st_mode & 0o200:
                raise PermissionError(errno.EACCES, "Access is denied")
            return real(*paths, **more)

        return act

    for method in ("replace", "unlink"):
        monkeypatch.setattr(Path, method, as_on_windows(getattr(Path, method)))
    monkeypatch.setattr(draft, "_IS_WINDOWS", True)
    monkeypatch.setattr(draft, "_PAUSES", ())
    with pytest.raises(Fault, match="cannot be written"):
        draft.write_changes([draft.FileChange(path, b"old", b"new")])
    assert list(Path().iterdir()) == [path]


@pytest.mark.parametrize("name", ["art/map:1.svg", "what?.png", "Con.svg", "aux/a.svg", "notes."])
def test_a_name_in_a_zip_that_windows_bars_is_named_there(monkeypatch, name):
    monkeypatch.setattr(zips, "_IS_WINDOWS", True)
    Path("mod.zip").write_bytes(zips.zip_bytes({"mod.yaml": b"format: 1\n", "console.svg": b"", name: b""}))
    assert f"'{name}' in mod.zip has a name that Windows does not allow" in run("check", "mod.zip").output


def test_a_mod_on_another_drive_names_its_game_in_full(monkeypatch, game):
    folder = game()
    relpath = ntpath.relpath
    with monkeypatch.context() as patch:
        patch.setattr(os.path, "relpath", lambda *_: relpath("C:\\game", "D:\\mod"))
        result = run("new", "mod", "mod", "--from", folder)
    assert result.exit_code == 0 and folder.as_posix() in Path("mod/mod.yaml").read_text(encoding="utf-8")
    assert built("mod").texts() == ["Imp"]


def test_paths_may_be_written_with_backslashes(game):
    definition = GAME_YAML.replace("cards.csv", "data\\cards.csv").replace("card.svg", "art\\card.svg")
    card = svg('<image href="pics\\a.svg" width="9" height="9"/><text x="5" y="20">{{ row.name }}</text>')
    files = {"data/cards.csv": "id,name\norc,Orc\n", "art/card.svg": card, "art/pics/a.svg": SQUARE}
    game({"game.yaml": definition, **files})
    write_files(Path("mod"), {"mod.yaml": "format: 1\nextends: ..\\game\\\n"})
    assert built("mod").texts() == ["Orc"]


@pytest.mark.parametrize(
    "stored", [str.upper, lambda name: unicodedata.normalize("NFD", name)], ids=["case", "mac"]
)
def test_a_name_that_windows_or_macos_would_find_is_found(game, stored):
    card = svg('<image href="été/épée.svg" width="9" height="9"/><text x="5" y="20">Imp [café]</text>')
    folder = game({"card.svg": card, stored("été/épée.svg"): SQUARE, f"icons/{stored('café.svg')}": SQUARE})
    assert check_game(folder) == []


def test_a_mods_file_replaces_the_games_in_any_letter_case(game):
    game()
    files = {"mod.yaml": "format: 1\nextends: ../game\n", "Card.svg": svg('<text x="5" y="9">Mine</text>')}
    assert check_game(write_files(Path("mod"), files)) == []
    assert built("mod").texts() == ["Mine"]


@pytest.mark.slow
def test_windows_line_ends_and_the_litter_of_file_managers_change_nothing():
    assert run("new", "game", "unix/game").exit_code == run("translate", "unix/game", "fr").exit_code == 0
    folder = shutil.copytree("unix/game", Path("other/game"))
    for path in [path for path in folder.rglob("*") if path.is_file()]:
        path.write_bytes(path.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    names = ["._card.svg", "._a.ttf", "._de.po", ".DS_Store", "Thumbs.db", "desktop.ini"]
    litter = {
        f"{place}/{name}": b"\0\5\26\7" for name in names for place in (".", "icons", "fonts", "locales")
    }
    write_files(folder, litter)
    assert [finding.code for finding in check_game(folder)] == [
        finding.code for finding in check_game("unix/game")
    ]
    assert built(folder, "a").manifest == built("unix/game", "b").manifest


def assert_legal_everywhere(names):
    assert len({unicodedata.normalize("NFD", name).casefold() for name in names}) == len(names)
    devices = {"con", "prn", "aux", "nul"} | {port + n for port in ("com", "lpt") for n in "123456789¹²³"}
    for part in {part for name in names for part in name.split("/")}:
        assert not set(part) & set('<>:"\\|?*\t\n') and not part.endswith((".", " ")), part
        assert part.partition(".")[0].lower() not in devices and 0 < len(part.encode()) <= 255, part


def test_files_named_after_ids_are_legal_and_distinct_everywhere():
    ids = [
        "Imp",
        "imp",
        "imp-2",
        "CON",
        "nul.txt",
        "com¹",
        "a:b",
        "a/b",
        "a\\b",
        "..",
        "?",
        "end.",
        "é",
        "e\u0301",
    ]
    names = FileNames()
    assert_legal_everywhere([f"{names.new(name, name)}.png" for name in [*ids, "𠀀" * 99, "𠀀" * 98]])


def test_the_bundled_files_can_be_checked_out_anywhere():
    paths = [path for top in ("data", "templates", "docs") for path in (ROOT / top).rglob("*")]
    assert_legal_everywhere([path.relative_to(ROOT).as_posix() for path in paths])
