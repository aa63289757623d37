"""What is read off the test sheet puts a faulty printer right, and a profile remembers it."""

import re
import shlex
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

import pypdfium2
import pytest
from support import HARBOUR, MM, Output, run, svg
from support.sheets import inked, page_lines, pieces_game

from printkit.geometry import Box


@pytest.fixture(autouse=True)
def user_settings(tmp_path, monkeypatch):
    monkeypatch.setattr("typer.get_app_dir", lambda _: str(tmp_path / "settings"))


def ok(*arguments):
    result = run(*arguments)
    assert result.exit_code == 0, result.stderr
    return result


def sheet():
    return pypdfium2.PdfDocument(Path("output/calibration.pdf").read_bytes())


def words(page):
    return " ".join(page.get_textpage().get_text_range().split())


def figures(page):
    """Each number on a page, with its box. Numbers that nearly touch come out of the PDF as one word."""
    text, found = page.get_textpage(), []
    letters = "".join(chr(pypdfium2.raw.FPDFText_GetUnicode(text, at)) for at in range(text.count_chars()))
    for match in re.finditer(r"10\d|9\d|−?\d+(\.\d+)?", letters):
        lefts, bottoms, rights, tops = zip(*map(text.get_charbox, range(*match.span())), strict=True)
        middle = (min(lefts) + max(rights)) / 2, page.get_height() - (min(bottoms) + max(tops)) / 2
        found.append((float(match[0].replace("−", "-")), [coordinate / MM for coordinate in middle]))
    return found


class Printer(NamedTuple):
    """It scales about a point, and sets the back off. Someone reads its sheets as they say."""

    drift: tuple[float, float]
    scale: tuple[float, float]
    about: float  # 0 is the page's corner, and 0.5 its middle
    short_edge: bool

    def lines(self, pdf, number):
        """As they lie on the paper."""
        size = [length / MM for length in pdf[number].get_size()]
        shift = ((1 - self.scale[a]) * self.about * size[a] + self.drift[a] * number for a in (0, 1))
        matrix = (self.scale[0], 0, 0, self.scale[1], *shift)
        return [line.transformed(matrix) for line in page_lines(SimpleNamespace(pdf=lambda: pdf), number)]

    def through(self, pdf):
        """The front's lines, seen from the back against a light."""
        width, height = (length / MM for length in pdf[0].get_size())
        upright_hinge = (height > width) != self.short_edge
        mirror = (-1, 0, 0, 1, width, 0) if upright_hinge else (1, 0, 0, -1, 0, height)
        return [line.transformed(mirror) for line in self.lines(pdf, 0)]

    def read_drift(self, pdf, axis):
        along, printed = 1 - axis, self.lines(pdf, 1)
        drawn = page_lines(SimpleNamespace(pdf=lambda: pdf), 1)
        slots = [at for at in range(0, len(drawn), 2) if drawn[at][2 + along] > 5]
        fronts = [line for line in self.through(pdf) if 15 < line[2 + along] < 25]

        def miss(at):
            middle = (printed[at][axis] + printed[at + 1][axis]) / 2
            beside = (line for line in fronts if abs(line[along] + 3 - printed[at][along]) < 10)
            return min(abs(line[axis] - middle) for line in beside)

        best, *others = sorted(slots, key=miss)
        # One pair alone has the line in its middle.
        assert miss(best) < 0.26 and all(miss(at) > 0.24 for at in others)
        x, y = drawn[best][:2]
        return min(figures(pdf[1]), key=lambda figure: abs(figure[1][0] - x) + abs(figure[1][1] - y))[0]

    def read_scale(self, pdf, axis):
        length = int(re.findall(r"at (\d+) mm", words(pdf[0]))[axis])
        ruler = max(page_lines(SimpleNamespace(pdf=lambda: pdf)), key=lambda line: line[2 + axis])
        place = ruler[axis] + length / self.scale[axis]
        beside = [
            (value, middle[axis])
            for value, middle in figures(pdf[0])
            if value > 89 and abs(middle[1 - axis] - ruler[1 - axis]) < 6 and abs(middle[axis] - place) < 16
        ]
        (low, start), (high, end) = sorted(beside, key=lambda figure: abs(figure[1] - place))[:2]
        return round(4 * (low + (high - low) * (place - start) / (end - start))) / 4

    def read(self):
        pdf = sheet()
        return [self.read_drift(pdf, axis) for axis in (0, 1)], [
            self.read_scale(pdf, axis) for axis in (0, 1)
        ]


@pytest.mark.slow
@pytest.mark.parametrize("page", ["a4", "letter-landscape"])
@pytest.mark.parametrize("sides", ["duplex-long", "duplex-short"])
@pytest.mark.parametrize("faults", [((-1.6, 3.4), (0.98, 0.9925), 0.5), ((2.1, -0.9), (0.995, 1.01), 0)])
def test_the_figures_on_the_sheet_put_a_printer_right(game, page, sides, faults):
    printer = Printer(*faults, sides == "duplex-short")
    ok("calibrate", "--page", page, "--sides", sides)
    drift, scale = printer.read()
    command = re.search("printkit (calibrate .*DOWN)", words(sheet()[1]))[1]
    for names, values in (("X,Y", drift), ("ACROSS,DOWN", scale)):
        command = command.replace(names, ",".join(map(str, values)))
    ok(*shlex.split(command))
    assert printer.read() == (pytest.approx(drift, abs=0.5), pytest.approx(scale, abs=0.26))

    folder = pieces_game(game, cards=(150, 150, {"back": True}))
    for face in ("front", "back"):
        (folder / f"cards-{face}.svg").write_text(
            svg('<rect width="150" height="150"/>', 150, 150), encoding="utf-8"
        )
    ok("build", folder, "--profile", "home", "--marks", "none", "-o", "out")
    pdf = Output("out").pdf()
    front, back = (
        sorted((line for line in lines if max(line[2:]) > 100), key=lambda line: (line.width > 1, *line[:2]))
        for lines in (printer.through(pdf), printer.lines(pdf, 1))
    )
    assert [max(line[2:]) for line in front] == pytest.approx([150] * 4, abs=0.25)
    for seen, printed in zip(front, back, strict=True):
        assert seen == pytest.approx(printed, abs=0.3)


@pytest.mark.parametrize("lang", ["en", "fr", "de"])
def test_the_sheet_keeps_inside_the_margins(lang):
    ok("calibrate", "--lang", lang, "--page", "letter", "--margin", "15")
    for page in sheet():
        assert Box(0, 0, 215.9, 279.4).grown(-14.8).contains(inked(page.render(scale=4 / MM).to_pil(), 4))
    assert ("Printer test" in words(sheet()[0])) == (lang == "en")


def settings_of(*options):
    ok("build", HARBOUR, "-o", "out", *options)
    return Output("out").manifest["settings"]


def test_a_profile_is_saved_merged_and_overridden():
    ok("calibrate", "--save", "Home", "--back-offset", "-1,2", "--page", "letter", "--papers", "pink,blue")
    saved = ok("calibrate", "--save", "home", "--scale", "100.5,99", "--margin", "0.3in")
    assert str(Path("settings/profiles/home.yaml").resolve()) in saved.stdout
    expected = {"back_offset": [-1, 2], "page": "letter", "papers": ["pink", "blue"], "scale": [100.5, 99]}
    found = settings_of("--profile", "home")
    assert found.items() >= expected.items() and found["margin"] == pytest.approx(7.62)
    found = settings_of(
        "--profile", "home", "--page", "a4", "--back-offset", "0,0", "--papers", "red,red,red"
    )
    assert [found[key] for key in ("page", "back_offset", "players", "scale")] == [
        "a4",
        [0, 0],
        3,
        [100.5, 99],
    ]


def test_a_profile_may_be_a_file_with_papers_by_seat():
    ok("calibrate", "--save", "shop/laser.yaml", "--papers", "1=red,3=blue")
    assert settings_of("--profile", "shop/laser.yaml")["papers"] == {"1": "red", "3": "blue"}
    assert not Path("settings").exists()


def test_a_reprint_takes_the_printers_figures_and_keeps_the_games_papers():
    settings_of("--back-offset", "3,3", "--page", "letter")
    ok("calibrate", "--save", "new", "--back-offset", "1,0", "--papers", "pink,blue", "--stock", "white")
    result = ok("build", HARBOUR, "--since", "out", "--profile", "new", "-o", "again")
    found = Output("again").manifest["settings"]
    assert "nothing new" in result.stdout and (found["back_offset"], found["page"]) == ([1, 0], "letter")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("sacle: 100", "did you mean 'scale'"),
        ("scale: 50", "within 10 of 100"),
        ("back-offset: [1, 2, 3]", "not a back offset"),
        ("papers: [pnik]", "did you mean 'pink'"),
        ("papers: [[red]]", "not a paper colour"),
        ("page: {a: b}", "page cannot be"),
        ("page:", "not a page size"),
        ("margin: 200", "no room"),
        ("sides: duplex", "--sides cannot be"),
        ("scale: a: b", "error["),
    ],
)
def test_a_faulty_profile_is_a_finding_at_its_line(game, line, said):
    Path("mine.yaml").write_text(f"format: 1\n{line}\n", encoding="utf-8")
    result = run("build", game(), "--profile", "mine.yaml")
    assert result.exit_code == 1 and "mine.yaml:2" in result.stderr and said in result.stderr


def test_a_missing_or_misnamed_profile_is_wrong_usage(game):
    assert "calibrate --save" in run("build", game(), "--profile", "home").stderr
    ok("calibrate", "--save", "home")
    assert "did you mean 'home'" in run("build", game(), "--profile", "hmoe").stderr
    for given in (["../up"], [""], ["bad", "--papers", "pnik"], ["bad", "--scale", "5"]):
        assert run("calibrate", "--save", *given).exit_code == 2
    assert [path.name for path in Path("settings").rglob("*.yaml")] == ["home.yaml"]


def test_saving_never_replaces_a_file_that_is_no_profile(game):
    ok("calibrate", "--save", "home")
    definition = game() / "game.yaml"
    before = definition.read_text(encoding="utf-8")
    for more in ([], ["--profile", "home"]):
        assert run("calibrate", "--save", definition, *more).exit_code == 1
    assert definition.read_text(encoding="utf-8") == before


def test_a_page_too_small_for_the_sheet_can_still_be_saved():
    assert run("calibrate", "--page", "a5").exit_code == 2
    assert "none was written" in ok("calibrate", "--page", "a5", "--save", "small").stderr
    assert settings_of("--profile", "small")["page"] == "a5"
