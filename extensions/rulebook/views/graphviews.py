"""What pages show of the graph, as plain data, so that another process can read it off."""

from collections import Counter
from dataclasses import dataclass

from rulebook.book.model import Json, Model

GRAPH_MODULE = "rulebook.views.graph"


@dataclass
class GraphViews:
    """Each field is from the function of its name in `graph.py`."""

    backlinks: dict[str, list[str]]
    most_cited: dict[str, list[str]]
    citations_between_pages: Counter[tuple[str, str]]
    edge_lists: Json


def graph_views(model: Model) -> GraphViews:
    from rulebook.views import graph as nx_views  # networkx takes a tenth of a rebuild to load

    graph = nx_views.reference_graph(model)
    return GraphViews(
        nx_views.backlinks(graph),
        nx_views.most_cited(graph, model),
        nx_views.citations_between_pages(model, graph),
        nx_views.edge_lists(model, graph),
    )
