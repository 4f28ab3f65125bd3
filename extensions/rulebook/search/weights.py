"""Every number that ranking depends on. docs/search.md says how they were chosen."""

import math

# Whoosh's BM25F: its own two constants, and what a match in each field counts for.
BM25_B, BM25_K1 = 0.75, 1.2
FIELD_BOOSTS = {"title": 0.15, "text": 1.0, "questions": 0.6}
WELL_ASKED = 30  # terms in a rule's questions. With fewer, its text counts for more

# The browser gets all that follows with the exported index.

# The best records are ordered by the sum of these signals.
SIGNALS = {
    "words": 1.0,  # BM25F
    "meaning": 5.5,  # the cosine of the query and the nearest passage or question
    "exact": 0.5,  # it has the whole query, word for word; a long one counts for much more
    "cited": 0.15,  # the logarithm of how often it is cited: others lean on the main rule
    "unnumbered": -1.0,  # a guide only retells the rules
    "other_game": -1.0,  # it is no part of the chosen game
}
# The same for the passages of one record, of which the best is shown.
PASSAGE_SIGNALS = {
    "words": 1.0,  # the share of the query that it holds
    "meaning": 1.5,
    "figure": 0.3,  # it has one, and one is asked for
    "main_figure": 0.15,  # and it stands before the clauses, whose figures are for special cases
    "lead_in": -0.2,  # it only introduces clauses, and the query asks for more than the titles say
    "box": -0.2,  # an example or a note answers less well than the rule
    "other_game": -0.3,
}
LIMITS = {
    "query_length": 500,
    "score_scale": 4,  # a posting's score is kept as a whole number of these parts
    "english": 0.13,  # the least share of stop words in a book that is searched by meaning
    "nominated": 0.45,  # the least cosine of a record that has no word of the query
    "candidates": 50,  # how many of the best by words and meaning are scored on the other signals
    "topics": 8,  # and how many of the missing topics
    "background": 0.7,  # what a word counts for, in the sentences that lead up to a question
    # What another word counts for, in place of the one typed.
    "related": 0.6,
    "completion": 0.8,  # a longer word, for one that the book lacks
    "longer_word": 0.3,  # a longer word, for one that may be whole
    "completions": 8,
    "near_words": 8,  # by meaning, for a word that the book lacks; each counts by its similarity
    "near_enough": 0.3,
    "akin": 0.5,  # the same, for a word that the book has, in a query that is a sentence
    "sentence": 3,  # a query with this many terms is one
    "unknown_weight": 3.0,  # in place of the rarity of a word that the book lacks
    # A missing topic's lead over the best rule is in its score and in its share of the query.
    "rival_topics": 3,
    "topic_share": 4.0,
    "topic_lead": -1.6,  # it has only a few questions to match, so it may trail
    "topic_lead_by_words": -1.2,  # without meaning, all scores lie closer together
    "weak_topic_lead": 1.5,  # for one word, or for a topic that is only a cited rule's title
    "offer": 0.4,  # how like the query a name must be, to be offered
    "offers": 4,
    "title_word": 0.3,  # in choosing a snippet, for a word that the titles have too
    "marked": 0.3,  # the least that a highlighted word counts for
    "figure": 0.35,  # in choosing a sentence, for one with a figure when a figure is asked for
    "snippet": 240,  # characters
    "whole_snippet": 400,  # a clause or a sentence up to this long is not cut
}


def idf(holders: int, documents: int) -> float:
    """Whoosh's measure of a term's rarity, its inverse document frequency."""
    return math.log(documents / (holders + 1)) + 1
