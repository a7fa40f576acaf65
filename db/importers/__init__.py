"""Importers, and the parts that they share: sources, CSV reading, skipped rows and bulk inserts."""
