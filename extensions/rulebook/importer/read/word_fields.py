"""Word's fields: instructions such as REF or SYMBOL, which print as something else."""

import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from rulebook.importer.read.symbols import as_drawn
from rulebook.importer.read.word_package import OFF, integer, value

_PRINT_NOTHING = {"", "XE", "TC", "TA", "RD", "SET", "ASK", "ADVANCE", "PRIVATE", "ADDIN", "IF"}
_PRINT_NOTHING |= {"FORMTEXT", "HYPERLINK", "TOC", "INCLUDEPICTURE", "SHAPE", "EMBED", "QUOTE"}


@dataclass
class WordField:
    start: Element
    instruction: str = ""
    in_result: bool = False  # its instruction has ended
    has_result: bool = False  # Word has stored what it prints

    @property
    def kind(self) -> str:
        return next(iter(self.instruction.upper().split()), "")

    @property
    def bookmark(self) -> str:
        """The one that it refers to, if any."""
        found = re.match(r'(?i)\s*(?:REF|HYPERLINK\s+\\l)\s+"?([^\s"]+)', self.instruction)
        return found[1] if found else ""

    def printed(self) -> str | None:
        """What a field with no stored result prints. None if only Word could work that out."""
        if self.kind in _PRINT_NOTHING or (self.kind == "SEQ" and "\\h" in self.instruction):
            return ""
        if self.kind == "FORMCHECKBOX":
            state = value(self.start, ".//checked")
            return (
                "☐" if (value(self.start, ".//default") if state is None else state) in OFF else "☒"
            )
        if self.kind == "FORMDROPDOWN":
            entries = [entry.get("val", "") for entry in self.start.iter("listEntry")]
            return next(iter(entries[integer(value(self.start, ".//result")) :]), "")
        if fraction := re.fullmatch(r"(?i)\s*EQ\s+\\f\s*\((\w+)[,;](\w+)\)\s*", self.instruction):
            return f"{fraction[1]}/{fraction[2]}"
        if symbol := re.match(
            r"(?i)\s*SYMBOL\s+(?:0x([0-9a-f]{1,4})|(\d{1,5}))\b", self.instruction
        ):
            code = int(symbol[1], 16) if symbol[1] else int(symbol[2])
            font = re.search(r'\\f\s*(?:"([^"]*)"|(\S+))', self.instruction)
            drawn = as_drawn(character(code), font[1] or font[2] or "") if font else character(code)
            return drawn.encode("latin-1").decode("cp1252", "replace") if drawn < "\xa0" else drawn
        return None


def character(code: int) -> str:
    return chr(code) if 0 < code < 0xD800 or 0xE000 <= code <= 0x10FFFF else "\ufffd"
