"""What must hold of every page."""

from axe_playwright_python.sync_playwright import Axe


def assert_usable(page):
    """Nothing scrolls sideways, and axe-core finds no serious fault."""
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
    found = Axe().run(page).response["violations"]
    serious = [
        (fault["id"], [node["html"][:200] for node in fault["nodes"][:3]])
        for fault in found
        if fault["impact"] in ("serious", "critical")
    ]
    assert serious == [], page.url
