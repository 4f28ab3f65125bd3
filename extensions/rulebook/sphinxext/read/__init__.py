"""Reading a page: the directives, a chapter's outline and its citations."""
