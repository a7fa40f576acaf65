"""What callers may ask. Each module's examples are in the YAML file beside it."""
