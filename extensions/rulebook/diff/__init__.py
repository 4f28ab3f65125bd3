"""Compare two editions of a rulebook."""
