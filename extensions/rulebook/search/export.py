"""The Whoosh index as a classic script, which a page can load even from `file://`."""

import json
from itertools import pairwise

from rulebook.book import ids
from rulebook.search import english, weights
from rulebook.search.contents import FULL_SCORE
from rulebook.search.index import Index

_IN_COLUMNS = ("stems", "uses", "rarity", "weight")


def export_script(index: Index) -> bytes:
    """The same bytes for the same book, however the index came to hold it."""
    lexicon = index.lexicon
    words, terms = list(lexicon["stems"]), list(lexicon["rarity"])
    holders = [sorted(index.postings(term)) for term in terms]
    stored = [index.stored(place) for place in range(len(index.ids))]
    data = {
        **{name: value for name, value in lexicon.items() if name not in _IN_COLUMNS},
        # Columns of like values compress best.
        "words": [f"{word} {lexicon['stems'][word]}" for word in words],
        "uses": [lexicon["uses"][word] for word in words],
        "terms": terms,
        "rarity": [lexicon["rarity"][term] for term in terms],
        "weight": [lexicon["weight"][term] for term in terms],
        "gaps": [[b - a for a, b in pairwise([0, *places])] for places in holders],
        "scores": [
            [index.postings(term)[place] for place in places]
            for term, places in zip(terms, holders, strict=True)
        ],
        "records": [record for record, _ in stored],
        # The browser works out a record's other terms from its text.
        "questions": [[" ".join(asked) for asked in found["questions"]] for _, found in stored],
        "signals": weights.SIGNALS,
        "limits": {**weights.LIMITS, "full_score": FULL_SCORE},
        "stop_words": sorted(english.STOP_WORDS),
        "irregular": english.IRREGULAR,
        "typed_number": ids.TYPED_NUMBER.pattern.replace("(?P<", "(?<"),
    }
    # A browser parses JSON faster than the same data as a literal.
    text = json.dumps(json.dumps(data, separators=(",", ":")))
    return f"RulebookSearch.data = JSON.parse({text});\n".encode()
