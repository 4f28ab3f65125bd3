"""Any step that has lines or rows, as a chart to draw."""

from __future__ import annotations

from rulebook.tables.schema import Chart, ChartCell, ChartRow, Heading, Step, StepLine


def chart_of(step: Step) -> Chart | None:
    """The step's chart, or None if it has nothing to tabulate, as with a single formula."""
    if step["do"] == "lookup":
        return step["chart"]
    lines = step.get("lines", [])
    if step["do"] == "modifiers":
        return _chart(["Add", "For"], lines)
    return _chart([step["label"], "When"], lines) if len(lines) > 1 else None


def _chart(headings: list[str], lines: list[StepLine]) -> Chart:
    rows = []
    for line in lines:
        if line["heading"]:
            rows.append(ChartRow(keys=[], cells=[], text=line["heading"], rule="", mark=""))
        text = line["text"] or "Otherwise."
        rows.append(
            ChartRow(
                keys=[line["amount"]], cells=[], text=text, rule=line["rule"], mark=line["mark"]
            )
        )
    return Chart(headings=[Heading(text=h, group="") for h in headings], rows=rows, footnotes={})


def only_marked(chart: Chart, marks: list[str]) -> Chart:
    """The chart cut down to the rows that applied, and their footnotes."""
    rows = [
        row
        for row in chart["rows"]
        if row["mark"] in marks or any(cell["mark"] in marks for cell in row["cells"])
    ]
    cells: list[ChartCell] = [cell for row in rows for cell in row["cells"]]
    texts = [key for row in rows for key in row["keys"]] + [cell["text"] for cell in cells]
    footnotes = {
        mark: note
        for mark, note in chart["footnotes"].items()
        if any(text.endswith(mark) for text in texts)
    }
    return Chart(headings=chart["headings"], rows=rows, footnotes=footnotes)


def heading_groups(chart: Chart) -> list[tuple[str, int]]:
    """The row above the headings: each group and how many columns it spans. Empty if none."""
    groups: list[tuple[str, int]] = []
    for heading in chart["headings"]:
        if groups and groups[-1][0] == heading["group"]:
            groups[-1] = (heading["group"], groups[-1][1] + 1)
        else:
            groups.append((heading["group"], 1))
    return groups if any(group for group, _ in groups) else []
