"""Count owned models with the steppers."""

from playwright.sync_api import expect

from tests.browser.checks import assert_usable


def test_quick_taps_all_count_and_one_that_was_not_saved_says_so(page):
    page.goto("/collection/bolt-action-3/britain/?q=rifle+section")
    more = page.get_by_role("button", name="One more Rifle Section", exact=True)
    count = page.get_by_label("Models of Rifle Section", exact=True)
    page.route("**/collection/**", lambda route: route.abort())
    more.click(click_count=7)
    expect(page.get_by_role("alert")).to_contain_text("have not been saved")
    assert_usable(page)

    page.unroute("**/collection/**")
    page.get_by_role("button", name="Retry").click()
    expect(page.get_by_role("alert")).to_be_hidden()

    page.reload()
    expect(count).to_have_value("7")
