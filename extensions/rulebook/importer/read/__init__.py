"""The first stage of an import: from a file of any format to lines."""
