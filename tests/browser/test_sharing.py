"""Share, print and play a list."""

import re
import socket

import pytest
from playwright.sync_api import expect

from tests.armybuilder.accounts.players import PASSWORD
from tests.armybuilder.printouts.raids import pages_of
from tests.browser.checks import assert_usable
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.player import Player
from tests.sites import Site

NAME = "Infantry with Stuarts"


@pytest.fixture(scope="module")
def second_server(site):
    server = Site(site.home, ARMYBUILDER_HOSTS="club.test")
    yield server
    server.stop()


@pytest.fixture
def club(second_server):
    """A server that a test may stop, and that also answers as club.test."""
    return second_server if second_server.process else second_server.start()


def example(page):
    return Player(page).open_example("bolt-action-3")


def follow(player, name):
    player.to_settings()
    player.press(player.page.get_by_role("link", name=name, exact=True))


def counter(page, name):
    return page.get_by_role("spinbutton", name=re.compile(name)).first


def kept_pages(page):
    return page.evaluate(
        """async () => {
            const copies = await (await caches.open("lists")).matchAll();
            return Promise.all(copies.map((copy) => copy.text()));
        }"""
    )


def wait_until_kept(page, *texts):
    """Until the device keeps one list for each of the texts, and no other."""
    for _ in range(200):
        kept = kept_pages(page)
        if len(kept) == len(texts) and all(text in "".join(kept) for text in texts):
            return
        page.wait_for_timeout(100)
    pytest.fail(f"{len(kept)} lists are kept, not {texts}")


def test_a_list_is_shared_copied_and_revoked(page, new_page):
    owner = example(page)
    follow(owner, "Share")
    owner.press(owner.button("Create a share link"))
    assert_usable(page)
    link = page.get_by_label("Share link").input_value()

    friend = Player(new_page(page.viewport_size["width"], color_scheme="dark"))
    friend.page.goto(link)
    friend.page.get_by_text("Stats and rules").nth(1).click()
    expect(friend.page.get_by_role("cell", name='24"').first).to_be_visible()
    assert_usable(friend.page)
    friend.press(friend.button("Copy to my lists"))
    expect(friend.page.locator("#verdict")).to_have_text("Legal")
    copy = friend.url
    assert copy != owner.url
    wait_until_kept(friend.page, link.split("/")[-2], copy.split("/")[-2])

    owner.press(owner.button("Revoke the link"))
    assert friend.page.goto(link).status == 404
    wait_until_kept(friend.page, copy.split("/")[-2])


def test_sharing_copying_and_counters_work_on_plain_http(new_page, club):
    page = new_page(base_url="http://club.test", proxy={"server": club.url})
    player = example(page)
    assert page.evaluate("isSecureContext") is False

    follow(player, "Share")
    player.press(player.button("Create a share link"))
    player.button("Copy link").click()
    expect(page.get_by_role("status")).to_have_text("Copied.")
    expect(page.get_by_role("img", name="QR code for http://club.test/s/")).to_be_visible()
    player.press(page.get_by_role("link", name="Open", exact=True))
    player.press(page.get_by_role("link", name="Play"))
    player.button("Open or fold all").click()
    player.button("Increase Pins", exact=False).first.click()
    page.reload()
    expect(counter(page, "Pins")).to_have_value("1")


def test_the_print_page_follows_its_switches_and_hands_them_to_the_pdf(page):
    player = example(page)
    follow(player, "Text")
    page.get_by_role("link", name="Markdown").click()
    expect(page.get_by_label("The list as text")).to_have_value(re.compile(f"^# {NAME}"))
    assert_usable(page)
    page.get_by_role("link", name=NAME).click()
    follow(player, "Print or PDF")
    assert len(pages_of(page.pdf(prefer_css_page_size=True))) == 1

    page.get_by_label("Form", exact=True).select_option("full")
    page.get_by_label("Points").uncheck()
    page.wait_for_url(re.compile("form=full.*points=0&notes"))
    expect(page.locator("#paper")).to_contain_text("Damage value")
    page.reload()
    expect(page.locator("#paper")).not_to_contain_text("1,000 pts")
    assert_usable(page)

    with page.context.expect_event("request", lambda request: "list.pdf" in request.url) as asked:
        player.button("PDF").click(no_wait_after=True)
    first = pages_of(page.request.get(asked.value.url).body())[0]
    assert "Damage value" in first and "pts" not in first


def test_counters_keep_their_bounds_survive_a_reload_and_an_edit_and_reset(page):
    player = example(page)
    follow(player, "Play")
    expect(page.get_by_text("Stubborn", exact=True)).to_be_hidden()
    player.button("Open or fold all").click()
    men = counter(page, r"Men left \(of \d+\)\s*, Rifle Section")
    player.button("Increase Men left, Rifle Section #1").click()
    player.button("Decrease Pins, Rifle Section #1").click()
    player.button("Decrease Men left, Rifle Section #1").click(click_count=3)
    counter(page, "Turn").fill("3.7")
    page.get_by_label("Destroyed").first.check()
    page.get_by_text("Stubborn", exact=True).click()
    expect(page.get_by_text("no penalty for pins")).to_be_visible()
    assert_usable(page)

    page.reload()
    expect(men).to_have_value("7")
    expect(page.locator("summary", has_text="Rifle Section #1")).to_contain_text("Men left 7/10")
    expect(counter(page, "Order dice")).to_have_value("11")  # One of twelve units is destroyed.
    expect(counter(page, r"Pins\s*, Rifle Section")).to_have_value("0")
    expect(page.get_by_label("Destroyed").first).to_be_checked()

    player.press(page.get_by_label("Back to the list"))
    player.open("Rifle Section")
    player.press(player.button("One fewer Rifleman"))
    follow(player, "Play")
    expect(men).to_have_value("6")

    player.button("New game").click()
    expect(men).to_have_value("9")
    player.button("Bring the last game back").click()
    expect(counter(page, "Turn")).to_have_value("4")


def test_a_warband_that_is_cut_down_to_nine_is_shown_as_skirmishers(new_page):
    page = new_page()
    page.goto("/games/warhammer-colonial/")
    player = Player(page)
    player.press(page.locator("button[formaction*=examples]").last)
    follow(player, "Play")
    page.get_by_role("button", name="Go to a unit").click()
    assert_usable(page)
    page.locator("#contents").get_by_role("link", name="Warriors").first.click()
    unit = page.locator(".sheet-unit:target")
    expect(unit).to_be_in_viewport()

    for models, formation in (("10", "Warband"), ("9", "Skirmish")):
        unit.get_by_role("spinbutton").fill(models)
        page.keyboard.press("Tab")
        expect(unit.get_by_role("cell", name=formation)).to_be_visible()
    expect(unit.get_by_role("cell", name="Warband")).to_have_count(0)
    expect(unit.get_by_text("No longer open: Warband.")).to_be_visible()
    unit.locator("summary:visible", has_text="Going to ground").click()
    unit.get_by_role("link", name="Work out the odds").click()
    expect(page.get_by_role("dialog")).to_contain_text("Inches you want to move")


@pytest.mark.parametrize("width", [PHONE, DESKTOP])
def test_a_list_opened_in_the_builder_is_played_offline_as_last_edited(new_page, club, width):
    page = new_page(width, base_url=club.url)
    player = example(page)
    builder = player.url
    player.to_settings()
    page.get_by_label("List name").fill("Night march")
    player.press(player.button("Save"))
    wait_until_kept(page, "Night march")

    club.stop()

    page.goto("/")
    assert_usable(page)
    page.get_by_role("link", name="Night march").click()
    player.button("Open or fold all").click()
    player.button("Increase Pins", exact=False).first.click()
    page.goto(builder)
    expect(page.get_by_text("You are offline.")).to_be_visible()
    expect(page.locator(".play-bar")).to_have_css("position", "sticky")
    expect(counter(page, "Pins")).to_have_value("1")
    page.get_by_text("Stubborn", exact=True).click()
    expect(page.get_by_text("no penalty for pins")).to_be_visible()

    club.start(port=club.port)

    player.press(page.get_by_role("link", name="Try again"))
    player.to_settings()
    player.press(player.button("Delete list"))
    wait_until_kept(page)


def test_on_a_connection_that_hangs_the_copy_opens_and_says_what_it_lacks(new_page, club):
    page = new_page(base_url=club.url)
    player = example(page)
    wait_until_kept(page, NAME)
    club.stop()
    # As when an edit is saved, and the signal goes before the copy follows it.
    page.locator("#builder").evaluate("(builder) => { builder.dataset.version = 2; }")
    wait_until_kept(page, 'id="outdated" class')

    with socket.create_server(("127.0.0.1", club.port)):  # It takes requests, and answers none.
        page.goto(player.url)

        expect(page.get_by_text("changed after this copy was made")).to_be_visible()


def test_a_kept_list_keeps_a_script_that_a_newer_version_has_moved(new_page, club):
    page = new_page(base_url=club.url)
    play = "/s/abc/play/"
    page.goto("/static/logo.svg")  # It has no scripts, so no service worker is installed yet.
    page.evaluate(
        """async (play) => {
            const put = async (cache, url, text, type) => (await caches.open(cache)).put(
                url, new Response(text, { headers: { "Content-Type": type } }));
            await put("files-old", "/static/moved.js", "document.title = 'Ran'", "text/javascript");
            await put("lists", play, '<script src="/static/moved.js"></script>', "text/html");
        }""",
        play,
    )
    example(page)
    wait_until_kept(page, "moved.js", NAME)
    assert page.evaluate("caches.has('files-old')") is False

    club.stop()

    page.goto(play)
    expect(page).to_have_title("Ran")


def test_signing_out_takes_an_accounts_lists_off_the_device(new_page):
    page = new_page()
    page.goto("/accounts/signup/")
    page.get_by_label("Username").fill("borrower")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password, again").fill(PASSWORD)
    Player(page).press(page.get_by_role("button", name="Create the account"))
    player = example(page)
    wait_until_kept(page, NAME)

    page.goto("/accounts/")
    player.press(player.button("Sign out"))

    wait_until_kept(page)


def test_the_browser_finds_nothing_against_installing_the_site(new_page):
    page = new_page()
    page.goto("/")
    session = page.context.new_cdp_session(page)

    faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]

    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    assert '"standalone"' in session.send("Page.getAppManifest")["data"]
