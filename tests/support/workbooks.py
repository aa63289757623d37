"""Workbooks to test with."""

import datetime
import io

import xlsxwriter

DATE = (datetime.date(2024, 4, 2), "d-mmm")


def xlsx(merged=(), notes=None, **sheets):
    """A cell is a value, (value, format), or ("=formula", stored result)."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True, "strings_to_formulas": False}) as book:
        for name, lines in sheets.items():
            sheet = book.add_worksheet(name)
            for cell, note in (notes or {}).get(name, {}).items():
                sheet.write_comment(cell, note)
            for span in merged:
                sheet.merge_range(span, "")
            for row, cells in enumerate(lines):
                for column, cell in enumerate(cells):
                    if not isinstance(cell, tuple):
                        sheet.write(row, column, cell)
                    elif isinstance(cell[0], str):
                        sheet.write_formula(row, column, cell[0], None, cell[1])
                    else:
                        sheet.write(row, column, cell[0], book.add_format({"num_format": cell[1]}))
    return file.getvalue()
