"""The unit of work, for choosing a method and cutting it into chunks.

It is about a nanosecond of one core. Costs are counts and never clocks, so that the same call takes the same path
on every machine.
"""

SECOND = 10**9
HOUR = 3600 * SECOND


def in_words(cost: float) -> str:
    """'about 3 hours'."""
    units = [("years", 8766 * HOUR), ("days", 24 * HOUR), ("hours", HOUR), ("minutes", 60 * SECOND)]
    name, size = next((unit for unit in units if cost >= 2 * unit[1]), ("seconds", SECOND))
    return f"about {float(f'{cost / size:.2g}'):,.0f} {name}" if cost < 10**6 * size else f"over a million {name}"
