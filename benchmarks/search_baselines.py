"""Stock Whoosh and SQLite FTS5, where any word may match, on the text that our search has."""

import re
import sqlite3

from whoosh import analysis, fields, query
from whoosh.filedb.filestore import RamStorage

from benchmarks.search_queries import Ranking
from rulebook.book.model import Model
from rulebook.search.records import field_texts, sources


def rule_texts(model: Model) -> dict[str, str]:
    """Each rule's titles, text and questions."""
    return {
        source.record["id"]: " ".join(fields["text"] + fields["questions"])
        for source in sources(model)
        if source.record["kind"] == "rule" and (fields := field_texts(source))
    }


def stock_whoosh(texts: dict[str, str]) -> Ranking:
    analyzer = analysis.StemmingAnalyzer()
    index = RamStorage().create_index(fields.Schema(id=fields.STORED, text=fields.TEXT(analyzer)))
    with index.writer() as writer:
        for rule, text in texts.items():
            writer.add_document(id=rule, text=text)
    searcher = index.searcher()

    def ranking(typed: str) -> list[str]:
        terms = query.Or([query.Term("text", token.text) for token in analyzer(typed)])
        return [hit["id"] for hit in searcher.search(terms, limit=3)]

    return ranking


def fts5(texts: dict[str, str]) -> Ranking:
    database = sqlite3.connect(":memory:")
    database.execute("create virtual table rules using fts5(id unindexed, text, tokenize=porter)")
    database.executemany("insert into rules values (?, ?)", texts.items())

    def ranking(typed: str) -> list[str]:
        terms = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", typed))
        select = "select id from rules where rules match ? order by rank limit 3"
        return [rule for (rule,) in database.execute(select, [terms])]

    return ranking
