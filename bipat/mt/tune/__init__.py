"""From n-best lists to weights."""
