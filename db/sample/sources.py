"""The samples that are sources: each is a module with its `INGREDIENTS` and a `store`."""

import hashlib
from pathlib import Path

from sqlalchemy import Engine

from db.sample import answers, directory, streets
from db.sources import replace_source, sources_of
from db.transactions import reading, writing

_SAMPLES = {"streets": streets, "directory": directory, "answers": answers}


def ensure_source_samples(engine: Engine) -> None:
    """Store those that are missing, or were built from other tables."""
    for kind, sample in _SAMPLES.items():
        files = (Path(__file__).with_name(name).read_bytes() for name in sample.INGREDIENTS)
        digest = hashlib.sha256(b"".join(files)).hexdigest()
        with reading(engine) as connection:
            if any(source.digest == digest for source in sources_of(connection, kind)):
                continue
        with writing(engine) as connection:
            # A real import may have landed while we waited for our turn.
            if all(source.is_sample for source in sources_of(connection, kind)):
                sample.store(connection, replace_source(connection, kind, "sample", digest, is_sample=True))
