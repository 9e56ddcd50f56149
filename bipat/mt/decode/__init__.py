"""From tokenised sentences to n-best lists."""
