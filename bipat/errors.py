"""Failures that a user can mend. The command prints each as one line and exits with its code."""


class BipatError(Exception):
    exit_code = 1


class UsageError(BipatError):
    """Bad arguments or settings."""

    exit_code = 2


class RefusedError(BipatError):
    """Validation refused the corpus."""

    exit_code = 3


class NoPatentsError(BipatError):
    """The inputs hold no patent, and the corpus is as it was."""
