"""Revising a book, and comparing two of its editions."""
