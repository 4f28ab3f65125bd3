"""The signs of the fonts that keep them at the codes of letters, where ≤ is stored as £."""

import re

UNREADABLE = "\ufffd"

# Adobe's Symbol encoding from 0x20 and from 0xA0, and Wingdings where Unicode has its signs.
_SYMBOL = dict(
    enumerate(
        " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_"
        "‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼",
        0x20,
    )
) | dict(
    enumerate(
        "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑",
        0xA0,
    )
)
_WINGDINGS = {
    code: sign
    for first, signs in {
        0x20: " ",
        0x4A: "☺😐☹💣☠",
        0x6C: "●❍■□□❑❒⬧⧫◆❖⬥",
        0x80: "⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿",
        0x9F: "•",
        0xA1: "○",
        0xA7: "▪◻",
        0xAB: "★",
        0xD8: "➢",
        0xDF: "←→↑↓↖↗↙↘←→↑↓",
        0xEF: "⇦⇨⇧⇩⬄⇳",
        0xFB: "✗✓☒☑",
    }.items()
    for code, sign in enumerate(signs, first)
}
_TABLES = {"symbol": _SYMBOL, "symbolmt": _SYMBOL, "wingdings": _WINGDINGS}
_PICTORIAL = re.compile(r"(?i)wingding|webding|dingbat|bullets|ornaments|marlett|mt extra")
_PRIVATE = 0xF000  # Windows adds this to the codes of such fonts


def is_pictorial(font: str) -> bool:
    """Whether the font's characters are pictures, whatever letters a file calls them."""
    return bool(_PICTORIAL.search(font))


def as_drawn(text: str, font: str) -> str:
    """The signs that the font draws for the text. One that is not known is `UNREADABLE`."""
    table = _TABLES.get(font.lower())
    if table is None and not is_pictorial(font):
        return text
    return "".join(_sign(character, table or {}) for character in text)


def _sign(character: str, table: dict[int, str]) -> str:
    code = ord(character)
    if _PRIVATE <= code < _PRIVATE + 0x100:
        code -= _PRIVATE
    if code >= 0x100 or character.isspace():
        return character
    return table.get(code, UNREADABLE)
