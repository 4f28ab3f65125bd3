"""The worksheet page as a player uses it, from file://."""

import json
import random
import re

import pypdfium2
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from rulebook import InputError
from support import ROOT
from worksheet_support import BAD_FILES, ENCODINGS, SAMPLE, UNFINISHED, random_answers

KEY = "`rulebook-worksheet:${location.pathname}`"
# What the first release stored for a few answers, and the numbers that its page then showed.
STORED = json.loads((ROOT / "tests/data/worksheet-stored-format-1.json").read_bytes())
VALUES = "controls => controls.map((control) => control.value)"
NUMBERS = """() => Object.fromEntries([...document.querySelectorAll(".sheet")].map((sheet) => [
  sheet.id,
  [...sheet.querySelectorAll("[data-output] b")]
    .filter((figure) => /^[+-]?[0-9]+$/.test(figure.textContent))
    .map((figure) => `${figure.parentElement.dataset.output}=${figure.textContent}`).join(" "),
]))"""
ROOM_FOR_NUMBERS = """list => {
  const style = getComputedStyle(list), pen = document.createElement("canvas").getContext("2d");
  pen.font = `${style.fontSize} ${style.fontFamily}`;
  return parseFloat(style.paddingLeft) - pen.measureText("88. ").width;
}"""


@pytest.fixture
def empty(page, site):
    page.goto((site / "tables/worksheet.html").as_uri())
    return page


@pytest.fixture
def sheets(empty):
    """The page with the sample loaded. It says yes whenever it is asked."""
    empty.on("dialog", lambda dialog: dialog.accept())
    press(empty, "Load the sample")
    return empty


def group(page, title):
    return page.locator(".worksheet-group", has=page.locator("summary", has_text=title))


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
    page.locator(".worksheet button", has_text=text).click()


def test_it_starts_empty_and_gives_a_figure_once_its_answers_are_in(empty):
    answered = "input[type=text], select, :checked:is(input)"
    assert not any(empty.locator(f".worksheet :is({answered})").evaluate_all(VALUES))
    expect(empty.locator("#sheet-italy [data-output]")).to_have_count(0)
    expect(empty.locator(".worksheet-glance:not(:empty)")).to_have_count(0)
    expect(group(empty, "How the war began")).to_contain_text("5 to enter")
    empty.locator(".worksheet-progress a").click()
    expect(field(empty, "last_season")).to_be_focused()
    field(empty, "last_season").select_option("winter")
    expect(figure(empty, "war", "first_year")).to_have_count(0)
    field(empty, "last_year").fill("1938")
    expect(figure(empty, "war", "first_year")).to_have_text("1939")
    expect(group(empty, "How the war began")).to_contain_text("3 to enter")


def test_it_says_when_the_chosen_game_has_no_use_for_it(empty):
    mark = empty.locator("article .out-of-play", has_text="Enter how your game")
    empty.get_by_label("Which game am I playing?").select_option("classic")
    expect(mark).to_contain_text("Not in Classic")
    empty.get_by_label("Which game am I playing?").select_option("gs")
    expect(mark).to_have_count(0)


def test_no_and_none_are_answers_that_must_be_given(empty):
    enemies, war = field(empty, "italy_enemies"), group(empty, "How the war began")
    enemies.get_by_label("France").check()
    enemies.get_by_label("None").check()
    field(empty, "storm_over_asia").select_option("No")
    empty.reload()
    expect(field(empty, "italy_enemies").locator(":checked")).to_have_count(1)
    expect(war).to_contain_text("4 to enter")
    expect(figure(empty, "war", "usjt")).to_have_text("0")
    enemies.get_by_label("None").uncheck()
    expect(war).to_contain_text("5 to enter")


def test_one_button_sets_the_rest_of_a_group_to_nothing_but_never_to_the_sample(empty):
    field(empty, "germany_jets_steps").fill("7")
    group(empty, "Axis research").get_by_role("button", name="Set the rest").click()
    for name, value in {"jets": "7", "radar": "0", "armor": ""}.items():
        expect(field(empty, f"germany_{name}_steps")).to_have_value(value)
    expect(group(empty, "Axis research")).to_contain_text("1 to enter")


def test_the_sample_s_answers_are_marked_until_they_are_replaced_or_kept(sheets):
    expect(sheets.locator("#sheet-italy .sheet-caveat")).to_contain_text("from the sample game")
    field(sheets, "italy_factories").fill("6")
    sheets.reload()
    expect(group(sheets, "Italy")).to_contain_text("7 from the sample")
    for fold in sheets.locator(".worksheet-group").all():
        fold.evaluate("fold => fold.open = true")
        fold.get_by_role("button", name="ours too").click()
    expect(sheets.locator(".worksheet-progress")).to_contain_text("Everything is entered")
    expect(sheets.locator("#sheet-italy .sheet-caveat")).to_be_hidden()


def test_typing_changes_the_sheets_and_survives_a_reload(sheets):
    expect(figure(sheets, "italy", "base")).to_have_text("60")
    italy = group(sheets, "Italy").locator("summary")
    italy.press("Enter")
    sheets.keyboard.press("Tab")
    sheets.keyboard.press("4")
    expect(italy).to_contain_text("Base 40")
    sheets.reload()
    expect(figure(sheets, "italy", "base")).to_have_text("40")
    sheets.locator("#sheet-italy").get_by_text("How it is worked out").click()
    expect(sheets.locator("#sheet-italy")).to_contain_text("+40 (4 × +10)")
    href = sheets.locator("#sheet-italy [data-output=base] a.cite").get_attribute("href")
    assert href == "../rules/gst/05-economics.html#5.11"


def test_a_cleared_or_mistyped_field_gives_no_figure_even_after_a_reload(sheets):
    for typed in ["", "7,5", "1O", "60", "<b>3</b>"]:
        field(sheets, "germany_factories").fill("11")
        expect(figure(sheets, "germany", "base")).to_have_text("110")
        field(sheets, "germany_factories").fill(typed)
        expect(figure(sheets, "germany", "base")).to_have_count(0)
        sheets.reload()
        expect(field(sheets, "germany_factories")).to_have_value(typed)
        expect(figure(sheets, "germany", "base")).to_have_count(0)
        expect(sheets.locator("#sheet-germany")).to_contain_text("waiting for Germany: Military")
        expect(sheets.locator(".worksheet-error")).to_have_count(1 if typed else 0)
        expect(figure(sheets, "italy", "base")).to_have_text("60")


def test_a_minus_can_be_typed_into_a_field_that_holds_0(sheets):
    field(sheets, "germany_support").fill("0")
    field(sheets, "germany_support").press_sequentially("\N{MINUS SIGN}2")
    expect(figure(sheets, "germany", "brps").first).to_have_text("-15")


def test_an_error_names_the_power_and_leads_to_its_field(sheets):
    field(sheets, "italy_factories").fill("60")
    press(sheets, "Save to a file")
    expect(sheets.locator(".worksheet-status")).to_contain_text("Nothing was saved")
    sheets.reload()
    expect(group(sheets, "Italy")).to_contain_text("1 to correct")
    sheets.get_by_role("alert").get_by_role("link", name="Italy: Military factories").click()
    expect(sheets.locator("#table-transition-italy_factories")).to_be_focused()
    expect(sheets.locator("#table-transition-italy_factories")).to_be_in_viewport()


def test_answers_that_a_table_refuses_withhold_only_what_depends_on_them(sheets):
    field(sheets, "unfinished").get_by_label("Greece").check()
    error = sheets.locator(".worksheet-error")
    expect(error).to_contain_text("The war, Axis gains")
    expect(error.get_by_role("link", name="Aggressions: Of those")).to_be_visible()
    expect(figure(sheets, "germany", "base")).to_have_count(0)
    expect(figure(sheets, "war", "first_year")).to_have_text("1939")


def test_a_contradiction_is_a_warning_that_leads_to_its_field(sheets):
    field(sheets, "hungary_flags").select_option("axis-3")
    warning = sheets.locator(".worksheet-warning")
    expect(warning).to_contain_text("trade pacts worth 5 BRPs")
    expect(sheets.locator("#sheet-germany .sheet-caveat")).to_contain_text("1 warning")
    warning.get_by_role("link", name="Germany: Yearly BRPs").click()
    sheets.keyboard.press("Control+a")
    sheets.keyboard.press("5")
    expect(warning).to_have_count(0)


def test_a_hidden_field_keeps_its_entry_over_a_reload(sheets):
    for typed in ["37", "3x"]:
        field(sheets, "concession_level").fill(typed)
        field(sheets, "pact").select_option("No")
        sheets.reload()
        expect(field(sheets, "concession_level")).to_be_hidden()
        expect(sheets.locator(".worksheet-error")).to_have_count(0)
        field(sheets, "pact").select_option("Yes")
        expect(field(sheets, "concession_level")).to_have_value(typed)


@pytest.mark.parametrize("action", ["Start again", "Load the sample"])
def test_it_asks_before_replacing_a_game(empty, action):
    field(empty, "italy_factories").fill("3")
    asked = []
    empty.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    press(empty, action)
    assert len(asked) == 1
    expect(field(empty, "italy_factories")).to_have_value("3")


def test_a_game_comes_back_after_starting_again_and_again_and_a_reload(sheets):
    other = sheets.context.new_page()
    other.goto(sheets.url)
    field(sheets, "italy_factories").fill("3")
    field(sheets, "italy_air").fill("4x")
    sheets.get_by_role("button", name="Start again").dblclick()
    expect(sheets.get_by_role("button", name="Undo")).to_be_visible()
    for action in ["Load the sample", "Start again"]:
        press(sheets, action)
    expect(field(other, "italy_factories")).to_have_value("")
    other.reload()
    other.get_by_text("Earlier games (1)").click()
    press(other, "Bring back")
    for tab in (sheets, other):
        expect(field(tab, "italy_factories")).to_have_value("3")
        expect(field(tab, "italy_air")).to_have_value("4x")


def test_a_browser_that_stores_nothing_says_so_and_can_still_undo(sheets):
    sheets.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    field(sheets, "italy_factories").fill("3")
    expect(sheets.locator(".worksheet-status")).to_contain_text("will not keep your answers")
    press(sheets, "Start again")
    press(sheets, "Undo")
    expect(figure(sheets, "italy", "base")).to_have_text("30")


@pytest.mark.parametrize("file", [SAMPLE, UNFINISHED])
def test_a_loaded_file_saves_as_it_was_and_can_be_undone(sheets, edition, file):
    field(sheets, "italy_factories").fill("2")
    load(sheets, "game.json", file.read_bytes())
    with sheets.expect_download() as download:
        press(sheets, "Save to a file")
    assert edition.worksheet(download.value.path()) == edition.worksheet(file)
    load(sheets, "other.json", SAMPLE.read_bytes())
    expect(figure(sheets, "germany", "level")).to_have_text("191")
    sheets.get_by_text("Earlier games").click()
    sheets.get_by_role("button", name="Bring back").last.click()
    expect(figure(sheets, "italy", "base")).to_have_text("20")
    press(sheets, "Undo")
    sheets.reload()
    expect(figure(sheets, "germany", "level")).to_have_text("191")


def test_an_optional_question_waits_for_no_answer_and_changes_the_sheet(sheets):
    game = {"germany_armor": 8, "germany_armor_steps": 8}
    load(sheets, "game.json", json.dumps({"format": 1, "inputs": game}).encode())
    order = sheets.locator("[data-input=germany_armor_order] select")
    order.evaluate("select => select.closest('details').setAttribute('open', '')")
    order.select_option("")
    expect(figure(sheets, "germany", "armor_4_6")).to_have_text("2")
    expect(figure(sheets, "germany", "other_4_6")).to_have_text("6")
    expect(sheets.locator(".worksheet-progress")).not_to_contain_text("still to enter")
    step = sheets.get_by_text("Agree on which German armor")
    expect(step).to_have_count(1)
    order.select_option("units-held")
    expect(figure(sheets, "germany", "armor_4_6")).to_have_text("6")
    expect(step).to_have_count(0)


def in_aaf(numbers):
    """That release gave the air of France and Russia as squadrons, three to each AAF."""
    return numbers | {
        sheet: re.sub(r"squadrons=(\d+)", lambda n: f"aaf={int(n[1]) // 3}", numbers[sheet])
        for sheet in ("sheet-france", "sheet-russia")
    }


@pytest.mark.parametrize("key", [KEY, f"{KEY}.replace('.html', '')"])
def test_answers_stored_by_the_first_release_give_the_same_figures(empty, key):
    empty.evaluate(f"text => localStorage.setItem({key}, text)", STORED["stored"])
    empty.reload()
    assert empty.evaluate(NUMBERS) == in_aaf(STORED["numbers"])
    field(empty, "italy_factories").fill("4")  # as it was, but now stored in format 2
    empty.reload()
    assert empty.evaluate(NUMBERS) == in_aaf(STORED["numbers"])
    expect(group(empty, "Italy")).to_contain_text("7 from the sample")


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


@pytest.mark.parametrize("text", ["{", "null", '{"format": 2, "inputs": 3}', '{"format": 3}'])
def test_unreadable_storage_is_named_and_not_overwritten(empty, text):
    empty.evaluate(f"text => localStorage.setItem({KEY}, text)", text)
    empty.evaluate(f"text => localStorage.setItem({KEY} + ':earlier', text)", text)
    empty.reload()
    expect(empty.locator(".worksheet-status")).to_contain_text("could not be restored")
    press(empty, "Load the sample")
    expect(figure(empty, "italy", "base")).to_have_text("60")
    assert empty.evaluate(f"localStorage.getItem({KEY} + ':unreadable')") == text


IN_BROWSER = """json => {
  const { tables, worksheet } = JSON.parse(document.querySelector(".worksheet script").textContent);
  return JSON.stringify(JSON.parse(json).map((saved) => {
    const answers = RulebookTables.loadText(JSON.stringify(saved), worksheet.table);
    const { filled, errors } = RulebookTables.fillIn(tables, worksheet, answers);
    return errors[0]?.text ?? filled;
  }));
}"""


def test_python_and_chromium_agree(empty, edition):
    table, chance = edition.snapshot().catalogue.worksheet()["table"], random.Random(1940)
    trials = [{"format": 1 + n % 2, "inputs": random_answers(table, chance)} for n in range(40)]
    answers = json.loads(empty.evaluate(IN_BROWSER, json.dumps(trials)))
    for saved, answer in zip(trials, answers, strict=True):
        try:
            assert answer == edition.worksheet(saved)
        except InputError as error:
            assert answer == str(error).partition(" Check ")[0]
    assert sum(isinstance(answer, dict) for answer in answers) > 30


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_sheet_is_one_printed_page_even_with_every_project_researched(sheets, edition, paper):
    names = [each["name"] for each in edition.snapshot().catalogue.worksheet()["table"]["inputs"]]
    inputs = {name: 9 for name in names if name.endswith("_steps")}
    load(sheets, "busy.json", json.dumps({"format": 1, "inputs": inputs}).encode())
    expect(sheets.locator("#sheet-germany")).to_contain_text("Moslem unrest")
    pages = re.findall(rb"/Type\s*/Page\b", sheets.pdf(format=paper))
    assert len(pages) == sheets.locator(".sheet").count()


def test_paper_has_each_step_s_number_and_each_assumption_with_its_subject(sheets):
    field(sheets, "germany_radar_steps").fill("9")
    sheets.emulate_media(media="print")
    # Before Safari 18.4 and Firefox 143, no style can print what is in a closed fold.
    sheets.evaluate("document.querySelectorAll('.sheet details').forEach(d => d.remove())")
    pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(sheets.pdf())]
    assert "Radar (assumption). The modifier" in " ".join(pages[1].split())
    steps = sheets.locator("#manual-steps li").count()
    assert re.findall(r"(?m)^(\d+)\. ", pages[-1]) == [str(n + 1) for n in range(steps)]
    assert sheets.locator("#manual-steps ol").evaluate(ROOM_FOR_NUMBERS) > 0


@pytest.mark.parametrize("text", ["100%", "200%"])
def test_it_fits_a_phone(sheets, text):
    sheets.set_viewport_size({"width": 390, "height": 800})
    sheets.add_style_tag(content=f"html {{ font-size: {text} !important; }}")
    field(sheets, "italy_factories").fill("many" * 20)
    sheets.evaluate("document.querySelectorAll('.worksheet details').forEach(d => d.open = true)")
    assert sheets.evaluate("document.documentElement.scrollWidth") <= 390


def test_it_passes_axe(sheets):
    field(sheets, "italy_factories").fill("many")
    field(sheets, "italy_interests").fill("5")
    sheets.evaluate("document.querySelectorAll('.worksheet-group').forEach(d => d.open = true)")
    results = Axe().run(sheets, context=".worksheet", options={"preload": False})
    assert results.violations_count == 0, results.generate_report()
