"""From archives and XML to documents and plain text. No Spark."""
