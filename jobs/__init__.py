"""One Spark job a file: tables in, tables out."""
