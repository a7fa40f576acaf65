"""What callers may ask of the map and the roads. Each module's examples are in the YAML file beside it."""
