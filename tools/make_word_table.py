# /// script
# requires-python = ">=3.11"
# dependencies = ["huggingface-hub", "numpy", "onnxruntime", "tokenizers<0.23", "torch"]
# ///
"""Make the table of word vectors that search ships. Run it where `rulebook` is installed too.

1. The teacher, all-MiniLM-L6-v2 (Apache-2.0), gives each stem a vector of its own.
2. Distillation: the sum of a sentence's stems learns to equal the teacher's vector for it.
3. Contrastive training: a question learns to lie nearest to a passage of its own rule.
4. Principal component analysis cuts the vectors short, and each number is kept in four bits.

docs/search.md says what the shipped table was trained on.
"""

import argparse
import os
import random
import re
import shelve
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch.nn.functional import embedding_bag, normalize

from rulebook import Rulebook
from rulebook.book.model import Model
from rulebook.search.analysis import Analyzer, words
from rulebook.search.english import STOP_WORDS
from rulebook.search.records import sources, vector_texts
from rulebook.search.vectors import DIMENSIONS, TABLE_FILE
from rulebook.support.english import stem

TEACHER, REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
PLAYERS_WORDS = Path(__file__).with_name("players-words.txt")
PLAIN = Analyzer({}, {}, {})  # no book's vocabulary, so that the table learns the synonyms itself
SHORTEST_SENTENCE = 4
BATCH, OTHER_RULES = 160, 40  # questions in a step, and rules beyond their own to tell them from
SHARPNESS = 20  # of the softmax over cosines
FEW_QUESTIONS, REPEATS = 1000, 3  # a book with fewer is gone over that often in an epoch

Bag = list[int]  # a text, as the rows of its stems


class Rule(NamedTuple):
    """Each of the questions should find one of the passages."""

    questions: list[Bag]
    passages: list[Bag]


class Teacher:
    """The pretrained model. What it has read is kept in a file."""

    def __init__(self, cache: Path) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        from huggingface_hub import hf_hub_download
        from tokenizers import Tokenizer

        model, tokenizer = (
            hf_hub_download(TEACHER, name, revision=REVISION)
            for name in ("onnx/model_quantized.onnx", "tokenizer.json")
        )
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = torch.get_num_threads()
        self.session, self.cache = onnxruntime.InferenceSession(model, options), cache
        self.tokenizer = Tokenizer.from_file(tokenizer)
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(96)

    def words(self) -> list[str]:
        """The whole words that it knows, the commonest first."""
        ranks = self.tokenizer.get_vocab()
        return [w for w in sorted(ranks, key=ranks.get) if re.fullmatch("[a-z]+|[0-9]+", w)]

    def vectors(self, texts: list[str]) -> torch.Tensor:
        """A unit vector for each text, after the mean of them all is taken away."""
        with shelve.open(str(self.cache)) as stored:
            known = stored.get("vectors", {})
            by_length = defaultdict(list)  # so that a batch needs no padding
            for text in (text for text in dict.fromkeys(texts) if text not in known):
                by_length[len(self.tokenizer.encode(text).ids)].append(text)
            for length, alike in by_length.items():
                for batch in _batches(alike, 512 // length):
                    known.update(zip(batch, self._read(batch), strict=True))
            if by_length:
                stored["vectors"] = known
        found = torch.tensor(np.array([known[text] for text in texts], np.float32))
        return normalize(found - found.mean(0))

    def _read(self, texts: list[str]) -> np.ndarray:
        ids = np.array([self.tokenizer.encode(text).ids for text in texts])
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        means = self.session.run(None, inputs)[0].mean(axis=1)
        return (means / np.linalg.norm(means, axis=1, keepdims=True)).astype(np.float16)


def _batches(items: list, size: int) -> Iterator[list]:
    return (items[start : start + size] for start in range(0, len(items), size))


class Table:
    """A vector for each stem. Its length is how much the stem counts."""

    def __init__(self, teacher: Teacher, more_words: Iterable[str]) -> None:
        listed = [w for w in dict.fromkeys([*teacher.words(), *more_words]) if w not in STOP_WORDS]
        forms = defaultdict(list)
        for rank, word in enumerate(listed):
            forms[stem(word)].append(rank)
        self.rows = {name: row for row, name in enumerate(forms)}
        # The commonest form counts most in its stem, and a common stem counts least in a text.
        shares = teacher.vectors(listed) / (torch.arange(len(listed))[:, None] + 50)
        directions = normalize(_sums(shares, list(forms.values())))
        ranks = torch.tensor([own[0] for own in forms.values()])
        self.vectors = directions * torch.log(1 + (ranks[:, None] + 100) / 20) / 5

    def bag(self, *texts: str) -> Bag:
        """The rows of the stems in these texts."""
        return [self.rows[t] for text in texts for t in PLAIN.terms(text) if t in self.rows]

    def distil(self, bags: list[Bag], targets: torch.Tensor, ridge: float = 0.5) -> None:
        """Ridge regression, for one linear map of all vectors and then for an offset to each."""
        lengths = self.vectors.norm(dim=1)
        sums = _sums(self.vectors, bags)
        scales = 1 / (sums.norm(dim=1) + 1e-6)
        sums = sums * scales[:, None]
        sums -= sums.mean(0)
        prior = 20 * torch.eye(sums.shape[1])
        gain = (sums * targets).sum() / (sums * sums).sum()
        mapping = torch.linalg.solve(sums.T @ sums + prior, sums.T @ targets + prior * gain)
        cells = torch.tensor([(at, row) for at, bag in enumerate(bags) for row in bag]).T
        shares = scales[cells[0]] * lengths[cells[1]]
        size = (len(bags), len(lengths))
        design = torch.sparse_coo_tensor(cells, shares, size, check_invariants=True).coalesce()
        offsets = _ridge_regression(design, targets - sums @ mapping, ridge)
        self.vectors = self.vectors @ mapping + offsets * lengths[:, None]
        self.vectors /= self.vectors.norm(dim=1).mean()

    def train(self, books: list[list[Rule]], epochs: int = 3) -> None:
        """Learn an offset and a weight for each stem, and one linear map, by cross-entropy."""
        directions, lengths = normalize(self.vectors), self.vectors.norm(dim=1, keepdim=True)
        offsets, weights = (
            torch.nn.Embedding.from_pretrained(torch.zeros_like(like), freeze=False, sparse=True)
            for like in (directions, lengths)
        )
        mapping = torch.eye(directions.shape[1], requires_grad=True)
        optimisers = [
            torch.optim.SparseAdam(offsets.parameters(), lr=0.0015),
            torch.optim.SparseAdam(weights.parameters(), lr=0.01),
            torch.optim.Adam([mapping], lr=0.0002),
        ]

        def learned(rows: torch.Tensor) -> torch.Tensor:
            return normalize(directions[rows] + offsets(rows)) * lengths[rows] * weights(rows).exp()

        for _ in range(epochs):
            for questions, passages, answers in _steps(books):
                bags = questions + passages
                rows, flat = torch.tensor([r for bag in bags for r in bag]).unique(True, True)
                sums = embedding_bag(flat, learned(rows), _starts(bags), mode="sum")
                asked, told = normalize(sums @ mapping).split([len(questions), len(passages)])
                scores = SHARPNESS * asked @ normalize(told - told.mean(0)).T
                loss = scores.logsumexp(1) - scores.masked_fill(~answers, -1e4).logsumexp(1)
                loss.mean().backward()
                for optimiser in optimisers:
                    optimiser.step()
                    optimiser.zero_grad()
        self.vectors = (learned(torch.arange(len(directions))) @ mapping).detach()

    def content(self, bags: list[Bag]) -> bytes:
        """The file. It keeps the directions in which these texts differ most."""
        texts = normalize(_sums(self.vectors, bags))
        principal = torch.linalg.eigh(texts.T @ texts).eigenvectors[:, -DIMENSIONS:]
        # A random rotation spreads the variance evenly, so that one scale suits every dimension.
        short = self.vectors @ principal @ torch.linalg.qr(torch.randn(DIMENSIONS, DIMENSIONS)).Q
        directions, lengths = normalize(short), short.norm(dim=1) ** 0.85
        levels = (3 * directions / directions.std() + 8).floor().clamp(0, 15).byte()
        weights = (255 * lengths / lengths.quantile(0.999)).round().clamp(1, 255).byte()
        rows = torch.column_stack([levels[:, ::2] << 4 | levels[:, 1::2], weights])
        return " ".join(self.rows).encode() + b"\n" + rows.numpy().tobytes()


def _starts(bags: list[Bag]) -> torch.Tensor:
    return torch.tensor([0, *map(len, bags[:-1])]).cumsum(0)


def _sums(vectors: torch.Tensor, bags: list[Bag]) -> torch.Tensor:
    flat = torch.tensor([row for bag in bags for row in bag])
    return embedding_bag(flat, vectors, _starts(bags), mode="sum")


def _ridge_regression(design: torch.Tensor, targets: torch.Tensor, ridge: float) -> torch.Tensor:
    """By twelve steps of the conjugate gradient method, with Jacobi's preconditioner."""
    diagonal = (design * design).sum(0).to_dense()[:, None] + ridge
    forward, back = design.to_sparse_csr(), design.T.to_sparse_csr()
    residual = back @ targets
    solution, direction = torch.zeros_like(residual), residual / diagonal
    error = (residual * direction).sum()
    for _ in range(12):
        image = back @ (forward @ direction) + ridge * direction
        step = error / (direction * image).sum()
        solution, residual = solution + step * direction, residual - step * image
        error, before = (residual * residual / diagonal).sum(), error
        direction = residual / diagonal + error / before * direction
    return solution


def _steps(books: list[list[Rule]]) -> Iterator[tuple[list[Bag], list[Bag], torch.Tensor]]:
    """One epoch: questions on one book, some of its passages, and which of them answer which."""
    batches = []
    for book in books:
        asked = [(bag, at) for at, rule in enumerate(book) for bag in rule.questions if bag]
        for _ in range(REPEATS if len(asked) < FEW_QUESTIONS else 1):
            batches += [(book, part) for part in _batches(random.sample(asked, len(asked)), BATCH)]
    for book, asked in random.sample(batches, len(batches)):
        others = random.sample(range(len(book)), min(len(book), OTHER_RULES))
        rules = sorted({*(at for _, at in asked), *others})
        told = [(bag, at) for at in rules for bag in book[at].passages]
        (questions, theirs), (passages, owners) = (zip(*x, strict=True) for x in (asked, told))
        yield list(questions), list(passages), torch.tensor(theirs)[:, None] == torch.tensor(owners)


def sentences_of(model: Model) -> Iterator[str]:
    """The sentences of a book's rules, and all of its questions."""
    for source in sources(model):
        yield from source.questions
        for passage in source.record["passages"] if source.record["kind"] == "rule" else []:
            yield from (
                s for s in passage["text"].split("\n") if len(s.split()) >= SHORTEST_SENTENCE
            )


def rules_of(model: Model, table: Table) -> list[Rule]:
    """Each rule and missing topic, with its questions if it has any."""
    rules = []
    for source in sources(model):
        if source.ranked and source.record["kind"] != "text":
            bags = [table.bag(*texts) for texts in vector_texts(source)]
            count = len(source.record["passages"])
            rules.append(Rule(questions=bags[count:], passages=bags[:count]))
    return rules


def players_words() -> list[list[list[str]]]:
    """For each thing, the ways that players say it and the ways that rulebooks do."""
    lines = PLAYERS_WORDS.read_text("utf-8").splitlines()
    return [[side.split(", ") for side in line.split(" = ")] for line in lines if " = " in line]


def made_up_rules(table: Table, sentences: list[Bag], count: int = 1500) -> list[Rule]:
    """Two things in a player's words, and a passage that has them among other words."""
    things, rules = players_words(), []
    for _ in range(count):
        players, books = zip(*random.sample(things, 3), strict=True)
        question = table.bag(*map(random.choice, players[:2]))
        passage = table.bag(*map(random.choice, books)) + random.choice(sentences)[:10]
        rules.append(Rule([question], [passage]))
    return rules


def make_table(models: list[Model], teacher: Teacher, more_words: list[str]) -> bytes:
    """The content of the table's file."""
    random.seed(0)
    torch.manual_seed(0)
    sentences = list(dict.fromkeys(text for model in models for text in sentences_of(model)))
    slang = " ".join(way for thing in players_words() for way in thing[0])
    used = Counter(word for text in [*sentences, slang] for word in words(text))
    # A word that is used but once is as likely to be a misprint.
    more = [*(word for word in used if used[word] > 1), *words(slang), *more_words]
    table = Table(teacher, (word for word in more if re.fullmatch("[a-z]+", word)))
    bags = [table.bag(sentence) for sentence in sentences]
    table.distil(bags, teacher.vectors(sentences))
    table.train([*(rules_of(model, table) for model in models), made_up_rules(table, bags)])
    return table.content(bags)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("projects", type=Path, nargs="+", help="rulebooks to train on")
    parser.add_argument("--words", type=Path, help="a list of more words, one to a line")
    parser.add_argument("--cache", type=Path, required=True, help="a file for the teacher's work")
    parser.add_argument("--output", type=Path, default=TABLE_FILE)
    parser.add_argument("--threads", type=int, default=1)
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    models = [Rulebook.open(folder).snapshot(private=False).model for folder in options.projects]
    more_words = options.words.read_text("utf-8").split() if options.words else []
    options.output.write_bytes(make_table(models, Teacher(options.cache), more_words))
    print(f"Wrote {options.output}: {options.output.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
