"""Pattern text, and lists and mappings of terms and combos, to weighted hands."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from handrank._kernel.combos import Combos
from handrank._kernel.masks import mask_of
from handrank.arguments import is_iterable
from handrank.cards.card import JOKER, Cards, spelled, to_cards
from handrank.errors import PokerError, RangeError, with_location
from handrank.grammar import counted, quoted
from handrank.ranges.charts import Chart
from handrank.ranges.holdem.items import items_and_weights, place_of_item
from handrank.ranges.holdem.tokens import place_in
from handrank.ranges.holdem.weights import as_weight, bad_weight
from handrank.ranges.patterns import limits
from handrank.ranges.patterns.dialects import as_pattern, monker_hands, monker_warnings
from handrank.ranges.patterns.evaluate import evaluate
from handrank.ranges.patterns.limits import Work, check_sets
from handrank.ranges.patterns.sets import Sets, either, sets_in
from handrank.ranges.patterns.syntax import Parser
from handrank.ranges.patterns.warnings import text_warnings
from handrank.ranges.patterns.whole_hands import end_of_whole_hands, read_hand, read_whole_hands
from handrank.ranges.patterns.write import text_of_terms
from handrank.ranges.warnings import warn
from handrank.rules.game import Game

_BETWEEN_LINES = re.compile(
    r"(?<=[^\s,:!@(\[{|])([ \t\r]{0,80})\n(?=\s{0,200}(?!\$(?i:ds|ss|rb|np|op|tp|nt))[^\s,:!@)\]}|])"
)
_MAX_WARNINGS = 3


class Reading(NamedTuple):
    size: int
    hands: Combos | Sets
    text: str | None = None  # that says the same, if it is at hand


def check_length(text: str) -> None:
    if len(text) > limits.MAX_CHARACTERS:
        raise RangeError(f"the range is {len(text):,} characters long; the limit is {limits.MAX_CHARACTERS:,}")


def read_text(text: str, game: Game) -> Reading:
    if not text.strip():
        return Reading(min(game.hole, limits.MAX_CARDS), ())
    if text.strip().lower() in ("random", "any"):  # as in hold'em; in a pattern its letters would be variables
        text = "*" * min(game.hole, limits.MAX_CARDS)
    if "\n" in text:
        text = _BETWEEN_LINES.sub(",\\1\n", text)
    if (combos := read_whole_hands(text)) and fits(combos.size, game):
        _warn_of_a_few(text_warnings(text, game))
        return Reading(combos.size, combos)
    size, sets, text, warnings = _read_pattern(text, game, Work())
    _warn_of_a_few(warnings)
    return Reading(size, sets, text)


def _warn_of_a_few(warnings: Iterable[str]) -> None:
    for warning in list(dict.fromkeys(warnings))[:_MAX_WARNINGS]:
        warn(warning)


def read_items(hands: Any, game: Game) -> Reading:
    """As in text, a combo named twice keeps the larger weight."""
    items, values = items_and_weights(hands, limits.MAX_LISTED)
    is_monker = isinstance(hands, Chart) and hands.is_monker and game.board > 0
    size, work = game.hole if game.board else 0, Work()
    listed: dict[int, float] = {}
    sets: Sets = ()
    texts, warnings = [], []
    for place, item in enumerate(items):
        try:
            weight = 1.0 if values is None else as_weight(values[place])
            if weight is None:
                raise bad_weight(values and values[place], quoted(item))
            if masks := (is_monker and monker_hands(item, size)) or _whole_hand(item, size, game):
                for mask in masks:
                    cards, listed[mask] = mask.bit_count(), max(weight, listed.get(mask, 0))
                if len(listed) > limits.MAX_LISTED:
                    raise RangeError(f"the range lists more than {limits.MAX_LISTED:,} combos, which is the limit")
            elif values is not None and "@" in item:
                raise RangeError(f"{quoted(item)} has a weight of its own, and is given another; keep one")
            else:
                cards, own, text, more = _read_pattern(item, game, work)
                if cards == (size or cards):
                    work.spend_on_sets(4 * len(sets + own), cards)
                    sets = either([*sets, *((weight * part, bits) for part, bits in own)])
                    check_sets(len(sets), cards)
                    texts.append((text, weight))
                    warnings += more
            if cards != (size := size or cards) or not fits(size, game):
                expected = f"{counted(size, 'card')}, like the rest" if cards != size else f"a hand for {game.name}"
                raise RangeError(f"expected {expected}, not {quoted(item)}")
        except PokerError as error:
            raise with_location(error, place_of_item(hands, place)) from None
    _warn_of_a_few(warnings)
    combos = Combos.of(size or min(game.hole, limits.MAX_CARDS), listed)
    if not texts:
        return Reading(combos.size, combos)
    return Reading(size, either(sets + sets_in(combos)), None if listed else text_of_terms(texts))


def fits(size: int, game: Game) -> bool:
    """Whether a range for this game can hold hands of this size."""
    return 0 < size <= limits.MAX_CARDS and (size == game.hole if game.board else size <= game.hole)


def read_combo(cards: Cards, size: int) -> int:
    """Of any size, if that is 0."""
    hand = to_cards(cards)
    if JOKER in hand or not len(hand) == (mask := mask_of(hand)).bit_count() == (size or len(hand)):
        count = f"{size} " * bool(size)
        raise RangeError(f"a combo of this range is {count}different cards of the 52, not {quoted(spelled(hand))}")
    return mask


def _whole_hand(item: Any, size: int, game: Game) -> set[int]:
    """The mask of an item that gives every card, or nothing for a pattern."""
    if isinstance(item, str):
        mask = read_hand(item)
        return {mask} if fits(mask.bit_count(), game) else set()
    if not is_iterable(item):
        raise RangeError(f"expected a pattern such as 'AA$ds' or the cards of a hand, not {quoted(item)}")
    return {read_combo(item, size)}


def _read_pattern(written: str, game: Game, work: Work) -> tuple[int, Sets, str, list[str]]:
    """The number of cards, the hands, text in our own notation that says the same, and any warnings."""
    _check_pattern_length(written)
    parser = Parser(text := as_pattern(written, game), game, work)
    node = parser.read()
    size = game.hole if game.board else node.cards
    if size > limits.MAX_CARDS:
        raise RangeError(f"a range holds hands of at most {limits.MAX_CARDS} cards, and {game.name} deals {size}")
    warnings = [*parser.warnings, *text_warnings(text, game), *monker_warnings(written, game)]
    return size, evaluate(node, size, game, work, warnings), "".join(text.split()), warnings


def _check_pattern_length(text: str) -> None:
    if len(text) > limits.MAX_PATTERN_CHARACTERS or sum(map(text.count, ",:!|")) >= limits.MAX_PATTERNS:
        at = end_of_whole_hands(text)
        odd = f"; {quoted(text[at:], 24)} at {place_in(text, at)} is not one" * (at > 0)
        raise RangeError(
            f"the range {quoted(text, 24)} is past the limit of {limits.MAX_PATTERNS:,} patterns and "
            f"{limits.MAX_PATTERN_CHARACTERS:,} characters. A longer one must be a list of at most "
            f"{limits.MAX_LISTED:,} whole hands of one size, as in 'AsKsQhJh,AsKsQhTh@50'{odd}"
        )
