"""The cross-reference graph, in networkx. Its nodes are rules: a clause counts for its rule."""

import networkx as nx

from rulebook.book.model import Model


def reference_graph(model: Model) -> "nx.MultiDiGraph[str]":
    """Edges are keyed by their kind: `citation`, `counterpart` or `conflict`."""
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    graph.add_nodes_from(entry.id for entry in model.entries.values() if entry.kind != "clause")
    citations = [(source, target, "citation") for source, target in model.rule_citations()]
    for source, target, kind in [*citations, *model.rule_relations()]:
        graph.add_edge(source, target, key=kind, kind=kind)
    topics = model.absent_topics()
    for node, data in graph.nodes(data=True):
        entry = model.entries.get(node)
        title = entry.title if entry else topics.get(node, "")
        data.update(label=model.label(node), title=title, held=entry is not None)
    return graph


def shortest_chain(model: Model, start: str, end: str) -> list[str] | None:
    """The fewest citations, followed either way, that join two rules through held ones."""
    cited: nx.Graph[str] = nx.Graph()
    cited.add_nodes_from([start, end])
    cited.add_edges_from(pair for pair in model.rule_citations() if pair[1] in model.entries)
    try:
        return nx.shortest_path(cited, start, end)
    except nx.NetworkXNoPath:
        return None
