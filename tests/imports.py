"""What the tests of import and diff share."""

import io
import zipfile

from rulebook.importer.read.sources import read_sources, read_text
from rulebook.importer.structure.outline import parse
from support import run

WORDS = ["ship", "harbour", "sails", "crew", "anchor", "tide", "cargo", "wind", "pays", "moves"]

LETTERED = """\
Duel Rules

Contents

1. Basics
100. General
101. Players

2. Cards
200. General
201. Names

Glossary

1. Basics

100. General

100.1. Two players duel.

100.1a A duel has rounds. See rule 201, “Names.”

100.1b A round has turns.
Example: Ann plays first.

100.2. Each player needs a deck. See rule 100.1b and section 2.

101. Players

101.1. A player is a person.

2. Cards

200. General

201. Names

201.1. A name is printed at the top.

Glossary

Deck
1. A pile of cards.
2. Its box.
"""


def sentence(chance, length):
    return " ".join(chance.choices(WORDS, k=length)).capitalize() + "."


def parsed(source, **options):
    is_text = isinstance(source, str)
    return parse(read_text(source, "book") if is_text else read_sources([source], str), **options)


def outline(source, **options):
    """Each entry's title and blocks, parted by bars, by its number."""

    def shown(entry):
        blocks = [
            f"{b.marker or b.box or b.kind} {b.text}".removeprefix("paragraph ")
            for b in entry.blocks
        ]
        return "|".join(filter(None, [entry.title, *blocks]))

    document, found = parsed(source, **options), {}
    for section in document.sections():
        found[section.number] = shown(section)
        found |= {document.clause_number(section, c): shown(c) for c in section.clauses}
    return found


def import_text(project, text, *options, book="sea"):
    source = project.parent / f"{book}.txt"
    source.write_bytes(text if isinstance(text, bytes) else text.encode())
    return run(project, "import", source, "--book", book, *options)


def entries(project, *options):
    return {entry["id"]: entry for entry in run(project, "export", *options).json["entries"]}


def contents_of(root):
    """Every file that is not derived, with its bytes."""
    files = (path for path in root.rglob("*") if path.is_file())
    named = {path.relative_to(root).as_posix(): path for path in files}
    return {
        name: path.read_bytes() for name, path in named.items() if not name.startswith("_build")
    }


def word_file(body, **parts):
    spaces = 'xmlns:w="w" xmlns:r="r" xmlns:a="a"'
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, xml in (parts | {"document": f"<w:body>{body}</w:body>"}).items():
            archive.writestr(f"word/{name}.xml", f"<w:{name} {spaces}>{xml}</w:{name}>")
    return file.getvalue()


def run_of(words, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{words}</w:t></w:r>"
