"""What a player does in the builder, at any width."""

import re

from playwright.sync_api import expect


class Player:
    def __init__(self, page):
        self.page = page

    def start(self, slug, faction, limit, name=""):
        page = self.page
        page.goto("/")
        page.locator(f'a[href="/games/{slug}/"]').click()
        expect(page.get_by_label("Faction")).to_be_visible()
        names = page.get_by_label("Faction").locator("option").all_inner_texts()
        page.get_by_label("Faction").select_option(label=next(n for n in names if faction in n))
        page.get_by_label("Points limit").fill(str(limit))
        page.get_by_label("List name").fill(name)
        self.press(page.get_by_role("button", name="Start building"))
        return self

    def open_example(self, slug):
        self.page.goto(f"/games/{slug}/")
        self.press(self.page.locator("button[formaction*=examples]").first)
        return self

    @property
    def url(self):
        return re.match(r".*/lists/[\w-]+/", self.page.url)[0]

    def settle(self):
        """Wait until every edit is saved, and any page that it leads to has loaded."""
        expect(self.page.locator("body[aria-busy]")).to_have_count(0)
        self.page.wait_for_load_state()

    def press(self, control):
        control.click()
        self.settle()

    def button(self, name, *, exact=True):
        return self.page.get_by_role("button", name=name, exact=exact)

    def to_list(self):
        if not self.page.locator("#list-pane").is_visible():
            self.press(self.page.get_by_label("Back to the list"))

    def add(self, name):
        self.to_list()
        self.press(self.page.get_by_role("link", name="Add a unit", exact=True).first)
        self.page.get_by_label("Search units").fill(name)
        named = re.compile(f"^{re.escape(name)}( Sample)?$")
        self.press(self.page.locator("#offers button b", has_text=named).last)

    def open(self, name):
        self.to_list()
        self.press(self.page.locator(".unit", has_text=name).first)

    def set_amount(self, name, amount):
        self.page.get_by_label(f"Number of {name}", exact=True).fill(str(amount))
        self.page.keyboard.press("Enter")
        self.settle()

    def to_settings(self):
        self.press(self.page.get_by_label("Print, share and settings"))

    def set_limit(self, limit):
        self.to_settings()
        self.page.get_by_label("Limit (").first.fill(str(limit))
        self.press(self.button("Save"))

    def to_verdict(self):
        self.press(self.page.locator("#verdict"))

    def sees(self, total, verdict):
        for selector, text in (("#total b", f"{total:,}"), ("#verdict", verdict)):
            expect(self.page.locator(selector)).to_have_text(text)
            expect(self.page.locator(selector)).to_be_in_viewport()

    def violations(self):
        return self.page.locator(".violations .message").all_text_contents()

    def units(self):
        return [name.strip() for name in self.page.locator(".unit b").all_text_contents()]

    def api_report(self):
        roster = self.page.request.get(f"{self.url}export.json").json()
        return self.page.request.post("/api/v1/check/", data=roster).json()


def with_a_squad(page):
    player = Player(page).start("bolt-action-3", "Germany", 200, "Kampfgruppe")
    player.add("Heer Infantry Squad")
    return player
