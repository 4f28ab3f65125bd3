"""The third stage of an import: arranging lines as chapters, rules and clauses."""
