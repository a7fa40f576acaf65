"""Showing turns in a terminal. Callers' words are always plain text, never markup."""

from typing import TYPE_CHECKING

from rich.console import Console
from rich.table import Table
from rich.text import Text

if TYPE_CHECKING:
    from agent.turnlog.records import TurnRecord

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
