"""The index as classic scripts, which a page can load even from `file://`."""

import json
from binascii import b2a_base64

from rulebook.book import ids
from rulebook.book.model import Json
from rulebook.search import analysis, english, weights
from rulebook.search.index import Index
from rulebook.search.searcher import WORDING
from rulebook.search.vectors import DIMENSIONS, LENGTH, ZERO, word_table
from rulebook.support.english import IRREGULAR


def export_script(index: Index, has_vectors: bool = False) -> bytes:
    """The same bytes for the same book, however the index came to hold it."""
    lexicon = index.lexicon
    data = {
        **{name: value for name, value in lexicon.items() if name != "stems"},
        **index.postings_table,
        "words": [f"{word} {stem}" for word, stem in lexicon["stems"].items()],
        "uses": list(lexicon["uses"].values()),
        "books": list(lexicon["books"].items()),  # a browser may reorder an object's keys
        "records": index.records,
        "digest": index.digest,
        "has_vectors": has_vectors,
        "typed_number": ids.TYPED_NUMBER.pattern.replace("(?P<", "(?<"),
    }
    # A browser parses JSON faster than the same data as a literal.
    text = json.dumps(json.dumps(data, separators=(",", ":"), check_circular=False))
    return f"RulebookSearch.data = JSON.parse({text});\n".encode()


def settings_script() -> bytes:
    """What is the same for every book. It goes with the code, so an older pack gets today's."""
    settings = {
        "vectors": {"dimensions": DIMENSIONS, "length": LENGTH, "zero": ZERO},
        "signals": weights.SIGNALS,
        "passage_signals": weights.PASSAGE_SIGNALS,
        "limits": weights.LIMITS,
        "wording": WORDING,
        "stop_words": sorted(english.STOP_WORDS),
        "irregular": IRREGULAR,
        "plain_letters": analysis.PLAIN_LETTERS,
    }
    return f"RulebookSearch.settings = {json.dumps(settings)};\n".encode()


def table_data() -> Json:
    """The table of word vectors."""
    return {"stems": word_table().stems, "rows": _base64(word_table().rows)}


def vector_data(index: Index) -> Json:
    """The vectors of the book's passages and questions."""
    vectors = _base64(index.text_vectors)
    return {"digest": index.digest, "counts": index.vector_counts, "vectors": vectors}


def _base64(content: bytes) -> str:
    return b2a_base64(content, newline=False).decode()
