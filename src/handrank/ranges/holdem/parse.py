"""Range text to weighted combos."""

from handrank._kernel.combos import Combos
from handrank.errors import RangeError
from handrank.ranges.holdem.terms import bits_of
from handrank.ranges.holdem.tokens import Term, read_numbers, read_terms, refusal
from handrank.ranges.holdem.weights import read_weights
from handrank.ranges.warnings import warn_of_other_readings

MAX_CHARACTERS = 1_000_000


def parse_range(text: str) -> Combos:
    if numbers := read_numbers(text):
        return read_weights(numbers)
    named: dict[str, int] = {}
    return combos_of_terms(terms_in(text, named), named, text)


def check_length(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise RangeError(f"the range is {len(text):,} characters long; the limit is 1 MB")


def terms_in(text: str, named: dict[str, int]) -> list[Term]:
    """`named` gains the combos of each term, as bits."""
    check_length(text)
    terms = list(read_terms(text))
    for term in terms:
        if term.hands not in named:
            try:
                named[term.hands] = bits_of(term.hands)
            except RangeError as error:
                raise refusal(term.token, error.args[0]) from None
    return terms


def combos_of_terms(terms: list[Term], named: dict[str, int], text: str = "") -> Combos:
    """`text` is where the terms were read, if that was one place."""
    by_weight: dict[float, int] = {}
    settled = 0
    for term in reversed(terms):  # the last weight wins
        if fresh := named[term.hands] & ~settled:
            by_weight[term.weight] = by_weight.get(term.weight, 0) | fresh
            settled |= fresh
    warn_of_other_readings(text, terms, named, by_weight)
    return Combos.numbered(2, by_weight.items())
