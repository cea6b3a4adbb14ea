"""A card's stat tables as the builder shows them."""

from collections.abc import Callable

from armybuilder.builder.page import Context
from armybuilder.checking.cards import Card
from armybuilder.games.rule_links import link_rules, rule_names_of


def build_stat_tables(card: Card, rule_url: Callable[[str], str]) -> list[Context]:
    """Return the card's tables, with each stat as HTML in which mentions of rules are links."""
    names = rule_names_of(card.node.faction)
    return [
        {
            "name": table.name,
            "is_prose": table.is_prose,
            "rows": [
                {
                    "name": row.name,
                    "is_sample": row.is_sample,
                    "cells": [(h, link_rules(text, names, rule_url)) for h, text in row.cells],
                }
                for row in table.rows
            ],
        }
        for table in card.tables
    ]
