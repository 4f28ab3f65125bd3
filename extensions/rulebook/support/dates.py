"""The forms in which a note's date may be written. None can be read in two ways."""

from contextlib import suppress
from datetime import datetime
from functools import cache

_FORMS = (
    *("%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y", "%Y-%m", "%Y"),
    *("%d %B %Y", "%B %d, %Y", "%B %Y", "%d %b %Y", "%b %d, %Y", "%b %Y"),
)


@cache
def is_date(text: str) -> bool:
    for form in _FORMS:
        with suppress(ValueError):
            return bool(datetime.strptime(text, form))
    return False
