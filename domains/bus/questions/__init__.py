"""What riders may ask. Each module's examples and prompts are in the YAML file beside it."""
