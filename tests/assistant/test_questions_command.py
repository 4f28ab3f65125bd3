"""`rulebook questions`, against a stand-in for a model's server on loopback."""

import json
import shutil
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from rulebook import Rulebook
from rulebook.assistant.questions import questions_in
from search_support import found
from support import ROOT, edit, files, run, write_files

pytestmark = pytest.mark.slow
DOCKS = "rules/core/01-docks.md"
DOCKS_QUESTIONS = "crossref/questions/core/01-docks.model.yaml"
LIGHTS = "local/rules/core/07-lights.md"
OWN_COPY = {
    LIGHTS: "# 7 Lights\n\n## 7.1 Wicks\n\nTrim the wick.\n\n## 7.2 Lenses\n\nPolish the lens.\n",
    "local/rules/core/01-docks.md": "# 1 Docks\n\n## 1.12 Leaving\n\nWeigh anchor at cockcrow.\n",
}


def completion(content, **more):
    return 200, {"choices": [{"message": {"role": "assistant", "content": content, **more}}]}


def asks_about_last_word(rule):
    word = rule.split("\n\n")[-2].split()[-1].strip(".")
    return completion(f"Here you are:\n1. What of the un{word}?\n2. Is it a gondola?")


@pytest.fixture
def model():
    """`reply` gives the status and body for a rule's text. `asked` has each request."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            rule = request["messages"][-1]["content"]
            server.asked.append(rule)
            server.headers = self.headers
            status, body = server.reply(rule)
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Retry-After-Ms", "1")
            self.send_header("Location", f"{server.url}/elsewhere")
            self.end_headers()
            self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        server.asked, server.reply = [], asks_about_last_word
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def ask(project, model, *more):
    model.asked.clear()
    return run(project, "questions", "--endpoint", model.url, "--model", "tiny", "--json", *more)


def questions_of(project, key):
    return Rulebook.open(project).snapshot().model.entries[key].questions


def test_it_writes_labelled_questions_that_search_and_the_check_accept(project, model):
    assert run(project, "lock").status == 0
    outcome = ask(project, model)
    count = len(model.asked)
    assert (outcome.json["rules"], outcome.json["questions"]) == (count, 2 * count)
    assert DOCKS_QUESTIONS in outcome.json["files"]
    assert (project / DOCKS_QUESTIONS).read_text().startswith("# Model-written")
    assert 'written_by: ["tiny"]' in (project / DOCKS_QUESTIONS).read_text()
    said = outcome.err[: outcome.err.index(f"[1/{count}]")]
    assert all(fact in said for fact in ("Harbour Masters", model.url, "on this computer"))
    assert "core:1.12" in found(Rulebook.open(project), "gondola")
    assert run(project, "check").status == 0


def test_only_changed_rules_are_redone(project, model):
    ask(project, model)
    before = files(project / "crossref")
    assert ask(project, model).json == {"rules": 0, "questions": 0, "skipped": [], "files": []}
    assert not model.asked and files(project / "crossref") == before
    edit(project / DOCKS, "at dawn", "at dawn or in fog")
    assert ask(project, model).json["files"] == [DOCKS_QUESTIONS]
    assert len(model.asked) == 1 and "in fog" in model.asked[0]
    assert len(questions_of(project, "core:1.12")) == 2


def test_renumbering_asks_for_nothing_that_has_only_moved(project, model):
    write_files(project, {"rules/core/05-rig.md": "# 5 Rig\n\n## 5.1 Sails\n\nFurl the jib.\n"})
    ask(project, model)
    assert run(project, "renumber", "core:5.1", "core:5.4").status == 0
    ask(project, model)
    assert not model.asked
    assert "What of the unjib?" in questions_of(project, "core:5.4")


def test_a_persons_questions_are_never_replaced(project, model):
    write_files(
        project, {"crossref/questions/own.yaml": "questions:\n  sea:3.11: [Where to hide?]"}
    )
    ask(project, model)
    assert questions_of(project, "sea:3.11") == ["Where to hide?"]
    text = (project / DOCKS_QUESTIONS).read_text()
    mine = text.replace("  core:1.12:\n", "  core:1.12:\n    - May I slip away?\n")
    (project / DOCKS_QUESTIONS).write_text(mine)
    edit(project / DOCKS, "at dawn", "at dusk")
    edit(project / DOCKS, "Mooring", "Tying up")
    assert ask(project, model).json["rules"] == 1
    assert "May I slip away?" in questions_of(project, "core:1.12")


def test_a_persons_comments_outlast_each_rewrite(project, model):
    ask(project, model)
    file = project / "crossref/questions/core/01-docks.model.yaml"
    edit(file, "format: 1", "format: 1  # on the file")
    edit(file, "  core:1.12:\n", '  # above\n  core:1.12:  # beside\n    - "Is #2 mine?" # after\n')
    for old, new in (("berth", "quay"), ("quay", "pier")):
        edit(project / "rules/core/01-docks.md", old, new)
        assert ask(project, model).json["files"] == [file.relative_to(project).as_posix()]
        text = file.read_text("utf-8")
        assert "  # above\n  # beside\n  # after\n  core:1.12:\n" in text
        assert [text.count(each) for each in ("# on the file", "#2", "# Model-written")] == [1] * 3
    assert "Is #2 mine?" in questions_of(project, "core:1.12")


def test_a_private_books_questions_stay_private(project, model):
    write_files(project, OWN_COPY)
    outcome = ask(project, model)
    assert "your private copy" in outcome.err
    assert "local/crossref/questions/core/07-lights.model.yaml" in outcome.json["files"]
    assert not any("cockcrow" in rule for rule in model.asked)  # it would shape public questions
    assert found(Rulebook.open(project), "unwick") == ["core:7.1"]
    checked = run(project, "check", "--json").json
    assert not checked["problems"] and not checked["warnings"]
    assert run(project, "build").status == 0
    for folder in ("crossref", "_build/html"):
        assert not any(b"unwick" in content for content in files(project / folder).values())


def test_private_questions_follow_their_rule_into_a_new_edition(project, model):
    ask(write_files(project, OWN_COPY), model)
    new = "# 7 Lights\n\n## 7.1 Lenses\n\nPolish the lens.\n\n## 7.2 Horns\n\nSound the horn.\n"
    write_files(project, {LIGHTS: new})
    assert questions_of(project, "core:7.1") == ["What of the unlens?", "Is it a gondola?"]
    assert questions_of(project, "core:7.2") == []
    assert ask(project, model).json["rules"] == 1
    assert "What of the unhorn?" in questions_of(project, "core:7.2")
    assert len(questions_of(project, "core:7.1")) == 2


@pytest.mark.parametrize(
    "fault",
    [
        completion(None, refusal="No."),
        completion("I'm sorry, I can't help with that. Can I do something else?"),
        completion(""),
        (200, b"<html>"),
        (200, {"choices": []}),
        (200, [1]),
        (400, {"error": {"message": "too long"}}),
        (500, b""),
    ],
)
def test_a_bad_reply_costs_one_rule_which_the_next_run_redoes(project, model, fault):
    model.reply = lambda rule: fault if "dawn" in rule else asks_about_last_word(rule)
    outcome = ask(project, model)
    assert outcome.status == 0 and outcome.json["rules"] > 1
    assert [skipped["id"] for skipped in outcome.json["skipped"]] == ["core:1.12"]
    model.reply = asks_about_last_word
    assert ask(project, model).json["rules"] == len(model.asked) == 1


def test_it_waits_out_a_rate_limit(project, model):
    model.reply = lambda rule: (429, {}) if len(model.asked) % 3 else asks_about_last_word(rule)
    outcome = ask(project, model)
    assert (outcome.status, outcome.json["skipped"]) == (0, [])
    assert len(model.asked) == 3 * outcome.json["rules"] > 0


@pytest.mark.parametrize(
    ("status", "said"),
    [(401, "RULEBOOK_API_KEY"), (404, "--model"), (429, "later"), (307, "--endpoint")],
)
def test_it_stops_at_a_lasting_fault_and_then_resumes(project, model, status, said):
    assert run(project, "lock").status == 0
    model.reply = lambda rule: (status, {}) if model.asked[1:] else asks_about_last_word(rule)
    outcome, first = ask(project, model), model.asked[0]
    assert outcome.status == 2 and said in outcome.err and "are saved" in outcome.err
    assert run(project, "check").status == 0
    model.reply = asks_about_last_word
    assert ask(project, model).status == 0
    assert model.asked and first not in model.asked


def test_a_model_that_never_answers_is_not_asked_about_the_whole_book(project, model):
    rules = "".join(f"## 5.{n} Sail\n\nFurl sail {n}.\n\n" for n in range(1, 30))
    write_files(project, {"rules/core/05-rig.md": f"# 5 Rig\n\n{rules}"})
    model.reply = lambda _: completion("Lorem ipsum.")
    assert ask(project, model).status == 2
    assert len(model.asked) == 20


def test_only_our_own_key_is_sent(project, model, monkeypatch):
    for name in ("API_KEY", "ORG_ID", "PROJECT_ID", "ADMIN_KEY"):
        monkeypatch.setenv(f"OPENAI_{name}", "made-up-secret")
    ask(project, model, "--book", "sea")
    assert "secret" not in str(model.headers)
    monkeypatch.setenv("RULEBOOK_API_KEY", "made-up-key")
    model.reply = lambda _: (401, {"error": {"message": "made-up-key is wrong"}})
    assert "made-up-key" not in ask(project, model).err
    assert model.headers["Authorization"] == "Bearer made-up-key"


def test_bad_usage_sends_nothing(project, model):
    assert "--endpoint" in run(project, "questions", "--model", "tiny").err
    assert "core, sea" in ask(project, model, "--book", "air").err
    for url in ("localhost:1/v1", "http://", "http://127.0.0.1:port", "http://me:key@127.0.0.1"):
        outcome = run(project, "questions", "--endpoint", url, "--model", "tiny")
        assert outcome.status == 2 and "--endpoint" in outcome.err
    assert not model.asked


def test_a_server_that_is_not_running_is_named(project, monkeypatch):
    monkeypatch.setattr("rulebook.assistant.endpoint.RETRIES", 0)
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unheard.getsockname()[1]}/v1"
        outcome = run(project, "questions", "--endpoint", url, "--model", "tiny")
    assert outcome.status == 2 and f"{url} does not answer" in outcome.err


@pytest.mark.parametrize(
    "reply",
    [
        "May I go?\nWhat: 2-3?",
        "Sure!\n\n1. **May I go?**\n2) What: 2-3?\n\nWould you like more questions?",
        '```json\n{"questions": [{"q": "May I go?"}, "What: 2-3?", 7]}\n```',
        "<think>Is it hard?</think>- May I go?\r\n* May I go?\n- Q2: “What:\u00a02-3?”\n- And if I",
    ],
)
def test_questions_are_read_from_any_layout(reply):
    assert questions_in(reply) == ["May I go?", "What: 2-3?"]


def test_whatever_a_model_writes_stays_text(project, model):
    odd = ['"a": [b, {c}] # \\ &d *e?', "é\u2028\x1b\x85\ud800 see 9.99?", "--- 海域？"]
    model.reply = lambda _: completion(json.dumps(odd))
    assert ask(project, model).status == run(project, "check").status == 0
    assert len(questions_of(project, "core:1.12")) == 3
    assert ask(project, model).json["rules"] == 0


def test_a_stored_file_is_still_known_as_model_written(tmp_path, model):
    stored = shutil.copytree(ROOT / "tests/data/format-3/model-questions", tmp_path / "stored")
    assert found(Rulebook.open(stored), "gondola") == ["core:1.1"]
    assert ask(stored, model).json["rules"] == 0
    edit(stored / DOCKS, "berth", "buoy")
    assert ask(stored, model).json["rules"] == 1
