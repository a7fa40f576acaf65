"""The switchboard on loopback, with a real thread pool."""
