"""Importers of flight schedules, fares and status. They all fill the tables of `db.schema.flights`."""
