"""Language models at work on a book: `rulebook questions`, and the server of `rulebook mcp`."""
