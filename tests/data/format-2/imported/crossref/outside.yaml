# Rules that are cited but not held, as BOOK:NUMBER: topic.
format: 1
rules:
