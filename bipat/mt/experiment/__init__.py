"""The experiments of both papers, on any data."""
