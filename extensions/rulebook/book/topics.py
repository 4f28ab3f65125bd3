"""The subjects that an edition knows it lacks, so that search can say so."""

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
