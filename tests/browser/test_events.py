"""An event from its form to its exports, and house rules from their form to a receipt."""

import csv
import re

from playwright.sync_api import expect

from tests.armybuilder.events.open_event import ILLEGAL, legal, with_total_edited
from tests.browser.checks import assert_usable
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.player import Player


def sign_up(page, name):
    page.goto("/accounts/signup/")
    page.locator("[name=username]").fill(name)
    for field in ("password1", "password2"):
        page.locator(f"[name={field}]").fill("pin markers and dice")
    press(page, "Create the account")
    return page


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).click()


def write_line(page, number, rule, what, **fields):
    line = page.get_by_role("group", name=f"Line {number}")
    line.get_by_label("Rule", exact=True).select_option(label=rule)
    for label, text in {"What": what, **fields}.items():
        line.get_by_label(label.title()).fill(text)
    expect(line.locator(".match p").first).to_be_visible()  # It moves the buttons down.


def create_event(page, name, *lines):
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Points").fill("1,000")
    for number, (rule, what, fields) in enumerate(lines, start=1):
        write_line(page, number, rule, what, **fields)
    page.get_by_label("Deadline").fill("2099-03-01T18:00")
    assert_usable(page)
    press(page, "Create the event")
    return page.get_by_label("Give players this link").input_value()


def rosz(page, name, roster, change=bytes):
    response = page.request.post("/api/v1/export/?to=rosz", data=roster)
    assert response.ok, response.text()
    return {
        "name": f"{name}.rosz",
        "mimeType": "application/zip",
        "buffer": change(response.body()),
    }


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("link", name=name, exact=True).click()
    return started.value.path()


def test_of_sixty_lists_exactly_the_seven_illegal_and_the_edited_one_are_flagged(new_page):
    page = sign_up(new_page(DESKTOP, timezone_id="Europe/London"), "organiser")
    page.goto("/events/new/?game=epic-40k")
    page.get_by_label("Game").select_option("bolt-action-3")
    expect(page.locator('#game-names [value="Armoured Platoon"]')).to_be_attached()
    link = create_event(
        page,
        "Spring Open",
        ("At most", "order dice", {"amount": "14"}),
        ("At most", "armoured platoon", {"amount": "1"}),
        ("Ban any name with", "flamethrowers", {}),
    )
    expect(page.locator(".terms")).to_contain_text("1 Mar 2099, 18:00 (Europe/London)")
    expect(page.locator(".house-lines")).to_contain_text("Flamethrower · Flamethrower Team")

    players = [f"Player {number:02}" for number in range(1, 61)]
    reasons = dict(zip(players[3::7], [*ILLEGAL, "The file states 90 pts"], strict=False))
    files = [
        rosz(page, name, ILLEGAL.get(reasons.get(name), legal(number)))
        for number, name in enumerate(players)
    ]
    edited = files[players.index(list(reasons)[-1])]
    edited["buffer"] = with_total_edited(edited["buffer"])
    page.get_by_label("Or add their files yourself").set_input_files(files)
    press(page, "Check the files")
    page.get_by_role("link", name="See the lists").click(timeout=180_000)

    expect(page.get_by_role("heading", name="60 lists, 8 flagged")).to_be_visible()
    flagged = page.locator("#entries tbody tr", has_text="Flagged")
    expect(flagged.locator("th")).to_have_text(list(reasons))
    expect(flagged.locator(".reasons")).to_contain_text(list(reasons.values()))
    expect(page.locator("#entries .chip.illegal")).to_have_count(7)
    assert_usable(page)

    guest = new_page(PHONE)
    guest.goto(link)
    expect(guest.locator("main")).not_to_contain_text("Player 01")

    page.get_by_role("link", name="Player 04").click()
    page.get_by_label("Note or waiver").fill("One die over, as agreed.")
    assert_usable(page)
    press(page, "Accept with this waiver")
    press(page, "Lock the event")
    guest.reload()
    expect(guest.get_by_role("button", name="Submit")).to_have_count(0)

    with download(page, "CSV").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["player"] for row in rows] == players
    assert [row["player"] for row in rows if row["flagged"] == "yes"] == list(reasons)[1:]
    assert (rows[3]["status"], rows[3]["note"]) == ("accepted", "One die over, as agreed.")
    press(page, "PDF")
    page.get_by_role("link", name="Download", exact=True).wait_for(timeout=180_000)  # It is a job.
    pdf = download(page, "Download").read_bytes()
    assert len(re.findall(rb"/Type ?/Page\b", pdf)) == 60
    guest.goto(rows[3]["receipt"])
    expect(guest.locator(".sheet")).to_contain_text("At most 14 Order dice")


def test_a_house_ruled_list_passes_where_its_rules_are_allowed_and_fails_elsewhere(new_page):
    club = sign_up(new_page(PHONE), "club")
    club.goto("/games/bolt-action-3/")
    club.get_by_role("link", name="Write house rules").click()
    club.get_by_label("Name", exact=True).fill("Club night")
    write_line(club, 1, "Price a unit", "Sniper Team", amount="40")
    club.get_by_role("button", name="More lines").click()
    write_line(club, 4, "Add a unit", "Dog Teem", amount="20", where="Anti-tank teem")
    press(club, "Save the house rules")
    expect(club.get_by_role("alert")).to_contain_text("Did you mean “Anti-tank team”")
    write_line(club, 2, "Add a unit", "Dog Team", where="Anti-tank team")
    assert_usable(club)
    press(club, "Save the house rules")
    rules = club.get_by_label("Share them by this link").input_value()
    assert_usable(club)
    club.get_by_role("link", name="Use in an event").click()
    allowing = create_event(club, "Club Cup")
    club.goto("/events/new/?game=bolt-action-3")
    barring = create_event(club, "Nationals")

    page = new_page(PHONE)
    player = Player(page).open_example("bolt-action-3")
    builder = player.url
    page.goto(rules)
    press(page, "Use these rules for it")
    expect(page.locator("#house-rules")).to_contain_text("Club night, version 1")

    for event, verdict in ((allowing, "Legal"), (barring, "Illegal")):
        page.goto(event)
        assert_usable(page)
        page.get_by_label("Your name").fill("Guest")
        press(page, "Submit")
        expect(page.locator(".sheet .chip")).to_have_text(verdict)
    expect(page.locator(".sheet")).to_contain_text("“Club night”, version 1, which Nationals does")

    page.goto(f"{builder}more/")
    page.get_by_role("link", name="Receipt").click()
    press(page, "Make a receipt")
    assert_usable(page)
    club.goto(page.url)
    expect(club.locator(".sheet")).to_contain_text("House rules: Club night, version 1")
    expect(club.get_by_role("img", name=f"QR code for {page.url}")).to_be_attached()


def test_a_guest_builds_against_an_event_and_submits_from_the_builder(new_page):
    organiser = sign_up(new_page(DESKTOP), "umpire")
    organiser.goto("/events/new/?game=bolt-action-3")
    write_line(organiser, 1, "Ban", "flamethrower")
    organiser.get_by_text("similar names are left out").click()
    organiser.get_by_label("Flamethrower Team").check()
    link = create_event(organiser, "Winter Open")
    expect(organiser.locator(".house-lines li")).to_have_text(
        ["No Flamethrower", "No Flamethrower Team"]
    )

    page = new_page(PHONE)
    page.goto(link)
    page.get_by_label("Faction").select_option(label="Soviet Union")
    press(page, "Start building")
    expect(page.locator("#total")).to_contain_text("/ 1,000 pts")
    Player(page).add("Rifle Squad")
    Player(page).to_list()
    page.get_by_role("link", name="Submit to the event").click()
    press(page, "Only check it")
    expect(page.locator(".sheet")).to_contain_text("Infantry squad; it needs at least 2")
    page.get_by_label("Your name").fill("Guest")
    press(page, "Submit")

    organiser.reload()
    organiser.get_by_role("link", name="Guest").click()
    organiser.get_by_label("Note or waiver").fill("Add a second squad.")
    press(organiser, "Send back")
    page.goto(link)
    expect(page.locator(".notice")).to_contain_text("Add a second squad.")
