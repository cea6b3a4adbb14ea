"""An entry's prices, minimum and maximum as plain fields of its form."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from rules.engine.model import FORCE, FORCE_LINK
from units.admin.fields import decimal_field, sample_field
from units.admin.vocabulary import LAST_POSITION, EntryContext
from units.models import Cost, Entry, Limit

PriceKey = tuple[str, str]  # A cost type and a rating.


def is_simple(limit: Limit) -> bool:
    """Return whether a limit fits in its columns. Other limits are edited as the entry's logic."""
    return limit.type in ("min", "max") and limit.logic.keys() <= {"shared", "automatic"}


def _counted_field_of(entry: Entry) -> str:
    return "forces" if entry.type in (FORCE, FORCE_LINK) else "selections"


def size_limits_of(entry: Entry) -> dict[str, Limit]:
    """Return the limits on how many of the entry its parent may have, by "min" and "max"."""
    limits = reversed(entry.limits.all()) if entry.pk else ()
    own = ("parent", _counted_field_of(entry))
    return {
        limit.type: limit
        for limit in limits
        if is_simple(limit) and (limit.scope, limit.field) == own
    }


def build_price_fields(
    setting: EntryContext, rows: Iterable[Entry], *, every_type: bool
) -> dict[str, Any]:
    """Return form class attributes: a field for each price, `sample`, and the `prices` mapping."""
    if not setting.cost_types:
        return {}
    main = setting.cost_types[0].key
    prices = [(main, rating) for rating in ("", *setting.own_ratings)]
    prices += [(kind.key, "") for kind in setting.cost_types if every_type and not kind.hidden]
    existing = ((cost.type, cost.rating) for row in rows for cost in row.costs.all() if cost.value)
    prices += [price for price in existing if every_type or price[0] == main]
    fields: dict[str, Any] = {"prices": {}}
    for kind, rating in dict.fromkeys(prices):
        name = f"price_{kind}_{rating}".rstrip("_")
        label = " ".join(setting.names.get(key, key) for key in (rating, kind) if key)
        fields["prices"][name], fields[name] = (kind, rating), decimal_field(label)
    return fields | {"sample": sample_field()}


class AmountsForm(forms.ModelForm[Entry]):
    """Each page makes a subclass, with its `setting` and the result of `build_price_fields`."""

    setting: EntryContext
    prices: dict[str, PriceKey] = {}
    min = decimal_field(_("Minimum"), min_value=-1)
    max = decimal_field(_("Maximum"), min_value=-1)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        costs = self.instance.costs.all() if self.instance.pk else ()
        self.costs = {(cost.type, cost.rating): cost for cost in costs}
        self.sizes = size_limits_of(self.instance)
        self.initial.update({word: limit.value for word, limit in self.sizes.items()})
        for name, price in self.prices.items():
            if cost := self.costs.get(price):
                self.initial[name] = cost.value
                self.initial["sample"] = self.initial.get("sample") or cost.sample

    def save_amounts(self) -> None:
        entry, data = self.instance, self.cleaned_data
        for word in ("min", "max"):
            if word in self.changed_data:
                new = Limit(
                    entry=entry,
                    key=word,
                    type=word,
                    field=_counted_field_of(entry),
                    position=LAST_POSITION,
                )
                _save_or_delete(self.sizes.get(word, new), data[word])
        sample_changed = "sample" in self.changed_data
        for name, (kind, rating) in self.prices.items():
            if sample_changed or name in self.changed_data:
                new_cost = Cost(entry=entry, type=kind, rating=rating, position=LAST_POSITION)
                cost = self.costs.get((kind, rating), new_cost)
                cost.sample = sample_changed and data["sample"]
                _save_or_delete(cost, data[name])


def _save_or_delete(row: Cost | Limit, value: Decimal | None) -> None:
    if value is not None:
        row.value = value
        row.save()
    elif row.pk:
        row.delete()


def field_names_of(fields: dict[str, Any]) -> Sequence[str]:
    return [name for name in fields if name != "prices"]
