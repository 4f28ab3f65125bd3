"""`rulebook mcp`, through the SDK's own client, and the site's llms.txt."""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import unquote

import pytest
from mcp import Client, StdioServerParameters

from game_support import GAMES_PROJECT
from rulebook import Rulebook
from rulebook.assistant.server import create_server
from search_support import SEARCH_PROJECT, found
from support import command, files, run, write_files

pytestmark = pytest.mark.slow
SITE = "https://example.org/harbour/"
MORE = {
    "crossref/books.yaml": f"url: {SITE}\n" + SEARCH_PROJECT["crossref/books.yaml"],
    "notes/club.yaml": "kind: house\nsource: Tuesday club\nnotes:\n"
    "  - {rules: [core:1.11B], text: Clippers moor free.}\n",
    "rules/core/05-logs.md": f"# 5 Logs [old]\n\n## 5.1 Ledger\n\n{'Write it all down. ' * 200}\n",
    "tables/fee.md": "# Fee\n\n```{rule-table} fee\ntitle: Fee\nrule: HM 2.11\ninputs:\n"
    "  masts: {label: Masts, type: count, range: 0 to 9}\nsteps:\n"
    "  - {let: coins, label: Coins, formula: masts * 2}\noutputs: [coins]\n```\n",
    "crossref/concordance.yaml": """\
conflicts:
  - title: Toll in a storm
    readings:
      - {rules: [core:2.11], says: A damaged ship is let off.}
      - {rules: [sea:3.11], says: Every ship pays up.}
""",
    "local/rules/core/07-lights.md": "# 7 Lights\n\n## 7.1 Wicks\n\nTrim the wick.\n",
}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("mcp"), SEARCH_PROJECT | MORE)


def finish(talk):
    """In a thread, since Playwright keeps an event loop running in this one."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, talk()).result()


def call(root, tool, **arguments):
    async def talk():
        async with Client(create_server(Rulebook.open(root))) as client:
            return await client.call_tool(tool, arguments)

    result = finish(talk)
    return ("ERROR " if result.is_error else "") + result.content[0].text


def test_a_short_rule_comes_whole(root):
    model = Rulebook.open(root).snapshot().model
    answer = call(root, "search", query="barges")
    parts = [model.entries[key] for key in model.with_clauses("core:1.11")]
    assert all(part.text in answer for part in parts)
    assert f"{SITE}rules/core/01-docks.html#1.11\n" in answer
    for words in ("Best match: core:1.11A", "House rule", "Clippers moor free.", "Tuesday club"):
        assert words in answer
    assert "search again" in answer


def test_notes_and_conflicts_come_with_their_rule(root):
    assert "A derelict is no prize." in call(root, "show", id="SEA 4.13")
    conflict, *_ = Rulebook.open(root).snapshot().model.conflicts
    for tool, argument in (("show", "id"), ("search", "query")):
        answer = call(root, tool, **{argument: conflict.rules[0]})
        assert all(reading.says in answer for reading in conflict.readings)


def test_a_long_rule_is_an_excerpt_until_it_is_shown(root):
    assert 'show("core:5.1")' in call(root, "search", query="ledger")
    assert call(root, "show", id="core:5.1").count("Write it all down.") == 200


def test_it_says_what_the_book_lacks(root):
    assert "This edition has no rule 9.5" in call(root, "search", query="rule 9.5")
    assert "Nothing found" in call(root, "search", query="zzyzx")


def test_a_private_rule_has_no_public_link(root):
    assert "Trim the wick." in (answer := call(root, "show", id="7.1")) and SITE not in answer


def test_what_is_no_part_of_the_game_is_marked(tmp_path):
    answer = call(write_files(tmp_path, GAMES_PROJECT), "search", query="storm", game="basic")
    assert "NOT IN THE CHOSEN GAME. Read core:2.11B instead." in answer
    write_files(tmp_path, {"guides/loot.md": "# Loot\n\n:::{games} pirates\nIngots sink.\n:::\n"})
    assert "NOT IN THE CHOSEN GAME." in call(tmp_path, "search", query="ingots", game="basic")


def test_references_and_tables(root):
    book = Rulebook.open(root)
    cites = book.refs("1.11")["cites"]
    assert cites and all(key in call(root, "refs", id="1.11") for key in cites)
    assert json.loads(call(root, "tables", name="fee")) == book.tables("fee")
    evaluated = call(root, "eval", table="fee", inputs={"masts": 3})
    assert json.loads(evaluated) == json.loads(json.dumps(book.eval("fee", masts=3)))


@pytest.mark.parametrize(
    ("tool", "arguments", "said"),
    [
        ("show", {"id": "1.19"}, "1.12"),
        ("search", {"query": "x" * 501}, "500 characters"),
        ("search", {"query": "toll", "book": "air"}, "core, sea"),
        ("eval", {"table": "fee", "inputs": {"masts": "many"}}, "many"),
        ("add_questions", {"questions": {}}, "add_questions"),
    ],
)
def test_a_mistake_is_explained_to_the_assistant(root, tool, arguments, said):
    answer = call(root, tool, **arguments)
    assert answer.startswith("ERROR") and said in answer


def test_the_command_serves_and_with_write_saves_questions(project):
    write_files(project, {"local/rules/core/07-lights.md": MORE["local/rules/core/07-lights.md"]})
    assert run(project, "lock").status == 0
    program, *arguments = map(str, command(project, "mcp", "--write"))

    async def talk():
        async with Client(StdioServerParameters(command=program, args=arguments)) as client:

            async def use(tool, **given):
                result = await client.call_tool(tool, given)
                return None if result.is_error else json.loads(result.content[0].text)

            assert all(word in client.instructions for word in ("Cite", "reword", "silent"))
            assert {tool.name for tool in (await client.list_tools()).tools} == {
                *("search", "show", "refs", "tables", "eval"),
                *("rules_without_questions", "add_questions"),
            }
            waiting = await use("rules_without_questions")
            before = files(project / "crossref")
            for bad in ({"core:9.99": ["Why?"]}, {"core:1.11": []}, {"core:1.11": ["x" * 301]}):
                assert not await use("add_questions", questions={"core:1.12": ["Why?"]} | bad)
            assert files(project / "crossref") == before
            asked = {"core:1.12": ["May my gondola go?"], "core:7.1": ["Who snuffs the candle?"]}
            assert (await use("add_questions", questions=asked))["files"] == [
                "crossref/questions/core/01-docks.model.yaml",
                "local/crossref/questions/core/07-lights.model.yaml",
            ]
            assert (await use("rules_without_questions"))["remaining"] == waiting["remaining"] - 2

    finish(talk)
    assert found(Rulebook.open(project), "gondola") == ["core:1.12"]
    assert run(project, "check").status == 0


def test_llms_txt_leads_to_every_public_rule(root):
    assert run(root, "build").status == 0
    site = root / "_build/html"
    index = (site / "llms.txt").read_text("utf-8")
    assert re.match(r"# .+\n\n> .+\n", index) and r"[HM 5 Logs \[old\]]" in index
    names = re.findall(rf"(?m)^- \[.+\]\({SITE}(.+\.md)\)$", index)
    text = "".join((site / unquote(name)).read_text("utf-8") for name in names)
    model = Rulebook.open(root).snapshot(private=False).model
    assert all(model.label(key) in text and e.text in text for key, e in model.entries.items())
    assert "quartermaster" in text and "wick" not in text + index
    assert ".html.md" not in (site / "sw.js").read_text()  # no reader's phone needs them


def test_a_removed_chapter_leaves_no_markdown(project):
    chapter = write_files(project, {"rules/core/05-rig.md": "# 5 Rig\n"}) / "rules/core/05-rig.md"
    for _ in range(2):
        assert run(project, "build").status == 0
        assert (project / "_build/html/rules/core/05-rig.html.md").exists() == chapter.exists()
        chapter.unlink(missing_ok=True)


def test_a_project_s_own_llms_txt_is_kept(project):
    write_files(project, {"extra/llms.txt": "# Ours\n"})
    with (project / "conf.py").open("a") as conf:
        conf.write('html_extra_path = ["extra"]\n')
    assert run(project, "build").status == 0
    assert (project / "_build/html/llms.txt").read_text() == "# Ours\n"
