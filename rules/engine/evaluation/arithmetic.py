"""The arithmetic of modifiers, which has a bounded result for any data."""

from decimal import Decimal

from rules.engine.model import MAX_MAGNITUDE


def calculate(value: Decimal, operation: str, operand: Decimal, repeats: int) -> Decimal:
    """Return a value after an operation, done `repeats` times. Dividing by 0 changes nothing."""
    match operation:
        case "set":
            value = operand
        case "increment":
            value += operand * repeats
        case "decrement":
            value -= operand * repeats
        case "multiply":
            value *= operand ** min(repeats, 64)
        case "divide" if operand:
            value = _round_quotient(value / operand ** min(repeats, 64))
        case "modulo" if operand:
            value %= operand
        case "power":
            for _ in range(min(repeats, 64)):
                value = _power(value, operand)
        case "floor":
            value = max(value, operand)
        case "ceil":
            value = min(value, operand)
    return max(-MAX_MAGNITUDE, min(value, MAX_MAGNITUDE))


def _power(base: Decimal, exponent: Decimal) -> Decimal:
    """Return a power, or the base itself where that has no value, as for 0 to the power -1."""
    if not base:
        return base if exponent else Decimal(1)
    if base < 0 and exponent % 1:
        return base
    sign = -1 if base < 0 and exponent % 2 else 1
    digits = abs(base).log10() * exponent
    if abs(digits) > MAX_MAGNITUDE.log10():
        return sign * MAX_MAGNITUDE if digits > 0 else Decimal(0)
    return _round_quotient(base**exponent)


def _round_quotient(value: Decimal) -> Decimal:
    """Round a quotient to six places, so that sums of prices stay exact."""
    return round(value, 6) if abs(value) < MAX_MAGNITUDE else value
