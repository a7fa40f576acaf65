"""The `wayline import` commands for streets, places and people. Each imports its code when it runs."""

from db.importers.command import ImportCommand

_NAMED_AFTER_THE_FILE = "The source that this replaces. By default it is named after the file."

osm = ImportCommand(
    "db.importers.streets:import_osm",
    "FILE",
    "Load streets and landmarks from an OpenStreetMap extract, in place of its earlier copy and of the sample.",
    name_help=_NAMED_AFTER_THE_FILE,
)
places = ImportCommand(
    "db.importers.places:import_places",
    "FILE",
    "Load landmarks or neighborhoods from GeoJSON, CSV or a workbook, for buses and directions.",
    name_help=_NAMED_AFTER_THE_FILE,
    can_add=True,
)
addresses = ImportCommand(
    "db.importers.places.addresses:import_addresses",
    "FILE",
    "Load house numbers from an OpenAddresses file, in place of its earlier copy, for buses and directions.",
    name_help=_NAMED_AFTER_THE_FILE,
)
directory = ImportCommand(
    "db.importers.directory:import_directory",
    "FILE",
    "Load a staff directory from CSV, a workbook or vCard, in place of its earlier copy and of the sample.",
    name_help=_NAMED_AFTER_THE_FILE,
    can_add=True,
)
