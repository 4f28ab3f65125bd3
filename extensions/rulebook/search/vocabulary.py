"""The project's vocabulary and its glossary's abbreviations, as tables of terms."""

from collections import defaultdict
from collections.abc import Iterator

from rulebook.book.model import Model
from rulebook.search.analysis import Analyzer


def all_names(model: Model) -> Iterator[str]:
    """Every name in the vocabulary."""
    for groups in model.vocabulary.values():
        for group in groups:
            yield from group


def make_analyzer(model: Model, stems: dict[str, str]) -> Analyzer:
    """An analyzer that reads all the names of one thing as its first."""
    same = [term.names[::-1] for term in model.terms]  # the last name is the one spelled out
    same += model.vocabulary.get("subjects", []) + model.vocabulary.get("same", [])
    pairs = [(other, name) for name, *others in same for other in others]

    plain = Analyzer(stems, {}, {})
    stemmed = [(plain.terms(other), plain.terms(name)) for other, name in pairs]
    spellings = {a[0]: b[0] for a, b in stemmed if len(a) == len(b) == 1 and a != b}

    respelled = Analyzer(stems, spellings, {})
    joined = [[" ".join(respelled.terms(name)) for name in pair] for pair in pairs]
    names = {other: name for other, name in joined if other and name and other != name}

    # A related name of several words gets a term of its own, after those of its words.
    renamed = Analyzer(stems, spellings, dict(names))
    for group in model.vocabulary.get("related", []):
        for terms in (terms for terms in map(renamed.terms, group) if len(terms) > 1):
            spelled = " ".join(terms)
            for other in [spelled, *(other for other in names if names[other] == spelled)]:
                names[other] = f"{spelled} {'_'.join(terms)}"
    return Analyzer(stems, spellings, names)


def related_terms(model: Model, analyzer: Analyzer) -> dict[str, list[str]]:
    """For each term, the others that it also finds."""
    related: dict[str, set[str]] = defaultdict(set)
    for group in model.vocabulary.get("related", []):
        terms = {terms[-1] for terms in map(analyzer.terms, group) if terms}
        for term in terms:
            related[term] |= terms - {term}
    return {term: sorted(related[term]) for term in sorted(related)}
