"""Measure the ink that a build's pieces take, in full pages' worth.

A page's ink is its mean darkness as pdfium draws it at 300 dpi: 0 is blank, 1 is all black.
"""

import argparse
import json
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import ImageStat

DPI = 300


class Use(NamedTuple):
    paper: str
    sheets: int
    pages: int
    ink: float
    size: int


def darkness(pdf: Path) -> list[float]:
    with pypdfium2.PdfDocument(pdf) as document:
        greys = (page.render(scale=DPI / 72).to_pil().convert("L") for page in document)
        return [1 - ImageStat.Stat(grey).mean[0] / 255 for grey in greys]


def measure(folder: Path) -> list[Use]:
    """Measure what each paper's PDF uses. The guide is no piece, so it does not count."""
    uses = []
    for file in json.loads((folder / "manifest.json").read_bytes())["files"]:
        pdf = folder / file["path"]
        pages = darkness(pdf)
        uses.append(Use(file["paper"], file["sheets"], len(pages), sum(pages), pdf.stat().st_size))
    return uses


def print_table(uses: list[Use]) -> None:
    total = Use("total", *map(sum, zip(*(use[1:] for use in uses), strict=True)))
    print(f"{'paper':<12}{'sheets':>7}{'pages':>7}{'ink':>8}{'bytes':>12}")
    for use in (*uses, total):
        print(f"{use.paper:<12}{use.sheets:>7}{use.pages:>7}{use.ink:>8.2f}{use.size:>12,}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, help="what 'printkit build' wrote")
    for folder in parser.parse_args().folders:
        if not (folder / "manifest.json").is_file():
            parser.error(f"{folder} holds no manifest.json; give the folder that 'printkit build' wrote")
        print(folder)
        print_table(measure(folder))


if __name__ == "__main__":
    main()
