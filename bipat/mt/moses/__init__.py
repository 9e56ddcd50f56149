"""Models from and to the files of Moses."""
