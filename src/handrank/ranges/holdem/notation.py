"""Reads and writes ranges of two-card hands. Where a combo is named twice, the last weight wins."""

from numbers import Real
from typing import Any

from handrank._kernel.combos import Combos
from handrank._kernel.masks import ComboSet
from handrank.arguments import is_iterable
from handrank.cards.card import Card
from handrank.errors import CardError, PokerError, RangeError, with_location
from handrank.grammar import quoted
from handrank.ranges.charts import lists_weights
from handrank.ranges.holdem.format import format_range
from handrank.ranges.holdem.terms import PLAIN_TERMS, combos_named
from handrank.ranges.holdem.tokens import Term, error_at, read_numbers, read_terms
from handrank.ranges.holdem.warnings import warn_of_other_readings
from handrank.ranges.holdem.weights import read_listed_weights
from handrank.ranges.items import as_weight, bad_weight, items_and_weights, location_of_item, read_combo
from handrank.ranges.notation import Notation, Reading
from handrank.ranges.text import combo_name
from handrank.rules.catalog import GAMES

_MAX_ITEMS = 100_000


class _HoldemNotation(Notation):
    example = "QQ+,AKs"
    max_characters = 1_000_000
    is_compact = True

    def fits(self, size: int) -> bool:
        return size == 2

    def read_text(self, text: str) -> Reading:
        if plain := _read_plain(text):
            return Reading(2, Combos.from_bitsets(2, [(1.0, plain)]))
        if lists_weights(text):
            return Reading(2, read_listed_weights(read_numbers(text)))
        named: dict[str, ComboSet] = {}
        return _combine(terms_in(text, named), named, text)

    def read_items(self, items: Any) -> Reading:
        hands, weights = items_and_weights(items, _MAX_ITEMS)
        terms: list[Term] = []
        named: dict[str, ComboSet] = {}
        for index, item in enumerate(hands):
            try:
                own = _terms_of_item(item, named)
                terms += own if weights is None else _weighted(own, item, weights[index])
            except PokerError as error:
                raise with_location(error, location_of_item(items, index)) from None
        return _combine(terms, named)

    def write(self, combos: Combos) -> str:
        return format_range(combos)


HOLDEM = _HoldemNotation(GAMES["holdem"])  # every game of two hole cards shares it


def _read_plain(text: str) -> ComboSet:
    """The combos of the commonest kind of range, plain terms between commas, and 0 for any other text."""
    combos = 0
    for term in text.lower().split(","):
        if not (own := PLAIN_TERMS.get(term.strip(" "))):
            return 0
        combos |= own
    return combos


def terms_in(text: str, named: dict[str, ComboSet]) -> list[Term]:
    """The terms of the text. The combos of each are added to `named`."""
    HOLDEM.check_length(text)
    terms = list(read_terms(text))
    for term in terms:
        if term.hands not in named:
            try:
                named[term.hands] = combos_named(term.hands)
            except RangeError as error:
                raise error_at(term.token, error.args[0]) from None
    return terms


def _combine(terms: list[Term], named: dict[str, ComboSet], text: str = "") -> Reading:
    """`text` is given if all of the terms come from one text."""
    by_weight: dict[float, ComboSet] = {}
    settled = 0
    for term in reversed(terms):
        if fresh := named[term.hands] & ~settled:
            by_weight[term.weight] = by_weight.get(term.weight, 0) | fresh
            settled |= fresh
    warn_of_other_readings(text, terms, named, by_weight)
    return Reading(2, Combos.from_bitsets(2, by_weight.items()))


def _terms_of_item(item: Any, named: dict[str, ComboSet]) -> list[Term]:
    if not isinstance(item, str):
        if not is_iterable(item):
            raise _bad_item(item)
        return terms_in(combo_name(read_combo(item, 2)), named)
    try:
        terms = terms_in(item, named)
    except RangeError as not_terms:
        try:
            return terms_in(combo_name(read_combo(item, 2)), named)  # such as "As Kd"
        except (CardError, RangeError):
            raise not_terms from None
    if not terms:
        raise _bad_item(item)
    if len(terms) > 1:
        HOLDEM.read_text(item)  # some warnings depend on the text between the terms
    return terms


def _bad_item(item: object) -> RangeError:
    cause = f"expected a term such as 'AKs' or a pair of cards, not {quoted(item)}"
    if isinstance(item, Card):
        cause += "; put each combo's two cards in a list of their own"
    elif isinstance(item, Real) and item == item:  # NaN is a missing hand, and not a weight
        cause += "; for 1,326 weights use Range.from_weights"
    return RangeError(cause)


def _weighted(terms: list[Term], item: object, value: object) -> list[Term]:
    weight = as_weight(value)
    if weight is None:
        raise bad_weight(value, quoted(item))
    if any(term.weight != 1 for term in terms):
        raise RangeError(f"{quoted(item)} has a weight of its own, and the mapping gives it another; keep one")
    return [term._replace(weight=weight) for term in terms]
