"""What several domains use."""
