"""Whether words can be seen against what lies behind them."""

from functools import lru_cache

from tinycss2.color3 import RGBA, parse_color

_LEAST_CONTRAST = 0.12  # in red, green and blue together, each from 0 to 1


@lru_cache(maxsize=1024)
def is_invisible(ink: str, ground: str) -> bool:
    """Both are colours as CSS writes them. One that is not known hides nothing."""
    first, second = parse_color(ink), parse_color(ground)
    if not isinstance(first, RGBA) or not isinstance(second, RGBA) or second.alpha < 1:
        return False
    contrast = sum(abs(a - b) for a, b in zip(first[:3], second[:3], strict=True))
    return bool(contrast * first.alpha < _LEAST_CONTRAST)
