"""Words that the book does not have: mistyped, run together or half typed."""

from rulebook.search.english import STOP_WORDS
from rulebook.search.index import Index
from rulebook.search.weights import LIMITS
from rulebook.support import english

SHORTEST_ENGLISH = 3
SHORTEST_CORRECTED = 4
SHORTEST_WITH_TWO_TYPOS = 8


def is_in_book(index: Index, word: str) -> bool:
    """Whether the book has some form of the word. Stop words count."""
    known = word in STOP_WORDS or word in index.lexicon["uses"]
    return known or bool(index.postings(index.analyzer.term(word)))


def is_english(word: str) -> bool:
    """Whether it is an ordinary word, and so not a typo. Very short words may be unfinished."""
    return len(word) >= SHORTEST_ENGLISH and english.is_english(word)


def completions(index: Index, start: str) -> list[str]:
    """The longer words that begin so, the most used first."""
    uses = index.lexicon["uses"]
    longer = [word for word in uses if word.startswith(start) and word != start]
    longer = [word for word in longer if word not in STOP_WORDS]
    return sorted(longer, key=lambda word: (-uses[word], word))[: int(LIMITS["completions"])]


def correct(index: Index, word: str) -> list[str]:
    """The word or words most likely meant; failing any, the word itself."""
    if len(word) < SHORTEST_CORRECTED or not word.isalpha():
        return [word]
    from rulebook.search.engine import edit_distance  # late: few queries need Whoosh

    uses, letters = index.lexicon["uses"], set(word)
    most = 1 if len(word) < SHORTEST_WITH_TWO_TYPOS else 2
    near = [
        (edit_distance(word, other), _unlikeliness(word, other), -uses[other], other)
        for other in uses
        if abs(len(other) - len(word)) <= most
        and (other[0] == word[0] or other[-2:] == word[-2:])
        and len(letters.symmetric_difference(other)) <= 2 * most
    ]
    distance, *_, nearest = min(near, default=(most + 1, 0, 0, word))
    if distance == 1:
        return [nearest]
    for cut in range(3, len(word) - 2):
        if word[:cut] in uses and word[cut:] in uses:
            return [word[:cut], word[cut:]]
    return [nearest if distance <= most else word]


def _unlikeliness(typed: str, meant: str) -> int:
    """How unlikely a typo is. Swaps are commonest, then drops; a first letter is seldom wrong."""
    if sorted(typed) == sorted(meant):
        return 0
    return (1 if len(meant) > len(typed) else 2) + (2 if meant[0] != typed[0] else 0)
