"""Small tables and workbooks, made for a test."""

import io
from datetime import date, time, timedelta
from pathlib import PurePosixPath

import xlsxwriter

from db.importers.source import SourceFile

_FORMATS = {date: "m/d/yyyy", time: "h:mm AM/PM", timedelta: "[h]:mm:ss"}


def in_memory(name, content):
    return SourceFile(PurePosixPath(name), len(content), lambda: io.BytesIO(content))


def workbook(merged=None, hidden=(), **sheets):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content) as book:
        formats = {kind: book.add_format({"num_format": pattern}) for kind, pattern in _FORMATS.items()}
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            if name in hidden:
                sheet.hide()
            if merged:
                sheet.merge_range(merged, "")
            for line, row in enumerate(rows):
                for column, cell in enumerate(row):
                    sheet.write(line, column, cell, formats.get(type(cell)))
    return content.getvalue()
