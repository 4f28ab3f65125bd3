"""The edition's country pages."""

import re

import pytest
import yaml

from support import ROOT
from table_support import blocks

PAGES = {
    path.stem: path.read_text(encoding="utf-8")
    for path in sorted((ROOT / "guides/countries").glob("*.md"))
}
INDEX = PAGES.pop("index")
DRAWN = [
    (slug, table, yaml.safe_load(body).get("given", {}))
    for slug, page in PAGES.items()
    for _, table, body, _ in blocks(page)
]


def choices(edition, table, key):
    return set(edition.snapshot().catalogue[table]["kinds"][key]["labels"])


def listed(site, slug):
    """The rules in a page's list; a clause stands for its rule."""
    page = (site / f"guides/countries/{slug}.html").read_text(encoding="utf-8")
    rules = re.search(r'<div class="rules-about">.*?</div>', page, re.DOTALL)[0]
    return set(re.findall(r'data-id="(\w+:[\d.]+)', rules))


def rules_whose_source_matches(pattern):
    """Read from the chapters themselves, without the model."""
    found = set()
    for path in ROOT.glob("rules/*/*.md"):
        source = path.read_text(encoding="utf-8")
        for number, text in re.findall(r"(?ms)^#{3,} ([\d.]+) (.*?)(?=^##+ \d|\Z)", source):
            if re.search(pattern, text):
                found.add(f"{path.parent.name}:{number}")
    return found


@pytest.mark.parametrize(
    ("table", "key"),
    [
        ("minor-forces-awaw", "country"),
        ("minor-forces-gst", "country"),
        ("commonwealth-forces", "country"),
        ("diplomatic-alignment", "country"),
        ("naval-start", "power"),
    ],
)
def test_each_country_of_a_table_has_a_page(edition, table, key):
    assert choices(edition, table, key) - PAGES.keys() == set()


@pytest.mark.parametrize(
    ("table", "key"),
    [
        ("territory", "name"),
        ("diplomatic-alignment", "country"),
        ("commonwealth-forces", "country"),
    ],
)
def test_each_row_of_a_table_is_drawn_on_a_page(edition, table, key):
    drawn = {given[key] for _, name, given in DRAWN if name == table}
    assert drawn == choices(edition, table, key)


def test_a_page_draws_the_forces_of_each_book_unless_they_agree(edition):
    tables = ("minor-forces-awaw", "minor-forces-gst")
    for table in tables:
        for country in choices(edition, table, "country"):
            forces = edition.eval(table, {"country": country})["outputs"]
            shown = [
                edition.eval(name, given)["outputs"]
                for slug, name, given in DRAWN
                if slug == country and name in tables
            ]
            assert forces in shown or not any(forces.values()), (country, table)


def test_the_index_links_each_page_once():
    assert sorted(re.findall(r"\[\]\((.*?)\.md\)", INDEX)) == sorted(PAGES)


def test_every_citation_names_its_book():
    for slug, page in PAGES.items():
        assert not re.findall(r"(?<!AWAW)(?<!GST)[ (]\d+\.\d+", " ".join(page.split())), slug


def test_finland_lists_the_rules_that_name_it(site):
    naming = rules_whose_source_matches(r"Finland|Finnish|Helsinki")
    assert len({rule.partition(".")[0] for rule in naming}) >= 10
    assert naming - listed(site, "finland") == set()


@pytest.mark.parametrize(
    ("slug", "rule"),
    [
        ("nationalist-china", "awaw:89.31"),  # Indochina
        ("communist-china", "awaw:82.36"),  # Communist subversion
        ("france", "awaw:85.211"),  # Vichy France
        ("india", "awaw:88.46"),  # the Indian Ocean
        ("baltic-states", "awaw:86.51"),  # the Baltic Sea
    ],
)
def test_a_lookalike_is_not_listed(site, edition, slug, rule):
    assert rule in edition.snapshot().model.entries and rule not in listed(site, slug)


def test_a_page_gives_each_side_of_a_conflict_that_names_its_country(edition):
    model, checked, omitted = edition.snapshot().model, 0, []
    majors = choices(edition, "naval-start", "power") | {"japan", "united-states"}
    for slug in PAGES.keys() - majors:
        page = " ".join(PAGES[slug].split())
        names = re.search(r"(?m)^(.+)\n```\n\Z", PAGES[slug])[1].split(", ")
        names = [name for name in names if name not in ("China", "Chinese", "Balkan")]
        for conflict in model.conflicts:
            if re.search(rf"\b({'|'.join(map(re.escape, names))})\b", conflict.title):
                checked += 1
                for reading in conflict.readings:
                    if not any(model.label(rule) in page for rule in reading.rules):
                        omitted.append((slug, conflict.title))
    assert checked >= 10 and omitted == []


def test_a_territory_note_speaks_of_its_own_country_alone(edition):
    labels = edition.snapshot().catalogue["territory"]["kinds"]["name"]["labels"]
    for name, other in [("finland", "rumania"), ("rumania", "finland")]:
        notes = " ".join(edition.eval("territory", {"name": name})["notes"])
        assert labels[name] in notes and labels[other] not in notes
