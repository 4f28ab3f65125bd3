"""A later import, merged with what earlier ones wrote and with the edits made since."""
