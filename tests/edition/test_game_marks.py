"""The edition's marks of which game a passage belongs to."""

import re

from rulebook.book import games

# These hold in every game. Each says itself what a Storm Over Asia result would change.
SELF_CONDITIONED = {
    *("awaw:79.21", "awaw:79.41", "awaw:79.81B", "awaw:81.31C", "awaw:81.41B", "awaw:81.43"),
    *("awaw:81.51A", "awaw:81.53A", "gst:9.51A", "gst:10.31", "gst:11.11", "gst:11.21"),
}


def test_whatever_needs_storm_over_asia_is_marked_or_says_so_itself(edition):
    model, unmarked = edition.snapshot().model, set()
    for entry in model.entries.values():
        text = entry.text
        for passage in entry.passages:
            text = text if "gs" in passage.games else text.replace(passage.text, "")
        if games.applies(model, entry.id, "gs") and re.search("Storm Over Asia|SOAT", text):
            unmarked.add(entry.id)
    assert unmarked == SELF_CONDITIONED


def test_nothing_of_another_game_is_left_unmarked(edition):
    assert edition.snapshot().model.warnings == []


def test_classic_is_sent_to_its_own_garrisons(edition):
    model = edition.snapshot().model
    assert games.instead_of(model, "awaw:81.41A", "classic") == ["awaw:81.41"]
    assert games.instead_of(model, "gst:9.82B", "classic") == ["awaw:63.51"]


def test_a_chapter_says_once_what_the_excerpts_lack(edition):
    entries = edition.export()["entries"]
    saying = [
        e for e in entries if "missing from the excerpts" in f"{e['text']} {e['notes']}".lower()
    ]
    assert saying and {entry["kind"] for entry in saying} == {"chapter"}
