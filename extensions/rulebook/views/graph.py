"""The cross-reference graph, in networkx. Its nodes are rules: a clause counts for its rule."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, TypeAlias

import networkx as nx

from rulebook.book.model import Json, Model

Graph: TypeAlias = "nx.MultiDiGraph[str]"
CITATION = "citation"


def reference_graph(model: Model) -> Graph:
    """Edges are keyed by their kind. A citation's `citers` are the entries that make it."""
    graph: Graph = nx.MultiDiGraph()
    graph.add_nodes_from(entry.id for entry in model.entries.values() if entry.kind != "clause")
    citers: dict[tuple[str, str], dict[str, None]] = {}
    for citer, target in model.entry_citations():
        citers.setdefault((model.rule_of(citer), model.rule_of(target)), {})[citer] = None
    for (source, target), entries in citers.items():
        graph.add_edge(source, target, key=CITATION, kind=CITATION, citers=list(entries))
    for source, target, kind in model.rule_relations():
        graph.add_edge(source, target, key=kind, kind=kind)
    topics = model.absent_topics()
    for node, data in graph.nodes(data=True):
        entry = model.entries.get(node)
        title = entry.title if entry else topics.get(node, "")
        data.update(label=model.label(node), title=title, held=entry is not None)
    return graph


def citations(graph: Graph) -> Graph:
    """A view of the graph with only its citations."""
    view: Graph = nx.subgraph_view(graph, filter_edge=lambda _a, _b, kind: str(kind) == CITATION)
    return view


def backlinks(graph: Graph) -> dict[str, list[str]]:
    """For each rule that has any edge, the entries of other rules that cite it or its clauses."""
    return {
        rule: [citer for edges in sources.values() for citer in _citers(edges)]
        for rule, sources in graph.pred.items()
        if sources or graph.succ[rule]
    }


def _citers(edges: Mapping[Any, Json]) -> list[str]:
    return list(edges[CITATION]["citers"]) if CITATION in edges else []


def most_cited(graph: Graph, model: Model) -> dict[str, list[str]]:
    """Each cited rule with the rules that cite it, the most cited first."""
    citing = {rule: list(found) for rule, found in citations(graph).pred.items()}
    ranked = sorted(citing, key=lambda rule: (-len(citing[rule]), model.order(rule)))
    return {rule: sorted(citing[rule], key=model.order) for rule in ranked if citing[rule]}


def citations_between_pages(model: Model, graph: Graph) -> Counter[tuple[str, str]]:
    """For each two pages, how many rules of the first cite a rule of the second."""
    held = (edge for edge in sorted(citations(graph).edges()) if edge[1] in model.entries)
    pages = ((model.entries[source].page, model.entries[target].page) for source, target in held)
    return Counter(pair for pair in pages if pair[0] != pair[1])


def edge_lists(model: Model, graph: Graph) -> Json:
    """Every rule as [id, title, page], and each kind of edge as pairs of positions in that list."""
    held = [rule for rule in graph if rule in model.entries]
    order = [*held, *sorted(graph.nodes - set(held))]
    pages = {page: at for at, page in enumerate(dict.fromkeys(model.entries[r].page for r in held))}
    page_of = {rule: pages[model.entries[rule].page] for rule in held}
    position = {rule: at for at, rule in enumerate(order)}
    edges: dict[str, list[tuple[int, int]]] = {"conflict": [], "counterpart": [], "citation": []}
    for source, target, data in graph.edges(data=True):
        edges[data["kind"]].append((position[source], position[target]))
    return {
        "books": {key: book.short for key, book in model.books.items()},
        "pages": list(pages),
        "rules": [(rule, graph.nodes[rule]["title"], page_of.get(rule)) for rule in order],
        "edges": {kind: sorted(pairs) for kind, pairs in edges.items()},
    }


def shortest_chain(model: Model, start: str, end: str, graph: Graph) -> list[str] | None:
    """The fewest citations, followed either way, that join two rules through held ones."""
    held = nx.subgraph_view(citations(graph), filter_node=model.entries.__contains__)
    try:
        return nx.shortest_path(nx.Graph(held), start, end)
    except nx.NetworkXNoPath:
        return None
