"""The builder's journeys, on a phone and on a desktop."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.player import Player, with_a_squad


def test_controls_match_their_choices_and_show_what_they_add(page):
    player = with_a_squad(page)
    veteran, lmg = (
        page.get_by_role("radio", name="Veteran"),
        page.get_by_role("checkbox", name="LMG"),
    )
    expect(veteran).to_contain_text("+15 pts")
    expect(lmg).to_contain_text("+15 pts")

    player.press(veteran)
    player.press(lmg)
    player.sees(80, "Illegal")
    expect(page.get_by_role("radio", name="Regular")).not_to_be_checked()
    expect(page.locator(".unit-card .stat-line").first).to_contain_text("Morale10")

    player.press(page.get_by_role("link", name="80 pts", exact=True))
    expect(page.locator(".breakdown")).to_contain_text("5 × Rifleman65")


def test_fixes_make_an_empty_list_legal_and_the_rest_is_spent_on_what_fits(page):
    player = Player(page).start("bolt-action-3", "Germany", 85)
    player.to_verdict()
    player.press(player.button("Add Platoon Commander +30 pts"))
    player.press(player.button("Add 2 × Osttruppen Squad +50 pts"))
    player.sees(80, "Legal")

    player.press(page.get_by_role("link", name="What fits in my last 5 pts?"))
    player.press(player.button("Add SMG (NCO) to Osttruppen Squad #2 +4 pts"))
    player.sees(84, "Legal")
    expect(page.get_by_text("Nothing more fits.")).to_be_visible()


def test_the_picker_finds_weapons_and_rules_and_marks_what_would_not_fit(page):
    player = Player(page).start("bolt-action-3", "Germany", 55)
    player.press(page.get_by_role("link", name="Add a unit", exact=True))
    offers = page.locator("#offers .offer")

    page.get_by_label("Search units").fill("paranoia")
    expect(offers).to_have_count(1)
    expect(offers).to_contain_text("Brandenburger Special Forces Squad40 pts over the limit")
    page.get_by_label("Search units").fill("assault rifle mechanised")
    expect(offers.locator("b")).to_have_text(["Panzergrenadier Squad"])


def test_undo_redo_and_history_bring_versions_back(page):
    player = with_a_squad(page)
    player.set_amount("Rifleman", 8)
    player.press(player.button("Undo"))
    player.sees(50, "Illegal")
    expect(page.get_by_label("Number of Rifleman")).to_have_value("5")
    player.press(player.button("Redo"))
    player.sees(80, "Illegal")

    player.to_settings()
    player.press(page.get_by_role("link", name="History"))
    expect(page.get_by_text("Heer Infantry Squad: 8 × Rifleman")).to_be_visible()
    player.press(player.button("Restore version 1"))
    player.sees(0, "Illegal")


def test_units_are_named_reordered_and_moved_to_another_force(page):
    player = with_a_squad(page)
    player.add("Heer Grenadier Squad")
    page.get_by_label("Name", exact=True).fill("<b>Müller's</b>")
    page.get_by_label("Notes").fill("Holds the barn.")
    player.press(player.button("Save"))
    player.press(player.button("Move up"))
    assert player.units() == ["<b>Müller's</b>", "Heer Infantry Squad"]
    expect(page.locator("#detail-pane:focus-within")).to_have_count(1)
    expect(page.get_by_label("Notes")).to_have_value("Holds the barn.")

    player.to_list()
    player.press(page.get_by_role("link", name="Add a force"))
    player.press(page.locator("#force-offers button", has_text="Recce"))
    player.open("Müller")
    player.press(player.button("Move to Recce", exact=False))
    expect(page.locator(".force").last.locator(".unit")).to_contain_text("Müller")


def test_a_list_is_copied_found_deleted_restored_downloaded_and_brought_back(page, new_page):
    player = with_a_squad(page)
    player.to_settings()
    player.press(player.button("Copy list"))
    player.to_settings()
    player.press(player.button("Delete list"))
    rows = page.locator("#results .row b")
    expect(rows).to_have_text(["Kampfgruppe"])
    player.press(page.get_by_role("link", name="Deleted lists"))
    player.press(player.button("Restore"))

    page.goto("/lists/")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download all").click()
    page.get_by_label("Search my lists").fill("copy")
    expect(rows).to_have_text(["Kampfgruppe (copy)"])

    elsewhere = new_page()
    elsewhere.goto("/lists/open/")
    elsewhere.get_by_label("Roster file").set_input_files(download.value.path())
    elsewhere.get_by_role("button", name="Open").click()
    expect(elsewhere.locator("#results .cost")).to_have_text(["50 / 200 pts"] * 2)


def test_the_builder_works_without_scripts(new_page):
    page = new_page(java_script_enabled=False)
    player = with_a_squad(page)
    player.press(page.get_by_role("radio", name="Veteran"))
    player.press(player.button("One more Rifleman"))
    player.sees(78, "Illegal")
    player.set_amount("Rifleman", 10)
    player.press(player.button("Duplicate"))
    player.set_limit("1,000")
    player.to_verdict()
    player.press(player.button("Add Platoon Commander +30 pts"))
    player.sees(290, "Legal")


def test_the_builder_works_by_keyboard_alone(new_page):
    page = new_page(DESKTOP)
    player = Player(page).start("bolt-action-3", "Germany", 200)

    def use(name, key="Enter"):
        label = "document.activeElement.ariaLabel || document.activeElement.innerText.trim()"
        for _ in range(80):
            page.keyboard.press("Tab")
            if page.evaluate(label).startswith(name):
                page.keyboard.press(key)
                return
        raise AssertionError(f"Tab never reaches {name}")

    with page.expect_navigation():
        use("Add Infantry squad")
    with page.expect_navigation():
        use("Heer Infantry Squad")
    use("Regular", "ArrowDown")
    use("LMG", "Space")
    player.sees(80, "Illegal")
    page.keyboard.press("Control+z")
    player.sees(65, "Illegal")


def test_a_rule_opens_in_place_with_the_units_own_odds(page):
    player = Player(page).start("bolt-action-3", "Germany", 200)
    player.add("Waffen-SS Squad (Late War)")
    player.press(page.get_by_role("radio", name="Veteran"))
    page.get_by_role("link", name="Fanatics", exact=True).click()

    dialog = page.get_by_role("dialog")
    expect(dialog.locator(".chart")).to_contain_text("11/12")  # Morale 10.
    dialog.get_by_label("Men left").fill("1")
    dialog.get_by_label("Pins").fill("3")
    expect(dialog.locator(".chart")).to_contain_text("7/12")
    assert_usable(page)


def test_the_planner_shows_what_a_detachments_engineers_can_do(new_page):
    page = new_page(service_workers="block")
    player = Player(page).start("epic-40k", "Space Marines", 1000)
    if "/forces/" in page.url:
        player.press(page.locator("#force-offers button").first)
    player.add("Rhino")
    player.press(page.get_by_role("checkbox", name="Engineer"))
    player.to_list()
    player.press(page.get_by_role("link", name="Plan tasks"))

    page.get_by_role("spinbutton", name="smoke").fill("5")

    expect(page.get_by_role("status")).to_contain_text("2.5 of 2 Engineer points. Over by 0.5.")
    page.get_by_role("spinbutton", name="smoke").fill("1.5")
    expect(page.get_by_role("status")).to_contain_text("whole number")
    assert_usable(page)

    page.route("**/plan/**", lambda route: route.abort())
    page.get_by_role("spinbutton", name="smoke").fill("2")
    expect(page.get_by_role("alert")).to_contain_text("not been worked out")
    expect(page.get_by_role("status")).to_have_count(0)
    page.unroute("**/plan/**")
    player.to_list()
    player.press(page.get_by_role("link", name="Plan tasks"))
    expect(page.get_by_role("status")).to_contain_text("1 of 2 Engineer points")


def test_deeply_nested_community_data_can_be_built_with(page, imported):
    player = Player(page).start(imported("flames-of-war-4"), "Bagration: German", 100)
    player.add("Panther Tank Company")
    player.sees(77, "Legal")

    player.press(page.get_by_role("radio", name="2x Panther (7.5cm) +11 pts"))

    player.sees(88, "Legal")
    assert_usable(page)


def test_a_40k_list_is_fitted_out_and_made_legal_by_its_fixes(page, imported):
    player = Player(page).start(imported("wh40k-10e"), "Ultramarines", 1000)
    player.add("Terminator Squad")
    player.press(player.button("One more Terminator w/ Chain Fist"))
    expect(page.get_by_label("Number of Terminator w/ Power Fist")).to_have_value("3")
    player.sees(170, "Illegal")
    assert_usable(page)

    assert player.violations()[0].startswith("Detachment")
    player.to_verdict()
    for fix in ("Add Apothecary", "Add Warlord", "Choose Gladius"):
        player.press(player.button(fix, exact=False).first)
    player.sees(220, "Legal")


@pytest.mark.parametrize(("width", "panes"), [(PHONE, 1), (800, 2), (DESKTOP, 3)])
def test_the_same_address_has_one_two_or_three_panes(new_page, width, panes):
    page = with_a_squad(new_page(width)).page
    expect(page.locator(".pane").filter(visible=True)).to_have_count(panes)


@pytest.mark.parametrize(("width", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_every_page_is_usable(new_page, width, scheme):
    page = new_page(width, color_scheme=scheme)
    player = Player(page).open_example("bolt-action-3")
    player.open("Rifle Section")
    player.set_amount("Rifleman", 30)
    unit, builder = page.url, player.url
    picker = page.locator(".force-actions a").first.get_attribute("href")
    panes = ("", "check/", "more/", "forces/", "breakdown/", "fits/", "history/")
    game = "/games/flames-of-war-4/"
    rule = f"{game}rules/fow4.killing-warriors/"
    small = """[...document.querySelectorAll("button, .button, .row, .icon-button, select")]
        .filter((e) => e.offsetParent && e.offsetHeight < 36).map((e) => e.outerHTML)"""

    for url in (unit, picker, *(builder + pane for pane in panes), "/", "/lists/", "/lists/open/"):
        page.goto(url)
        assert_usable(page)
        assert page.evaluate(small) == []
    for url in (game, f"{game}rules/", rule):
        page.goto(url)
        assert_usable(page)
