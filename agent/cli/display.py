"""Showing turns in a terminal. Callers' words are always plain text, never markup."""

import re
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

if TYPE_CHECKING:
    from agent.turnlog.records import TurnRecord

_MOST_ROWS = 12

results = Console(markup=False, highlight=False, emoji=False)
messages = Console(stderr=True, markup=False, highlight=False, emoji=False)


def show_heard(record: "TurnRecord") -> None:
    if record.input.audio:
        _show_line("You", record.nbest[0].text if record.nbest else "(noise)", "bold")


def show_reply(record: "TurnRecord") -> None:
    _show_line("Wayline", record.reply, "bold cyan")


def _show_line(speaker: str, words: str, style: str) -> None:
    results.print(Text.assemble((f"{speaker}: ", style), words), soft_wrap=True)


def show_workings(record: "TurnRecord") -> None:
    if not record.turn:
        return
    levels = {parse.text: parse.level for parse in record.parses if parse.domain == record.domain}
    table = Table.grid(padding=(0, 2))
    for rank, hypothesis in enumerate(record.nbest):
        level = levels.get(hypothesis.text, "none")
        table.add_row("" if rank else "  heard", f"{hypothesis.p:.2f}  {hypothesis.text}  ({level})")
    for slot, values in record.belief.items():
        shares = [f"{entry['value']} {entry['p']:.2f}" for entry in values[:4]]
        none = max(0, 1 - sum(entry["p"] for entry in values))
        table.add_row(f"  {slot}", " | ".join([*shares, f"none of these {none:.2f}"]))
    table.add_row("  ms", ", ".join(f"{stage} {ms:.0f}" for stage, ms in record.timings_ms.items() if ms >= 0.5))
    results.print(table, style="dim")


def show_table(record: "TurnRecord") -> None:
    """The rows behind the reply: as many of the columns that tell them apart as fit on the screen."""
    rows = (record.answer or [])[:_MOST_ROWS]
    table, room = Table(box=box.SIMPLE_HEAD), results.width - 2
    columns: list[list[str]] = []
    for key in rows[0] if rows else ():
        cells = [_cell(row.get(key)) for row in rows]
        width = max(len(text) for text in (key, *cells)) + 3
        if len(set(cells)) > 1 and not key.endswith("_id") and (width <= room or not columns):
            table.add_column(Text(key.replace("_", " ")))
            columns.append(cells)
            room -= width
    for cells_of_row in zip(*columns, strict=True):
        table.add_row(*map(Text, cells_of_row))
    if left_out := len(record.answer or []) - len(rows):
        table.caption = f"and {left_out} more"
    if columns:
        results.print(table)


def _cell(value: object) -> str:
    return "" if value is None else re.sub(r"^[\d-]{10}T(\d\d:\d\d).*", r"\1", str(value))
