"""A publisher's new edition over an old one that an editor has worked on."""

import random
import re

import pytest

from rulebook.book.numbering import Numbering
from rulebook.cli import importing
from rulebook.importer.merge.diff3 import are_alike
from rulebook.importer.write.folder import BookFolder, chapter_pages
from rulebook.importer.write.pages import PageSyntax, is_box, write_pages
from support import SHARED, needs_shared, run, write_files

pytestmark = [needs_shared, pytest.mark.slow]
MARK = re.compile(r"zq\d+x")
EDITS = [
    ":::{{ruling}}\n:source: The club\n:date: 2026\n\nWe play it so, {}.\n:::",
    "| Case | Result |\n| --- | --- |\n| {} | 2 |",
    "Our own remark is {}.",
    None,  # a word put into the first sentence
]


def read(project, numbering):
    pages = chapter_pages(BookFolder(project / "rules/b").pages)
    return PageSyntax(Numbering.of(numbering), False).read(pages)


def edit_fifty(project, report):
    """Most go where the new edition moves, changes or removes a rule. Gives each mark's text."""
    chance, entries = random.Random(1), read(project, report["numbering"])
    worded = {n for n, e in entries.items() if e.blocks and len(e.blocks[0].split()) > 12}
    worded -= {n for n in worded if is_box(entries[n].blocks[0])}
    moved = dict(report["moved"])
    changed = [old for old in entries if moved.get(f"b:{old}", f"b:{old}") in report["changed"]]
    chosen = []
    for among, count in ((moved, 20), (changed, 17), (report["removed"], 3), (entries, 50)):
        numbers = sorted({each.removeprefix("b:") for each in among} & worded - {*chosen})
        chosen += chance.sample(numbers, min(count, len(numbers), 50 - len(chosen)))
    originals = {}
    for at, number in enumerate(chosen):
        mark, blocks = f"zq{at}x", entries[number].blocks
        originals[mark] = blocks[0]
        if addition := EDITS[at % len(EDITS)]:
            blocks.append(addition.format(mark))
        else:
            blocks[0] = re.sub(r" (?=[a-z])", f" {mark} ", blocks[0], count=1)
    write_files(project / "rules/b", write_pages(entries))
    return originals


def without_edits(entry):
    blocks = [each for each in entry.blocks if not re.search(r"zq\d+x(?:\.| \|)", each)]
    return entry.title, [re.sub(r"zq\d+x ", "", each) for each in blocks]


@pytest.mark.parametrize(
    ("old", "new"),
    [("mtg-2022-04-29", "mtg-2026-04-17"), ("paths-of-glory-2010", "paths-of-glory-2022")],
)
def test_fifty_edits_outlast_a_new_edition(tmp_path, monkeypatch, old, new):
    monkeypatch.setattr(importing, "lock_for_import", lambda *_: {})

    def imported(project, name, *options):
        source = SHARED / "other-books" / f"{name}.txt"
        return run(tmp_path / project, "import", source, "--book", "b", "--json", *options).json

    imported("ours", old)
    numbering = imported("fresh", new)["numbering"]
    originals = edit_fifty(tmp_path / "ours", imported("ours", new, "--replace", "--dry-run"))
    report = imported("ours", new, "--force")
    merged, fresh = (read(tmp_path / each, numbering) for each in ("ours", "fresh"))

    assert list(merged) == list(fresh)
    assert [n for n in fresh if without_edits(merged[n]) != without_edits(fresh[n])] == []
    kept = {mark: n for n, e in merged.items() for mark in MARK.findall(" ".join(e.blocks))}
    saved = set(MARK.findall((tmp_path / report["saved"]).read_text("utf-8"))) - kept.keys()
    assert len(originals) == 50 and kept.keys() | saved == originals.keys()
    assert len(saved) <= len(report["conflicts"])
    unlike = [
        n
        for mark, n in kept.items()
        if not any(are_alike(originals[mark], b) for b in fresh[n].blocks)
    ]
    assert len(kept) >= 40 and unlike == []
