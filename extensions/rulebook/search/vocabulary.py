"""The project's vocabulary and its glossary's abbreviations, as tables of terms."""

from collections import defaultdict
from collections.abc import Iterator

from rulebook.book.model import Model
from rulebook.search.analysis import Analyzer, words


def all_names(model: Model) -> Iterator[str]:
    for groups in model.vocabulary.values():
        for group in groups:
            yield from group


class Vocabulary:
    def __init__(self, model: Model, stems: dict[str, str]) -> None:
        subjects = model.vocabulary.get("subjects", [])
        # A glossary entry's last name is the one spelled out.
        same = [term.names[::-1] for term in model.terms]
        same += subjects + model.vocabulary.get("same", [])
        pairs = [(other, name) for name, *others in same for other in others]

        self.analyzer = Analyzer(stems, {}, {})
        plain_pairs = [(self._plain(other), self._plain(name)) for other, name in pairs]
        spellings = {a[0]: b[0] for a, b in plain_pairs if len(a) == len(b) == 1 and a != b}

        self.analyzer = Analyzer(stems, spellings, {})
        joined = [(" ".join(self._plain(a)), " ".join(self._plain(b))) for a, b in pairs]
        names = {other: name for other, name in joined if other and name and other != name}

        self.analyzer = Analyzer(stems, spellings, names)
        self.subjects = sorted({term for name, *_ in subjects for term in self._plain(name)[:1]})
        self.related = self._relate(model.vocabulary.get("related", []))
        self.analyzer = Analyzer(stems, spellings, names)  # which `_relate` has added to

    def _plain(self, name: str) -> list[str]:
        return self.analyzer.plain_terms(words(name))

    def _relate(self, groups: list[list[str]]) -> dict[str, list[str]]:
        related: dict[str, set[str]] = defaultdict(set)
        for group in groups:
            terms = {self._single_term(name) for name in group if self._plain(name)}
            for term in terms:
                related[term] |= terms - {term}
        return {term: sorted(related[term]) for term in sorted(related)}

    def _single_term(self, name: str) -> str:
        """A name of several words gets a term of its own, beside those of its words."""
        terms = self.analyzer.terms(words(name))
        if len(terms) == 1 or "_" in terms[-1]:
            return terms[-1]
        spelled, whole, names = " ".join(terms), "_".join(terms), self.analyzer.names
        for other in [spelled, *(other for other in names if names[other] == spelled)]:
            names[other] = f"{spelled} {whole}"
        return whole
