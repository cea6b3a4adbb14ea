"""Speaks the conformance suite's protocol. It only translates; the builder's edits do the work."""

import json
import sys
import traceback
from decimal import Decimal
from pathlib import Path

from msgspec.structs import replace

from rules.engine.editing import operations
from rules.engine.editing.matching import group_id_of
from rules.engine.evaluation import display
from rules.engine.evaluation.availability import is_hidden, make_hypothetical
from rules.engine.evaluation.checks import evaluate
from rules.engine.evaluation.fixpoint import build_tree
from rules.engine.evaluation.scopes import slot_subset
from rules.engine.evaluation.tree import Kind, Node, force_options
from rules.engine.model import roster as rosters
from rules.engine.model.data import CATEGORY, GROUP, SLOT, format_decimal
from rules.engine.model.game import GameData
from rules.engine.model.options import Option
from units.formats.battlescribe.catalogues import read_catalogue
from units.formats.battlescribe.roster_writer import NO_CATEGORY, write_ros
from units.formats.files.text import decode
from units.formats.rosters.roster_files import read_roster_file


class Adapter:
    def setup(self, request):
        paths = [request["gameSystem"], *request["catalogues"]]
        files = [read_catalogue(decode(Path(path).read_bytes())) for path in paths]
        self.game = GameData.of([file.catalogue for file in files])
        self.roster = rosters.Roster(request["name"], limits=operations.default_limits(self.game))

    def add_force(self, request):
        parent_id, faction = request.get("parentId"), request["catalogueId"]
        parent = build_tree(self.game, self.roster).node(parent_id)
        options = force_options(parent, self.game.faction(faction))
        key = next(option.key for option in options if request["forceEntryId"] in option.ids)
        self.roster, new_id = operations.add_force(self.game, self.roster, faction, key, parent_id)
        return {"id": new_id}

    def select(self, request):
        parent = build_tree(self.game, self.roster).node(request["parentId"])
        wanted, choices = request["entryId"], list(parent.menu.choices())
        found = [o for o in choices if make_hypothetical(parent, o).composite_id == wanted]
        found += [option for option in choices if wanted in option.ids]
        self.roster, new_id = operations.add_selection(
            self.game, self.roster, parent.id, found[0].key
        )
        return {"id": new_id}

    def remove(self, request):
        """Lower a selection's count by one, or remove a force."""
        part = rosters.find_part(self.roster, request["id"])
        if isinstance(part, rosters.Selection):
            self.roster = rosters.set_count(self.roster, part.id, part.count - 1)
        else:
            self.roster = rosters.remove_part(self.roster, part.id)

    def duplicate(self, request):
        self.roster, new_id = rosters.duplicate_part(self.roster, request["id"])
        return {"id": new_id}

    def set_count(self, request):
        self.roster = rosters.set_count(self.roster, request["id"], request["count"])

    def set_cost_limit(self, request):
        limit = Decimal(request["value"])
        self.roster = rosters.set_limit(self.roster, request["costTypeId"], limit)

    def customize(self, request):
        part, category = (
            rosters.find_part(self.roster, request["id"]),
            request.get("categoryEntryId"),
        )
        old = slot_label(part, category) if category else part
        name, notes = request.get("customName", old.name), request.get("customNotes", old.notes)
        if category:
            others = [slot for slot in part.slots if slot.category != category]
            slots = (*others, rosters.SlotLabel(category, name, notes))
            self.roster = rosters.replace_part(self.roster, part.id, replace(part, slots=slots))
        else:
            self.roster = rosters.describe_part(self.roster, part.id, name=name, notes=notes)

    def save(self, request):
        Path(request["path"]).write_bytes(write_ros(evaluate(self.game, self.roster)))

    def load(self, request):
        upload = read_roster_file(Path(request["path"]).read_bytes())
        self.roster = rosters.ensure_ids(upload.match_to(self.game))

    def state(self, request):
        report = evaluate(self.game, self.roster)
        return {
            "name": self.roster.name,
            "gameSystemId": self.game.system.key,
            "gameSystemName": self.game.system.name,
            "forces": in_order(report.tree.root.forces, force_state),
            "costs": costs_state(self.game, report.costs),
            "costLimits": costs_state(self.game, self.roster.limits),
        }

    def errors(self, request):
        violations = evaluate(self.game, self.roster).violations
        return {"errors": [error for finding in violations for error in errors_of(finding)]}


def slot_label(force, category):
    labels = {label.category: label for label in force.slots}
    return labels.get(category, rosters.SlotLabel(category))


def in_order(nodes, state_of):
    return sorted(map(state_of, nodes), key=lambda state: state["name"].casefold())


def costs_state(game, costs):
    types = game.cost_types
    return [
        {
            "typeId": key,
            "name": types[key].name,
            "value": format_decimal(value),
            "hidden": types[key].hidden,
        }
        for key, value in costs.items()
    ]


def printed(item):
    return {"name": item.name, "page": item.page, "publicationId": item.book}


def shown(node, label):
    info, book = display.info_of(node), node.faction.book(node.option.text_of("book"))
    return {
        "name": display.name_of(node),
        "customName": label.name,
        "customNotes": label.notes,
        "hidden": is_hidden(node),
        "page": display.text_of(node, "page", node.option.text_of("page")),
        "publicationId": node.option.text_of("book"),
        "publicationName": book and book.name,
        "rules": [printed(rule) | {"description": rule.text} for rule in info.rules],
        "profiles": [
            printed(profile)
            | {
                "typeId": profile.type_key,
                "typeName": profile.type_name,
                "characteristics": [
                    {"name": stat.name, "typeId": stat.key, "value": stat.value}
                    for stat in profile.stats
                ],
            }
            for profile in info.profiles
        ],
    }


def force_state(node):
    slots = [
        shown(slot_subset(node, slot), slot_label(node.part, slot.key)) | {"entryId": slot.key}
        for slot in node.option.slots
    ]
    books = [book for index in node.faction.own for book in index.catalogue.books]
    return shown(node, node.part) | {
        "id": node.id,
        "entryId": node.option.entry.key,
        "catalogueId": node.faction.key,
        "catalogueName": node.faction.name,
        "selections": in_order(node.children, selection_state),
        "childForces": in_order(node.forces, force_state),
        "categories": [{"entryId": NO_CATEGORY, "name": "Uncategorised"}, *slots],
        "publications": [{"id": book.key, "name": book.name} for book in books],
        "availableEntryCount": sum(option.type != GROUP for option in node.menu.members),
    }


def category_state(node, key):
    state = {"entryId": key, "primary": key == node.primary}
    if entry := node.faction.target(SLOT, key):
        subset = Node(node.tree, Kind.SUBSET, Option(node.faction, entry, None, key=key), node)
        state |= shown(subset, rosters.SlotLabel(key))
    return state


def selection_state(node):
    return shown(node, node.part) | {
        "id": node.id,
        "entryId": node.composite_id,
        "entryGroupId": group_id_of(node.parent, node.option),
        "type": node.option.type,
        "number": node.number,
        "children": in_order(node.children, selection_state),
        "costs": costs_state(node.tree.game, node.tree.own_costs(node)),
        "categories": [category_state(node, key) for key in node.categories],
    }


def error(owner, entry_id, constraint_id):
    owner_type, owner_id = owner
    return {
        "ownerType": owner_type,
        "ownerEntryId": owner_id,
        "entryId": entry_id,
        "constraintId": constraint_id,
    }


def as_owner(node):
    return node.kind.name.lower(), node.option.entry.key if node.parent else ""


def owner_of(bound):
    node, constraint = bound.node, bound.constraint
    if bound.field == "forces":
        return "roster", ""
    if node.option.type == CATEGORY:
        return "category", node.option.key
    if node.option.type != GROUP and constraint.type == "max":
        return as_owner(node)
    if node.primary and constraint.scope == "parent" and node.parent.kind is Kind.FORCE:
        return "category", node.primary
    return as_owner(node.parent)


def errors_of(finding):
    if finding.code == "over_limit":
        yield error(("roster", ""), "costLimits", finding.cost_type)
    if finding.code == "not_available":
        yield error(as_owner(finding.place), finding.place.option.entry.key, "hidden")
    for bound in finding.bounds:
        sources = bound.node.option.sources
        declarer = next(s for s in sources if any(c is bound.constraint for c in s.constraints))
        yield error(owner_of(bound), declarer.key, bound.constraint.key)


def main():
    adapter = Adapter()
    for line in sys.stdin:
        request = json.loads(line)
        method = "".join(f"_{c.lower()}" if c.isupper() else c for c in request["op"])
        try:
            reply = getattr(adapter, method)(request) or {}
        except Exception:
            reply = {"error": traceback.format_exc()}
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main()
