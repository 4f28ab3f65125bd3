"""Read pictures of print through Tesseract, if it is installed."""

import io
import os
import shutil
import subprocess
from dataclasses import dataclass
from functools import cache
from xml.etree import ElementTree

from PIL import Image

from rulebook.importer.layout.fragments import Rect

HOW_TO_INSTALL = (
    "for OCR, install Tesseract (`apt install tesseract-ocr`, `brew install tesseract` or"
    " `winget install tesseract-ocr.tesseract`), and import again"
)
_LANGUAGES = {"cs": "ces", "da": "dan", "de": "deu", "el": "ell", "en": "eng", "es": "spa"}
_LANGUAGES |= {"fi": "fin", "fr": "fra", "hu": "hun", "it": "ita", "ja": "jpn", "ko": "kor"}
_LANGUAGES |= {"nl": "nld", "no": "nor", "pl": "pol", "pt": "por", "ru": "rus", "sv": "swe"}
_LANGUAGES |= {"tr": "tur", "uk": "ukr", "zh": "chi_sim"}
_MOST_LANGUAGES = 3  # each one more takes as long again
_LINES = ("ocr_line", "ocr_header", "ocr_caption", "ocr_textfloat")
_LONGEST_RUN = 600  # seconds


@dataclass(frozen=True, slots=True)
class OcrWord:
    text: str
    box: Rect
    confidence: float  # from 0 to 100


@dataclass(frozen=True, slots=True)
class OcrLine:
    words: list[OcrWord]
    baseline: float  # at its left end
    slope: float
    size: float


@dataclass(frozen=True, slots=True)
class OcrPage:
    """Lengths are in pixels."""

    lines: list[OcrLine]
    photos: list[Rect]
    rules: list[Rect]

    @property
    def words(self) -> list[OcrWord]:
        return [word for line in self.lines for word in line.words]

    @property
    def confidence(self) -> float:
        """The mean over its characters."""
        total = sum(word.confidence * len(word.text) for word in self.words)
        return total / max(sum(len(word.text) for word in self.words), 1)


def is_installed() -> bool:
    return shutil.which("tesseract") is not None


def recognise(images: list[Image.Image], language: str, in_columns: bool = False) -> list[OcrPage]:
    """What each picture says. If Tesseract fails on them, they say nothing."""
    if not images:
        return []
    data = io.BytesIO()
    images[0].save(data, "TIFF", save_all=True, append_images=images[1:], dpi=(300, 300))
    options = ["-l", _models(language), "--psm", "3" if in_columns else "6", "hocr"]
    try:
        found = ElementTree.fromstring(_run(["stdin", "stdout", *options], data.getvalue()))
        pages = list(map(_page, _of_class(found, "ocr_page")))
    except ElementTree.ParseError:
        pages = []
    return pages if len(pages) == len(images) else [OcrPage([], [], []) for _ in images]


def _run(arguments: list[str], data: bytes = b"") -> bytes:
    # Its own threads make it slower. Pages are read side by side instead.
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    try:
        return subprocess.run(
            ["tesseract", *arguments],
            input=data,
            capture_output=True,
            env=environment,
            timeout=_LONGEST_RUN,
        ).stdout
    except (OSError, subprocess.TimeoutExpired):
        return b""


@cache
def _models(language: str) -> str:
    """That of the book's language, or else those that the user has installed."""
    installed = set(_run(["--list-langs"]).decode(errors="replace").partition("\n")[2].split())
    if (own := _LANGUAGES.get(language[:2].lower())) in installed:
        return own
    others = sorted(installed - {"osd"}, key=lambda name: name != "eng")
    return "+".join(others) if 0 < len(others) <= _MOST_LANGUAGES else "eng"


def _page(page: ElementTree.Element) -> OcrPage:
    lines = []
    for line in _of_class(page, *_LINES):
        words = [
            OcrWord(text, _box(word), _numbers(word, "x_wconf")[0])
            for word in _of_class(line, "ocrx_word")
            if (text := "".join(word.itertext()).strip())
        ]
        # A line that has no baseline is not level: it is a side tab or a label.
        slope, offset = _numbers(line, "baseline") or (0, 0)
        if words:
            size = _numbers(line, "x_size")[0]
            lines.append(OcrLine(words, _box(line).bottom + offset, slope, size))
    photos, rules = (map(_box, _of_class(page, kind)) for kind in ("ocr_photo", "ocr_separator"))
    return OcrPage(lines, list(photos), list(rules))


def _of_class(holder: ElementTree.Element, *names: str) -> list[ElementTree.Element]:
    return [element for element in holder.iter() if element.get("class") in names]


def _box(element: ElementTree.Element) -> Rect:
    return Rect(*_numbers(element, "bbox"))


def _numbers(element: ElementTree.Element, name: str) -> list[float]:
    """A property in hOCR, which writes them as title="bbox 0 0 9 9; x_wconf 96"."""
    properties = (part.split() for part in element.get("title", "").split(";"))
    return next(([*map(float, part[1:])] for part in properties if part[:1] == [name]), [])
