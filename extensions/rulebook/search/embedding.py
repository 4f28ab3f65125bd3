"""The pretrained model that turns text into vectors. It is fetched once, into the user's cache."""

import os
import re
import sqlite3
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from rulebook.search.vectorformat import DIMENSIONS
from rulebook.support.textfiles import write_if_changed

REPOSITORY = "Xenova/all-MiniLM-L6-v2"  # Apache-2.0
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
MODEL, TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
DIGESTS = {
    MODEL: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
}
MOST_TOKENS = 160
RETRY_SECONDS = 3600  # a lookup does not try the network again sooner
_SAVED_EVERY = 200  # texts, so that an interrupted run loses little
_WORDS_A_RUN = 64
_SECONDS_BETWEEN_REPORTS = 5
_WHOLE_WORD = re.compile("[a-z]+|[0-9]+")
_MOST_THREADS = 4

Vectors = NDArray[np.float32]


class Unavailable(Exception):
    """The vectors cannot be had now. The message, if any, is for the user."""


class Embedder:
    """Vectors for texts, each kept under a digest of its text."""

    def __init__(self, may_run: bool, always_retry: bool) -> None:
        self.may_run, self.always_retry = may_run, always_retry
        self.folder = user_cache_path("awaw-rulebook") / f"meaning-{REVISION[:8]}"
        self.folder.mkdir(parents=True, exist_ok=True)

    def vectors(self, texts: Sequence[str]) -> Vectors:
        """A unit vector for each text. Only the ones not seen before go through the model."""
        file = self.folder / "vectors.sqlite"
        try:
            return self._cached(file, texts)
        except sqlite3.OperationalError as error:  # the disk is full, say
            raise Unavailable(f"{file} cannot be used ({error})") from error
        except sqlite3.DatabaseError:  # damaged
            file.unlink()
            return self._cached(file, texts)

    def _cached(self, file: Path, texts: Sequence[str]) -> Vectors:
        keys = {text: sha256(text.encode()).digest()[:16] for text in texts}
        with closing(sqlite3.connect(file, timeout=60)) as cache:
            cache.execute("create table if not exists vectors(key blob primary key, vector blob)")
            known = {}
            for text, key in keys.items():
                if row := cache.execute("select vector from vectors where key=?", [key]).fetchone():
                    known[text] = row[0]
            new = [text for text in keys if text not in known]
            # One text a run: the quantised model's result would depend on the rest of a batch.
            results = self._run([[text] for text in new], "the book")
            for done, (text, vector) in enumerate(zip(new, results, strict=True), 1):
                known[text] = vector.astype("<f2").tobytes()
                if done % _SAVED_EVERY == 0 or done == len(new):
                    unsaved = new[(done - 1) // _SAVED_EVERY * _SAVED_EVERY : done]
                    with cache:
                        rows = [(keys[each], known[each]) for each in unsaved]
                        cache.executemany("insert or replace into vectors values (?, ?)", rows)
        packed = b"".join(known[text] for text in texts)
        return np.frombuffer(packed, "<f2").reshape(-1, DIMENSIONS).astype(np.float32)

    def common_words(self) -> tuple[list[str], Vectors]:
        """The whole words that the model knows, the commonest first, and their vectors."""
        ranks = self._tokenizer.get_vocab()
        words = [word for word in sorted(ranks, key=ranks.get) if _WHOLE_WORD.fullmatch(word)]
        batches = [words[at : at + _WORDS_A_RUN] for at in range(0, len(words), _WORDS_A_RUN)]
        return words, np.concatenate(list(self._run(batches, "English words")))

    def _run(self, batches: list[list[str]], what: str) -> Iterator[Vectors]:
        """The vectors of each batch, whose texts are of one length. Long work shows progress."""
        if not batches:
            return
        session, tokenizer = self._session, self._tokenizer

        def embed(texts: list[str]) -> Vectors:
            ids = np.array([tokenizer.encode(text).ids for text in texts], dtype=np.int64)
            inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
            means: Vectors = session.run(None, inputs)[0].mean(axis=1)
            means /= np.linalg.norm(means, axis=1, keepdims=True)
            return means

        said = time.monotonic() - _SECONDS_BETWEEN_REPORTS + 1
        pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS))
        try:
            for done, vectors in enumerate(pool.map(embed, batches)):
                if time.monotonic() - said > _SECONDS_BETWEEN_REPORTS:
                    share = done / len(batches)
                    say(f"Reading {what} once, for search by meaning: {share:.0%}")
                    said = time.monotonic()
                yield vectors
        finally:
            pool.shutdown(cancel_futures=True)  # or Ctrl-C would wait for the whole book

    @cached_property
    def _tokenizer(self) -> Any:
        file = self._file(TOKENIZER)
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_str(file.decode())
        tokenizer.no_padding()
        tokenizer.enable_truncation(MOST_TOKENS)
        return tokenizer

    @cached_property
    def _session(self) -> Any:
        file = self._file(MODEL)
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read once, on import
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # texts run side by side instead
        return onnxruntime.InferenceSession(file, options, ["CPUExecutionProvider"])

    def _file(self, name: str) -> bytes:
        """One of the model's files, fetched if our copy is absent or damaged."""
        if not self.may_run:
            raise Unavailable
        copy = self.folder / Path(name).name
        if copy.is_file() and sha256(data := copy.read_bytes()).hexdigest() == DIGESTS[name]:
            return data
        failed = self.folder / "download-failed"
        told = failed.exists() and not self.always_retry
        if told and time.time() - failed.stat().st_mtime < RETRY_SECONDS:
            raise Unavailable
        try:
            data = _download(name)
        except Exception as error:  # the client passes on whatever its transport raises
            failed.touch()
            reason = f"{REPOSITORY} could not be fetched; `rulebook build` tries again"
            raise Unavailable("" if told else reason) from error
        failed.unlink(missing_ok=True)
        write_if_changed(copy, data)
        return data


def _download(name: str) -> bytes:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")  # ask for the file and nothing else
    from huggingface_hub import hf_hub_download

    data = Path(hf_hub_download(REPOSITORY, name, revision=REVISION)).read_bytes()
    if sha256(data).hexdigest() != DIGESTS[name]:
        raise ValueError(f"{name} is not the pinned file")
    return data


def say(message: str) -> None:
    """Progress goes to standard error, whoever the caller is."""
    print(message, file=sys.stderr, flush=True)
