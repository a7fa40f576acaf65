"""The most that an import takes in. docs/limits.md lists them."""

from db.errors import DataError

MB, GB = 10**6, 10**9
LARGEST_ARCHIVE_BYTES = 4 * GB
"""A download, a zip or gzip file, or an OpenStreetMap extract."""
MOST_FILES_IN_ARCHIVE = 10_000
LARGEST_FILE_BYTES = 20 * GB
"""Once unpacked."""
MOST_EXPANSION = 200
ANY_EXPANSION_UP_TO_BYTES = 50 * MB
LARGEST_DOCUMENT_BYTES = 250 * MB
"""A file that is held in memory whole."""
MOST_LINES = 200_000_000
MOST_LINES_IN_MEMORY = 2_000_000
"""For tables of which every row is kept until the last is read."""
MOST_RUNS_BY_FREQUENCY = 5_000_000
LONGEST_LINE = 10_000_000


def check_size(name: object, size: int, most: int) -> None:
    if size > most:
        limit = f"{most // GB} GB" if most >= GB else f"{most / MB:g} MB"
        raise DataError(f"{name} is larger than the limit of {limit}. Import only the part that your callers need.")


def check_expansion(name: object, size: int, packed_size: int) -> None:
    if size > max(ANY_EXPANSION_UP_TO_BYTES, MOST_EXPANSION * packed_size):
        raise DataError(
            f"{name} unpacks to more than the limit of {MOST_EXPANSION} times its size. "
            "If you trust it, unpack it yourself and import that."
        )


def check_lines(name: object, count: int, most: int) -> None:
    if count > most:
        raise DataError(f"{name} has more than the limit of {most:,} lines. Import only the rows that you need.")


def lines_in(content: bytes) -> int:
    return max(content.count(b"\n"), content.count(b"\r"))
