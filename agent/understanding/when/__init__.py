"""Times, days and counts of people, read the same way in every domain."""
