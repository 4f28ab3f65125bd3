"""YAML read as text, with line numbers.

`yaml.safe_load` would read 9.910 as 9.91 and `no` as false, and drop a repeated key.
"""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

import yaml

from rulebook.errors import ContentError
from rulebook.textfiles import decode

FORMAT = 1


@dataclass(frozen=True)
class Value:
    """A YAML node that knows where it stands, and refuses to be read as the wrong kind."""

    node: yaml.Node
    file: str

    @property
    def line(self) -> int:
        return self.node.start_mark.line + 1

    def refuse(self, message: str) -> NoReturn:
        raise ContentError(self.file, self.line, message)

    def text(self) -> str:
        if not isinstance(self.node, yaml.ScalarNode):
            self.refuse("expected text here; put it in quotes if it holds a colon or a bracket")
        return str(self.node.value).strip()

    def items(self) -> list["Value"]:
        if self.node.value == "":
            return []
        if not isinstance(self.node, yaml.SequenceNode):
            self.refuse("expected a list here, such as [a, b]")
        return [Value(item, self.file) for item in self.node.value]

    def mapping(self) -> dict[str, "Value"]:
        if self.node.value == "":
            return {}
        if not isinstance(self.node, yaml.MappingNode):
            self.refuse("expected `name: value` lines here")
        found: dict[str, Value] = {}
        for key_node, value_node in self.node.value:
            key = Value(key_node, self.file)
            if key.text() in found:
                key.refuse(f"{key.text()} is given twice")
            found[key.text()] = Value(value_node, self.file)
        return found

    def fields(
        self, required: Collection[str], optional: Collection[str] = ()
    ) -> dict[str, "Value"]:
        found = self.mapping()
        for name, value in found.items():
            if name not in required and name not in optional:
                value.refuse(f"unknown field {name}; expected {', '.join([*required, *optional])}")
        for name in required:
            if name not in found:
                self.refuse(f"the field {name} is missing")
        return found


def read_fields(
    root: Path, file: str, required: Collection[str] = (), optional: Collection[str] = ()
) -> dict[str, Value]:
    """The top-level fields of a versioned content file. An absent file counts as empty."""
    text = decode((root / file).read_bytes()) if (root / file).is_file() else ""
    try:
        node = yaml.compose(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        tabbed = "\t" in text.split("\n")[line - 1 : line][0] if line <= text.count("\n") else False
        cause = "indent with spaces, not tabs" if tabbed else error.problem
        raise ContentError(file, line, f"not valid YAML: {cause}") from None
    except yaml.YAMLError:
        raise ContentError(file, 1, "not valid YAML: it holds control characters") from None
    if node is None:
        if required:
            raise ContentError(file, 1, f"the field {next(iter(required))} is missing")
        return {}
    top = Value(node, file)
    if (version := top.mapping().get("format")) and version.text() != str(FORMAT):
        version.refuse(f"format {version.text()} is unknown; this release reads format {FORMAT}")
    return top.fields(required, ["format", *optional])
