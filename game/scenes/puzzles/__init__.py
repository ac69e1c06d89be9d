"""Generated puzzles, the daily ones, and challenges."""
