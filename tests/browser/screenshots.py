"""The README's pictures. `scripts/screenshots` runs this."""

import tempfile

from playwright.sync_api import sync_playwright

from tests.browser.conftest import find_chromium
from tests.browser.player import Player
from tests.sites import ROOT, Site

IMAGES = ROOT / "docs" / "images"


def take(browser, url, name, width, height, scheme):
    size = {"width": width, "height": height}
    page = browser.new_page(base_url=url, viewport=size, color_scheme=scheme)
    player = Player(page).start("bolt-action-3", "Germany", 250, "Kampfgruppe Nord")
    for unit in ("Platoon Commander", "Heer Infantry Squad", "Heer Grenadier Squad"):
        player.add(unit)
    player.set_amount("Rifleman", 10)
    player.set_amount("Panzerfaust", 2)
    player.press(page.get_by_role("checkbox", name="LMG"))
    player.press(page.get_by_role("checkbox", name="Anti-tank Grenades"))
    player.set_amount("SMG", 3)
    page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
    page.mouse.move(0, 0)
    if page.locator("#check-pane").is_visible():
        page.locator(".fix").first.wait_for()
    page.screenshot(path=IMAGES / f"{name}.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, Site(home) as site, sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=find_chromium())
        take(chromium, site.url, "desktop", 1280, 740, "light")
        take(chromium, site.url, "phone", 360, 740, "dark")
