"""The `wayline import` commands for flight data. Each imports its code when it runs, to keep `--help` quick."""

from db.importers.command import ImportCommand

atis = ImportCommand(
    "db.importers.flights.atis:import_atis",
    "DIR|ZIP",
    "Load the ATIS .TAB tables, in place of their earlier copy and of the flight sample.",
)
