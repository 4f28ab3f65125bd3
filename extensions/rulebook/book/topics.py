"""The subjects that an edition knows it lacks, so that search can say so."""

from collections.abc import Iterator
from pathlib import Path

from rulebook.book import ids
from rulebook.book.model import Model, Topic
from rulebook.support.yamlfiles import read_file
from rulebook.support.yamlnodes import DefinitionError, as_fields, as_items, as_text

TOPICS_FILE = "crossref/absent.yaml"


def read_topics(root: Path, model: Model) -> list[Topic]:
    """What the project's file lists, whether or not an owner has imported it since."""
    topics = []
    for name, node in read_file(root, TOPICS_FILE, "topics").mapping("topics").items():
        fields = as_fields(node).allow("in", "questions")
        where = as_text(fields.need("in"))
        if ids.book_of(where) not in model.books:
            message = f"write BOOK or BOOK:CHAPTER here, with one of {', '.join(model.books)}"
            raise DefinitionError(where.place, message)
        questions = [" ".join(as_text(item).split()) for item in as_items(fields.find("questions"))]
        topics.append(Topic(name.strip(), where.strip(), questions))
    return topics


def missing_topics(model: Model) -> Iterator[Topic]:
    """The listed topics and the cited rules that the model does not hold.

    A topic that names only its book may be in any chapter, so any chapter that the owner has added
    to that book ends it: to say that a rule is missing when it is there would be the worse fault.
    """
    held = {model.chapter_of(chapter.id) for chapter in model.children(None)}
    added = [chapter for chapter in model.children(None) if chapter.local]
    held |= {chapter.book for chapter in added}
    imported = {model.chapter_of(chapter.id) for chapter in added}
    for topic in model.topics:
        if (model.chapter_of(topic.where) if ":" in topic.where else topic.where) not in held:
            yield topic
    for rule, name in model.outside.items():
        if name and rule not in model.entries and model.chapter_of(rule) not in imported:
            yield Topic(name, rule, [])
