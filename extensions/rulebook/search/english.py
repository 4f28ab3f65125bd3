"""What search knows of English. The browser gets these lists with the exported index."""

# "not", "no" and "us" are words in a rulebook, so they are not here. "Much" and "many" only
# say that a figure is wanted, which `query.py` notes.
STOP_WORDS = frozenset(
    """a about am an and any anything are as at be been being but by can could did do does doing
    for from had has have having he her him his how i if im in into is it its itself ive just may
    many me might much my of on or our shall she should so some that the their them themselves
    then there these they this those to was we were what which why will with would
    you your""".split()  # noqa: SIM905
)
