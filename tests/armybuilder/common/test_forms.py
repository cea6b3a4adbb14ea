from decimal import Decimal

import pytest
from django.forms import ValidationError

from armybuilder.common.forms import AmountField, parse_amount
from rules.errors import Refusal


@pytest.mark.parametrize(
    ("typed", "amount"),
    [
        *[(typed, "1000") for typed in ("1000", "1,000", "1 000", "1\u202f000", "1'000", "+1e3")],
        *[(typed, "7.5") for typed in ("7,5", "7.5", " 7,50 ")],
        *[(typed, "1000.5") for typed in ("1,000.5", "1.000,5", "1 000,5")],
        *[(typed, "1000000") for typed in ("1,000,000", "1.000.000", "10,00,000")],
        ("0.125", "0.125"),
        ("1.2500", "1.25"),
        ("1,0000", "10000"),
    ],
)
def test_an_amount_is_read_as_people_type_it(typed, amount):
    assert parse_amount(typed, "The limit") == Decimal(amount)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("1.000", "“1.000” can be read in two ways. Write 1000 or 1."),
        ("12.500", "“12.500” can be read in two ways. Write 12500 or 12.5."),
        ("1.125", "“1.125” can be read in two ways. Write 1125 or 1.1250."),
        *[
            (typed, f"The limit must be a number, 0 or more, not “{typed}”.")
            for typed in ("lots", "-5", "1.2.3", "NaN", "1e99", ",")
        ],
    ],
)
def test_an_unclear_amount_is_refused_with_the_cause(typed, message):
    with pytest.raises(Refusal) as refused:
        parse_amount(typed, "The limit")

    assert (refused.value.code, refused.value.message) == ("invalid_edit", message)


def test_an_amount_field_takes_a_sign_or_nothing_but_no_ambiguous_number():
    field = AmountField()

    assert [field.clean(typed) for typed in ("−1,000", "-7,5", "")] == [-1000, -7.5, None]
    with pytest.raises(ValidationError, match="two ways"):
        field.clean("-1.000")
