"""Operators' aliases and pronunciations. They hold words, not keys, so no import changes or removes one."""

from sqlalchemy import Column, Integer, Table, Text

from db.schema.base import metadata

operator_names = Table(
    "operator_names",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("said", Text, nullable=False),
    Column("name", Text, nullable=False),  # As the data writes it. Empty if the words are ignored.
    Column("operator", Text, nullable=False),
    sqlite_autoincrement=True,
)
