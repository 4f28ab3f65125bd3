"""Whether a query asks about a subject that the edition lacks."""

from rulebook.book import ids
from rulebook.book.model import is_local
from rulebook.search.query import Query, rounded
from rulebook.search.ranking import SearchHit
from rulebook.search.records import Record
from rulebook.search.topics import name_key
from rulebook.search.weights import LIMITS


def missing_topic(query: Query, ranked: list[SearchHit], topics: list[SearchHit]) -> Record | None:
    """The topic that the query names, or else one that fits it nearly as well as the best rule."""
    named = query.index.lexicon["topic_names"].get(name_key(query.terms))
    for topic in topics:
        if topic.record["title"] == named:
            return topic.record
    for topic in topics[: int(LIMITS["rival_topics"])]:
        if not ranked or _rivals(query, topic, ranked[0]):
            return topic.record
    return None


def _rivals(query: Query, topic: SearchHit, best: SearchHit) -> bool:
    # A topic that names only its book may lie in any chapter that the owner has imported.
    if topic.record["id"] == ids.book_of(best.record["id"]) and is_local(best.record["page"]):
        return False
    topic_share, rule_share = _share(query, topic), _share(query, best)
    if best.score > topic.score and rule_share == 1 > topic_share:
        return False  # only the rule has all that was asked
    lead = topic.score - best.score + LIMITS["topic_share"] * (topic_share - rule_share)
    if len(query.terms) > 1 and topic.record["title"] in query.index.lexicon["gaps"]:
        return rounded(lead) > LIMITS["topic_lead" if query.meaning else "topic_lead_by_words"]
    return rounded(lead) > LIMITS["weak_topic_lead"]


def _share(query: Query, hit: SearchHit) -> float:
    """How much of the query the record holds."""
    held = (term for term in query.strengths if hit.position in query.index.postings(term))
    return rounded(query.share_in(held))
