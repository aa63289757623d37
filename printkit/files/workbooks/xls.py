"""Reads an xls file with xlrd, since calamine would give errors as blanks and 25% as 0.25."""

import datetime
import io

import xlrd

from printkit.files.workbooks.sheet import Worksheet, locked


class Xls:
    def __init__(self, data: bytes) -> None:
        try:
            self.book = xlrd.open_workbook(
                file_contents=data,
                logfile=io.StringIO(),
                formatting_info=True,
                on_demand=True,
                ragged_rows=True,
            )
        except xlrd.XLRDError as error:
            if "encrypted" in str(error):
                raise locked() from None
            raise
        # xlrd's public way to tell whether a sheet is hidden would load every sheet.
        hidden = self.book._sheet_visibility
        self.visible = {name: not hidden[index] for index, name in enumerate(self.book.sheet_names())}

    def sheet(self, name: str) -> Worksheet:
        source, sheet = self.book.sheet_by_name(name), Worksheet(name)
        sheet.merged = [
            ((top, left), (bottom - 1, right - 1)) for top, bottom, left, right in source.merged_cells
        ]
        sheet.hidden = {row for row, info in source.rowinfo_map.items() if info.hidden}
        sheet.notes = {place: note.text for place, note in source.cell_note_map.items()}
        for row in range(source.nrows):
            for column, cell in enumerate(source.row(row)):
                if cell.value != "":
                    sheet.reach(row, column, len(str(cell.value)))
                    self._read_cell(sheet, (row, column), cell)
                    runs = source.rich_text_runlist_map.get((row, column), ())
                    # A run is its offset and its font. The text before the first run has the cell's font.
                    fonts = {0: self.book.xf_list[cell.xf_index].font_index} | dict(runs)
                    used = [font for start, font in fonts.items() if start < len(str(cell.value))]
                    sheet.note_strike((row, column), [self._is_struck(font) for font in used])
        return sheet

    def _is_struck(self, font: int) -> bool:
        return font < len(self.book.font_list) and bool(self.book.font_list[font].struck_out)

    def _read_cell(self, sheet: Worksheet, place: tuple[int, int], cell: xlrd.sheet.Cell) -> None:
        if cell.ctype == xlrd.XL_CELL_ERROR:
            sheet.errors[place] = xlrd.error_text_from_code.get(cell.value, "#N/A")
        elif cell.ctype == xlrd.XL_CELL_DATE:  # Any date or time will do, since none is printed.
            sheet.values[place] = datetime.time.min if cell.value < 1 else datetime.date.min
        else:
            style = self.book.format_map.get(self.book.xf_list[cell.xf_index].format_key)
            sheet.formats[place] = (style and style.format_str) or ""
            sheet.values[place] = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
