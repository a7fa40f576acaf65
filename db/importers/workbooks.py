"""A workbook's cells, as the text that its sheets would have in CSV."""

import zipfile
from datetime import datetime, time, timedelta
from typing import TYPE_CHECKING

from db.errors import DataError
from db.importers import limits
from db.importers.source import SourceFile, zip_files

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

_ZIP, _COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(file: SourceFile) -> bool:
    with file.open() as stream:
        return stream.read(len(_ZIP)) in (_ZIP, _COMPOUND_FILE)


def sheets_of(file: SourceFile) -> dict[str, list[list[str]]]:
    """The visible sheets of an .xlsx, .xls or .ods file, by name."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    name, merges = file.path.name, file.path.suffix.lower() != ".ods"
    limits.check_size(name, file.size, limits.LARGEST_DOCUMENT_BYTES)
    with file.open() as stream:
        if stream.read(len(_ZIP)) == _ZIP:
            unpacked = sum(member.size for member in zip_files(zipfile.ZipFile(stream), name))
            limits.check_size(name, unpacked, limits.LARGEST_DOCUMENT_BYTES)
        stream.seek(0)
        try:
            book = CalamineWorkbook.from_filelike(stream)
            return {
                sheet.name: _rows(book.get_sheet_by_name(sheet.name, load_merged_cells=merges), merges)
                for sheet in book.sheets_metadata
                if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
            }
        except CalamineError as error:
            raise DataError(f"{name} is not a workbook that can be read ({error}). Save it as CSV.") from error


def _rows(sheet: "CalamineSheet", merges: bool) -> list[list[str]]:
    from python_calamine import CellError

    cells = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    rows = [[cell.value if isinstance(cell, CellError) else _text(cell) for cell in row] for row in cells]
    # A cell that is merged down several rows belongs to each of them.
    for (top, column), (bottom, _) in sheet.merged_cell_ranges if merges else ():
        for row in rows[top + 1 : bottom + 1]:
            row[column : column + 1] = rows[top][column : column + 1]
    return rows


def _text(cell: object) -> str:
    match cell:
        case bool():
            return str(cell).upper()
        case float():
            return f"{cell:.15g}"
        case datetime() if cell.time() == time():
            return str(cell.date())
        case timedelta():
            minutes, seconds = divmod(round(cell.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(cell)
