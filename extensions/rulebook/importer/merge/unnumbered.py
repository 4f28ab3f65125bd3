"""A later import's page of text that is in no rule: an earlier page's new version, or another."""

from rulebook.importer.merge.coverage import Mode
from rulebook.importer.merge.diff3 import are_alike, merge_blocks
from rulebook.importer.merge.plan import NO_BASE, MergeConflict, Planner
from rulebook.importer.write.folder import free_name
from rulebook.importer.write.pages import blocks_of


class UnnumberedPages:
    """Adds to a plan whose chapters have been worked out."""

    def __init__(self, planner: Planner) -> None:
        self.folder, self.mode = planner.folder, planner.mode
        self.plan, self.record = planner.plan, planner.record

    def add(self, name: str, text: str) -> str:
        """Add the page of text that is in no rule, if any. Gives the name that it got."""
        record = self.record
        earlier = [
            each
            for each in record.came_with
            if each in self.folder.pages and each in record.base
            if self._is_superseded(each, text)
        ]
        alike = [each for each in earlier if _is_version(record.base[each], text)]
        successor = next(iter(alike or earlier), None) if text else None
        for each in earlier:
            self._merge(each, text if each == successor else "")
        if text and successor is None:
            successor = free_name(self.folder.path, name)
            self.plan.texts[successor] = record.base[successor] = text
            record.came_with[successor] = self.plan.chapters
        if successor:
            lines = (self.plan.texts.get(successor) or self.folder.pages[successor]).split("\n")
            given = set(text.split("\n"))
            self.plan.source_lines[successor] = {n for n, x in enumerate(lines, 1) if x in given}
        return successor or ""

    def _is_superseded(self, name: str, text: str) -> bool:
        """One chapter must not take away the glossary that came with the whole book."""
        before = self.record.base[name]
        if self.plan.spared.isdisjoint(self.record.came_with[name]):
            return self.mode == Mode.REPLACE or _is_version(before, text)
        is_shared = not set(self.plan.chapters).isdisjoint(self.record.came_with[name])
        return before == text or (
            self.mode == Mode.REPLACE and is_shared and _is_version(before, text)
        )

    def _merge(self, name: str, text: str) -> None:
        record, ours = self.record, self.folder.pages[name]
        if record.base[name] != text:
            base, mine, theirs = (
                [block for _, block in blocks_of(each)] for each in (record.base[name], ours, text)
            )
            merged = merge_blocks(base, mine, theirs, self.plan.moved.items())
            self.plan.texts[name] = "\n\n".join(merged.pieces) + "\n" if text else None
            if base[1:] != theirs[1:]:  # the heading only has the book's title
                self.plan.changed.append(name)
            if name in record.no_base:
                self.plan.conflicts.append(MergeConflict("", name, 1, NO_BASE, ours))
            elif merged.conflicts or (mine != base and not text):
                reason = "you have edited words that the source has changed or removed"
                self.plan.conflicts.append(MergeConflict("", name, 1, reason, ours))
        record.no_base = [each for each in record.no_base if each != name]
        if text:
            record.base[name] = text
            record.came_with[name] = list(
                dict.fromkeys(record.came_with[name] + self.plan.chapters)
            )
        else:
            del record.base[name], record.came_with[name]


def _is_version(page: str, other: str) -> bool:
    """Whether two pages of unnumbered text are alike, apart from the heading that all have."""
    return are_alike(page.partition("\n")[2], other.partition("\n")[2])
