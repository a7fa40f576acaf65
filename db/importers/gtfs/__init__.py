"""Imports GTFS Schedule feeds."""

from db.importers.gtfs.feed import import_gtfs
from db.importers.gtfs.summary import ImportSummary

__all__ = ["ImportSummary", "import_gtfs"]
