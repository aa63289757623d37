"""Small games to test with, and ways to read the real files that a build writes."""

import json
import os
from pathlib import Path

import pypdfium2
import pytest
from typer.main import get_command
from typer.testing import CliRunner

from printkit import Settings, build_game, check_game
from printkit.cli import app

ROOT = Path(__file__).resolve().parents[2]
HARBOUR = ROOT / "tests" / "fixtures" / "games" / "harbour"
MM = 72 / 25.4

GAME_YAML = """format: 1
title: Test
tables:
  cards: cards.csv
components:
  cards: {template: card.svg, each: cards}
"""

needs_links = pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege")


def lacking(program):
    """CI installs every program, so there nothing may be skipped."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {program}")


def commands(command=None, words=()):
    command = command or get_command(app)
    yield " ".join(words), command
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, (*words, name))


def svg(body, width=63, height=88):
    """A template in millimetres. Its body starts on line 2."""
    size = f'width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-size="4">\n{body}\n</svg>\n'


def write_game(folder, files):
    defaults = {
        "game.yaml": GAME_YAML,
        "cards.csv": "id,name\nimp,Imp\n",
        "card.svg": svg('<text x="5" y="10">{{ row.name }}</text>'),
    }
    return write_files(folder, defaults | files)


def write_files(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def run(*arguments):
    """The command line, in this process. A traceback fails the test."""
    return CliRunner().invoke(app, [str(argument) for argument in arguments], catch_exceptions=False)


def only_finding(game, **settings):
    findings = check_game(game, Settings(**settings))
    assert len(findings) == 1, findings
    return findings[0]


def place(finding):
    return Path(finding.file).name, finding.line


def built(game, output="out", **settings):
    return Output(build_game(game, output, Settings(**settings)).folder)


class Output:
    """A build's folder. Lengths are mm from a page's top left corner, and pages count from 0."""

    def __init__(self, folder):
        self.folder = Path(folder).resolve()
        self.manifest = json.loads((self.folder / "manifest.json").read_bytes())

    def pdf(self, paper="white"):
        return pypdfium2.PdfDocument((self.folder / f"{paper}.pdf").read_bytes())

    def pages(self, paper="white"):
        return next(file["pages"] for file in self.manifest["files"] if file["paper"] == paper)

    def placed(self, component=None, paper="white"):
        """Each placed face as (page number, manifest entry)."""
        found = ((number, entry) for number, page in enumerate(self.pages(paper)) for entry in page["pieces"])
        return [(number, entry) for number, entry in found if component in (None, entry["component"])]

    def text(self, page=0, piece=None, paper="white"):
        """The words of a page, or of one manifest entry on it, with single spaces."""
        pdf_page = self.pdf(paper)[page]
        textpage, height = pdf_page.get_textpage(), pdf_page.get_height()
        if piece is None:
            return " ".join(textpage.get_text_range().split())
        left, top = piece["x"] * MM, height - piece["y"] * MM
        box = left, top - piece["height"] * MM, left + piece["width"] * MM, top
        return " ".join(textpage.get_text_bounded(*box).split())

    def texts(self, component=None, paper="white"):
        return [self.text(number, entry, paper) for number, entry in self.placed(component, paper)]

    def image(self, page=0, piece=None, paper="white", per_mm=10):
        """A page, or one manifest entry on it, rasterised from the PDF."""
        image = self.pdf(paper)[page].render(scale=per_mm / MM).to_pil().convert("RGB")
        if piece is None:
            return image
        box = piece["x"], piece["y"], piece["x"] + piece["width"], piece["y"] + piece["height"]
        return image.crop([round(edge * per_mm) for edge in box])
