"""Parallel corpora from patent-office XML."""

__version__ = "0.1.0"
