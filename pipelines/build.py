"""`spark-submit pipelines/build.py` takes the arguments of `bipat build`."""

if __name__ == "__main__":
    from bipat.cli import submit

    submit("build")
