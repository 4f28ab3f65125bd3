"""The page that sets an import beside its source, and the record that it is made from."""
