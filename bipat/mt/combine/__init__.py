"""Word-level system combination (Rosti et al., 2007)."""
