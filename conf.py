"""Sphinx's entry point. The extension sets the rest; a setting made here overrides its choice."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent / "extensions"))

extensions = ["rulebook.sphinxext"]
