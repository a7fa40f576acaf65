"""Whole systems for tests: in this process, and as the command."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import datetime
from pathlib import Path

from agent.hub.script import SHIPPED
from agent.runtime.config import Config
from agent.runtime.conversation import Conversation
from agent.runtime.system import System
from db.engine import default_database_path, open_database

WAYLINE = str(Path(sys.executable).with_name("wayline"))
MONDAY_MORNING = datetime(2026, 3, 2, 8)


def system_over(db, logs, script="batch", **settings):
    return System(Config(db=db, **settings), SHIPPED / f"{script}.toml", logs, lambda: MONDAY_MORNING)


def copy_of_the_sample(folder):
    """Its URL."""
    open_database(None).dispose()
    path = folder / "copy.db"
    with closing(sqlite3.connect(default_database_path())) as source, closing(sqlite3.connect(path)) as copy:
        source.backup(copy)
    return f"sqlite:///{path}"


def converse(system, *texts, now=MONDAY_MORNING):
    """The greeting's record, then one for each text."""
    conversation = Conversation(system, "test", now)
    records = [conversation.greet(), *(conversation.turn(text=text) for text in texts)]
    assert not any(record.error for record in records)
    return records


def wayline(*arguments, stdin="", **options):
    command = [WAYLINE, *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=300, **options)
    assert "Traceback" not in done.stderr, done.stderr
    return done


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]
