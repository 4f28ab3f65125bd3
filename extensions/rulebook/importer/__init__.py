"""Turn a numbered rulebook, as text or PDF, into MyST chapters."""
