from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP


def test_the_api_docs_run_a_request_under_the_csp_with_no_other_host(new_page, site):
    page, asked = new_page(DESKTOP), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/api/v1/docs/")

    page.get_by_text("Price and check one roster").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()

    expect(page.locator(".live-responses-table")).to_contain_text('"verdict": "illegal"')
    assert [url for url in asked if not url.startswith((site.url, "data:", "blob:"))] == []
