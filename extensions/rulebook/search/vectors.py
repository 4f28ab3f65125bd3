"""Making a book's vectors, in the compact form that `meaning.py` and the browser read."""

import json
from base64 import b64encode
from itertools import islice

import numpy as np

from rulebook.search.checkedfiles import read_checked, write_checked
from rulebook.search.embedding import Embedder, Unavailable, Vectors, say
from rulebook.search.records import RecordSource, embedded_passages
from rulebook.search.vectorformat import DIMENSIONS, LEVELS, SCALE, ZERO, MeaningData

_WORDS_FORMAT = 1


def make_vectors(
    sources: list[RecordSource], book_words: list[str], may_embed: bool, always_retry: bool
) -> MeaningData | None:
    """The book's vectors, or None if the embedding model is needed but is not available."""
    try:
        return _make(sources, book_words, Embedder(may_embed, always_retry))
    except (Unavailable, OSError, ImportError) as error:
        if str(error) and may_embed:
            say(f"Search goes by words alone: {error}.")
        return None


def _make(sources: list[RecordSource], book_words: list[str], embedder: Embedder) -> MeaningData:
    common, mean, signs = _common_words(embedder)
    rare = sorted(set(book_words).difference(common))
    passages = [embedded_passages(source) for source in sources]
    questions = [source.questions for source in sources]
    groups = [rare, *([text for own in texts for text in own] for texts in (passages, questions))]
    vectors = embedder.vectors([text for group in groups for text in group])
    ends = np.cumsum([len(group) for group in groups[:2]])
    of_words, of_passages, of_questions = np.split(vectors, ends)
    passage_codes, question_codes = iter(_codes(of_passages)), iter(_codes(of_questions))
    return MeaningData(
        words=" ".join(common + rare),
        signs=b64encode(signs + _signs(of_words - mean)).decode(),
        records=[
            "".join([*islice(passage_codes, len(own)), *islice(question_codes, len(asked))])
            for own, asked in zip(passages, questions, strict=True)
        ],
    )


def _common_words(embedder: Embedder) -> tuple[list[str], Vectors, bytes]:
    """The model's words, their mean vector and their signs. They are the same for every book."""
    file = embedder.folder / "words"
    body = read_checked(file, _WORDS_FORMAT)
    if body is None:
        words, vectors = embedder.common_words()
        mean = vectors.mean(axis=0)
        body = json.dumps([words, mean.tolist()]).encode() + b"\n" + _signs(vectors - mean)
        write_checked(file, body, _WORDS_FORMAT)
    head, _, signs = body.partition(b"\n")
    words, saved_mean = json.loads(head)
    return words, np.array(saved_mean, np.float32), signs


def _signs(vectors: Vectors) -> bytes:
    """One bit a dimension ranks as well as the whole vector, for a word."""
    return bytes(np.packbits(vectors > 0, bitorder="little").tobytes())


def _codes(vectors: Vectors) -> list[str]:
    """Each vector as one letter for each dimension, after subtracting the mean vector."""
    if len(vectors) > 1:
        vectors = vectors - vectors.mean(axis=0)
    vectors = vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-6)
    levels = np.clip(np.rint(vectors * SCALE), -LEVELS, LEVELS) + ZERO
    letters = levels.astype(np.uint8).tobytes().decode()
    return [letters[start : start + DIMENSIONS] for start in range(0, len(letters), DIMENSIONS)]
