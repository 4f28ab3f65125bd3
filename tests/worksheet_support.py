"""Worksheet files, good and bad, that both the command and the page are tried on."""

import codecs

from support import ROOT

# Saved by the first release. Later ones must still open it, so never edit it.
SAMPLE = ROOT / "tests/data/worksheet-format-1.json"
# Saved from the page part way through a game, and frozen likewise.
UNFINISHED = ROOT / "tests/data/format-2/worksheet/unfinished.json"

_TEXT = '{\n"format": 1,\n"inputs": {"italy_factories": 4.0, "last_season": "fall"}\n}\n'
ENCODINGS = {
    "crlf": _TEXT.replace("\n", "\r\n").encode(),
    "utf-8-bom": _TEXT.encode("utf-8-sig"),
    "utf-16-le-bom": codecs.BOM_UTF16_LE + _TEXT.replace("\n", "\r\n").encode("utf-16-le"),
    "utf-16-be-bom": codecs.BOM_UTF16_BE + _TEXT.encode("utf-16-be"),
    "utf-16-le": _TEXT.encode("utf-16-le"),
    "utf-16-be": _TEXT.encode("utf-16-be"),
    "no-break-spaces": _TEXT.replace(" ", "\xa0").encode(),
}


def _inputs(fields):
    # The sound field comes first, so that a reader that applies fields as it goes is caught.
    return f'{{"format": 1, "inputs": {{"italy_factories": 1, {fields}}}}}'.encode()


# Each file, with what its refusal must say.
BAD_FILES = {
    "empty": (b"", "not JSON"),
    "prose": (b"factories: 12", "not JSON"),
    "binary": (bytes(range(256)), "not JSON"),
    "cut-short": (_inputs('"eai": 3')[:-1], "not JSON"),
    "not-a-number": (_inputs('"eai": NaN'), "not JSON"),
    "unclosed-nest": (b"[" * 150_000, "not JSON"),
    "too-large": (_inputs('"eai": 3') + b" " * 200_000, "too large"),
    "a-list": (b"[1]", '"format" is missing'),
    "no-format": (b'{"inputs": {}}', '"format" is missing'),
    "later-format": (b'{"format": 3, "inputs": {}}', '"format" is 3'),
    "sample-in-format-1": (b'{"format": 1, "inputs": {}, "sample": []}', '"sample" is no field'),
    "sample-unanswered": (b'{"format": 2, "inputs": {}, "sample": ["eai"]}', '"sample" must'),
    "sample-null": (b'{"format": 2, "inputs": {}, "sample": null}', '"sample" must'),
    "sample-nested": (b'{"format": 2, "inputs": {"eai": 1}, "sample": [["eai"]]}', '"sample" must'),
    "format-2-null": (b'{"format": 2, "inputs": {"eai": null}}', '"eai" (European'),
    "true-format": (b'{"format": true, "inputs": {}}', '"format" is true'),
    "repeated-format": (b'{"format": 1, "format": 1, "inputs": {}}', '"format" is given twice'),
    "no-inputs": (b'{"format": 1}', '"inputs" must hold'),
    "listed-inputs": (b'{"format": 1, "inputs": []}', '"inputs" must hold'),
    "stray-field": (b'{"format": 1, "inputs": {}, "eai": 3}', '"eai" is no field'),
    "unknown": (_inputs('"italy_factorys": 3'), '"italy_factorys" is no input'),
    "inherited": (_inputs('"__proto__": 3'), '"__proto__" is no input'),
    "derived": (_inputs('"first_year": 1940'), '"first_year" is no input'),
    "markup": (_inputs('"<b>x</b>": 3'), '"<b>x</b>" is no input'),
    "repeated": (_inputs('"eai": 3, "e\\u0061i": 3'), '"eai" is given twice'),
    "text-for-number": (_inputs('"eai": "3"'), '"eai" (European Aggression Index) takes'),
    "true-for-number": (_inputs('"eai": true'), '"eai" (European'),
    "fraction": (_inputs('"eai": 1.5'), '"eai" (European'),
    "infinite": (_inputs('"eai": 1e999'), '"eai" (European'),
    "null": (_inputs('"eai": null'), '"eai" (European'),
    "number-for-true": (_inputs('"pact": 1'), "takes true or false, not 1"),
    "out-of-range": (_inputs('"last_year": 1934'), "from 1935 to 1941, not 1934"),
    "hidden-out-of-range": (_inputs('"pact": false, "concession_level": 3'), '"concession_level"'),
    "no-such-choice": (_inputs('"last_season": "monsoon"'), '"last_season"'),
    "text-for-list": (_inputs('"italy_enemies": "france"'), '"italy_enemies"'),
    "nested-list": (_inputs('"italy_enemies": [["france"]]'), '"italy_enemies"'),
    "impossible": (_inputs('"unfinished": ["greece"]'), "unfinished aggressions (Greece)"),
}


def figures(filled, sheet, label=""):
    """The values on one sheet by name; with `label`, those of that part."""
    sections = next(each for each in filled["sheets"] if each["name"] == sheet)["sections"]
    parts = [part for section in sections for part in section["parts"] if part["label"] == label]
    return {figure["name"]: figure["value"] for part in parts for figure in part["figures"]}


def all_figures(filled):
    """The value of every figure, by its sheet, its section, its part's label and its name."""
    return {
        (sheet["name"], section["title"], part["label"], figure["name"]): figure["value"]
        for sheet in filled["sheets"]
        for section in sheet["sections"]
        for part in section["parts"]
        for figure in part["figures"]
    }


def sample_answers(table):
    return {field["name"]: field["default"] for field in table["inputs"]}


def random_answers(table, random):
    """Any answers that the form allows. Now and then they are impossible together."""
    answers = {}
    for field in table["inputs"]:
        kind = table["kinds"][field["name"]]
        if random.random() < 0.3:
            continue
        if kind["type"] == "integer":
            value = random.randint(kind["min"], min(kind["max"], 60 + kind["min"]))
        elif kind["type"] == "list":
            value = [choice for choice in kind["choices"] if random.random() < 0.5]
        else:
            value = random.choice(kind.get("choices", [True, False]))
        answers[field["name"]] = value
    if random.random() < 0.9:
        answers["unfinished"] = answers.get("aggressions", [])[:1]
    return answers
