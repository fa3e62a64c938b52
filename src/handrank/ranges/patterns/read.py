"""Pattern text, and lists and mappings of terms and combos, to weighted hands."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from handrank._kernel.combos import Combos
from handrank._kernel.masks import mask_of
from handrank.arguments import is_iterable
from handrank.cards.card import JOKER, Cards, spelled, to_cards
from handrank.errors import PokerError, RangeError, placed
from handrank.grammar import counted, quoted
from handrank.ranges.doubts import warn
from handrank.ranges.items import items_and_weights
from handrank.ranges.patterns import limits
from handrank.ranges.patterns.join import joined
from handrank.ranges.patterns.limits import Work, check_sets
from handrank.ranges.patterns.match import matching
from handrank.ranges.patterns.sets import Sets, both, either, every_hand, sets_in, without
from handrank.ranges.patterns.syntax import Choice, Groups, Node, Parser, Pattern, Share
from handrank.ranges.patterns.whole_hands import end_of_whole_hands, read_hand, read_whole_hands
from handrank.ranges.patterns.write import text_of_terms
from handrank.ranges.patterns_order import best_hands
from handrank.ranges.tokens import place_in
from handrank.ranges.weights import as_weight, bad_weight
from handrank.rules.game import Game

_BETWEEN_LINES = re.compile(
    r"(?<=[^\s,:!@(\[{|])([ \t\r]{0,80})\n(?=\s{0,200}(?!\$(?i:ds|ss|rb|np|op|tp|nt))[^\s,:!@)\]}|])"
)
_MOST_WARNINGS = 3


class Reading(NamedTuple):
    size: int
    hands: Combos | Sets
    text: str | None = None  # that says the same, if it is at hand


def read_text(text: str, game: Game) -> Reading:
    if len(text) > limits.MOST_CHARACTERS:
        raise RangeError(f"the range is {len(text):,} characters long; the limit is {limits.MOST_CHARACTERS:,}")
    if not text.strip():
        return Reading(min(game.hole, limits.MOST_CARDS), ())
    if text.strip().lower() in ("random", "any"):  # as in hold'em; in a pattern its letters would be variables
        text = "*" * min(game.hole, limits.MOST_CARDS)
    if "\n" in text:
        text = _BETWEEN_LINES.sub(",\\1\n", text)
    if (combos := read_whole_hands(text)) and fits(combos.size, game):
        return Reading(combos.size, combos)
    size, sets = _read_pattern(text, game, Work())
    return Reading(size, sets, "".join(text.split()))


def read_items(hands: Any, game: Game) -> Reading:
    """As in text, a combo named twice keeps the larger weight."""
    items, values = items_and_weights(hands, limits.MOST_LISTED)
    size, work = game.hole if game.board else 0, Work()
    listed: dict[int, float] = {}
    sets: Sets = ()
    texts = []
    for place, item in enumerate(items):
        try:
            weight = 1.0 if values is None else as_weight(values[place])
            if weight is None:
                raise bad_weight(values and values[place], quoted(item))
            if isinstance(item, str) and not fits((mask := read_hand(item)).bit_count(), game):
                if values is not None and "@" in item:
                    raise RangeError(
                        f"{quoted(item)} has a weight of its own, and the mapping gives it another; keep one"
                    )
                cards, own = _read_pattern(item, game, work)
                if cards == (size or cards):
                    work.spend_on_sets(4 * len(sets + own), cards)
                    sets = either([*sets, *((weight * part, bits) for part, bits in own)])
                    check_sets(len(sets), cards)
                    texts.append((item, weight))
            else:
                mask = mask if isinstance(item, str) else _read_listed(item, size)
                cards, listed[mask] = mask.bit_count(), max(weight, listed.get(mask, 0))
            if cards != (size := size or cards) or not fits(size, game):
                expected = f"{counted(size, 'card')}, like the rest" if cards != size else f"a hand for {game.name}"
                raise RangeError(f"expected {expected}, not {quoted(item)}")
        except PokerError as error:
            raise placed(error, f"item {place}") from None
    combos = Combos.of(size or min(game.hole, limits.MOST_CARDS), listed)
    if not texts:
        return Reading(combos.size, combos)
    return Reading(size, either(sets + sets_in(combos)), None if listed else text_of_terms(texts))


def fits(size: int, game: Game) -> bool:
    """Whether a range for this game can hold hands of this size."""
    return 0 < size <= limits.MOST_CARDS and (size == game.hole if game.board else size <= game.hole)


def read_combo(cards: Cards, size: int) -> int:
    """Of any size, if that is 0."""
    hand = to_cards(cards)
    if JOKER in hand or not len(hand) == (mask := mask_of(hand)).bit_count() == (size or len(hand)):
        count = f"{size} " * bool(size)
        raise RangeError(f"a combo of this range is {count}different cards of the 52, not {quoted(spelled(hand))}")
    return mask


def _read_listed(item: Any, size: int) -> int:
    if not is_iterable(item):
        raise RangeError(f"expected a pattern such as 'AA$ds' or the cards of a hand, not {quoted(item)}")
    return read_combo(item, size)


def _read_pattern(text: str, game: Game, work: Work) -> tuple[int, Sets]:
    _check_length(text)
    parser = Parser(text, game, work)
    node = parser.read()
    size = game.hole if game.board else node.cards
    if size > limits.MOST_CARDS:
        raise RangeError(f"a range holds hands of at most {limits.MOST_CARDS} cards, and {game.name} deals {size}")
    work.spend_on_sets(3 * _count_nodes(node), size)  # ahead of the work, to refuse a long text at once
    sets = _hands(node, size, game, work, 0)
    for doubt in list(dict.fromkeys(parser.doubts))[:_MOST_WARNINGS]:
        warn(doubt)
    return size, sets


def _check_length(text: str) -> None:
    if len(text) > limits.MOST_PATTERN_CHARACTERS or sum(map(text.count, ",:!|")) >= limits.MOST_PATTERNS:
        at = end_of_whole_hands(text)
        odd = f"; {quoted(text[at:], 24)} at {place_in(text, at)} is not one" * (at > 0)
        raise RangeError(
            f"the range {quoted(text, 24)} is past the limit of {limits.MOST_PATTERNS:,} patterns and "
            f"{limits.MOST_PATTERN_CHARACTERS:,} characters. A longer one must be a list of at most "
            f"{limits.MOST_LISTED:,} whole hands of one size, as in 'AsKsQhJh,AsKsQhTh@50'{odd}"
        )


def _count_nodes(node: Node) -> int:
    if isinstance(node, Pattern | Share):
        return 1
    if isinstance(node, Choice | Groups):
        return sum(map(_count_nodes, node.terms if isinstance(node, Choice) else node.groups))
    return _count_nodes(node.first) + sum(_count_nodes(other) for _, other in node.filters)


def _hands(node: Node, size: int, game: Game, work: Work, waiting: int) -> Sets:
    """`waiting` counts the sets that the terms around this one hold meanwhile."""
    check_sets(waiting + 1, size)

    def inner(part: Node, held: int, cards: int = size) -> Sets:
        return _hands(part, cards, game, work, waiting + held)

    if isinstance(node, Pattern):
        return either([(1.0, matching(node.ways, size, work))])
    if isinstance(node, Share):
        work.spend(500)
        try:
            return either([(1.0, best_hands(game, node.start, node.stop))])
        except RangeError as error:
            raise node.where(error.args[0]) from None
    if isinstance(node, Choice):
        by_weight: dict[float, int] = {}
        for term in node.terms:
            for weight, hands in inner(term, len(by_weight)):
                work.spend_on_sets(1, size)
                by_weight[weight] = by_weight.get(weight, 0) | hands
        return either(by_weight.items())
    if isinstance(node, Groups):
        cards = node.groups[0].cards
        sets = inner(node.groups[0], 0, cards)
        for group in node.groups[1:]:
            sets = either(_joins(cards, sets, group.cards, inner(group, 1, group.cards), work))
            cards += group.cards
        if free := size - cards:
            sets = either(_joins(cards, sets, free, ((1.0, every_hand(free)),), work))
        return sets
    sets = inner(node.first, 0)
    for keeps, part in node.filters:
        other = inner(part, len(sets))
        work.spend_on_sets(2 * len(sets + other), size)
        sets = (both if keeps else without)(sets, other)
    return either((weight * node.weight, hands) for weight, hands in sets)


def _joins(cards: int, sets: Sets, other_cards: int, others: Sets, work: Work) -> Iterator[tuple[float, int]]:
    check_sets(len({weight * other for weight, _ in sets[:1000] for other, _ in others[:1000]}), cards + other_cards)
    for weight, hands in sets:
        for other_weight, other in others:
            yield weight * other_weight, joined((cards, hands), (other_cards, other), work)
