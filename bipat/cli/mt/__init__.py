"""The commands of machine translation."""
