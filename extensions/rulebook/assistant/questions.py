"""Asking a model for search questions, and reading them out of whatever it replies."""

import json
import re
import unicodedata
from collections.abc import Iterable

from rulebook.book.model import Entry, Model
from rulebook.book.questions import rule_words

INSTRUCTION = (
    "Write the questions that a player in the middle of a game would type to find this rule."
    " Write about one question for each fact in it, from two to eight in all. Use a player's"
    " everyday words rather than the rule's own, but keep the names of things in the game. Each"
    " question must be understandable alone, must be answered by this rule, and must not give the"
    " rule's number. Write in the language of the rule."
)
MOST_QUESTIONS, LONGEST_QUESTION, LONGEST_RULE = 12, 300, 6000

_THINKING = re.compile(r"<think>.*?(?:</think>|$)", re.DOTALL)
_FENCE = re.compile(r"^\s*```\w*\s*$", re.MULTILINE)
_MARKER = re.compile(r"^(?:[-*•]\s+|(?:Q(?:uestion)? ?)?\d{1,2}[.):]\s+|Q(?:uestion)?:\s*)+")
_REFUSAL = re.compile(
    r"^(?:I(?:['’]m| am) sorry|sorry|I apologi|as an AI)"
    r"|\bI(?: can['’]?t| cannot| won['’]t|(?:['’]m| am) unable to) (?:help|assist|comply|provide)"
    r"|^(?:would you like|do you want|shall|can|could) (?:me|I|more)\b.*\bquestions",
    re.IGNORECASE,
)


def rule_for_asking(model: Model, rule: Entry) -> str:
    """All that is sent of a rule: the titles above it, and its own words."""
    above = [model.books[rule.book].title, *(entry.title for entry in model.ancestors(rule.id))]
    words = "\n".join(rule_words(model, rule))[:LONGEST_RULE]
    return f"{' > '.join(filter(None, above))}\n\n{words}"


def questions_in(reply: str) -> list[str]:
    """Models answer in lines, in lists or in JSON, and add remarks. What is no question goes."""
    text = _FENCE.sub("", _THINKING.sub("", reply))
    try:
        lines = list(_strings(json.loads(text)))
    except (ValueError, RecursionError):
        lines = text.splitlines()
    bare = (_MARKER.sub("", line.strip().replace("**", "")).strip('"“”, ') for line in lines)
    asked = (line for line in bare if line.endswith(("?", "？", "؟")) and not _REFUSAL.search(line))
    return tidied(asked)[:MOST_QUESTIONS]


def _strings(value: object) -> Iterable[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)


def tidied(questions: Iterable[str]) -> list[str]:
    """Each once, on one line, as a file would give it back. One that is far too long goes."""
    lines = (one_line(question) for question in questions)
    return list(dict.fromkeys(line for line in lines if 1 < len(line) <= LONGEST_QUESTION))


def one_line(text: str) -> str:
    """Without line breaks or characters that do not print."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return unicodedata.normalize("NFC", " ".join(printable.split()))
