"""A build replaces the one before it entirely or not at all, and touches nothing else."""

import errno
import json
import os
import random
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pytest
from PIL import Image
from support import HARBOUR, Output, built, run, write_files

from printkit import GameError, Settings, build_game
from printkit.findings import Fault
from printkit.printout.output_folder import write_folder

OUT = Path("out")
# Builds harbour, and sends itself a signal when it is half way through replacing the old files.
STOPPED_BUILD = """
import os, pathlib, sys
from printkit.cli import main

replace, stop = pathlib.Path.replace, [int(sys.argv.pop())]
def stopping(source, target):
    if stop and pathlib.Path(target) == pathlib.Path("out/green.pdf"):
        os.kill(os.getpid(), stop.pop())
    return replace(source, target)
pathlib.Path.replace = stopping
main()
"""
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")


def contents(folder=OUT):
    paths = sorted(Path(folder).rglob("*"))
    return {path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes() for path in paths}


def test_the_default_folder_and_its_files():
    build = build_game(HARBOUR)
    assert build.folder == Path("output", "harbour-en")
    assert (
        list(contents(build.folder)) == "blue.pdf green.pdf guide.pdf manifest.json red.pdf white.pdf".split()
    )


def test_the_manifest_follows_the_contract():
    manifest = built(HARBOUR).manifest
    assert (manifest["format"], manifest["game"], manifest["lang"]) == (1, "harbour", "en")
    assert [(file["path"], file["paper"]) for file in manifest["files"]] == [
        (f"{paper}.pdf", paper) for paper in ("white", "green", "red", "blue")
    ]
    page = manifest["files"][0]["pages"][0]
    assert (page["side"], page["width"], page["height"]) == ("front", 210, 297)
    identity = {"component": "cards", "id": "net", "face": "front"}
    assert page["pieces"][0] == identity | {"x": 10.5, "y": 16.5, "width": 63, "height": 88, "rotation": 0}


def test_a_hash_changes_only_with_its_piece_and_a_reprint_lists_them_all(game):
    before = built(game({"cards.csv": "id,name\nimp,Imp\norc,Orc\n"})).manifest["pieces"]
    after = built(game({"cards.csv": "id,name\nimp,Imp\norc,Ork\n"}), only=["cards/imp"]).manifest["pieces"]
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, False]


@pytest.mark.slow
def test_pictures_are_written_for_each_page(game):
    built(game(), formats=["svg", "png"])
    built(game(), formats=["svg", "png"])  # over the first, whose files it must know as its own
    with Image.open(OUT / "png" / "white-01.png") as picture:
        assert picture.size == (2480, 3508)
    assert 'width="210mm"' in (OUT / "svg" / "white-01.svg").read_text(encoding="utf-8")


def test_stale_files_go_and_other_files_stay():
    built(HARBOUR, formats=["svg"])
    mine = {"notes.txt": b"mine", "svg/mine.svg": b"<svg/>", ".printkit/notes": b"mine"}
    write_files(OUT, mine | {"copy.pdf": (OUT / "blue.pdf").read_bytes()})
    built(HARBOUR, players=2)
    ours = ["green.pdf", "guide.pdf", "manifest.json", "red.pdf", "white.pdf"]
    assert {name for name, data in contents().items() if data} == {*ours, *mine, "copy.pdf"}


def test_a_folder_of_pictures_goes_with_them(game):
    built(game(), formats=["svg"])
    built(game())
    assert list(contents()) == ["guide.pdf", "manifest.json", "white.pdf"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("guide.pdf", "%PDF-1.7 my guide to printkit"),
        ("manifest.json", '{"name": "my-printkit-site"}'),
        ("svg/white-01.svg", "<svg><!-- for printkit --></svg>"),
        ("white.pdf/notes.txt", "a folder of that name"),
        ("svg", "a file of that name"),
    ],
)
def test_a_file_in_the_way_is_never_overwritten(game, name, content):
    before = contents(write_files(OUT, {name: content}))
    result = run("build", game(), "-o", OUT, "--format", "svg")
    assert result.exit_code == 1 and "error[output]" in result.stderr
    assert contents() == before


def test_an_edited_manifest_cannot_remove_other_files(game):
    manifest = built(game()).manifest
    elsewhere = built(game(), "elsewhere").folder / "white.pdf"
    write_files(OUT, {"notes.txt": "made with printkit"})
    manifest["written"] += ["../elsewhere/white.pdf", str(elsewhere), "notes.txt", "nul\0", 7]
    (OUT / "manifest.json").write_bytes(json.dumps(manifest).encode())
    built(game())
    assert elsewhere.exists() and (OUT / "notes.txt").exists()


@pytest.mark.slow
@pytest.mark.parametrize("output", [None, "out"])
@pytest.mark.parametrize("choice", [{"only": ["cards/storm"]}, {"player": 2}, {"copies": 1}])
def test_a_reprint_never_removes_a_full_build(output, choice):
    folder = build_game(HARBOUR, output).folder
    before = contents(folder)
    assert build_game(HARBOUR, output, Settings(**choice)).folder == folder / "reprint"
    assert before.items() < contents(folder).items()


def test_a_reprint_spares_a_full_build_that_is_called_reprint():
    before = contents(built(HARBOUR, "output/harbour-en/reprint").folder)
    build_game(HARBOUR, None, Settings(player=1))
    assert before.items() < contents("output/harbour-en/reprint").items()


def test_a_reprint_replaces_the_last_reprint_in_a_folder_of_its_own():
    built(HARBOUR, player=1)
    built(HARBOUR, player=2)
    assert list(contents()) == ["guide.pdf", "manifest.json", "red.pdf"]


def test_a_build_with_an_error_writes_nothing(game):
    built(game())
    before, broken = contents(), game({"card.svg": "<svg"})
    for output in (OUT, "new/folder"):
        assert run("build", broken, "-o", output).exit_code == 1
    assert contents() == before and not Path("new").exists()


@pytest.mark.parametrize("output", ["file", "file/inside"])
def test_an_unwritable_folder_is_a_finding(game, output):
    Path("file").write_bytes(b"mine")
    with pytest.raises(GameError) as caught:
        built(game(), output)
    [finding] = caught.value.findings
    assert (finding.code, Path(finding.file)) == ("output", Path(output))
    assert Path("file").read_bytes() == b"mine" and ".printkit" not in finding.message


@pytest.mark.slow
@pytest.mark.parametrize("method", ["replace", "write_bytes"])
@pytest.mark.parametrize(
    "error", [KeyboardInterrupt(), PermissionError(errno.EACCES, "Permission denied")], ids=repr
)
def test_a_failure_at_any_step_leaves_the_previous_output_whole(monkeypatch, method, error):
    built(HARBOUR, formats=["svg"])
    before = contents()
    new = list(contents(built(HARBOUR, "new", papers=["red", "pink"]).folder).items())
    new.sort(key=lambda file: file[0] == "manifest.json")
    real = getattr(Path, method)
    for failing in count():
        calls = count()

        def flaky(path, argument, calls=calls, failing=failing):
            if next(calls) == failing:
                raise error
            return real(path, argument)

        monkeypatch.setattr(Path, method, flaky)
        try:
            write_folder(OUT, new)
        except (KeyboardInterrupt, Fault):
            assert contents() == before
        else:
            break
    assert failing > 4 and contents() == dict(new)


def stopped_build(number):
    arguments = ["build", HARBOUR, "-o", OUT, "--page", "letter", str(int(number))]
    return subprocess.run([sys.executable, "-c", STOPPED_BUILD, *arguments], capture_output=True)


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_stopped_build_puts_the_previous_one_back(name):
    built(HARBOUR)
    before, result = contents(), stopped_build(getattr(signal, name))
    assert result.returncode == 128 + getattr(signal, name) and b"Traceback" not in result.stderr
    assert contents() == before


@pytest.mark.slow
@posix_only
def test_a_killed_build_is_undone_by_the_next_and_no_reprint_takes_its_place():
    built(HARBOUR)
    before = contents()
    assert stopped_build(signal.SIGKILL).returncode == -signal.SIGKILL
    assert built(HARBOUR, player=1).folder.name == "reprint"
    with pytest.raises(ZeroDivisionError):
        build_game(HARBOUR, OUT, progress=lambda step, *_: 1 / (step != "Writing"))
    assert {name: data for name, data in contents().items() if "reprint" not in name} == before


def visible(folder=OUT):
    return {name: data for name, data in contents(folder).items() if data and not name.startswith(".")}


def assert_whole_or_recoverable(folder, versions):
    """Without a manifest, files may be missing until the next run. Two builds are never mixed."""
    files = visible(folder)
    if "manifest.json" in files:
        assert files in versions
    assert any(files.items() <= version.items() for version in versions)
    write_folder(folder, [], index=None)
    assert visible(folder) in versions and not list(folder.glob(".*"))


def two_versions():
    old, new = built(HARBOUR, "old", formats=["svg"]), built(HARBOUR, "new", page="letter", players=2)
    shutil.copytree(old.folder, OUT)
    return [visible(old.folder), visible(new.folder)]


@pytest.mark.slow
def test_a_kill_before_any_move_even_of_a_roll_back_mixes_no_builds(monkeypatch):
    versions, real, moments = two_versions(), Path.replace, []

    def replace(source, target):
        moments.append(shutil.copytree(OUT, Path(f"killed-{len(moments)}")))
        if source.parts[-2:] == ("new", "manifest.json"):
            raise KeyboardInterrupt
        return real(source, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", replace)
        write_folder(OUT, sorted(versions[1].items(), key=lambda file: file[0] == "manifest.json"))
    assert len(moments) > 2 * len(versions[0])
    for folder in moments:
        assert_whole_or_recoverable(folder, versions)


def start_build(*options, **more):
    command = [sys.executable, "-m", "printkit", "build", HARBOUR, "-o", OUT, *options]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **more)


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM"])
@pytest.mark.parametrize("seed", range(int(os.environ.get("PRINTKIT_KILLS", "2"))))
def test_a_build_stopped_at_a_random_moment_mixes_no_builds(name, seed):
    versions, chance = two_versions(), random.Random(seed)
    # Counted from a step of the writing, since starting up takes far longer and touches nothing.
    step = OUT / ".printkit-unfinished" / ("journal", "new")[seed % 2]
    with start_build("--page", "letter", "--players", "2") as build:
        while build.poll() is None and not step.exists():
            pass
        time.sleep(chance.uniform(0, (0.001, 0.1)[seed % 2]))
        build.send_signal(getattr(signal, name))
        assert b"Traceback" not in build.communicate()[1]
    if name == "SIGTERM":
        assert visible() in versions
    assert_whole_or_recoverable(OUT, versions)


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("share", [0, 0.99])
def test_a_full_disk_is_a_finding_and_leaves_the_previous_output_whole(share):
    import resource

    room = int(share * max(map(len, two_versions()[1].values())))
    before = contents()
    with start_build(
        *["--page", "letter", "--players", "2"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    ) as build:
        errors = build.communicate()[1]
    assert build.returncode == 1 and errors.startswith(b"error[output]")
    assert contents() == before


@pytest.mark.slow
def test_two_processes_that_build_into_one_folder_leave_one_build():
    versions = two_versions()
    builds = [start_build("--format", "svg"), start_build("--page", "letter", "--players", "2")]
    assert [(build.communicate()[1], build.returncode) for build in builds] == [(b"", 0)] * 2
    assert visible() in versions and not list(OUT.glob(".*"))


def test_builds_into_one_folder_take_turns():
    versions = [contents(built(HARBOUR, page, page=page).folder) for page in ("a4", "letter")]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda files: write_folder(OUT, files.items()), versions * 4))
    assert contents() in versions and "Net" in Output(OUT).text()


@pytest.mark.slow
def test_the_same_input_gives_the_same_bytes_in_any_process(tmp_path):
    built(HARBOUR, "here", formats=["svg"])
    for seed, zone in (("1", "UTC"), ("2", "Asia/Tokyo")):
        (tmp_path / seed).mkdir()
        command = [sys.executable, "-m", "printkit", "build", HARBOUR, "-o", OUT, "--format", "svg"]
        environment = os.environ | {"PYTHONHASHSEED": seed, "TZ": zone}
        subprocess.run(command, cwd=tmp_path / seed, env=environment, check=True, capture_output=True)
        assert contents(seed / OUT) == contents("here")
