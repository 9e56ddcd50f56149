"""Sentence alignment. No Spark."""
