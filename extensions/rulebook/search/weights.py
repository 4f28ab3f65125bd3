"""Every number that ranking depends on. docs/search.md says how they were chosen."""

# What one use of a term counts for, by where it stands (BM25F).
FIELDS = {
    "title": 3.0,
    "section": 2.0,
    "chapter": 1.0,
    "clause_title": 1.5,
    "text": 1.0,
    "aside": 0.6,
    "question": 0.8,
}
SATURATION = 1.5
# For each long field, its usual number of terms and how far length counts against it. They are
# fixed, not averaged, so that editing one rule leaves every other rule's postings as they were.
TEXT_LENGTH = 50, 0.6
QUESTIONS_LENGTH = 40, 0.4

# The browser gets all that follows with the exported index.

# The best rules by BM25F are read closely, and scored by the sum of these signals.
SIGNALS = {
    "bm25f": 6.5,
    "coverage": 5.5,  # the share of the query found anywhere in the rule
    "passage": 3.3,  # the share found in its best clause, with the titles above
    "questions": 2.2,  # the share found in its average question
    "best_question": 1.0,  # how nearly one question is the query
    "title": 2.5,  # the share of its title that the query names
    "section": 1.1,  # and of its section's title
    "pairs": 2.0,  # the share of the query's adjacent terms that are adjacent in it
    "missing_subject": -1.6,  # the query names a subject that the rule does not
    "unasked_subject": -0.8,  # the rule is about a subject, and the query names none
    "length": -0.25,  # by logarithm
    "cited": 0.1,  # by logarithm
}
LIMITS = {
    "query_length": 500,
    "read_closely": 25,
    "related": 0.7,  # what a related word counts for
    "completion": 0.9,  # a longer word, for a half-typed one
    "longer_word": 0.4,  # a longer word, for one that may be whole
    "completions": 8,
    "unknown_weight": 3.5,  # of a word that the book lacks, in judging whether results are weak
    "weak": 8.8,  # results are weak if the best scores less
    "offer": 0.4,  # how like the query a name must be, to be offered
    "offers": 4,
    "same_topic": 0.9,  # an absent rule's topic this like the query is always mentioned
    "snippet": 220,
}
