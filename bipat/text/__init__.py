"""Sentences and tokens. No Spark."""
