"""A publisher's text stays out of git, also in a project that has no `.gitignore`."""

import subprocess

import pytest

from imports import import_text
from support import run, write_files


def staged(project):
    for arguments in (["init", "-q"], ["add", "."], ["ls-files"]):
        done = subprocess.run(["git", *arguments], cwd=project, check=True, capture_output=True)
    return {name: (project / name).read_bytes() for name in done.stdout.decode().splitlines()}


@pytest.mark.slow
@pytest.mark.parametrize("is_new", [True, False])
def test_git_stages_no_word_of_an_owners_copy(project, is_new):
    if is_new:
        import_text(project, "7. Lights\n\n7.1 Upkeep. Zanzibar pays.\n\n7.2 Oil.", book="core")
    else:
        page = "# 7 Lights\n\n## 7.1 Upkeep\n\nZanzibar pays.\n"
        write_files(project, {"local/rules/core/07-lights.md": page})
    assert "Zanzibar" in run(project, "show", "7.1").out
    found = staged(project)
    assert "index.md" in found
    assert [name for name, data in found.items() if b"Zanzibar" in data] == []


def test_a_local_folder_that_is_not_ours_is_left_alone(project):
    write_files(project, {"local/settings.ini": "x"})
    run(project, "show", "1.12")
    assert "local/settings.ini" in staged(project)
