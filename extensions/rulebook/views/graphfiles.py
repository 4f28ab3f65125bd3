"""The reference graph in the formats that other tools read."""

import io
import json
from collections.abc import Callable, Mapping

import networkx as nx

_DOT_EDGES = {
    "citation": {},
    "counterpart": {"style": "dashed", "color": "darkgreen"},
    "conflict": {"style": "bold", "color": "darkorange"},
}


def as_json(graph: "nx.MultiDiGraph[str]") -> str:
    return json.dumps(nx.node_link_data(graph, edges="edges"), indent=1)


def as_graphml(graph: "nx.MultiDiGraph[str]") -> str:
    # An edge's key becomes its id, which must be unique in the whole file.
    numbered: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    numbered.add_nodes_from(graph.nodes(data=True))
    for number, (source, target, data) in enumerate(graph.edges(data=True)):
        numbered.add_edge(source, target, key=f"e{number}", kind=data["kind"])
    file = io.BytesIO()
    nx.write_graphml_xml(numbered, file, named_key_ids=True)
    return file.getvalue().decode().rstrip()


def as_dot(graph: "nx.MultiDiGraph[str]") -> str:
    """Not through pydot, which takes the colon of an id for a port."""
    lines = ["digraph rulebook {", "  node [shape=box];"]
    for node, data in graph.nodes(data=True):
        style = "solid" if data["held"] else "dashed"
        shown = {"label": data["label"], "tooltip": data["title"], "style": style}
        lines.append(f"  {_quoted(node)} [{_attributes(shown)}];")
    for source, target, data in graph.edges(data=True):
        shown = {"kind": data["kind"], **_DOT_EDGES[data["kind"]]}
        lines.append(f"  {_quoted(source)} -> {_quoted(target)} [{_attributes(shown)}];")
    return "\n".join([*lines, "}"])


def _attributes(values: Mapping[str, str]) -> str:
    return ", ".join(f"{name}={_quoted(value)}" for name, value in values.items())


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


WRITERS: dict[str, Callable[["nx.MultiDiGraph[str]"], str]] = {
    "graphml": as_graphml,
    "dot": as_dot,
    "json": as_json,
}
