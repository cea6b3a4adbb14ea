import zipfile

from playwright.sync_api import expect

from tests.armybuilder.accounts.players import PASSWORD
from tests.browser.checks import assert_usable


def test_a_guest_signs_up_keeps_a_list_makes_a_token_and_leaves(page):
    name = f"leaver{page.viewport_size['width']}"
    page.goto("/games/epic-40k/")
    page.locator("[formaction$='/examples/0/']").click()
    page.wait_for_url("**/lists/*/")
    page.goto("/lists/")
    page.get_by_role("link", name="Sign in").first.click()
    assert_usable(page)
    page.get_by_role("link", name="Create an account").click()
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password, again").fill(PASSWORD)
    page.get_by_role("button", name="Create the account").click()
    expect(page.get_by_text("1 list from this browser is now in your account.")).to_be_visible()

    page.get_by_role("link", name="Account", exact=True).click()
    page.get_by_label("Name of a new token").fill("Club bot")
    page.get_by_role("button", name="Create a token").click()
    expect(page.locator(".secret")).to_be_in_viewport()
    assert_usable(page)
    bearer = {"Authorization": f"Bearer {page.locator('.secret').inner_text()}"}
    assert len(page.request.get("/api/v1/lists/", headers=bearer).json()["results"]) == 1
    with page.expect_download() as download:
        page.get_by_role("link", name="Download everything").click()
    assert "records/lists.armylist.json" in zipfile.ZipFile(download.value.path()).namelist()

    page.get_by_role("link", name="Delete your account").click()
    page.get_by_label("Your password").fill(PASSWORD)
    page.get_by_role("button", name="Delete my account for good").click()
    expect(page.get_by_text("Your account has been deleted.")).to_be_visible()
    assert page.request.get("/api/v1/lists/", headers=bearer).status == 401
