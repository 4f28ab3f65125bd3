"""The index, and the one file that holds it.

The file is replaced in one step, so a search sees the old index or the new one. Whoosh's files are
pickles: they are opened only if their checksum holds and this installation's code wrote them.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TypedDict

from rulebook.book.model import Model
from rulebook.search import engine
from rulebook.search.analysis import Analyzer
from rulebook.search.checkedfiles import read_checked, write_checked
from rulebook.search.lexicon import Lexicon, make_lexicon
from rulebook.search.records import Record, field_texts, sources
from rulebook.search.weights import LIMITS
from rulebook.support.project import package_stamp


class _Header(TypedDict):
    stamp: str  # of the sources, if the caller knew it
    digest: str  # of all that is indexed
    lexicon: Lexicon
    records: list[Record]
    numbers: list[int]  # Whoosh's number for each record
    lengths: engine.Lengths


class Index:
    """A book's records, each known by its position, and the terms that find them."""

    def __init__(self, header: _Header, files: engine.Files, code: int) -> None:
        self.lexicon, self.records = header["lexicon"], header["records"]
        self.digest, self.code = header["digest"], code  # stamps of the book, and of this package
        self.analyzer = _analyzer(self.lexicon)
        self._reader = engine.PostingsReader(files, header["numbers"], header["lengths"])
        self.terms = lru_cache(20_000)(self.analyzer.terms)
        self.postings = lru_cache(20_000)(lambda term: _whole(self._reader.scores(term)))

    def all_postings(self) -> Iterator[tuple[str, dict[int, int]]]:
        """Each term, in order, with its score in each record that has it."""
        for term, fields in sorted(self._reader.fields_by_term().items()):
            if scores := self._reader.scores(term, fields):
                yield term, _whole(scores)

    def rarity(self, term: str) -> float:
        """The term's inverse document frequency; 0 if no record has it."""
        holders = len(self.postings(term))
        return engine.idf(holders, len(self.records)) if holders else 0


def _whole(scores: dict[int, float]) -> dict[int, int]:
    """Scores are whole numbers, so the export is small and the browser's are identical."""
    scale = LIMITS["score_scale"]
    return {position: round(score * scale) or 1 for position, score in scores.items()}


def _analyzer(lexicon: Lexicon) -> Analyzer:
    return Analyzer(lexicon["stems"], lexicon["spellings"], lexicon["names"])


def open_index(model: Model, file: Path, stamp: str = "") -> Index:
    """The index of this model. A `stamp` of its sources saves looking for what has changed."""
    code = package_stamp(".py")
    header, files = _load(file, code)
    if not (header and stamp and header["stamp"] == stamp):
        header, files = _update(model, stamp, header, files)
        with suppress(OSError):  # the file only saves time
            _save(file, code, header, files)
    return Index(header, files, code)


def _update(
    model: Model, stamp: str, old: _Header | None, files: engine.Files
) -> tuple[_Header, engine.Files]:
    """Whoosh drops the records that have changed, and indexes them again."""
    from hashlib import sha256

    def digest(value: object) -> str:
        return sha256(repr(value).encode()).hexdigest()[:16]

    by_key = {digest(source): source for source in sources(model)}
    lexicon = make_lexicon(model, list(by_key.values()), old["lexicon"]["stems"] if old else {})
    analyzer, before = _analyzer(lexicon), old["lexicon"] if old else lexicon
    if (before["spellings"], before["names"]) != (lexicon["spellings"], lexicon["names"]):
        files = {}  # any record's terms may have changed

    def analyse(key: str) -> dict[str, list[str]]:
        texts = field_texts(by_key[key])
        return {f: [term for text in texts[f] for term in analyzer.terms(text)] for f in texts}

    files, numbers = engine.update(files, by_key, analyse)
    header = _Header(
        stamp=stamp,
        digest=digest([*by_key, *lexicon["stems"]]),
        lexicon=lexicon,
        records=[source.record for source in by_key.values()],
        numbers=numbers,
        lengths=engine.PostingsReader(files, numbers).lengths,
    )
    return header, files


def _save(file: Path, code: int, header: _Header, files: engine.Files) -> None:
    sizes = {name: len(data) for name, data in files.items()}
    head = json.dumps([header, sizes], separators=(",", ":")).encode()
    write_checked(file, b"".join([head, b"\n", *files.values()]), code)


def _load(file: Path, code: int) -> tuple[_Header | None, engine.Files]:
    body = read_checked(file, code)
    if body is None:
        return None, {}
    start = body.index(b"\n") + 1
    header, sizes = json.loads(body[:start])
    files = {}
    for name, size in sizes.items():
        files[name], start = body[start : start + size], start + size
    return header, files
