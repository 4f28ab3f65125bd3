"""The `rulebook` program."""

import gc

from rulebook.cli import main
from rulebook.support.cores import allow_forking


def program() -> None:
    # The model and Sphinx's trees are many small objects that live long, so looking for garbage
    # at Python's usual rate, and once more at exit, costs much and finds little.
    gc.freeze()
    gc.set_threshold(100_000)
    allow_forking()
    try:
        main()
    finally:
        gc.freeze()


if __name__ == "__main__":
    program()
