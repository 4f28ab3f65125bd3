"""What is read off the model: lookups, the export, the contents and the graph."""
