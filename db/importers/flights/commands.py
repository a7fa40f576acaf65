"""The `wayline import` commands for flight data. Each imports its code when it runs, to keep `--help` quick."""

from db.importers.command import ImportCommand

atis = ImportCommand(
    "db.importers.flights.atis:import_atis",
    "DIR|ZIP",
    "Load the ATIS .TAB tables, in place of their earlier copy and of the flight sample.",
)
ssim = ImportCommand(
    "db.importers.flights.ssim:import_ssim",
    "FILE",
    "Load an SSIM chapter 7 schedule, in place of its earlier copy and of the flight sample.",
    name_help="The data set that this replaces. By default it is named after its airlines, like ssim-ua.",
)
bts = ImportCommand(
    "db.importers.flights.bts:import_bts",
    "FILE",
    "Load BTS on-time records, as status history and the flights that it implies.",
    name_help="The data set that this replaces. By default it is named after its first month, like bts-2015-01.",
)
fares = ImportCommand(
    "db.importers.flights.fares:import_fares",
    "FILE",
    "Load average fares from table 1 or 1a of the DOT Consumer Airfare Report.",
    name_help="The data set that this replaces. By default, fares-cities or fares-airports.",
)
status = ImportCommand(
    "db.importers.flights.status:import_status",
    "FILE",
    "Add a file of delays, cancellations, diversions and gates to the updates so far.",
    name_help="The data set that this adds to. By default, status.",
)
