"""Asking git about a project's past."""

import os
import subprocess
from pathlib import Path

# Git sets these for a hook. They would name the hook's repository, whatever the folder.
_OF_A_HOOK = ("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_PREFIX")


class GitError(Exception):
    """Holds git's own message."""


def git(folder: Path, *arguments: str, given: bytes = b"") -> bytes:
    """Run git in a folder and return its output. Raises GitError if it fails."""
    environment = {name: value for name, value in os.environ.items() if name not in _OF_A_HOOK}
    try:
        done = subprocess.run(
            ["git", "-C", folder, *arguments], input=given, capture_output=True, env=environment
        )
    except FileNotFoundError:
        raise GitError("git is not installed") from None
    if done.returncode:
        raise GitError(done.stderr.decode(errors="replace").strip())
    return done.stdout
