"""What is known about a pair, and whether it is kept. No Spark."""
