"""Which jobs run in which order."""
