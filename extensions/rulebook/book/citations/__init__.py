"""Finding citations in prose. Whether their targets exist is for `resolver` to say."""

from rulebook.book.citations.candidates import Mention
from rulebook.book.citations.scanner import Scanner

__all__ = ["Mention", "Scanner"]
