"""The files of a data set, from a folder, a zip file or the URL of one."""

import hashlib
import http.client
import lzma
import tempfile
import urllib.request
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any

from db.errors import DataError
from db.importers import limits
from db.importers.progress import Progress

_CHUNK_BYTES = 1 << 16
_NETWORK_TIMEOUT_S = 30
_FOLDER_DEPTH = 4


@dataclass(frozen=True)
class SourceFile:
    """One file of a data set."""

    path: PurePosixPath
    size: int
    opener: Callable[[], IO[bytes]]
    packed_size: int | None = None
    """If it is compressed."""

    def check_lines(self, most: int) -> None:
        """Counting is far quicker than parsing, so a file that is too long is refused before its first row."""
        if self.size > most:
            count = 0
            with self.open() as stream:
                while chunk := stream.read(_CHUNK_BYTES):
                    count += limits.lines_in(chunk)
                    limits.check_lines(self.path.name, count, most)

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        limits.check_size(self.path.name, self.size, limits.LARGEST_FILE_BYTES)
        limits.check_expansion(self.path.name, self.size, self.packed_size or self.size)
        try:
            # zipfile raises RuntimeError for a password, and its subclass for an unknown compression.
            stream = self.opener()
        except (OSError, zipfile.BadZipFile, RuntimeError) as error:
            raise DataError(f"Cannot open {self.path.name}: {error}") from error
        try:
            with stream:
                yield stream
        except (OSError, EOFError, zipfile.BadZipFile, zlib.error, lzma.LZMAError) as error:
            raise DataError(f"Cannot read {self.path.name}, which seems damaged: {error}") from error


@contextmanager
def open_source(source: str | Path, marker: str, progress: Progress) -> Iterator[dict[str, SourceFile]]:
    """The files, by lower-case name, of the outermost folder that holds the file `marker`."""
    with ExitStack() as cleanup:
        try:
            if is_url(source):
                download = cleanup.enter_context(tempfile.TemporaryFile())
                _download(str(source), download, progress)
                files = zip_files(cleanup.enter_context(zipfile.ZipFile(download)), source)
            elif (path := Path(source).expanduser()).is_dir():
                files = _folder_files(path, marker)
            else:
                limits.check_size(source, path.stat().st_size, limits.LARGEST_ARCHIVE_BYTES)
                files = zip_files(cleanup.enter_context(zipfile.ZipFile(path)), source)
        except zipfile.BadZipFile as error:
            raise DataError(f"{source} is not a zip file, or is cut short.") from error
        except OSError as error:
            raise DataError(f"Cannot open {source}: {error.strerror}") from error
        yield _beside(marker, files, source)


def local_file(path: Path) -> SourceFile:
    """A file that will be held in memory whole."""
    try:
        size = path.stat().st_size
    except OSError as error:
        raise DataError(f"Cannot open {path}: {error.strerror}") from error
    limits.check_size(path.name, size, limits.LARGEST_DOCUMENT_BYTES)
    return SourceFile(PurePosixPath(path.name), size, partial(_open_binary, path))


def is_url(source: str | Path) -> bool:
    return str(source).lower().startswith(("http://", "https://"))


def digest(files: list[SourceFile]) -> str:
    """A fingerprint of the files' names and contents, however they were packed."""
    fingerprint = hashlib.sha256()
    for file in sorted(files, key=lambda file: file.path.name.lower()):
        fingerprint.update(f"{file.path.name.lower()} {file.size}\n".encode())
        with file.open() as stream:
            while chunk := stream.read(_CHUNK_BYTES):
                fingerprint.update(chunk)
    return fingerprint.hexdigest()


def unpacked_size(path: Path, unpack: Callable[[IO[bytes]], Any]) -> int:
    """Of a gzip or bzip2 file, by reading it: the size that gzip records is its last part's, and wraps at 4 GB."""
    limits.check_size(path.name, path.stat().st_size, limits.LARGEST_ARCHIVE_BYTES)
    size = 0
    with path.open("rb") as packed, SourceFile(PurePosixPath(path.name), 0, lambda: unpack(packed)).open() as stream:
        while chunk := stream.read(_CHUNK_BYTES):
            size += len(chunk)
            limits.check_size(path.name, size, limits.LARGEST_FILE_BYTES)
            limits.check_expansion(path.name, size, packed.tell())
    return size


def _download(url: str, target: IO[bytes], progress: Progress) -> None:
    try:
        # Some agencies' servers turn away urllib's default agent.
        request = urllib.request.Request(url, headers={"User-Agent": "Wayline"})
        with urllib.request.urlopen(request, timeout=_NETWORK_TIMEOUT_S) as response:
            total = int(response.headers.get("Content-Length", 0))
            while chunk := response.read(_CHUNK_BYTES):
                limits.check_size(url, max(total, target.tell() + len(chunk)), limits.LARGEST_ARCHIVE_BYTES)
                target.write(chunk)
                progress("Downloading", target.tell(), total)
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise DataError(f"Cannot download {url}: {error}") from error
    if not target.tell():
        raise DataError(f"The download of {url} is empty.")
    if target.tell() < total:
        raise DataError(f"The download of {url} broke off after {target.tell():,} of {total:,} bytes.")


def zip_files(archive: zipfile.ZipFile, source: str | Path) -> list[SourceFile]:
    """zipfile reads no further than the size that a member claims, so it is enough to check that."""
    if len(archive.infolist()) > limits.MOST_FILES_IN_ARCHIVE:
        raise DataError(f"{source} holds more than the limit of {limits.MOST_FILES_IN_ARCHIVE:,} files.")
    return [
        SourceFile(
            PurePosixPath(entry.filename.replace("\\", "/")),
            entry.file_size,
            partial(archive.open, entry),
            entry.compress_size,
        )
        for entry in archive.infolist()
        if not entry.is_dir()
    ]


def _folder_files(folder: Path, marker: str) -> list[SourceFile]:
    """Search level by level, so that a large tree around the data is not walked."""
    for depth in range(1, _FOLDER_DEPTH + 1):
        paths = [path for path in folder.glob("/".join("*" * depth)) if path.is_file()]
        if any(path.name.lower() == marker for path in paths):
            return [
                SourceFile(PurePosixPath(path.relative_to(folder)), path.stat().st_size, partial(_open_binary, path))
                for path in paths
            ]
    return []


def _open_binary(path: Path) -> IO[bytes]:
    return path.open("rb")


def _beside(marker: str, files: list[SourceFile], source: str | Path) -> dict[str, SourceFile]:
    folders = {file.path.parent for file in files if file.path.name.lower() == marker}
    folders = {folder for folder in folders if "__MACOSX" not in folder.parts}
    if not folders:
        raise DataError(f"{source} has no {marker}.")
    depth = min(len(folder.parts) for folder in folders)
    outermost = sorted(folder for folder in folders if len(folder.parts) == depth)
    if len(outermost) > 1:
        raise DataError(f"{source} holds several data sets ({', '.join(map(str, outermost))}). Import one at a time.")
    return {file.path.name.lower(): file for file in files if file.path.parent == outermost[0]}
