"""A book's own colour and app icon, which its author names in `crossref/books.yaml`."""

import base64
import colorsys
import io
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from PIL import Image, ImageColor, ImageOps
from sphinx.errors import ConfigError

LEAST_CONTRAST = 4.5  # what WCAG asks of text
ICON_SIZES = (192, 512)

Rgb = tuple[float, float, float]


def _rgb(colour: str) -> Rgb:
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return red / 255, green / 255, blue / 255


def _luminance(colour: str) -> float:
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in _rgb(colour)]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(first: str, second: str) -> float:
    """The WCAG contrast ratio of two colours."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def legible(colour: str, backgrounds: Iterable[str]) -> str:
    """The nearest shade of the colour in which text can be read on all these backgrounds."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_rgb(colour))
    levels = sorted([lightness, *(n / 100 for n in range(101))], key=lambda n: abs(n - lightness))
    shades = (
        "#" + "".join(f"{round(255 * c):02x}" for c in colorsys.hls_to_rgb(hue, level, saturation))
        for level in levels
    )
    behind = list(backgrounds)
    return next(s for s in shades if all(contrast(s, each) >= LEAST_CONTRAST for each in behind))


def app_icons(picture: Path) -> dict[str, bytes]:
    """The site's icon files, by name. Typst draws them, since it reads SVG as well as PNG."""
    try:
        import typst
    except ImportError:
        return _icons_without_typst(picture)

    page = b"#set page(width: 1in, height: 1in, margin: 0pt, fill: none)\n"
    source = page + b'#image(sys.inputs.file, width: 100%, height: 100%, fit: "contain")'

    def draw(format: Literal["png", "svg"], pixels: int) -> bytes:
        folder, named = str(picture.parent), {"file": picture.name}
        try:
            drawn = typst.compile(  # type: ignore[type-var]  # its stub ties root to source
                source, root=folder, format=format, ppi=pixels, sys_inputs=named
            )
        except typst.TypstError as error:
            raise ConfigError(f"The icon {picture.name} cannot be read: {error}") from None
        assert isinstance(drawn, bytes)
        return drawn

    bitmaps = {f"icon-{size}.png": draw("png", size) for size in ICON_SIZES}
    return bitmaps | {"icon.svg": draw("svg", max(ICON_SIZES))}


def _icons_without_typst(picture: Path) -> dict[str, bytes]:
    """Pillow cannot draw an SVG, so one of those serves only as the tab's icon."""
    if picture.suffix.lower() == ".svg":
        return {"icon.svg": picture.read_bytes()}
    icons = {}
    for size in ICON_SIZES:
        drawn = io.BytesIO()
        with Image.open(picture) as image:
            ImageOps.pad(image.convert("RGBA"), (size, size)).save(drawn, "PNG")
        icons[f"icon-{size}.png"] = drawn.getvalue()
    address = f"data:image/png;base64,{base64.b64encode(drawn.getvalue()).decode()}"
    held = f'<image href="{address}" width="1" height="1"/>'
    drawing = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">{held}</svg>'
    return icons | {"icon.svg": drawing.encode()}
