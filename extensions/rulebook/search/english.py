"""What search knows of English. The browser gets these lists with the exported index."""

from functools import cache
from pathlib import Path

# "not", "no" and "us" are words in a rulebook, so they are not here.
STOP_WORDS = frozenset(
    """a about am an and any anything are as at be been being but by can could did do does doing
    for from had has have having he her him his how i if im in into is it its itself ive just may
    me might my of on or our shall she should so some that the their them themselves then there
    these they this those to was we were what which why will with would you your""".split()  # noqa: SIM905
)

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


@cache
def dictionary() -> str:
    """The stems of ordinary English words, each between two line breaks."""
    text = Path(__file__).with_name("english.txt").read_text("utf-8")
    return text[text.index("\n----\n") + 5 :]  # the list follows its licence
