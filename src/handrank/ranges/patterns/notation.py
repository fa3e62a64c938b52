"""Reads and writes ranges as patterns. Where a combo is named twice, it keeps the larger weight."""

import re
from collections.abc import Iterable
from typing import Any

from handrank._kernel.combos import Combos
from handrank._kernel.masks import CardSet
from handrank.arguments import is_iterable
from handrank.errors import PokerError, RangeError, with_location
from handrank.grammar import counted, quoted
from handrank.ranges.charts import Chart
from handrank.ranges.items import as_weight, bad_weight, items_and_weights, location_of_item, read_combo
from handrank.ranges.notation import Notation, Reading
from handrank.ranges.patterns.dialects import as_pattern, monker_hands, monker_warnings
from handrank.ranges.patterns.evaluate import evaluate
from handrank.ranges.patterns.limits import MAX_PATTERN_CHARACTERS, MAX_PATTERNS, Work
from handrank.ranges.patterns.macros import ANY_FILTER_MACRO
from handrank.ranges.patterns.order import order_name
from handrank.ranges.patterns.syntax import Parser
from handrank.ranges.patterns.warnings import text_warnings
from handrank.ranges.patterns.whole_hands import end_of_whole_hands, read_hand, read_whole_hands
from handrank.ranges.patterns.write import text_of_combos, text_of_operation, text_of_terms
from handrank.ranges.sets import MAX_CARDS, MAX_LISTED, Sets, check_sets, either, sets_in
from handrank.ranges.text import location_in
from handrank.ranges.warnings import warn
from handrank.rules.facts import is_flop_game
from handrank.rules.game import Game

# A line break stands for a comma, unless an operator or a bracket joins the two lines.
_BETWEEN_LINES = re.compile(
    rf"(?<=[^\s,:!@(\[{{|])([ \t\r]{{0,80}})\n(?=\s{{0,200}}(?!\$(?i:{ANY_FILTER_MACRO}))[^\s,:!@)\]}}|])"
)
_MAX_WARNINGS = 3


class PatternNotation(Notation):
    example = "AA,KK"
    max_characters = 100_000_000  # enough to read back the longest list of whole hands
    is_compact = False

    @property
    def has_best_first_order(self) -> bool:
        return order_name(self.game) is not None

    def fits(self, size: int) -> bool:
        return 0 < size <= MAX_CARDS and (size == self.game.hole if is_flop_game(self.game) else size <= self.game.hole)

    def read_text(self, text: str) -> Reading:
        if not text.strip():
            return Reading(self.max_cards, ())
        if text.strip().lower() in ("random", "any"):  # as a pattern, these would be rank variables
            text = "*" * self.max_cards
        if "\n" in text:
            text = _BETWEEN_LINES.sub(",\\1\n", text)
        if (combos := read_whole_hands(text)) and self.fits(combos.size):
            _warn_of_a_few(text_warnings(text, self.game))
            return Reading(combos.size, combos)
        size, sets, text, warnings = _read_pattern(text, self.game, Work())
        _warn_of_a_few(warnings)
        return Reading(size, sets, text)

    def read_items(self, items: Any) -> Reading:
        hands, values = items_and_weights(items, MAX_LISTED)
        is_monker = isinstance(items, Chart) and items.is_monker and is_flop_game(self.game)
        size, work = self.game.hole if is_flop_game(self.game) else 0, Work()  # with 0, the first item gives it
        listed: dict[CardSet, float] = {}
        sets: Sets = ()
        texts, warnings = [], []
        for index, item in enumerate(hands):
            try:
                weight = 1.0 if values is None else as_weight(values[index])
                if weight is None:
                    raise bad_weight(values and values[index], quoted(item))
                if masks := (is_monker and monker_hands(item, size)) or self._whole_hand(item, size):
                    for mask in masks:
                        cards, listed[mask] = mask.bit_count(), max(weight, listed.get(mask, 0))
                    if len(listed) > MAX_LISTED:
                        raise RangeError(f"the range lists more than {MAX_LISTED:,} combos, which is the limit")
                elif values is not None and "@" in item:
                    raise RangeError(f"{quoted(item)} has a weight of its own, and is given another; keep one")
                else:
                    cards, own, text, more = _read_pattern(item, self.game, work)
                    if cards == (size or cards):
                        work.spend_on_sets(4 * len(sets + own), cards)
                        sets = either([*sets, *((weight * part, bits) for part, bits in own)])
                        check_sets(len(sets), cards)
                        texts.append((text, weight))
                        warnings += more
                if cards != (size := size or cards) or not self.fits(size):
                    expected = (
                        f"{counted(size, 'card')}, like the rest" if cards != size else f"a hand for {self.game.name}"
                    )
                    raise RangeError(f"expected {expected}, not {quoted(item)}")
            except PokerError as error:
                raise with_location(error, location_of_item(items, index)) from None
        _warn_of_a_few(warnings)
        combos = Combos.of(size or self.max_cards, listed)
        if not texts:
            return Reading(combos.size, combos)
        return Reading(size, either(sets + sets_in(combos)), None if listed else text_of_terms(texts))

    def write(self, combos: Combos) -> str:
        return text_of_combos(combos)

    def write_operation(self, one: str, sign: str, other: str) -> str | None:
        return text_of_operation(one, sign, other)

    def enclose(self, text: str) -> str:
        return f"({text})"

    def _whole_hand(self, item: Any, size: int) -> set[CardSet]:
        """The mask of an item that gives every card, or nothing for a pattern."""
        if isinstance(item, str):
            mask = read_hand(item)
            return {mask} if self.fits(mask.bit_count()) else set()
        if not is_iterable(item):
            raise RangeError(f"expected a pattern such as 'AA$ds' or the cards of a hand, not {quoted(item)}")
        return {read_combo(item, size)}


def _warn_of_a_few(warnings: Iterable[str]) -> None:
    for warning in list(dict.fromkeys(warnings))[:_MAX_WARNINGS]:
        warn(warning)


def _read_pattern(written: str, game: Game, work: Work) -> tuple[int, Sets, str, list[str]]:
    """The number of cards, the hands, text in our own notation that says the same, and any warnings."""
    _check_pattern_length(written)
    parser = Parser(text := as_pattern(written, game), game, work)
    node = parser.read()
    size = game.hole if is_flop_game(game) else node.cards
    if size > MAX_CARDS:
        raise RangeError(f"a range holds hands of at most {MAX_CARDS} cards, and {game.name} deals {size}")
    warnings = [*parser.warnings, *text_warnings(text, game), *monker_warnings(written, game)]
    return size, evaluate(node, size, game, work, warnings), "".join(text.split()), warnings


def hands_that_fit(pattern: str, game: Game, size: int) -> Sets:
    """For stud and draw games: the hands of `size` cards that hold what the pattern asks, among any others."""
    _check_pattern_length(pattern)
    parser = Parser(text := as_pattern(pattern, game), game, work := Work())
    node = parser.read()
    if "|" in text:
        raise RangeError("a filter cannot tell up cards from down cards; give such a pattern as a player")
    if size > MAX_CARDS:
        raise RangeError(f"a pattern is of at most {MAX_CARDS} cards, and a player has {size}")
    hands = evaluate(node, max(size, node.cards), game, work, [])  # first, so that its own errors are the ones given
    if node.cards > size:
        raise RangeError(f"the pattern is of {counted(node.cards, 'card')}, and a player has {size}")
    _warn_of_a_few([*parser.warnings, *text_warnings(text, game)])
    return hands


def _check_pattern_length(text: str) -> None:
    if len(text) > MAX_PATTERN_CHARACTERS or sum(map(text.count, ",:!|")) >= MAX_PATTERNS:
        at = end_of_whole_hands(text)
        odd = f"; {quoted(text[at:], 24)} at {location_in(text, at)} is not one" if at else ""
        raise RangeError(
            f"the range {quoted(text, 24)} is past the limit of {MAX_PATTERNS:,} patterns and "
            f"{MAX_PATTERN_CHARACTERS:,} characters. A longer one must be a list of at most "
            f"{MAX_LISTED:,} whole hands of one size, as in 'AsKsQhJh,AsKsQhTh@50'{odd}"
        )
