"""Follows a page of the manual as a reader would. The tests and the manual's pictures both use this."""

import datetime
import re
import shlex
from collections.abc import Iterator
from pathlib import Path

import xlsxwriter

DOCS = Path(__file__).resolve().parent.parent / "docs"
_STEP = re.compile(
    r"^The sheet `(?P<sheet>\w+)` of `(?P<book>[\w./-]+)`:\n\n(?P<table>(?:\|[^\n]*\n)+)"
    r"|(?:(?:Add under `(?P<key>\w+:)` in )?`(?P<file>[\w./-]+)`:\n\n)?^```(?P<kind>\w*)\n(?P<code>.*?)^```$",
    re.MULTILINE | re.DOTALL,
)


def commands_of(page: str, folder: Path = Path()) -> Iterator[tuple[str, list[str]]]:
    """Write the page's files into a folder as they come, and yield each command's line and words."""
    sheets: dict[str, str] = {}
    for step in _STEP.finditer((DOCS / page).read_text(encoding="utf-8")):
        if name := step["book"] or step["file"]:
            (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
            if step["book"]:
                sheets[step["sheet"]] = step["table"]
                _write_workbook(path, sheets)
            elif step["key"]:
                section = re.search(
                    rf"(?m)^{step['key']}\n( .*\n)*", text := path.read_text(encoding="utf-8")
                )
                assert section, step["key"]
                path.write_bytes((text[: section.end()] + step["code"] + text[section.end() :]).encode())
            else:
                path.write_bytes(step["code"].encode())
        for line in step["code"].splitlines() if step["kind"] == "sh" else ():
            yield line, shlex.split(line, comments=True)


def _write_workbook(path: Path, sheets: dict[str, str]) -> None:
    with xlsxwriter.Workbook(path, {"strings_to_numbers": True}) as book:
        book.set_properties({"created": datetime.datetime(2000, 1, 1, tzinfo=datetime.UTC)})
        for name, table in sheets.items():
            sheet = book.add_worksheet(name)
            header, _, *rows = table.splitlines()
            for number, line in enumerate([header, *rows]):
                sheet.write_row(number, 0, [cell.strip() for cell in line.split("|")[1:-1]])
            sheet.autofit()
