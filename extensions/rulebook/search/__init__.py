"""Full-text search: the only place that imports Whoosh."""

import warnings
from pathlib import Path

from rulebook.lookup import Finder
from rulebook.model import Json

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # Whoosh 2.7.4 warns when it is first compiled
    from whoosh import analysis, fields, query
    from whoosh.filedb.filestore import RamStorage


class Searcher:
    def __init__(self, finder: Finder, folder: Path, stamp: str) -> None:
        self.model = model = finder.model
        self.analyzer = analysis.StemmingAnalyzer()
        schema = fields.Schema(id=fields.STORED, book=fields.ID, text=fields.TEXT(self.analyzer))
        self.index = RamStorage().create_index(schema)
        with self.index.writer() as writer:
            for rule in (entry for entry in model.entries.values() if entry.kind != "clause"):
                parts = [model.entries[key] for key in model.with_clauses(rule.id)]
                text = " ".join(f"{part.title} {part.text}" for part in parts)
                writer.add_document(id=rule.id, book=rule.book, text=text)

    def search(self, words: str, limit: int, book: str | None) -> Json:
        terms = query.Or([query.Term("text", token.text) for token in self.analyzer(words)])
        with self.index.searcher() as searcher:
            hits = searcher.search(terms, limit=limit, filter=book and query.Term("book", book))
            found = [self.model.entries[hit["id"]] for hit in hits]
        results = [
            {"id": entry.id, "title": entry.title, "snippet": entry.text[:200], "url": entry.url}
            for entry in found
        ]
        return {"results": results, "also": [], "notices": []}
