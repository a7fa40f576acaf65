"""The sample's own answers: those of a made-up transit agency."""

from dataclasses import replace
from pathlib import Path

from sqlalchemy import Connection

from db.answers import answers_in, replace_answers

INGREDIENTS: tuple[str, ...] = ("answers.csv",)


def store(connection: Connection, source_id: int) -> None:
    # Imported late: nearly every start finds the sample already there.
    from db.importers.answers import read_answers

    if not answers_in(connection):
        sample, _ = read_answers(Path(__file__).with_name(INGREDIENTS[0]), str)
        replace_answers(connection, [], (replace(each, source_id=source_id) for each in sample))
