"""`bipat tune` for spark-submit. It reads and writes folders, not a corpus's tables."""

if __name__ == "__main__":
    from bipat.cli import submit

    submit("tune")
