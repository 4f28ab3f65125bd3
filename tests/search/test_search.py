"""Search on a small made-up book: what a query may say, and what an answer holds."""

import shutil
from textwrap import indent

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_support import GAMES_PROJECT
from rulebook import InputError, Rulebook
from rulebook.search.analysis import words
from search_support import SEARCH_PROJECT, found, notices
from support import ROOT, run, write_files


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("search"), SEARCH_PROJECT)


@pytest.fixture(scope="module")
def book(root):
    return Rulebook.open(root)


@pytest.mark.parametrize(
    ("query", "first"),
    [
        *(
            (word, "sea:4.11")
            for word in ("2-3", "2–3", "1:1", "-1 DM", "−1", "b45", "U.S.", "not")
        ),
        ("buccaneers", "sea:4.11"),  # only a question has it
        ("walrus", "sea:4.11"),  # only a note
        ("windjammers", "core:1.11B"),
        ("tall ships", "core:1.11B"),
        ("hard cash for captives", "sea:4.12"),
        ("damaged ships paying", "core:2.11B"),
        ("Norlander escort", "sea:4.21"),
        ("Sudish escort", "sea:4.22"),
        ("RÁFTS", "core:1.11C"),
        ("Grosser", "sea:4.13"),
        ("海域", "sea:4.13"),
        ("How does a ransom work?", "sea:4.12"),
    ],
)
def test_the_first_result(book, query, first):
    assert found(book, query)[0] == first


def test_related_words_find_each_other(book):
    assert set(found(book, "money")) == set(found(book, "hard cash")) == {"core:2.11A", "sea:4.12"}


def test_abbreviations_work_both_ways(book):
    assert set(found(book, "HD")[:2]) == {"sea:4.12", "sea:4.13"}
    assert found(book, "harbour dues") == found(book, "HD")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("bagres", "barges"),
        ("lihgthuose", "lighthouse"),
        ("windjamer", "windjammer"),
        ("damagedship", "damaged ship"),
        ("capti", "captives"),
        ("lighth", "lighthouse"),
    ],
)
def test_a_slip_finds_what_was_meant(book, typed, meant):
    assert found(book, typed)[0] == found(book, meant)[0]
    assert f"“{meant}”" in notices(book, typed)


def test_a_phrase_is_exact(book):
    assert found(book, '"share a berth"') == ["core:1.11A"]
    assert found(book, "“owes the toll” ship") == ["sea:3.11"]
    assert found(book, '"with a"') == ["sea:4.11"]
    for nowhere in ('"berth a share"', '"share a betrh"', '"steal my cargo"', '"dawn tolls" ship'):
        assert found(book, nowhere) == []


def test_a_result_shows_its_best_clause(book):
    (result,) = book.search("barge")["results"]
    assert result["url"] == "rules/core/01-docks.html#1.11A"
    assert (result["label"], result["title"]) == ("HM 1.11A", "Mooring")
    assert result["above"] == ["Docks", "Berths"]
    assert [result["snippet"][a:b] for a, b in result["highlights"]] == ["Barges", "barges"]


FILLER = "A harbour master keeps a ledger of the ships that come and go, day after day. "
LONG_RULES = f"""\
# 5 Fleets

## 5.1 Cutters

At most five may enter. The limit lasts all year. Revenue cutters of the harbour are not counted.

## 5.2 Guard

{FILLER * 6}The guard of the mole stays at its post. {FILLER * 6}It has 45 men. {FILLER * 6}

## 5.3 Watch

The watch may do these things:

- A. **Hailing.** hail a sloop;
- B. **Boarding.** board it.
"""


def test_a_snippet_holds_the_answer(project):
    book = Rulebook.open(write_files(project, {"rules/core/05-fleets.md": LONG_RULES}))

    def snippet(query):
        return book.search(query)["results"][0]["snippet"]

    assert snippet("revenue cutters harbour").startswith("At most five may enter.")
    assert snippet("revenue cutters harbour").endswith("are not counted.")
    assert "It has 45 men." in snippet("how big is the guard")
    assert snippet("where is the guard of the mole").startswith("… The guard of the mole stays")
    assert snippet("5.3") == "The watch may do these things: hail a sloop; board it."
    assert snippet("sloop") == "Hailing. hail a sloop;"


def test_one_result_a_rule(book):
    assert len(found(book, "barges clippers rafts")) == 1


def test_a_heading_leads_to_its_rules(book):
    assert found(book, "1.1") == ["core:1.1", "core:1.11", "core:1.12"]
    assert set(found(book, "shelter")) == {"sea:3.11"}


def test_a_book_narrows(book):
    assert found(book, "toll", book="sea") == found(book, "toll", book="SEA") == ["sea:3.11"]
    with pytest.raises(InputError, match="core, sea"):
        book.search("toll", book="air")


@pytest.mark.parametrize("query", ["found", "hits", "tolled", "sat", "cap", "we've", "bound ship"])
def test_an_ordinary_word_is_not_corrected(book, query):
    assert "Read" not in notices(book, query)


def test_a_terse_query_may_cut_any_word_short(book):
    assert found(book, "cap cost")[0] == "sea:4.12"


def test_the_question_counts_for_more_than_its_background(book):
    assert found(book, "He has rafts. And captives?")[0] == "sea:4.12"
    assert found(book, "He has captives. And rafts?")[0] == "core:1.11C"


def test_a_listed_topic_is_said_to_be_missing(book):
    answer = book.search("what does a hull cost")
    assert answer["absent"] == {"topic": "Shipwrights"}
    assert "outside this edition" in answer["notices"][0] and "HM 5" in answer["notices"][0]
    assert "rulebook import" in answer["notices"][1]
    assert book.search("lighthouse upkeep")["absent"] == {"topic": "Lighthouse upkeep"}


UNPLACED = """\
  Ship repair:
    in: core
    questions:
      - How do I mend a leaking ship in dry dock?
      - caulking, ships
  Smuggling:
    in: core
    questions:
      - How do I run contraband past the customs?
  Docks:
    in: core
    questions:
      - How is a new quay dug?
"""


@pytest.fixture
def partial(tmp_path):
    topics = {"crossref/absent.yaml": SEARCH_PROJECT["crossref/absent.yaml"] + UNPLACED}
    return write_files(tmp_path, SEARCH_PROJECT | topics)


def test_a_topic_is_known_by_its_names(partial):
    book = Rulebook.open(partial)
    for query in ("ships", "How do ships work?", "repair ship", "caulking"):
        assert book.search(query)["absent"] == {"topic": "Ship repair"}, query
    assert book.search("docks")["absent"] is None  # a chapter that is held has that name too


@pytest.mark.parametrize(
    ("chapter", "is_repair_missing"),
    [
        ("# 7 Lights\n\n## 7.1 Wicks\n\nTrim the wick.\n", True),
        ("# 7 Caulking and careening\n\n## 7.1 Tar\n\nUse tar.\n", False),
        ("# 7 Yards\n\n## 7.1 Ship repairs\n\nUse tar.\n", False),
        ("# 7 Yards\n\n## 7.1 Tar\n\nTo mend a leaking ship, put it in dry dock.\n", False),
    ],
)
def test_an_import_ends_only_the_topics_that_it_covers(partial, chapter, is_repair_missing):
    book = Rulebook.open(write_files(partial, {"local/rules/core/07-own.md": chapter}))
    absent = book.search("mend a leaking ship in dry dock")["absent"]
    assert (absent == {"topic": "Ship repair"}) == is_repair_missing
    assert book.search("running contraband")["absent"] == {"topic": "Smuggling"}


def test_a_long_question_is_no_reason_for_doubt(book):
    answer = book.search("It is late, my zeppelin is gone, and I wonder: may it leave at dawn?")
    assert (answer["results"][0]["id"], answer["absent"]) == ("core:1.12", None)


def test_an_imported_chapter_is_no_longer_missing(tmp_path):
    chapters = {
        "local/rules/core/05-yards.md": "# 5 Yards\n\n## 5.1 Keels\n\nA keel takes a year.\n",
        "local/rules/core/07-lights.md": "# 7 Lights\n\n## 7.2 Wicks\n\nTrim the wick.\n",
    }
    whole = Rulebook.open(write_files(tmp_path, SEARCH_PROJECT | chapters))
    for query in ("what does a hull cost", "lighthouse upkeep", "kamikaze zeppelin"):
        assert whole.search(query)["absent"] is None


@pytest.mark.parametrize(
    ("word", "url"),
    [("bowline", "guides/mooring.html#knots"), ("quartermaster", "rules/glossary.html#term-HD")],
)
def test_text_with_no_number_is_found(book, word, url):
    answer = book.search(word)
    (text,) = (also for also in answer["also"] if also["kind"] == "text")
    assert (answer["results"], text["url"], text["position"]) == ([], url, 0)
    assert [text["snippet"][a:b] for a, b in text["highlights"]] == [word]


@pytest.mark.parametrize(
    ("word", "start"),
    [("derelict", "Official ruling, Answers 3: A derelict"), ("walrus", "Example: A walrus")],
)
def test_a_snippet_from_a_box_says_so(book, word, start):
    assert book.search(word)["results"][0]["snippet"].startswith(start)


def test_all_that_an_import_keeps_is_found(project, tmp_path):
    page = (
        "<h1>Preface</h1><p>Our thanks go to the playtesters.</p><h1>1 Docks</h1>"
        "<h2>1.1 Berths</h2><p>A ship needs a berth.</p><h2>1.2 Cranes</h2><p>A crane lifts.</p>"
        "<h2>1.3 Fog</h2><p>Fog stops all work.</p>"
    )
    write_files(tmp_path, {"book.html": page})
    assert run(tmp_path / "new", "import", tmp_path / "book.html", "--book", "x").status == 0
    (text,) = Rulebook.open(tmp_path / "new").search("playtesters")["also"]
    assert "thanks" in text["snippet"]
    chapter = (
        "# 7 Lights\n\n## 7.1 Keepers\n\nA keeper stays.[^1]\n\n[^1]: Except at midsummer.\n\n"
        ":::{figure} map.svg\n:alt: A map\n\nThe skerries\n:::\n"
    )
    picture = '<svg xmlns="http://www.w3.org/2000/svg"/>'
    write_files(project, {"rules/core/07-lights.md": chapter, "rules/core/map.svg": picture})
    for word, start in (("midsummer", "Footnote: "), ("skerries", "Picture: ")):
        (result,) = Rulebook.open(project).search(word)["results"]
        assert result["id"] == "core:7.1" and result["snippet"].startswith(start)


def test_a_long_phrase_in_unnumbered_text_beats_its_scattered_words(project):
    rules = "".join(f"## 5.{n} Sails\n\nA red flag, a main mast, a sail.\n\n" for n in range(1, 15))
    guide = f"# Lore\n\n{'Old salts tell long tales. ' * 9}\n\nThey hoist the red main sail.\n"
    write_files(project, {"rules/core/05-sails.md": f"# 5 Rig\n\n{rules}", "guides/lore.md": guide})
    also = Rulebook.open(project).search("red main sail")["also"]
    assert [text["title"] for text in also if text["kind"] == "text"] == ["Lore"]


def test_the_printed_wording_says_that_it_is(project, tmp_path):
    printed = "1.11 MOORING: Vessels tie up.\n\n1.12 LEAVING: Vessels weigh anchor at cockcrow.\n"
    write_files(tmp_path, {"print.txt": f"1. DOCKS\n\n1.1 BERTHS\n\n{printed}"})
    assert run(project, "import", tmp_path / "print.txt", "--book", "core").status == 0
    (result,) = Rulebook.open(project).search("cockcrow")["results"]
    assert result["id"] == "core:1.12" and result["snippet"].startswith("As printed: ")


def test_what_is_no_part_of_the_game_is_marked_and_ranks_lower(tmp_path):
    near = (
        "# 5 Gales\n\n## 5.1 Waiting\n\nIn a storm a ship waits, and later it still owes a toll.\n"
    )
    book = Rulebook.open(write_files(tmp_path, GAMES_PROJECT | {"rules/core/05-gales.md": near}))
    assert found(book, "storm") == found(book, "storm", game="voyage") == ["sea:3.11", "core:5.1"]
    results = book.search("storm", game="basic")["results"]
    marks = [(result["id"], result["applies"], result["instead"]) for result in results]
    assert marks == [("core:5.1", True, []), ("sea:3.11", False, ["core:2.11B"])]
    games = ("basic", "pirates", None)
    for word in ("raider", "captive", "escort"):  # a clause, a passage and a section
        applies = (book.search(word, game=game)["results"][0]["applies"] for game in games)
        assert list(applies) == [False, True, True]
    assert "Not in your game. See HM 2.11B." in run(tmp_path, "search", "storm", "--game=basic").out
    with pytest.raises(InputError, match="basic, voyage, pirates"):
        book.search("toll", game="chess")


def test_every_marked_part_of_a_guide_or_a_rule_is_marked_in_the_results(tmp_path):
    mark = ":::{games} pirates\n:::"
    body = (
        "Anchors hold.\n\n::::{games} voyage pirates\nBuoys float.\n\n"
        ":::{games} pirates\nCutlasses rust.\n:::\n::::\n\n"
        f"1. Dinghies drift.\n2. Flags fly.\n\n   Grapnels bite.\n\n{indent(mark, '   ')}\n"
    )
    sections = f"\n## Raids\n\n{mark}\n\nHulks burn.\n\n### Loot\n\nIngots sink.\n"
    both = dict.fromkeys(["anchors", "buoys", "dinghies"], True)
    both |= dict.fromkeys(["cutlasses", "flags", "grapnels"], False)
    pages = {
        "guides/gear.md": (f"# Gear\n\n{body}{sections}", both | {"hulks": False, "ingots": False}),
        "rules/core/05-gear.md": (f"# 5 Gear\n\n## 5.1 Kinds\n\n{body}", both),
    }
    for name, (page, applies) in pages.items():
        folder = write_files(tmp_path / name[:5], GAMES_PROJECT | {name: page})
        book = Rulebook.open(folder)
        for word, expected in applies.items():
            answer = book.search(word, game="voyage")
            assert [*answer["results"], *answer["also"]][0]["applies"] == expected, (name, word)
        assert "Not in your game." in run(folder, "search", "buoys", "--game=basic").out


@pytest.mark.parametrize("arguments", [(None,), (63.51,), ("toll", 0), ("toll", "3")])
def test_a_wrong_argument_is_an_input_error(book, arguments):
    with pytest.raises(InputError):
        book.search(*arguments)


@pytest.mark.parametrize(
    ("query", "kind", "url"),
    [
        ("HD", "glossary", "rules/glossary.html#term-HD"),
        ("mooring steps", "guide", "guides/mooring.html"),
        ("how many guns has a Norlander escort", "country", "guides/countries/norland.html"),
        ("pirates", "chapter", "rules/sea/04-pirates.html#4"),
    ],
)
def test_also(book, query, kind, url):
    assert (kind, url) in [(offer["kind"], offer["url"]) for offer in book.search(query)["also"]]


PIECES = st.sampled_from([*"\"'()[]*?:~^\\-+. \n\0§🚢", "NOT", "OR", "toll", "2.11", "a", "\udcff"])


@pytest.mark.slow
@given(st.text(max_size=60) | st.lists(PIECES, max_size=20).map("".join))
def test_no_query_breaks_it(book, query):
    answer = book.search(query, 3)
    assert len(answer["results"]) <= 3
    for result in answer["results"]:
        assert all(words(result["snippet"][start:end]) for start, end in result["highlights"])


def test_the_command(root):
    out = run(root, "search", "harbour", "deus").out
    for shown in ("Read “deus” as “dues”.", "SEA 4.12  Ransom", "Pirates > Boarding", "(glossary"):
        assert shown in out
    assert run(root, "search", "-1", "DM", "--json").json["results"][0]["id"] == "sea:4.11"
    assert (run(root, "search").status, run(root, "search").out) == (0, "Nothing found.\n")
    assert run(root, "search", "x" * 500).status == 0
    refused = run(root, "search", "x" * 501)
    assert refused.status == 2 and "500 characters" in refused.err


def test_the_command_lists_texts_among_the_rules(root):
    assert run(root, "search", "bowline").out.startswith("Knots (guides/mooring.html#knots)")


def test_stored_topics_still_answer(tmp_path):
    stored = shutil.copytree(ROOT / "tests/data/format-2/topics", tmp_path / "topics")
    assert run(stored, "check").status == 0
    for query, topic in (("price of a hull", "Shipwrights"), ("when does it ebb", "Tides")):
        assert Rulebook.open(stored).search(query)["absent"] == {"topic": topic}


def test_a_topic_in_no_book_is_refused_with_its_line(project):
    write_files(project, {"crossref/absent.yaml": "topics:\n  Tides:\n    in: moon\n"})
    outcome = run(project, "search", "ship")
    assert outcome.status == 2 and "crossref/absent.yaml:3" in outcome.err


def test_a_malformed_vocabulary_is_refused_with_its_line(project):
    write_files(project, {"crossref/vocabulary.yaml": "same:\n  ship: boat\n"})
    outcome = run(project, "search", "ship")
    assert outcome.status == 2 and "crossref/vocabulary.yaml:2: expected a list" in outcome.err
