"""Range text to weighted combos."""

from handrank._kernel.combos import Combos
from handrank.errors import RangeError
from handrank.ranges.doubts import warn_of_other_readings
from handrank.ranges.terms import bits_of
from handrank.ranges.tokens import read_terms, refusal

MOST_CHARACTERS = 1_000_000


def parse_range(text: str) -> Combos:
    if len(text) > MOST_CHARACTERS:
        raise RangeError(f"the range is {len(text):,} characters long; the limit is 1 MB")
    terms = list(read_terms(text))
    named: dict[str, int] = {}
    for term in terms:
        if term.hands not in named:
            try:
                named[term.hands] = bits_of(term.hands)
            except RangeError as error:
                raise refusal(term.token, error.args[0]) from None

    by_weight: dict[float, int] = {}
    settled = 0
    for term in reversed(terms):  # the last weight wins
        if fresh := named[term.hands] & ~settled:
            by_weight[term.weight] = by_weight.get(term.weight, 0) | fresh
            settled |= fresh
    warn_of_other_readings(text, terms, named, by_weight)
    return Combos.numbered(2, by_weight.items())
