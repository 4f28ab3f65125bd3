"""The Whoosh index as a classic script, which a page can load even from `file://`."""

import json
from itertools import pairwise

from rulebook.book import ids
from rulebook.search import analysis, english, weights
from rulebook.search.index import Index
from rulebook.search.searcher import WORDING
from rulebook.search.vectorformat import DIMENSIONS, SCALE, ZERO
from rulebook.support.english import IRREGULAR


def export_script(index: Index, has_meaning: bool = False) -> bytes:
    """The same bytes for the same book, however the index came to hold it."""
    lexicon, postings = index.lexicon, dict(index.all_postings())
    holders = [sorted(scores) for scores in postings.values()]
    data = {
        **{name: value for name, value in lexicon.items() if name != "stems"},
        # Columns of like values compress best.
        "words": [f"{word} {stem}" for word, stem in lexicon["stems"].items()],
        "uses": list(lexicon["uses"].values()),
        "terms": list(postings),
        "steps": [[b - a for a, b in pairwise([0, *positions])] for positions in holders],
        "scores": [[score for _, score in sorted(scores.items())] for scores in postings.values()],
        "books": list(lexicon["books"].items()),  # a browser may reorder an object's keys
        "records": index.records,
        "digest": index.digest,
        "has_meaning": has_meaning,
        "vectors": {"dimensions": DIMENSIONS, "scale": SCALE, "zero": ZERO},
        "signals": weights.SIGNALS,
        "passage_signals": weights.PASSAGE_SIGNALS,
        "limits": weights.LIMITS,
        "wording": WORDING,
        "stop_words": sorted(english.STOP_WORDS),
        "irregular": IRREGULAR,
        "plain_letters": analysis.PLAIN_LETTERS,
        "typed_number": ids.TYPED_NUMBER.pattern.replace("(?P<", "(?<"),
    }
    # A browser parses JSON faster than the same data as a literal.
    text = json.dumps(json.dumps(data, separators=(",", ":")))
    return f"RulebookSearch.data = JSON.parse({text});\n".encode()
