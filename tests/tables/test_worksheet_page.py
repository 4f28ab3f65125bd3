"""The worksheet page as a player uses it, from file://."""

import json
import random
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from rulebook import InputError
from worksheet_support import BAD_FILES, ENCODINGS, SAMPLE, random_answers


@pytest.fixture
def sheets(page, site):
    page.goto((site / "tables/worksheet.html").as_uri())
    return page


def figure(page, sheet, name):
    return page.locator(f"#sheet-{sheet} [data-output={name}] b")


def field(page, name):
    control = page.locator(f"#table-transition-{name}")
    control.evaluate("control => control.closest('details').open = true")
    return control


def load(page, name, content):
    file = {"name": name, "mimeType": "application/json", "buffer": content}
    page.locator(".worksheet input[type=file]").set_input_files(file)
    status = page.locator(".worksheet-status")
    expect(status).to_contain_text(name)
    return status


def press(page, text):
    page.get_by_role("button", name=text).click()


def test_typing_changes_the_sheets_and_survives_a_reload(sheets):
    expect(figure(sheets, "italy", "base")).to_have_text("60")
    group = sheets.locator(".worksheet-group > summary", has_text="Italy")
    group.press("Enter")
    sheets.keyboard.press("Tab")
    sheets.keyboard.press("4")
    expect(group).to_contain_text("Base 40")
    sheets.reload()
    expect(figure(sheets, "italy", "base")).to_have_text("40")
    sheets.locator("#sheet-italy").get_by_text("How it is worked out").click()
    expect(sheets.locator("#sheet-italy")).to_contain_text("+40 (4 × +10)")
    href = sheets.locator("#sheet-italy [data-output=base] a.cite").get_attribute("href")
    assert href == "../rules/gst/05-economics.html#5.11"


def test_a_wrong_entry_withholds_the_sheets_and_the_file(sheets):
    field(sheets, "italy_factories").fill("60")
    expect(sheets.locator("#sheet-italy")).to_be_hidden()
    expect(sheets.locator(".worksheet-group > summary", has_text="Italy")).to_contain_text("Needs")
    press(sheets, "Save to a file")
    expect(sheets.locator(".worksheet-status")).to_contain_text("Nothing was saved")


def test_a_loaded_file_saves_as_it_was_and_can_be_undone(sheets, edition):
    field(sheets, "italy_factories").fill("2")
    load(sheets, "sample.json", SAMPLE.read_bytes())
    expect(figure(sheets, "germany", "level")).to_have_text("191")
    with sheets.expect_download() as download:
        press(sheets, "Save to a file")
    assert edition.worksheet(download.value.path()) == edition.worksheet(SAMPLE)
    press(sheets, "Start again")
    expect(figure(sheets, "germany", "level")).to_have_text("86")
    press(sheets, "Undo")
    sheets.reload()
    expect(figure(sheets, "germany", "level")).to_have_text("191")


def test_a_file_loads_however_it_was_saved(sheets):
    for name, content in ENCODINGS.items():
        press(sheets, "Start again")
        expect(load(sheets, f"{name}.json", content)).to_contain_text("Loaded")
        expect(figure(sheets, "italy", "base")).to_have_text("40")


def test_a_bad_file_is_refused_and_changes_nothing(sheets):
    field(sheets, "italy_factories").fill("3")
    kept = sheets.evaluate("JSON.stringify(localStorage)")
    for name, (content, said) in BAD_FILES.items():
        expect(load(sheets, f"{name}.json", content)).to_contain_text(said)
        expect(sheets.locator("#table-transition-italy_factories")).to_have_value("3")
    assert sheets.evaluate("JSON.stringify(localStorage)") == kept


def test_damaged_storage_leaves_working_sheets(sheets):
    field(sheets, "italy_factories").fill("3")
    sheets.evaluate("localStorage.setItem(`rulebook-worksheet:${location.pathname}`, '{')")
    sheets.reload()
    expect(sheets.locator(".worksheet-status")).to_contain_text("could not be restored")
    expect(figure(sheets, "italy", "base")).to_have_text("60")


IN_BROWSER = """json => {
  const { tables, worksheet } = JSON.parse(document.querySelector(".worksheet script").textContent);
  return JSON.stringify(JSON.parse(json).map((given) => {
    try {
      return RulebookTables.fillIn(tables, worksheet, given).filled;
    } catch (error) {
      if (error instanceof RulebookTables.InputError) return error.message;
      throw error;
    }
  }));
}"""


def test_python_and_chromium_agree(sheets, edition):
    table, chance = edition.snapshot().catalogue.worksheet()["table"], random.Random(1940)
    trials = [random_answers(table, chance) for _ in range(40)]
    answers = json.loads(sheets.evaluate(IN_BROWSER, json.dumps(trials)))
    for given, answer in zip(trials, answers, strict=True):
        try:
            assert answer == edition.worksheet({"format": 1, "inputs": given})
        except InputError as error:
            assert answer == str(error)
    assert sum(isinstance(answer, dict) for answer in answers) > 30


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_sheet_is_one_printed_page_even_with_every_project_researched(sheets, edition, paper):
    names = [each["name"] for each in edition.snapshot().catalogue.worksheet()["table"]["inputs"]]
    inputs = {name: 9 for name in names if name.endswith("_steps")}
    load(sheets, "busy.json", json.dumps({"format": 1, "inputs": inputs}).encode())
    expect(sheets.locator("#sheet-germany")).to_contain_text("Moslem unrest")
    pages = re.findall(rb"/Type\s*/Page\b", sheets.pdf(format=paper))
    assert len(pages) == sheets.locator(".sheet").count()


def test_it_fits_a_phone_and_passes_axe(sheets):
    sheets.set_viewport_size({"width": 390, "height": 800})
    sheets.evaluate("document.querySelectorAll('.worksheet-group').forEach(d => d.open = true)")
    assert sheets.evaluate("document.documentElement.scrollWidth") <= 390
    results = Axe().run(sheets, context=".worksheet", options={"preload": False})
    assert results.violations_count == 0, results.generate_report()
