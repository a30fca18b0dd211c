"""Tables on the terminal. Cells are text, never markup, and are not cut when output is piped."""

import sys
from collections.abc import Iterable, Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

Cell = str | Text
_GAP = 2


def print_table(headings: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
    _console().print(_table(headings, rows))


class GrowingTable:
    """One that is printed a row at a time. Its columns are as wide as the `expected` rows."""

    def __init__(self, headings: Sequence[str], expected: Iterable[Sequence[str]]) -> None:
        self._headings, self._console, self._is_new = headings, _console(), True
        self._widths = [
            max(map(cell_len, cells)) for cells in zip(headings, *expected, strict=True)
        ]
        # On a narrow terminal the widest columns wrap, so that the verdicts stay whole.
        while sum(self._widths) + _GAP * len(headings) > self._console.width > _GAP * len(headings):
            self._widths[self._widths.index(max(self._widths))] -= 1

    def print_row(self, row: Sequence[Cell]) -> None:
        table = _table(self._headings, [row])
        table.show_header, self._is_new = self._is_new, False
        for column, width, cell in zip(table.columns, self._widths, row, strict=True):
            column.width = width if self._console.file.isatty() else max(width, cell_len(str(cell)))
        self._console.print(table)


def _table(headings: Sequence[str], rows: Iterable[Sequence[Cell]]) -> Table:
    table = Table(box=None, pad_edge=False, header_style="bold")
    for heading in headings:
        table.add_column(heading, overflow="fold", justify="right" if heading == "time" else "left")
    for row in rows:
        table.add_row(*(Text(cell) if isinstance(cell, str) else cell for cell in row))
    return table


def _console() -> Console:
    # Standard output as it is now: while lemmas run, it leads elsewhere.
    return Console(file=sys.stdout, width=None if sys.stdout.isatty() else 1000)


def marked(text: str, *, good: bool) -> Text:
    return Text(text, style="green" if good else "bold red")
