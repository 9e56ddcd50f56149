"""The Spark session, and Delta tables through Spark."""
