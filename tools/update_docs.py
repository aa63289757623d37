"""Write the tables of docs/findings.md and docs/limits.md from the code: python tools/update_docs.py

Only what stands between a page's two markers is replaced.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from printkit import limits
from printkit.codes import Code, Topic

DOCS = Path(__file__).resolve().parent.parent / "docs"
START = "<!-- tools/update_docs.py writes from here -->"
END = "<!-- to here -->"

_BYTES_IN = {"MB": 10**6, "GB": 10**9}


class Limit(NamedTuple):
    what: str
    unit: str = ""


# The keys are the names in printkit/limits.py.
LIMITS = {
    "FILE_BYTES": Limit("One file", "MB"),
    "TYPED_BYTES": Limit("One edit in the studio", "MB"),
    "WORKBOOK_BYTES": Limit("A workbook once unpacked, without its pictures", "MB"),
    "ZIP_BYTES": Limit("The zip of a game or a mod, packed or unpacked", "MB"),
    "ZIP_FILES": Limit("Files and folders in that zip"),
    "SHEET_CELLS": Limit("Cells of a sheet, from A1 to its last filled row and column"),
    "NESTING": Limit("Nesting of YAML, of a zip's folders, or of a drawing with what it links", "levels"),
    "ALIAS_VALUES": Limit("Values that YAML aliases expand to"),
    "PIECES": Limit("Pieces in a build"),
    "PLAYERS": Limit("Players"),
    "IMAGE_PIXELS": Limit("Pixels in one picture"),
    "SVG_ELEMENTS": Limit("Elements in one drawing, with what it links; 20 segments of a path count as one"),
    "TEXTS": Limit("Texts in one drawing"),
    "LETTERS": Limit("Letters in one drawing"),
    "GAME_ELEMENTS": Limit("Elements in a whole game; 10 letters or 1,000 rasterised pixels count as one"),
    "STEPS": Limit("Steps of one template, rulebook file or expression"),
    "GAME_STEPS": Limit("Steps of all a game's templates, or of all its expressions"),
    "SECONDS": Limit("Time for one template, rulebook file, expression or rasterised effect", "seconds"),
    "RASTER_BYTES": Limit(
        "Memory for one rasterised effect, where the system can cap it (not on Windows)", "GB"
    ),
    "OUTPUT_LENGTH": Limit(
        "Characters that a template, rulebook file, expression or a text's placeholders give"
    ),
    "RANGE": Limit("Numbers in a `range`"),
    "NUMBER_BITS": Limit("Size of a whole number", "bits"),
    "REPEAT_LENGTH": Limit("Length of a text or list made with `*`"),
    "TILES": Limit("Pages that one piece spans"),
    "SUPPLY": Limit("Pieces of one kind that a `supply` or `rolled` rule calls for"),
    "STARTS": Limit("Ways to start that a `starts` or `picks` rule tries"),
    "TRADES": Limit("Trades that an `exchange` rule tries"),
    "PASSAGES": Limit("Changes under one mod's `passages`"),
}


def _table(header: tuple[str, str], rows: Iterable[tuple[str, str]]) -> str:
    first, *others = (f"| {left} | {right} |" for left, right in (header, *rows))
    return "\n".join([first, "|---|---|", *others])


def _findings() -> str:
    sections = []
    for topic in Topic:
        rows = ((f"`{code}`", code.meaning) for code in Code if code.topic is topic)
        sections.append(f"## {topic.value}\n\n{_table(('Code', 'Meaning'), rows)}")
    return "\n\n".join(sections)


def _limits() -> str:
    rows = (
        (what, f"{getattr(limits, name) / _BYTES_IN.get(unit, 1):,.15g} {unit}".rstrip())
        for name, (what, unit) in LIMITS.items()
    )
    return _table(("What", "Limit"), rows)


PAGES = {"findings.md": _findings, "limits.md": _limits}


def updated(page: str) -> str:
    """Return the text that a page should have."""
    before, _, rest = (DOCS / page).read_text(encoding="utf-8").partition(START)
    _, end, after = rest.partition(END)
    if not end:
        raise SystemExit(f"docs/{page} needs the line {START}, and after it {END}")
    return f"{before}{START}\n\n{PAGES[page]()}\n\n{END}{after}"


def main() -> None:
    for page in PAGES:
        (DOCS / page).write_text(updated(page), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
