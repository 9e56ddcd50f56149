"""One contract a table."""
