"""English words and their stems, for search and for the importer's hyphens."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path

_FORMS = """
    began:begin begun:begin bought:buy broke:break broken:break brought:bring built:build
    came:come chose:choose chosen:choose drawn:draw drew:draw fallen:fall fell:fall flew:fly
    flown:fly fought:fight gave:give given:give goes:go gone:go went:go got:get grew:grow
    grown:grow held:hold kept:keep laid:lay left:leave lent:lend lost:lose made:make paid:pay
    rebuilt:rebuild sent:send spent:spend sunk:sink sank:sink taken:take took:take won:win
    cannot:not cant:not dont:not doesnt:not didnt:not isnt:not arent:not wont:not hasnt:not
    zero:0 one:1 two:2 three:3 four:4 five:5 six:6 seven:7 eight:8 nine:9 ten:10 eleven:11
    twelve:12 fifteen:15 twenty:20 thirty:30 forty:40 fifty:50 1st:first 2nd:second 3rd:third
"""
# Forms that no stemmer joins to their plain word.
IRREGULAR = {form: plain for form, _, plain in (pair.partition(":") for pair in _FORMS.split())}
_PLURAL_INITIALS = re.compile(r"[b-df-hj-np-tv-xz]{2,}s")


@cache
def dictionary() -> str:
    """The stems of ordinary English words, each between two line breaks."""
    text = Path(__file__).with_name("english.txt").read_text("utf-8")
    return text[text.index("\n----\n") + 5 :]  # the list follows its licence


@cache
def _snowball() -> Callable[[str], str]:
    # Imported late: it loads thirty languages, and the index knows the stem of most words typed.
    import snowballstemmer

    # A stemmer keeps state as it works, so threads cannot share one.
    return lambda word: str(snowballstemmer.stemmer("english").stemWord(word))


@lru_cache(50_000)
def stem(word: str) -> str:
    """What the forms of a word have in common."""
    if _PLURAL_INITIALS.fullmatch(word):
        return word[:-1]  # Snowball leaves the s on a word with no vowel
    return _snowball()(IRREGULAR.get(word, word))


def is_english(word: str) -> bool:
    """Whether a word in lower case is a form of an ordinary one."""
    return f"\n{stem(word)}\n" in dictionary()
