import sqlite3
from contextlib import closing

import pytest

from db.engine import default_database_path, open_database


@pytest.fixture(scope="module")
def sample_copy(_private_home, tmp_path_factory):
    """The URL of a copy of the sample that tests may import into."""
    open_database(None).dispose()
    path = tmp_path_factory.mktemp("db") / "copy.db"
    with closing(sqlite3.connect(default_database_path())) as source, closing(sqlite3.connect(path)) as copy:
        source.backup(copy)
    return f"sqlite:///{path}"
