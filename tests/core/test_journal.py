"""Files are replaced all together or not at all, whenever the process is killed."""

import os
import shutil
import signal
from itertools import count

import pytest

from imports import contents_of
from killing import killed_at
from rulebook.support.errors import InputError
from rulebook.support.journal import JOURNAL, recover, replace_files
from support import ROOT, run, write_files

BEFORE = {"a.md": b"a", "in/b.md": b"b", "in/gone.md": b"gone", "z.md": b"z"}
CHANGES = {"in/gone.md": None, "a.md": b"A", "new/deep/c.md": b"C", "in/b.md": b"", "z.md": b"Z"}
AFTER = {name: data for name, data in CHANGES.items() if data is not None}


def change(root):
    replace_files(root, BEFORE, CHANGES, "renumber")


def half_done(root):
    """A folder in which a.md has been replaced, and z.md has not."""
    for step in count():
        folder = write_files(root / str(step), BEFORE)
        assert killed_at(step, lambda folder=folder: change(folder))
        if (folder / "a.md").read_bytes() == b"A":
            return folder


@pytest.mark.slow
@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_a_kill_at_any_write_leaves_all_or_nothing(tmp_path, capsys, how):
    outcomes = set()
    for step in count():
        root = write_files(tmp_path / str(step), BEFORE)
        if not killed_at(step, lambda root=root: change(root), how):
            break
        is_mixed = {n: d for n, d in contents_of(root).items() if n[0] != "."} not in (
            BEFORE,
            AFTER,
        )
        recover(root)
        assert contents_of(root) in (BEFORE, AFTER) and not (root / JOURNAL).exists()
        said = capsys.readouterr().err
        assert "`rulebook renumber` has now been finished" in said or not is_mixed
        outcomes.add((is_mixed, contents_of(root) == AFTER))
    assert contents_of(root) == AFTER
    assert outcomes == {(False, False), (True, True), (False, True)}


@pytest.mark.slow
@pytest.mark.parametrize(("edited", "rest"), [("a.md", AFTER), ("z.md", BEFORE)])
def test_recovery_keeps_an_edit_though_it_is_killed_too(tmp_path, edited, rest):
    root = half_done(tmp_path)
    (root / edited).write_bytes(b"mine")
    for step in count():
        if not killed_at(step, lambda: recover(root)):
            break
    assert contents_of(root) == rest | {edited: b"mine"}


@pytest.mark.slow
def test_edits_on_both_sides_stop_every_command_until_a_person_decides(tmp_path):
    root = half_done(tmp_path)
    before = contents_of(write_files(root, {"a.md": "mine", "z.md": "mine too"}))
    outcome = run(root, "check")
    assert outcome.status == 2 and "someone has changed a.md, z.md" in outcome.err
    assert contents_of(root) == before
    assert (before[f"{JOURNAL}/old/a.md"], before[f"{JOURNAL}/new/z.md"]) == (b"a", b"Z")


@pytest.mark.slow
def test_files_that_a_person_put_back_stay_so(tmp_path):
    root = write_files(half_done(tmp_path), BEFORE)
    recover(root)
    assert contents_of(root) == BEFORE


@pytest.mark.parametrize("error", [OSError(28, "No space left on device"), KeyboardInterrupt()])
@pytest.mark.parametrize("call", ["fsync", "replace"])
def test_a_failure_at_any_write_changes_nothing(tmp_path, monkeypatch, error, call):
    real = getattr(os, call)
    for step in range(5):
        root, calls = write_files(tmp_path / str(step), BEFORE), count()

        def failing(*arguments, step=step, calls=calls):
            if next(calls) == step:
                raise error
            return real(*arguments)

        monkeypatch.setattr(os, call, failing)
        with pytest.raises((InputError, KeyboardInterrupt)):
            change(root)
        assert contents_of(root) == BEFORE and not (root / "new").exists()


def test_a_file_that_changed_since_it_was_read_is_not_replaced(tmp_path):
    write_files(tmp_path, BEFORE | {"z.md": b"mine"})
    with pytest.raises(InputError, match=r"z\.md changed meanwhile"):
        change(tmp_path)
    assert contents_of(tmp_path) == BEFORE | {"z.md": b"mine"}


def test_a_link_and_a_mode_are_kept(tmp_path):
    root = write_files(tmp_path / "root", BEFORE)
    (root / "a.md").rename(tmp_path / "real.md")
    (root / "a.md").symlink_to("../real.md")
    (root / "z.md").chmod(0o640)
    change(root)
    assert (root / "a.md").is_symlink() and (tmp_path / "real.md").read_bytes() == b"A"
    assert (root / "z.md").stat().st_mode & 0o777 == 0o640


def test_a_frozen_journal_is_finished(tmp_path):
    root = shutil.copytree(ROOT / "tests/data/format-3/journal", tmp_path / "root")
    recover(root)
    assert contents_of(root) == AFTER
