"""What callers may ask about call backs. Each module's examples are in the YAML file beside it."""
