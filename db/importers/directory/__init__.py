"""Imports a staff directory from CSV or vCard."""

from db.importers.directory.store import import_directory

__all__ = ["import_directory"]
