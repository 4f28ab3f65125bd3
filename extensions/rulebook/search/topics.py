"""Which of the subjects that an edition lacks are still missing, after what its owner imported."""

from collections.abc import Iterable, Iterator

from rulebook.book.model import Model, Topic
from rulebook.search.analysis import Analyzer

_PLAIN = Analyzer({}, {}, {})


def topic_names(topic: Topic) -> list[str]:
    """Its name, and the others that stand among its questions, in lines with no question mark."""
    lists = [line for line in topic.questions if "?" not in line]
    return [topic.name, *(name for line in lists for name in line.split(","))]


def name_key(terms: Iterable[str]) -> str:
    """The same for the same terms, in any order."""
    return " ".join(sorted(set(terms)))


def missing_topics(model: Model) -> Iterator[Topic]:
    """The listed topics and the cited rules that the model does not hold."""
    held = {model.chapter_of(chapter.id) for chapter in model.children(None)}
    imported = {model.chapter_of(chapter.id) for chapter in model.children(None) if chapter.local}
    for topic in model.topics:
        if topic.where in model.books:
            if not _seems_imported(model, topic, held):
                yield topic
        elif model.chapter_of(topic.where) not in held:
            yield topic
    for rule, name in model.outside.items():
        if name and rule not in model.entries and model.chapter_of(rule) not in imported:
            yield Topic(name, rule, [])


def _seems_imported(model: Model, topic: Topic, held: set[str]) -> bool:
    """Whether the owner has added a topic whose chapter the edition does not know.

    They have if an imported heading names it, or if the book lacks no chapter that we know of.
    """
    chapters = [
        entry for entry in model.children(None) if entry.local and entry.book == topic.where
    ]
    if not chapters:
        return False
    known = [other.where for other in model.topics if other.where.startswith(f"{topic.where}:")]
    if known and held.issuperset(map(model.chapter_of, known)):
        return True
    names = [terms for name in topic_names(topic) if (terms := set(_PLAIN.terms(name)))]
    sections = [section for chapter in chapters for section in model.children(chapter.id)]
    # A section may only touch on the topic, as "Supply of exploiting units" does.
    return any(
        name <= set(_PLAIN.terms(chapter.title)) for chapter in chapters for name in names
    ) or any(set(_PLAIN.terms(section.title)) in names for section in sections)
