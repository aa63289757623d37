"""What a release offered and stored keeps working. Files under released/ are added to, and never changed."""

import dataclasses
import inspect
import json
from pathlib import Path

import pytest
from support import Output, commands, run

import printkit
from printkit.studio.actions import ACTIONS
from printkit.studio.choice import Shelf
from printkit.studio.questions import QUESTIONS
from printkit.studio.server import Studio

RELEASES = sorted((Path(__file__).parent / "released").iterdir())


def interface():
    for name in printkit.__all__:
        thing = getattr(printkit, name)
        members = {name: thing}
        if inspect.isclass(thing):
            members |= {
                f"{name}.{member}": getattr(thing, member) for member in vars(thing) if member[0] != "_"
            }
            yield from (f"{name} is a {base.__name__}" for base in thing.__mro__[1:-1])
        if dataclasses.is_dataclass(thing):
            yield from (f"{name}.{field.name}" for field in dataclasses.fields(thing) if field.name[0] != "_")
        for full, member in members.items():
            yield full
            if inspect.isroutine(member) or dataclasses.is_dataclass(member):
                yield from parameters(full, member)
    for name, command in commands():
        flags = [
            flag
            for parameter in command.params
            for flag in parameter.opts + parameter.secondary_opts
            if flag[0] == "-"
        ]
        yield from (" ".join(f"printkit {name} {flag}".split()) for flag in ("", *flags))
    yield from (f"studio {route.path}" for route in Studio(Shelf([]), []).app(0).routes)
    yield from (f"studio /api/ask/{name}" for name in QUESTIONS)
    yield from (f"studio /api/do/{name}" for name in ACTIONS)


def parameters(name, function):
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        default = "" if parameter.default is parameter.empty else f"={parameter.default!r}"
        if parameter.name[0] != "_":
            yield (
                f"{name}({'*' if parameter.kind is parameter.KEYWORD_ONLY else place}: "
                f"{parameter.name}{default})"
            )


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_every_name_argument_and_flag_is_kept(release):
    assert set((release / "interface.txt").read_text(encoding="utf-8").splitlines()) <= set(interface())


def test_nothing_is_offered_unawares():
    listed = (RELEASES[-1] / "interface.txt", Path(__file__).with_name("unreleased_interface.txt"))
    assert set(interface()) == {line for file in listed for line in file.read_text("utf-8").splitlines()}


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_game_a_mod_a_catalogue_and_a_manifest_still_open(release, tmp_path):
    game = printkit.load_game(release / "mod", lang="fr")
    assert game.data() == json.loads((release / "shown.json").read_text(encoding="utf-8"))
    assert printkit.check_game(game) == []
    # The manifest is of the game without the mod, which changes one card.
    build = printkit.build_game(
        game, tmp_path / "again", printkit.Settings.from_manifest(release / "manifest.json")
    )
    assert [entry["id"] for entry in Output(build.folder).manifest["discard"]] == ["storm"]


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda release: release.name)
def test_a_zip_a_review_a_workbook_and_a_profile_still_open(release):
    game = printkit.load_game(release / "mod.zip", lang="fr")
    assert game.data() == json.loads((release / "shown.json").read_text(encoding="utf-8"))
    said = run("review", release / "game").stdout
    assert "6 of 6 checked" in said and "Open query on cards/net" in said
    assert "No changes" in run("import", release / "workbook.xlsx").stdout
    assert run("build", release / "mod", "--profile", release / "profile.yaml", "-o", "out").exit_code == 0
    assert Output("out").manifest["settings"]["margin"] == [5, 5, 15, 5]
    assert "The game ends at dawn." in Output("out").text(paper="rulebook")
