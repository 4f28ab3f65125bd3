"""What the MCP tools answer, as Markdown. A model reads that in fewer tokens than JSON."""

from urllib.parse import quote

from rulebook.api import Snapshot
from rulebook.book.model import Entry, Json, is_local
from rulebook.book.publishing import published_at
from rulebook.views.lookup import opening_words
from rulebook.views.markdown import MarkdownWriter
from rulebook.views.notes import flags

SHORT_RULE = 2500  # characters. A search gives a longer rule as a snippet
_OTHER_GAME = "NOT IN THE CHOSEN GAME."
_TRY_AGAIN = (
    "If none of these answers the question, search again in the book's own terms. If that fails"
    " too, say that the book does not seem to answer it."
)


class ToolAnswers:
    """Writes out the answers of the API, from the model that gave them."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot, self.model = snapshot, snapshot.model
        self.writer = MarkdownWriter(self.model)

    def search(self, found: Json) -> str:
        """The results in order, each short rule whole, and then what else is offered."""
        results = [self._result(result) for result in found["results"]]
        offers: list[str] = []
        for also in reversed(found["also"]):
            link = self._link(also["url"])
            if also["kind"] == "text":
                head = f"## {also['title']} (not a numbered rule)\nLink: {link}"
                mark = "" if also["applies"] else f"\n{_OTHER_GAME}"
                results.insert(also["position"], f"{head}{mark}\n\n{also['snippet']}")
            else:
                offers.insert(0, f"- {also['kind']}: {also['title']} ({link})")
        others = ["\n".join(["## Also", *offers])] if offers else []
        return "\n\n".join(
            [*found["notices"], *(results or ["Nothing found."]), *others, _TRY_AGAIN]
        )

    def _result(self, result: Json) -> str:
        best = self.model.entries[result["id"]]
        rule = self.model.entries[self.model.rule_of(best.id)]
        facts = [f"Best match: {best.id}"] if best is not rule else []
        if not result["applies"]:
            instead = ", ".join(result["instead"])
            facts.append(f"{_OTHER_GAME}{instead and f' Read {instead} instead.'}")
        body = self._body(rule)
        if len(body) > SHORT_RULE:
            body = (
                f'{result["snippet"]}\n\n(An excerpt. Call show("{rule.id}") before you cite it.)'
            )
        return f"{self._head(rule, facts)}\n\n{body}"

    def show(self, shown: Json) -> str:
        """A rule whole. A clause comes with the rest of its rule, which it may depend on."""
        model = self.model
        rule = model.entries[model.rule_of(shown["id"])]
        facts = [f"Asked for: {shown['id']}"] if shown["id"] != rule.id else []
        family = model.with_clauses(rule.id)
        pairs = model.counterparts_of(rule.id)
        others = dict.fromkeys(key for pair in pairs for key in pair.rules if key not in family)
        lists = [self._list("Cited by", shown["cited_by"]), self._list("Counterparts", [*others])]
        blocks = [*shown["notices"], self._head(rule, facts), self._body(rule), *lists]
        return "\n\n".join(filter(None, blocks))

    def refs(self, found: Json) -> str:
        """What a rule cites, what cites it and what is related to it."""
        headings = {"cites": "Cites", "cited_by": "Cited by", "related": "Related"}
        lists = [self._list(name, found[key]) or f"{name}: none" for key, name in headings.items()]
        return "\n\n".join([*found["notices"], self._named(found["id"]), *lists])

    def _head(self, rule: Entry, facts: list[str]) -> str:
        above = [entry.title or entry.number for entry in self.model.ancestors(rule.id)]
        lines = [
            f"## {self.writer.name(rule)}",
            f"Id: {rule.id}",
            f"In: {' > '.join([self.model.books[rule.book].title, *above])}",
            f"Link: {self._link(rule.url)}",
            *(f"Note: {flag.text}" for flag in flags(self.model, rule.id)),
            *(f"Conflict: {conflict.title}" for conflict in self.model.conflicts_of(rule.id)),
        ]
        return "\n".join(lines + facts)

    def _body(self, rule: Entry) -> str:
        """With a parent's words that lead into it, and the names of the rules below it."""
        parent = self.model.entries.get(rule.parent or "")
        lead = f"({parent.id} leads into this: {parent.text})" if parent else ""
        below = [child.id for child in self.model.children(rule.id) if child.kind != "clause"]
        blocks = [lead] if parent and parent.text.endswith(":") else []
        blocks += [self.writer.rule(rule), self._list("Rules below it", below)]
        return "\n\n".join(filter(None, blocks))

    def _list(self, heading: str, keys: list[str]) -> str:
        return (
            "\n".join([f"{heading}:", *(f"- {self._named(key)}" for key in keys)]) if keys else ""
        )

    def _named(self, key: str) -> str:
        entry = self.model.entries.get(key)
        if entry is None:
            return f"{key} (not in this edition)"
        return f"{key} {entry.title or opening_words(self.model, entry)}".strip()

    def _link(self, url: str) -> str:
        """On the published site, or else in the built one, or else from the site's root."""
        site = "" if is_local(url) else published_at(self.model)
        built = self.snapshot.project.site(self.snapshot.private)
        if not site and (built / url.partition("#")[0]).is_file():
            site = f"{built.as_uri()}/"
        return site + quote(url, safe="/#")
