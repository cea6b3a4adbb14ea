"""A player builds one 2,000-point 40k list in Chromium, on a server that has just started."""

import os
import re
import shutil
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from statistics import median, quantiles

from playwright.sync_api import Locator, Page, expect, sync_playwright

from benchmarks.measuring import BIGGEST, Result, against_parsing, beside_first_release
from benchmarks.versions import SLUG, Version, install_first_release, install_this_version

FACTION = "Imperium - Adeptus Astartes - Space Marines"
# Each unit, and what is typed to find it. The others are found by scrolling.
UNITS = {
    "Captain in Terminator Armour": "captain in t",
    "Intercessor Squad": "",
    "Assault Intercessor Squad": "assault int",
    "Librarian": "",
    "Hellblaster Squad": "hellbl",
    "Terminator Squad": "",
    "Redemptor Dreadnought": "redemp",
    "Scout Squad": "",
    "Eradicator Squad": "eradic",
    "Lieutenant": "",
    "Gladiator Lancer": "gladiator",
    "Inceptor Squad": "",
    "Bladeguard Veteran Squad": "bladeg",
    "Impulsor": "",
    "Repulsor Executioner": "repulsor",
    "Land Raider": "",
}
OPTIONS_PER_UNIT = 2
FIXES = 3
KEY_MS = 200  # Between keystrokes.
PAUSE_MS = 1100  # After each unit. The player never waits for what loads in the background.
GLANCE_MS = 350  # After each other step.
PATIENCE_MS = 90_000
# Notes when the player last acted, and when the page last changed, apart from the fixes arriving.
STOPWATCH = """
for (const type of ["click", "input"]) addEventListener(type, () => (sessionStorage.acted = Date.now()), true);
const isShown = ({ target }) => !(target.closest ? target : target.parentNode)?.closest?.("#check-pane");
new MutationObserver((changes) => changes.some(isShown) && (sessionStorage.drawn = Date.now()))
  .observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ["aria-busy", "data-marked", "class"] });
"""  # noqa: E501


@dataclass
class Session:
    cpu_seconds: float = 0
    requests: list[tuple[str, float]] = field(default_factory=list)
    waits: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))

    @property
    def all_waits(self) -> list[float]:
        """The waits for taps, pickers and searches, once a picker has loaded the faction."""
        return [*self.waits["tap"], *self.waits["picker"][1:], *self.waits["search"]]

    def describe_requests(self) -> str:
        seconds, counts = Counter[str](), Counter(name for name, _ in self.requests)
        for name, each in self.requests:
            seconds[name] += each
        dearest = ", ".join(f"{counts[n]} {n} {s:.2f} s" for n, s in seconds.most_common(8))
        requests = f"{len(self.requests)} requests in {sum(seconds.values()):.1f} s"
        return f"{len(self.waits['tap'])} taps and {requests}: {dearest}"


class _Player:
    def __init__(self, page: Page, session: Session) -> None:
        self.page, self.session = page, session
        self.searches: set[object] = set()  # Those in flight.
        page.on("request", lambda each: "/offers/" in each.url and self.searches.add(each))
        page.on("requestfinished", self.searches.discard)
        page.on("requestfailed", self.searches.discard)

    @contextmanager
    def _waiting_for(self, kind: str) -> Iterator[None]:
        """Record the time from the last press or key in the block until its result is drawn."""
        page = self.page
        yield
        expect(page.locator("body[aria-busy]")).to_have_count(0, timeout=PATIENCE_MS)
        page.wait_for_load_state()
        page.wait_for_timeout(GLANCE_MS)
        while kind in ("picker", "search") and self.searches:
            page.wait_for_timeout(GLANCE_MS)
        waited = page.evaluate("sessionStorage.drawn - sessionStorage.acted")
        self.session.waits[kind].append(max(0, waited) / 1000)

    def press(self, control: Locator, kind: str = "tap") -> None:
        with self._waiting_for(kind):
            control.click()

    def start(self) -> None:
        self.page.goto(f"/games/{SLUG}/")
        self.page.get_by_label("Faction").select_option(label=FACTION)
        self.page.get_by_label("Points limit").fill("2000")
        self.press(self.page.get_by_role("button", name="Start building"), "start")
        if (force := self.page.locator("#force-offers button", has_text="Army Roster")).count():
            self.press(force.first, "start")

    def add(self, name: str, typed: str) -> None:
        page = self.page
        with self._waiting_for("picker"):
            page.get_by_role("link", name="Add a unit", exact=True).first.click()
            page.locator("#offers[data-marked]").wait_for()
        if typed:
            with self._waiting_for("search"):
                page.get_by_label("Search units").press_sequentially(typed, delay=KEY_MS)
        self.press(page.locator("#offers button b", has_text=re.compile(f"^{name}$")).first)
        untaken = "#detail-pane :is([aria-checked=false], [aria-label^='One more']):visible"
        for _ in range(OPTIONS_PER_UNIT):
            if page.locator(untaken).count():
                self.press(page.locator(untaken).last)
        page.wait_for_timeout(PAUSE_MS)

    def finish(self) -> None:
        """Take some fixes, see what else fits, print the list and leave."""
        page = self.page
        for _ in range(FIXES):
            page.locator("#show-fixes[aria-disabled]").wait_for(state="detached")  # On their way.
            if page.locator("#show-fixes:visible").count():
                self.press(page.locator("#show-fixes"), "page")
            self.press(page.locator(".violations .fix").first)
        page.goto(re.sub(r"(/lists/[\w-]+/).*", r"\1fits/", page.url))
        self.press(page.get_by_label("Print, share and settings"), "page")
        self.press(page.get_by_role("link", name="Print or PDF"), "page")
        # Without a screen, Chromium neither shows nor saves a PDF, so it is fetched directly.
        assert page.request.get(page.url.replace("/print/", "/list.pdf")).ok
        page.goto("/")
        page.wait_for_timeout(3 * PAUSE_MS)


def play(version: Version) -> Session:
    session = Session()
    chromium = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    with version.serve() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1280, "height": 800}, base_url=server.url)
        page.set_default_timeout(PATIENCE_MS)
        page.add_init_script(STOPWATCH)
        player, started = _Player(page, session), server.wait_until_idle()
        player.start()
        for name, typed in UNITS.items():
            player.add(name, typed)
        player.finish()
        session.cpu_seconds = server.wait_until_idle() - started
        session.requests = server.read_requests()
    return session


def _percentile_95(waits: list[float]) -> float:
    return quantiles(waits, n=20, method="inclusive")[-1]


def _compare_waits(now: Session, then: Session) -> str:
    figures = {
        "95%": lambda each: _percentile_95(each.all_waits),
        "median": lambda each: median(each.all_waits),
        "median tap": lambda each: median(each.waits["tap"]),
        "median picker": lambda each: median(each.waits["picker"]),
        "median search": lambda each: median(each.waits["search"]),
        "first picker": lambda each: each.waits["picker"][0],
    }
    return "".join(
        f"; {name} {read(now) * 1000:.0f} ms (was {read(then) * 1000:.0f})"
        for name, read in figures.items()
    )


def measure() -> Iterator[Result]:
    now, then = play(install_this_version()), play(install_first_release())
    more = f". Now {now.describe_requests()}. Then {then.describe_requests()}"
    yield beside_first_release(
        "A session's server CPU", now.cpu_seconds, then.cpu_seconds, 0.1, more
    )
    slow = _percentile_95(now.all_waits)
    yield against_parsing("… 95% of its waits", slow, BIGGEST, 1 / 5, _compare_waits(now, then))
