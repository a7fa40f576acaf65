"""How an importer offers itself to the command line, through the entry-point group `wayline.importers`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ImportCommand:
    """The entry point's name is the command's."""

    function: str
    """As "module:name". Takes an engine, a source and `progress`, and returns a summary with `describe(today)`."""
    source_metavar: str
    help: str
    name_help: str | None = None
    """Given when the function also takes a `name` for the data."""
    can_add: bool = False
    """The function takes `add`, to keep an earlier file that this one seems to be a newer copy of."""
    follows_urls: bool = False
    """The function also takes `once`, for a URL that is not to be fetched again."""
