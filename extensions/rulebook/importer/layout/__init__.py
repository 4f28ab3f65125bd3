"""Work out from where things stand on a page what is a column, a table, a picture or a note."""
