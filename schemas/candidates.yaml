like: pairs
about: The pairs of the latest run, which become `pairs` once they are validated.
