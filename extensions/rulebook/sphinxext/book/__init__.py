"""The whole book in one piece: as a PDF, an EPUB or one web page, and for Sphinx's own builders."""
