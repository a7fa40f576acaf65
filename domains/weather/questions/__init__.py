"""What callers may ask of the weather. Each module's examples are in the YAML file beside it."""
