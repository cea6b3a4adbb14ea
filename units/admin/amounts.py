"""An entry's prices, minimum and maximum as plain fields of its form."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from rules.engine import model as structs
from rules.engine.model import FORCE, FORCE_LINK, ZERO, format_decimal
from units.admin.fields import decimal_field, sample_field
from units.admin.vocabulary import LAST_POSITION, EntryContext
from units.formats.packs.shorthand import cost_at_rating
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
    context: EntryContext, rows: Iterable[Entry], *, every_type: bool
) -> dict[str, Any]:
    """Return form class attributes: a field for each price, `sample`, and the `prices` mapping."""
    if not context.cost_types:
        return {}
    main = context.cost_types[0].key
    prices = [(main, rating) for rating in ("", *context.own_ratings)]
    prices += [(kind.key, "") for kind in context.cost_types if every_type and not kind.hidden]
    existing = ((cost.type, cost.rating) for row in rows for cost in row.costs.all() if cost.value)
    prices += [price for price in existing if every_type or price[0] == main]
    fields: dict[str, Any] = {"prices": {}}
    for kind, rating in dict.fromkeys(prices):
        name = f"price_{kind}_{rating}".rstrip("_")
        label = " ".join(context.names.get(key, key) for key in (rating, kind) if key)
        fields["prices"][name], fields[name] = (kind, rating), decimal_field(label)
    return fields | {"sample": sample_field()}


class AmountsForm(forms.ModelForm[Entry]):
    """Each page makes a subclass, with its `context` and the result of `build_price_fields`."""

    context: EntryContext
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
        self.target = self.context.target_of(self.instance)
        self._show_fallbacks()

    def _show_fallbacks(self) -> None:
        """Show in each empty price what is paid instead: a plain, shared or borrowed figure."""
        own, shared = _priced_struct_of(self.instance), _priced_struct_of(self.target)
        for name, (kind, rating) in self.prices.items():
            if rating:
                is_priced = own.costs or shared.costs
            else:
                is_priced = tuple(c for c in shared.costs if (c.type, c.rating) == (kind, ""))
            if name in self.fields and is_priced:
                paying = own if rating else shared
                paid = cost_at_rating(paying, kind, rating, self.context.system, shared)
                self.fields[name].widget.attrs["placeholder"] = format_decimal(paid.value)

    def clean(self) -> dict[str, Any] | None:
        for word in ("min", "max"):
            if word in self.changed_data and (self.cleaned_data.get(word) or 0) % 1:
                self.add_error(word, _("Enter a whole number."))
        return super().clean()

    @property
    def _filled_prices(self) -> set[PriceKey]:
        data = self.cleaned_data
        return {price for name, price in self.prices.items() if data.get(name) is not None}

    def has_unpaid_figure(self) -> bool:
        """Whether a plain figure was entered although every rating has one of its own."""
        typed = self._filled_prices
        plain = (
            kind
            for name, (kind, rating) in self.prices.items()
            if name in self.changed_data and not rating
        )
        ratings = self.context.own_ratings
        return bool(ratings) and any(
            all((kind, rating) in typed for rating in ("", *ratings)) for kind in plain
        )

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
        self._keep_empty_ratings_free()

    def _keep_empty_ratings_free(self) -> None:
        """Add a plain 0 where a first figure, for the default rating, would be paid by others."""
        usual, others = self.context.system.default_rating, {"", *self.context.own_ratings}
        typed = self._filled_prices
        priced = {kind for kind, _rating in self.costs}
        if self.target is not self.instance:
            priced |= {cost.type for cost in self.target.costs.all()}
        for kind in {kind for kind, rating in typed if rating and rating == usual} - priced:
            empty = {rating for rating in others if (kind, rating) not in typed}
            if "" in empty and len(empty) > 1:
                Cost(entry=self.instance, type=kind, value=ZERO, position=LAST_POSITION).save()


def _priced_struct_of(row: Entry) -> structs.Entry:
    costs = tuple(cost.to_struct() for cost in row.costs.all()) if row.pk else ()
    return structs.Entry(row.key, type=row.type, costs=costs)


def _save_or_delete(row: Cost | Limit, value: Decimal | None) -> None:
    if value is not None:
        row.value = value
        row.save()
    elif row.pk:
        row.delete()


def field_names_of(fields: dict[str, Any]) -> Sequence[str]:
    return [name for name in fields if name != "prices"]
