"""Writes workbooks with other libraries than the product uses."""

import openpyxl
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P


def write_workbook(path, sheets):
    """`sheets` has a list of rows for each name. The suffix tells the format."""
    path.parent.mkdir(parents=True, exist_ok=True)
    (_open_document if path.suffix == ".ods" else _excel)(sheets).save(path)


def _excel(sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    return book


def _open_document(sheets):
    book = OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        book.spreadsheet.addElement(table := Table(name=name))
        for values in rows:
            table.addElement(row := TableRow())
            for value in values or [""]:
                row.addElement(_cell(value))
    return book


def _cell(value):
    if value == "":
        return TableCell()
    if isinstance(value, str) and value.startswith("="):
        return TableCell(formula=f"of:{value}")
    cell = TableCell(valuetype="string") if isinstance(value, str) else TableCell(valuetype="float", value=value)
    for line in str(value).split("\n"):
        cell.addElement(P(text=line))
    return cell
