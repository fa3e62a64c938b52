"""The order in which a report lists features."""

from collections.abc import Mapping

# The best first, each followed by its finer kinds.
_MADE = (
    *("nuts", "set", "top_set", "trips", "two_pair", "top_two_pair", "overpair"),
    *("top_pair", "top_pair_top_kicker", "top_pair_good_kicker", "top_pair_weak_kicker"),
    *("middle_pocket_pair", "second_pair", "weak_pair", "underpair", "ace_high"),
)


def in_reading_order(counts: Mapping[str, float]) -> dict[str, float]:
    """Made hands from the best down, then lows and draws as they were given, and last air."""
    order = [*_MADE, *(name for name in counts if name not in (*_MADE, "air")), "air"]
    return {name: counts[name] for name in order if name in counts}
