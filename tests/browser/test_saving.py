"""No edit is lost or made twice, whatever happens to the page or its connection."""

from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.player import Player, with_a_squad


def test_quick_taps_all_count_and_keep_focus_and_scroll(new_page):
    page = new_page(PHONE)
    player = with_a_squad(page)
    more = player.button("One more Rifleman")
    page.evaluate("scrollTo(0, 120)")
    more.click(click_count=5)
    player.settle()

    player.sees(100, "Illegal")
    expect(more).to_be_focused()
    assert page.evaluate("scrollY") == 120
    page.go_back()
    expect(page.locator(".unit")).to_contain_text("10 × Rifleman")


def test_notes_are_saved_at_a_pause_in_the_typing(new_page):
    player = with_a_squad(new_page())
    page, notes = player.page, player.page.get_by_label("Notes")
    with page.expect_response(page.url):
        notes.fill("Holds ")
    player.settle()

    expect(notes).to_have_value("Holds ")
    assert "Holds</textarea>" in page.request.get(page.url).text()


@pytest.mark.parametrize("last_request", ["arrives", "is lost"])
def test_what_is_typed_as_the_page_is_left_is_saved_once(new_page, last_request):
    player = with_a_squad(new_page())
    page = player.page
    if last_request == "is lost":
        page.evaluate("() => { navigator.sendBeacon = () => false; }")
    page.get_by_label("Notes").fill("Holds the barn")
    page.go_back()
    player.settle()

    player.open("Heer Infantry Squad")
    expect(page.get_by_label("Notes")).to_have_value("Holds the barn")
    player.press(player.button("Undo"))
    expect(page.get_by_label("Notes")).to_have_value("")


def test_a_closing_tab_sends_what_was_typed(new_page):
    player = with_a_squad(new_page(service_workers="block"))
    page = player.page
    page.clock.install()
    page.clock.pause_at(datetime.now() + timedelta(hours=1))
    page.get_by_label("Notes").fill("Holds the barn")
    with page.expect_response(page.url):
        page.evaluate("dispatchEvent(new Event('pagehide'))")

    assert "Holds the barn" in page.request.get(page.url).text()


def test_an_edit_whose_answer_was_lost_is_made_once_and_those_behind_it_follow(new_page):
    page = new_page(service_workers="block")
    player = with_a_squad(page)
    page.route("**/lists/**", lambda route: (route.fetch(), route.abort()))
    player.press(player.button("One more Rifleman"))
    player.press(player.button("One more Rifleman"))

    page.unroute("**/lists/**")
    player.press(player.button("Retry"))

    player.sees(70, "Illegal")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_stale_tab_is_refused_and_shown_the_current_list(new_page):
    first = with_a_squad(new_page())
    second = Player(first.page.context.new_page())
    second.page.goto(first.page.url)
    first.set_amount("Rifleman", 9)

    second.press(second.button("One more Rifleman"))

    expect(second.page.get_by_role("alert")).to_contain_text("changed somewhere else")
    second.sees(90, "Illegal")


def test_a_dropped_connection_says_so_and_the_edits_wait_for_a_retry(new_page):
    page = new_page(service_workers="block")
    player = with_a_squad(page)
    page.route("**/lists/**", lambda route: route.abort())
    player.press(player.button("One more Rifleman"))
    player.press(player.button("One more Rifleman"))
    expect(page.get_by_role("alert")).to_contain_text("not saved")

    page.unroute("**/lists/**")
    player.press(player.button("Retry"))

    player.sees(70, "Illegal")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_refused_edit_is_told_and_those_behind_it_are_still_made(new_page):
    page = new_page(service_workers="block")
    player = with_a_squad(page)
    page.route("**/lists/**", lambda route: route.abort())
    player.set_amount("Rifleman", "5o")
    player.press(player.button("One more Rifleman"))

    page.unroute("**/lists/**")
    player.press(player.button("Retry"))

    player.sees(60, "Illegal")
    expect(page.get_by_role("alert")).to_contain_text("not “5o”")


def test_an_edit_that_cannot_be_sent_may_be_discarded(new_page):
    page = new_page(service_workers="block")
    player = with_a_squad(page)
    page.route("**/lists/**", lambda route: route.abort())
    player.press(player.button("One more Rifleman"))
    page.unroute("**/lists/**")

    with page.expect_event("load"):
        player.button("Discard").click()
    player.press(page.get_by_role("checkbox", name="LMG"))

    player.sees(65, "Illegal")


def test_edits_made_offline_outlive_their_tab(new_page):
    page = new_page(service_workers="block")
    player = with_a_squad(page)
    address = page.url
    page.evaluate("() => { navigator.sendBeacon = () => false; }")
    page.route("**/lists/**", lambda route: route.abort())
    player.press(player.button("One more Rifleman"))
    player.press(player.button("One more Rifleman"))
    later = Player(page.context.new_page())
    page.close()

    later.page.goto(address.partition("at/")[0] + "play/")
    expect(later.page.get_by_text("Your last changes are not in this view")).to_be_visible()
    later.page.goto(address)
    later.sees(70, "Illegal")


def test_an_edit_survives_the_end_of_its_form(new_page):
    player = with_a_squad(new_page())
    player.page.context.clear_cookies(name="csrftoken")  # As signing in elsewhere replaces it.

    player.button("One more Rifleman").click()

    player.sees(60, "Illegal")


def test_a_download_and_a_copy_wait_for_unsent_edits(new_page):
    page = new_page(service_workers="block")
    player, waiting = with_a_squad(page), []
    player.to_settings()

    def rename_and_press(name, control):
        page.route(page.url, lambda route: waiting.append(route), times=1)
        page.get_by_label("List name").fill(name)
        control.click()
        while not waiting:
            page.wait_for_timeout(20)
        waiting.pop().continue_()

    with page.expect_download() as download:
        rename_and_press("First", page.get_by_role("link", name="JSON"))
    assert download.value.suggested_filename == "First.json"
    player.settle()
    rename_and_press("Second", player.button("Copy list"))
    expect(page.get_by_role("heading", level=1)).to_contain_text("Second (copy)")


def test_a_double_tap_acts_once_but_counts_on_a_stepper(new_page):
    page = new_page(service_workers="block")
    player, posts = Player(page), []
    page.on("request", lambda request: request.method == "POST" and posts.append(request))

    def tap_twice(control):
        control.evaluate("(control) => { control.click(); control.click(); }")

    page.goto("/games/bolt-action-3/")
    page.get_by_label("Faction").select_option("germany")
    with page.expect_navigation():
        tap_twice(player.button("Start building"))
    player.press(page.get_by_role("link", name="Add a unit", exact=True).first)
    with page.expect_navigation():
        tap_twice(page.locator("#offers button", has_text="Heer Infantry Squad").first)
    page.wait_for_load_state()
    tap_twice(player.button("One more Rifleman"))

    player.sees(70, "Illegal")
    assert len(posts) == 4


def test_discarding_one_tabs_edits_loses_none_of_anothers(new_page):
    first = with_a_squad(new_page(service_workers="block"))
    context = first.page.context
    second = Player(context.new_page())
    second.page.goto(first.page.url)
    context.route("**/lists/**", lambda route: route.abort())
    first.press(first.button("One more Rifleman"))
    second.press(second.page.get_by_role("checkbox", name="LMG"))
    context.unroute("**/lists/**")

    second.button("Discard").click()  # Its reload takes over the first tab's edit, and saves it.

    second.sees(60, "Illegal")
    first.sees(60, "Illegal")


def test_a_browser_that_cannot_queue_edits_posts_the_plain_form(new_page):
    page = new_page()
    page.add_init_script(  # As in Safari before 16.4.
        "FormData = class extends FormData { constructor(form) { super(form); } };"
    )
    player = with_a_squad(page)

    player.button("One more Rifleman").click()

    player.sees(60, "Illegal")
