"""The range."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import islice
from math import comb, fsum
from typing import TYPE_CHECKING, Any, SupportsFloat, final

from handrank._kernel.combos import Combos
from handrank._kernel.masks import CardSet, cards_in, mask_of
from handrank._kernel.unlisted import Unlisted
from handrank.arguments import is_iterable
from handrank.cards.card import Card, Cards
from handrank.errors import RangeError
from handrank.frozen import Frozen, set_fields
from handrank.grammar import counted, quoted
from handrank.notebook import Pictured
from handrank.ranges.charts import read_saved
from handrank.ranges.holdem.classes import COMBOS
from handrank.ranges.holdem.notation import HOLDEM
from handrank.ranges.holdem.weights import read_weights
from handrank.ranges.items import is_labelled, read_combo
from handrank.ranges.notation import Notation, Reading
from handrank.ranges.patterns.limits import MAX_PATTERN_CHARACTERS
from handrank.ranges.patterns.notation import PatternNotation
from handrank.ranges.patterns.places import ANY_CARD
from handrank.ranges.sets import (
    MAX_LISTED,
    Sets,
    both,
    colex_index,
    either,
    hands_in,
    mask_at,
    masks_down,
    sets_in,
    without,
)
from handrank.ranges.text import combo_name
from handrank.rules.catalog import find_dealt_game, find_game, is_same_but_for_draws
from handrank.rules.game import Game

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_MAX_IN_A_REPR = 200
_FEW_HANDS = 20
_FEW_WEIGHTS = 8
_QUICK_TO_LIST = 25_000


@final
class Range(Frozen, Pictured):
    """An immutable set of hands, called combos, each with a weight above 0 and at most 1.

    `len` counts the combos whatever their weights, iteration gives each one's cards, `in` tests for one, and `str`
    reads back as an equal range. `a | b` keeps the larger weight, `a & b` the smaller, and `a - b` drops b's combos.

    Args:
        text: Text such as "QQ+, AKs, AQs:0.5", a chart of hands and weights in CSV or JSON, another range, an iterable
            of terms or combos, or a mapping of those to weights.
        game: It decides the notation. Games of two hole cards use hold'em's, and the rest use patterns, as in "AA$ds".

    Raises:
        RangeError: The range cannot be read. One that may have meant something else gives a `RangeWarning`.
        GameError: The game is unknown, or deals no cards.

    >>> hands = Range("QQ+, AKs:0.5")
    >>> len(hands), hands.weight("AsKs"), "AsKh" in hands
    (22, 0.5, False)
    >>> hands - Range("KK")
    Range('AA,QQ,AKs:0.5')
    >>> len(Range("AAKK", game="omaha"))  # six pairs of aces, each with six pairs of kings
    36
    """

    __slots__ = ("_combos", "_length", "_notation", "_sets", "_size", "_text")

    _size: int
    _length: int
    _notation: Notation
    # A range starts as either a list or bitsets. The other form and the text are made when first needed.
    _combos: Combos | None
    _sets: Sets | None
    _text: str | None

    def __init__(
        self, text: str | Range | Iterable[Cards] | Mapping[Any, float], *, game: str | Game = "holdem"
    ) -> None:
        game = find_game(game)
        notation = notation_for(game)
        self._fill(_read(text, notation, game), notation)

    def _fill(self, reading: Reading, notation: Notation) -> Range:
        size, hands, text = reading
        if isinstance(hands, Combos):
            combos, sets, length = hands, None, hands.length
        else:
            combos, sets, length = None, hands, sum(bits.bit_count() for _, bits in hands)
        set_fields(self, _combos=combos, _length=length, _notation=notation, _sets=sets, _size=size, _text=text)
        return self

    @staticmethod
    def from_weights(weights: Iterable[SupportsFloat]) -> Range:
        """The two-card range with these weights.

        Args:
            weights: 1,326 numbers from 0 to 1, in the order of `batch.COMBOS`, which is PioSOLVER's. A pandas Series
                whose labels are hands is read by its labels.

        Raises:
            RangeError: There are more or fewer, or one is not a number from 0 to 1.

        >>> Range.from_weights([0.5] + [0] * 1325)
        Range('2d2c:0.5')
        """
        return _new(HOLDEM.read_items(weights) if is_labelled(weights) else Reading(2, read_weights(weights)), HOLDEM)

    def to_weights(self) -> NDArray[np.float64]:
        """A new NumPy array of 1,326 weights, in the order of `batch.COMBOS`.

        Raises:
            RangeError: The range's hands are not of two cards.
        """
        import numpy as np

        if self._size != 2:
            raise RangeError(
                f"to_weights is for the 1,326 two-card combos, and this range holds hands of {self._size}; "
                "iterate over it, and ask for each combo's weight"
            )
        combos, weights = combos_of(self), np.zeros(len(COMBOS))
        weights[np.array(COMBOS, np.uint64).searchsorted(combos.masks)] = combos.weights
        return weights

    def weight(self, cards: Cards) -> float:
        """The weight of the combo with these cards, or 0 if it is not in the range.

        Raises:
            RangeError: They are not as many different cards as the range's hands have.
        """
        mask = read_combo(cards, self._size)
        if self._combos is None:
            bit = 1 << colex_index(mask)
            return next((weight for weight, hands in sets_of(self) if hands & bit), 0.0)
        masks = self._combos.masks
        index = bisect_left(masks, mask)
        return self._combos.weights[index] if mask in masks[index : index + 1] else 0.0

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[tuple[Card, ...]]:
        if self._combos is None:
            return map(cards_in, masks_down(hands_in(sets_of(self)), self._size))
        return map(cards_in, reversed(self._combos.masks))

    def __contains__(self, cards: Cards) -> bool:
        return self.weight(cards) > 0

    def __or__(self, other: Range) -> Range:
        return self._combine(other, "|", max, lambda mine, theirs: either(mine + theirs))

    def __and__(self, other: Range) -> Range:
        return self._combine(other, "&", min, both)

    def __sub__(self, other: Range) -> Range:
        return self._combine(other, "-", lambda mine, theirs: 0 if theirs else mine, without)

    def _combine(
        self, other: Range, sign: str, weight: Callable[[float, float], float], of_sets: Callable[[Sets, Sets], Sets]
    ) -> Range:
        """`weight` does the operation for one combo, and `of_sets` for all of them at once."""
        if not isinstance(other, Range):
            return NotImplemented
        if self._size != other._size and self and other:
            raise RangeError(
                f"ranges combine only if their hands are of one size, not of {self._size} and {other._size} cards"
            )
        size, notation = (self._size, self._notation) if self or not other else (other._size, other._notation)
        if is_best_listed(self, other) and max(len(self), len(other)) <= MAX_LISTED:
            mine, theirs = dict(combos_of(self).items()), dict(combos_of(other).items())
            weights = {combo: weight(mine.get(combo, 0), theirs.get(combo, 0)) for combo in mine | theirs}
            return range_of(Combos.of(size, weights), notation.game)
        left, right = (_short_text(hands, notation) if hands._size == size else None for hands in (self, other))
        text = notation.write_operation(left, sign, right) if left and right else None
        return _new(Reading(size, of_sets(sets_of(self), sets_of(other)), text), notation)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Range):
            return NotImplemented
        if not (self and other) or (self._size, self._length) != (other._size, other._length):
            return not (self or other)
        if self._sets is not None and other._sets is not None:
            return self._sets == other._sets
        return _listed(self) == _listed(other)

    def __hash__(self) -> int:
        if 0 < self._length <= len(COMBOS):
            return hash(combos_of(self))
        # A wide range is hashed by its length and its highest hand, which either form gives quickly.
        if self._combos is None:
            return hash((self._length, hands_in(sets_of(self)).bit_length()))
        return hash((self._length, colex_index(self._combos.masks[-1]) + 1 if self else 0))

    def __reduce__(self) -> tuple[Any, ...]:
        if self._notation.is_compact:
            return Range, (str(self),)
        if self._sets is None:
            return _from_list, (self._notation.game, *combos_of(self))
        return _from_sets, (self._notation.game, self._size, self._sets, brief_text(self))

    def __str__(self) -> str:
        if (text := self._text) is None:
            text = self._notation.write(combos_of(self))
            set_fields(self, _text=text)
        return text

    def __repr__(self) -> str:
        text, game = brief_text(self), self._notation.game.name
        if self._notation is HOLDEM:
            return f"Range({text!r})"
        if text is not None and len(text) <= _MAX_IN_A_REPR:
            return f"Range({text!r}, game={game!r})"
        first = ",".join(combo_name(mask_of(cards)) for cards in islice(self, 3))
        return f"<Range of {counted(len(self), 'combo')} for {game}: {first}...>"


def notation_for(game: Game) -> Notation:
    """The notation in which the game's ranges are written."""
    return HOLDEM if game.hole == 2 else PatternNotation(find_dealt_game(game))


def notation_of(hands: Range) -> Notation:
    return hands._notation


def _read(hands: Any, notation: Notation, game: Game) -> Reading:
    if isinstance(hands, str):
        notation.check_length(hands)
        saved = read_saved(hands)
        return notation.read_text(saved) if isinstance(saved, str) else notation.read_items(saved)
    if isinstance(hands, Range):
        if not hands:
            return Reading(notation.max_cards, ())
        if not notation.fits(hands._size):
            raise RangeError(
                f"the range holds hands of {counted(hands._size, 'card')}, and {game.name} deals {game.hole}; "
                "give the game that it was made for"
            )
        form = combos_of(hands) if hands._sets is None else hands._sets
        return Reading(hands._size, form, _known_text(hands, notation))
    if isinstance(hands, bytes | bytearray) or hasattr(hands, "columns") or not is_iterable(hands):
        raise RangeError(
            f"a range is made from text such as {notation.example!r}, a list of terms or combos, "
            f"or a mapping of those to weights, not {quoted(hands)}"
        )
    return notation.read_items(hands)


def _new(reading: Reading, notation: Notation) -> Range:
    return object.__new__(Range)._fill(reading, notation)


def range_of(hands: Combos | Sets, game: Game, size: int = 0) -> Range:
    """The range of these combos, in the game's notation. Bitsets are of whole hands, unless `size` says otherwise."""
    return _new(Reading(hands.size if isinstance(hands, Combos) else size or game.hole, hands), notation_for(game))


def hands_holding(cards: CardSet, game: Game) -> Range:
    """Every whole hand of the game that includes these cards."""
    others, missing = ANY_CARD & ~cards, game.hole - cards.bit_count()
    if comb(others.bit_count(), missing) <= _QUICK_TO_LIST:
        return range_of(Combos.every(missing, others, cards), game)
    return Range(combo_name(cards) + "*" * missing, game=game)


def _from_list(game: Game, size: int, masks: bytes, weights: bytes) -> Range:
    """Stored pickles call this by name."""
    return range_of(Combos(size, masks, weights), game)


def _from_sets(game: Game, size: int, sets: Sets, text: str | None) -> Range:
    """Stored pickles call this by name."""
    return _new(Reading(size, sets, text), notation_for(game))


def brief_text(hands: Range) -> str | None:
    """The range's text, unless that would be a long list of hands."""
    return str(hands) if hands._notation.is_compact else _short_text(hands, hands._notation)


def _known_text(hands: Range, notation: Notation) -> str | None:
    return hands._text if is_same_but_for_draws(hands._notation.game, notation.game) else None


def _short_text(hands: Range, notation: Notation) -> str | None:
    """The range in this notation, if its text is already known or it has only a few hands."""
    if (text := _known_text(hands, notation)) is not None and len(text) <= MAX_PATTERN_CHARACTERS:
        return text
    return notation.write(combos_of(hands)) if len(hands) <= _FEW_HANDS else None


def is_best_listed(*ranges: Range) -> bool:
    """Whether to work on these as lists. Bitsets are quicker, but take memory for each weight however few its hands."""
    if all(hands._sets is None or hands._notation.is_compact for hands in ranges):
        return True
    return any(hands._sets is None and len(set(combos_of(hands).weights)) > _FEW_WEIGHTS for hands in ranges)


def hands_of(hands: Range) -> Combos | Sets:
    """The range in whichever form is quicker to work on."""
    return combos_of(hands) if is_best_listed(hands) else sets_of(hands)


def within(hands: Range, cards: CardSet) -> Range:
    """The combos that use no card outside `cards`."""
    form, size = hands_of(hands), hands._size
    if isinstance(form, Combos):
        return _new(Reading(size, form.within(cards)), hands._notation)
    live = Unlisted.of(size, form).within(cards).sets
    return _new(
        Reading(size, tuple((weight, int.from_bytes(bits, "little")) for weight, bits in live)), hands._notation
    )


def scaled(hands: Range, factor: float) -> Range:
    """The range with each weight multiplied by a factor of at most 1."""
    if factor == 1:
        return hands

    def times(weight: float) -> float:
        return factor if weight == 1 else float(f"{weight * factor:.15g}")  # so that a tenth of 0.3 is written as 0.03

    if isinstance(form := hands_of(hands), Combos):
        form = Combos.of(form.size, {mask: times(weight) for mask, weight in form.items()})
    else:
        form = either((times(weight), bits) for weight, bits in form)
    return _new(Reading(hands._size, form), hands._notation)


def game_of(hands: Range) -> Game:
    """The game whose notation the range is written in."""
    return hands._notation.game


def size_of(hands: Range) -> int:
    """The cards in each hand."""
    return hands._size


def masks_at(hands: Range, indexes: Iterable[int]) -> Iterator[CardSet]:
    """The combos at these indexes, counted from the lowest. This does not list the others."""
    if hands._combos is None:
        return map(partial(mask_at, hands_in(sets_of(hands)), hands._size), indexes)
    return map(hands._combos.masks.__getitem__, indexes)


def weight_of(hands: Range) -> float:
    """The number of combos, with each counted by its weight."""
    if hands._combos is None:
        return fsum(weight * bits.bit_count() for weight, bits in sets_of(hands))
    return fsum(hands._combos.weights)


def is_unweighted(hands: Range) -> bool:
    if hands._combos is None:
        return all(weight == 1 for weight, _ in sets_of(hands))
    return hands._combos == hands._combos.unweighted()


def combos_of(hands: Range) -> Combos:
    """The range as a list, which is refused if it would be too long."""
    if hands._combos is None and len(hands) > MAX_LISTED:
        raise RangeError(
            f"this needs a list of the range's combos, and {len(hands):,} is past the limit of {MAX_LISTED:,}; "
            "use a narrower range"
        )
    return _listed(hands)


def _listed(hands: Range) -> Combos:
    if (combos := hands._combos) is None:
        combos = Combos.from_bitsets(hands._size, sets_of(hands))
        set_fields(hands, _combos=combos)
    return combos


def sets_of(hands: Range) -> Sets:
    """The range as bitsets, which is refused if it has too many different weights."""
    if (sets := hands._sets) is None:
        sets = sets_in(combos_of(hands))
        set_fields(hands, _sets=sets)
    return sets
