"""The second stage of an import: finding the lines that start entries."""
