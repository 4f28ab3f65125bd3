"""A linked, searchable and checked rulebook. `Rulebook.open` is the way in from Python."""

from rulebook.api import Rulebook
from rulebook.support.errors import InputError, NotFound, RulebookError

__version__ = "0.1.0"
__all__ = ["InputError", "NotFound", "Rulebook", "RulebookError"]
