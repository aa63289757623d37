"""Reads the sheets of an xlsx, xls or ods workbook as tables."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from printkit.codes import Code
from printkit.files.nodes import Items, normalise_name
from printkit.files.reading import read_bytes
from printkit.files.table_header import Expected, table_of
from printkit.files.workbooks.sheet import Book, clean_cell_text, locked, records_of
from printkit.findings import (
    Fault,
    Origin,
    Report,
    suggest,
)

SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")


class Workbook:
    def __init__(self, path: Path) -> None:
        self.path = path
        with self._reporting_damage():
            self._book = _open(read_bytes(path), path.name)

    def find_sheet(self, name: str) -> str | None:
        names = self._book.visible
        if name in names:
            return name
        return next((sheet for sheet in names if normalise_name(sheet) == normalise_name(name)), None)

    def sheet_named(self, name: str) -> str:
        if (found := self.find_sheet(name)) is None:
            message = f"{self.path.name} has no sheet '{name}'"
            raise Fault(Code.UNKNOWN_NAME, message, suggest(name, self._book.visible))
        return found

    def sheet_for(self, table: str, origin: Origin, report: Report) -> str:
        """Return the sheet that has the table's name, or else the first sheet that is not hidden."""
        if named := self.find_sheet(table):
            return named
        first, *others = [name for name, visible in self._book.visible.items() if visible] or [table]
        if others:
            message = f"{self.path.name} has several sheets, and the first, '{first}', was read"
            hint = f"name the one that you mean: {{file: {self.path.name}, sheet: {others[0]}}}"
            report.note(Code.WORKBOOK, message, hint, origin)
        return self.sheet_named(first)

    def table(self, sheet: str, report: Report, expected: Expected | None = None) -> Items:
        origin = Origin.of(self.path)._replace(sheet=sheet)
        with self._reporting_damage():
            content = self._book.sheet(sheet)
        records, marks = records_of(content, origin)
        return table_of(records, origin, report, expected or Expected(), marks)

    def notes(self, sheet: str) -> dict[tuple[int, int], str]:
        """Return the notes on a sheet's cells, by row and column from 1."""
        with self._reporting_damage():
            notes = self._book.sheet(sheet).notes
        return {
            (row + 1, column + 1): clean_cell_text(text)
            for (row, column), text in notes.items()
            if text.strip()
        }

    @contextmanager
    def _reporting_damage(self) -> Iterator[None]:
        origin = Origin.of(self.path)
        try:
            yield
        except Fault as fault:
            raise fault.at(origin) from None
        except (KeyboardInterrupt, SystemExit, ImportError):
            raise
        # Damage surfaces as any kind of exception, and a panic in calamine is not even an Exception.
        except BaseException as error:
            hint = "open it in a spreadsheet program and save it again, or go back to an earlier copy"
            raise Fault(Code.FILE_UNREADABLE, f"{self.path.name} is damaged", hint, origin) from error


def _open(data: bytes, name: str) -> Book:
    """Choose a reader by the file's content, since people swap one workbook extension for another."""
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        from printkit.files.workbooks.xls import Xls

        if "EncryptedPackage".encode("utf-16-le") in data:
            raise locked()
        return Xls(data)
    if data.startswith(b"PK\x03\x04"):
        from printkit.files.workbooks import ods, package, xlsx

        parts = package.unpack(data)
        if xlsx.WORKBOOK in parts:
            return xlsx.Xlsx(parts)
        if b"spreadsheet" in parts.get("mimetype", b""):
            return ods.Ods(parts)
    hint = "save it as xlsx or ods from a spreadsheet program, or give it back its own ending, such as .csv"
    raise Fault(Code.FILE_KIND, f"{name} is named as a workbook, but is {'none' if data else 'empty'}", hint)
