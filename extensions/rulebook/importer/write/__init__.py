"""The last stage of an import: the MyST files, and the report."""
