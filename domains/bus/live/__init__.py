"""GTFS-Realtime: trip updates, vehicle positions and alerts."""
