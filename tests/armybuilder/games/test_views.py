import pytest

from armybuilder.games import odds_page
from rules.engine.model.data import OddsChoice, Rule
from tests.armybuilder.builder.tabs import Tab

pytestmark = pytest.mark.django_db
FLAMES = "/games/flames-of-war-4/rules/"


def found(client, **query):
    return [item.rule.key for item in client.get(FLAMES, query).context["rules"]]


def test_the_rule_index_is_searched_and_filtered(client):
    assert found(client, q="woodsmen") == ["fow4.mission-tactics"]
    assert found(client, tag="Finland") == ["fow4.book.grey-wolf", "fow4.book.rising-sun"]
    assert found(client, tag=["Finland", "Eastern Front"]) == ["fow4.book.grey-wolf"]
    assert len(found(client, status="retired")) == 3


def test_a_retired_rule_says_what_replaces_it(client):
    text = client.get(f"{FLAMES}fow4.mission-tactics/").text
    assert "Retired" in text and "Instead:" in text


def test_a_rules_page_lists_the_units_that_have_it(client):
    listed = client.get("/games/bolt-action-3/rules/ba3.skilled-riders/").context["units"]
    units = {faction: [name for name, _url in named] for faction, named in listed}
    assert units == {"Germany": ["Cossack Unit"], "Soviet Union": ["Cossack Squad"]}


def test_a_unit_that_no_force_fields_is_named_without_a_link(client):
    listed = client.get(f"{FLAMES}fow4.no-recovery/").context["units"]
    assert {pair for _faction, named in listed for pair in named} == {("Recovery Vehicle", "")}


def test_bad_odds_inputs_are_explained_on_the_page(client):
    response = client.get("/games/bolt-action-3/rules/ba3.shirkers/", {"pins": "many"})
    assert response.status_code == 400
    assert "pins" in response.context["odds_error"].lower()


def test_the_page_translates_a_calculators_words_and_not_a_packs(monkeypatch):
    monkeypatch.setattr(odds_page, "gettext", lambda message: f"<{message}>")
    rule = Rule("save", "Save", odds=OddsChoice("target_roll", {"labels": {"needs": "Armour"}}))

    context = odds_page.build_odds_context(rule, {"rolls": "2"})

    assert [each["label"] for each in context["inputs"]] == ["Armour", "<Rolls>"]
    assert context["outcomes"][0]["name"] == "<<Succeeds>: 0 of 2>"
    assert context["figures"] == [("<Chance per roll>", "50.0% (1/2)"), ("<Mean>", 1)]


def test_a_refused_input_leaves_the_others_as_they_were_chosen(client):
    response = client.get("/games/bolt-action-3/rules/ba3.shirkers/", {"pins": "99", "morale": "4"})
    assert 'name="morale" value="4"' in response.text


def test_a_unit_links_to_its_odds_with_its_own_values(client):
    tab = Tab.start(client)
    squad = tab.add("waffen-ss-squad")
    tab.edit("pick", part=squad, group="rating", key="veteran")
    assert "/rules/ba3.fanatics/?morale=10&amp;models=5" in tab.text(f"at/{squad}/")


def test_a_sample_figure_is_labelled_in_the_picker_on_the_unit_and_in_the_verdict(client):
    tab = Tab.start(client, "square-bashing-ww2")
    assert 'HQ Stand <span class="tag sample">' in tab.text(f"add/{tab.army.roster.forces[0].id}/")
    text = tab.text(f"at/{tab.add('hq-stand')}/")
    assert "No source gives some of these figures." in text
    assert "No source gives the figures for HQ Stand." in text


@pytest.mark.parametrize("url", ["/games/chess/", f"{FLAMES}nothing/", f"{FLAMES}%00/"])
def test_what_is_not_there_is_not_found(client, url):
    assert client.get(url).status_code == 404
