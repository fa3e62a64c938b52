"""Lists and mappings of terms and combos, to weighted combos."""

from collections.abc import Mapping
from itertools import islice
from numbers import Real
from typing import Any

from handrank._kernel.combos import Combos
from handrank._kernel.masks import mask_of
from handrank.arguments import is_iterable
from handrank.cards.card import JOKER, Card, Cards, spelled, to_cards
from handrank.errors import CardError, PokerError, RangeError, with_location
from handrank.grammar import quoted
from handrank.ranges.charts import Chart
from handrank.ranges.holdem.classes import combo_name
from handrank.ranges.holdem.parse import combos_of_terms, parse_range, terms_in
from handrank.ranges.holdem.tokens import Term
from handrank.ranges.holdem.weights import as_weight, bad_weight, plain_items

_MAX_ITEMS = 100_000


def read_items(hands: Any) -> Combos:
    """As in text, the last weight wins."""
    items, values = items_and_weights(hands, _MAX_ITEMS)
    terms: list[Term] = []
    named: dict[str, int] = {}
    for place, item in enumerate(items):
        try:
            own = _terms_of(item, named)
            terms += own if values is None else _weighted(own, item, values[place])
        except PokerError as error:
            raise with_location(error, place_of_item(hands, place)) from None
    return combos_of_terms(terms, named)


def place_of_item(hands: Any, index: int) -> str:
    return hands.places[index] if isinstance(hands, Chart) else f"item {index}"


def items_and_weights(hands: Any, most: int) -> tuple[list[Any], list[Any] | None]:
    """The items of a list, or the hands and the weights of a mapping or a chart."""
    if isinstance(hands, Chart):
        return items_and_weights(hands.hands, most)[0], hands.weights
    weights = hands if isinstance(hands, Mapping) or is_labelled(hands) else None
    items = plain_items(hands if weights is None else weights.keys(), most + 1)
    if len(items) > most:
        raise RangeError(f"the range has more than {most:,} items, which is the limit")
    return items, None if weights is None else [value for _, value in islice(weights.items(), len(items))]


def is_labelled(column: Any) -> bool:
    """Whether it is a column of weights whose labels say whose each is, as a pandas Series can be."""
    if isinstance(column, Mapping) or len(getattr(column, "shape", ())) != 1 or not hasattr(column, "items"):
        return False
    label, value = next(iter(column.items()), (None, None))
    return isinstance(label, str) and not isinstance(value, str) and not is_iterable(value)


def read_combo(cards: Cards) -> int:
    pair = to_cards(cards)
    if len(pair) != 2 or pair[0] == pair[1] or JOKER in pair:
        raise RangeError(f"a combo is two different cards of the 52, as in 'AsKs', not {quoted(spelled(pair))}")
    return mask_of(pair)


def _terms_of(item: Any, named: dict[str, int]) -> list[Term]:
    if not isinstance(item, str):
        if not is_iterable(item):
            raise RangeError(f"expected a term such as 'AKs' or a pair of cards, not {quoted(item)}{_advice(item)}")
        return terms_in(combo_name(read_combo(item)), named)
    try:
        terms = terms_in(item, named)
    except RangeError as not_terms:
        try:
            return terms_in(combo_name(read_combo(item)), named)  # such as "As Kd"
        except (CardError, RangeError):
            raise not_terms from None
    if not terms:
        raise RangeError(f"expected a term such as 'AKs' or a pair of cards, not {quoted(item)}")
    if len(terms) > 1:
        parse_range(item)  # for its warnings about what stands between terms
    return terms


def _advice(item: object) -> str:
    if isinstance(item, Card):
        return "; put each combo's two cards in a list of their own"
    if isinstance(item, Real) and item == item:
        return "; for 1,326 weights use Range.from_weights"
    return ""


def _weighted(terms: list[Term], item: object, value: object) -> list[Term]:
    weight = as_weight(value)
    if weight is None:
        raise bad_weight(value, quoted(item))
    if any(term.weight != 1 for term in terms):
        raise RangeError(f"{quoted(item)} has a weight of its own, and the mapping gives it another; keep one")
    return [term._replace(weight=weight) for term in terms]
