"""What a player must see stays in sight on a phone."""

from itertools import combinations

from playwright.sync_api import expect

from tests.browser.player import Player


def test_a_forms_first_error_is_in_sight_and_big_text_fits_the_header(new_page):
    page = new_page()
    page.set_viewport_size({"width": 360, "height": 400})
    player = Player(page).start("bolt-action-3", "Germany", "1.000")

    expect(page.get_by_role("alert")).to_be_in_viewport()
    expect(page.get_by_label("Points limit")).to_be_focused()

    page.get_by_label("Points limit").fill("1000")
    player.press(player.button("Start building"))
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    boxes = [page.locator(part).bounding_box() for part in (".bar h1", "#total", "#verdict")]

    assert all(box["width"] > 100 and box["x"] + box["width"] <= 360 for box in boxes)
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))


def overlap(one, other):
    return all(
        one[at] < other[at] + other[size] and other[at] < one[at] + one[size]
        for at, size in (("x", "width"), ("y", "height"))
    )
