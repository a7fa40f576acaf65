"""A data set that is one file: plain, gzipped, or the only data file in a zip."""

import gzip
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, cast

from db.errors import DataError
from db.importers import limits
from db.importers.csv_tables import CsvTables
from db.importers.source import SourceFile, unpacked_size, zip_files

_NOT_DATA = (".html", ".htm", ".pdf", ".md")


@contextmanager
def open_file(source: str | Path) -> Iterator[SourceFile]:
    path = Path(source).expanduser()
    with ExitStack() as cleanup:
        try:
            if path.suffix.lower() == ".zip":
                limits.check_size(source, path.stat().st_size, limits.LARGEST_ARCHIVE_BYTES)
                file = _only_member(cleanup.enter_context(zipfile.ZipFile(path)), path)
            elif path.suffix.lower() == ".gz":
                file = SourceFile(PurePosixPath(path.name), unpacked_size(path, gzip.open), partial(_open_gzip, path))
            else:
                file = SourceFile(PurePosixPath(path.name), path.stat().st_size, partial(_open_plain, path))
        except zipfile.BadZipFile as error:
            raise DataError(f"{source} is not a zip file, or is cut short.") from error
        except OSError as error:
            raise DataError(f"Cannot open {source}: {error.strerror}") from error
        yield file


def columns_named(tables: CsvTables, file: str, choices: Mapping[str, str]) -> dict[str, str]:
    """For each field, the first of its names that the header has. With none, the first name, for the error to cite."""
    header = tables.header(file, " ".join(choices.values()).split())
    return {
        field: next((name for name in names.split() if name in header), names.split()[0])
        for field, names in choices.items()
    }


def _open_plain(path: Path) -> IO[bytes]:
    return path.open("rb")


def _open_gzip(path: Path) -> IO[bytes]:
    return cast(IO[bytes], gzip.open(path))


def _only_member(archive: zipfile.ZipFile, path: Path) -> SourceFile:
    members = [
        file
        for file in zip_files(archive, path)
        if not ("__MACOSX" in file.path.parts or file.path.name.lower().endswith(_NOT_DATA))
        # TranStats packs a glossary with the data.
        and file.path.stem.lower() not in ("readme", "term", "documentation")
    ]
    if len(members) != 1:
        listed = ", ".join(str(file.path) for file in members[:5]) or "none"
        raise DataError(f"{path} must hold one data file, but holds {listed}. Unpack it, and import one at a time.")
    return members[0]
