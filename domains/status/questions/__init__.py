"""What callers may ask of a flight. Each module's examples are in the YAML file beside it."""
