"""The range."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import islice
from math import fsum
from typing import TYPE_CHECKING, Any, SupportsFloat, final

from handrank._kernel.combos import Combos
from handrank._kernel.masks import cards_in, mask_of
from handrank.arguments import is_iterable
from handrank.cards.card import Card, Cards
from handrank.errors import RangeError
from handrank.frozen import Frozen, set_fields
from handrank.grammar import counted, quoted
from handrank.notebook import Pictured
from handrank.ranges.charts import read_saved
from handrank.ranges.holdem.classes import COMBOS, combo_name
from handrank.ranges.holdem.format import format_range
from handrank.ranges.holdem.items import is_labelled, read_combo, read_items
from handrank.ranges.holdem.parse import check_length, parse_range
from handrank.ranges.holdem.weights import read_weights
from handrank.ranges.patterns import read as patterns
from handrank.ranges.patterns.limits import MAX_CARDS, MAX_LISTED, MAX_PATTERN_CHARACTERS
from handrank.ranges.patterns.read import Reading
from handrank.ranges.patterns.sets import Sets, both, either, held, mask_at, masks_down, number_of, sets_in, without
from handrank.ranges.patterns.write import text_of_combos, text_of_operation
from handrank.rules.catalog import find_dealt_game, find_game
from handrank.rules.game import Game

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_GAME_OF_SIZE = {2: "holdem", 4: "omaha", 5: "omaha5", 6: "omaha6"}
_MAX_IN_A_REPR = 200
_FEW_WEIGHTS = 8


@final
class Range(Frozen, Pictured):
    """An immutable, weighted set of hands, such as `Range("QQ+, AKs, AQs:0.5")` or `Range("AA$ds", game="omaha")`.

    It is made from text, from an iterable of terms or combos, or from a mapping of those to weights.
    `|` keeps the larger weight, `&` the smaller, and `-` drops the other's combos.
    """

    __slots__ = ("_combos", "_game", "_length", "_sets", "_size", "_text")

    _size: int
    _length: int
    _game: Game | None  # whose patterns it is written in; None for the two-card notation
    # The hands are listed, or else in sets of bits. The other form and the text are made when first asked for.
    _combos: Combos | None
    _sets: Sets | None
    _text: str | None

    def __init__(
        self, text: "str | Range | Iterable[Cards] | Mapping[Any, float]", *, game: str | Game = "holdem"
    ) -> None:
        game = find_game(game)
        if game.hole != 2:
            game = find_dealt_game(game)
        _fill(self, _read(text, game), game)

    @staticmethod
    def from_weights(weights: Iterable[SupportsFloat]) -> "Range":
        """From 1,326 numbers from 0 to 1, in the order of `batch.COMBOS`. A Series with text labels goes by those."""
        return range_of(read_items(weights) if is_labelled(weights) else read_weights(weights))

    def to_weights(self) -> "NDArray[np.float64]":
        """A new array of 1,326 weights, in the order of `batch.COMBOS`."""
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
        """The weight of one combo: 0 if it is not in the range."""
        mask = read_combo(cards) if self._game is None else patterns.read_combo(cards, self._size)
        if self._combos is None:
            bit = 1 << number_of(mask)
            return next((weight for weight, hands in sets_of(self) if hands & bit), 0.0)
        masks = self._combos.masks
        place = bisect_left(masks, mask)
        return self._combos.weights[place] if mask in masks[place : place + 1] else 0.0

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[tuple[Card, ...]]:
        if self._combos is None:
            return map(cards_in, masks_down(held(sets_of(self)), self._size))
        return map(cards_in, reversed(self._combos.masks))

    def __contains__(self, cards: Cards) -> bool:
        return self.weight(cards) > 0

    def __or__(self, other: "Range") -> "Range":
        return self._joined(other, ",", max, lambda mine, theirs: either(mine + theirs))

    def __and__(self, other: "Range") -> "Range":
        return self._joined(other, ":", min, both)

    def __sub__(self, other: "Range") -> "Range":
        return self._joined(other, "!", lambda mine, theirs: 0 if theirs else mine, without)

    def _joined(
        self, other: "Range", sign: str, weight: Callable[[float, float], float], of_sets: Callable[[Sets, Sets], Sets]
    ) -> "Range":
        if not isinstance(other, Range):
            return NotImplemented
        if self._size != other._size and self and other:
            raise RangeError(
                f"ranges combine only if their hands are of one size, not of {self._size} and {other._size} cards"
            )
        size, game = (self._size, self._game) if self or not other else (other._size, other._game)
        if game is None or (is_best_listed(self, other) and max(len(self), len(other)) <= MAX_LISTED):
            mine, theirs = dict(combos_of(self).items()), dict(combos_of(other).items())
            weights = {combo: weight(mine.get(combo, 0), theirs.get(combo, 0)) for combo in mine | theirs}
            return range_of(Combos.of(size, weights), game)
        texts = [_short_text(hands, game) if hands._size == size else None for hands in (self, other)]
        text = text_of_operation(texts[0], sign, texts[1]) if texts[0] and texts[1] else None
        return _fill(object.__new__(Range), Reading(size, of_sets(sets_of(self), sets_of(other)), text), game)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Range):
            return NotImplemented
        if not (self and other) or (self._size, self._length) != (other._size, other._length):
            return not (self or other)
        if self._sets is not None and other._sets is not None:
            return self._sets == other._sets
        return _listed(self) == _listed(other)

    def __hash__(self) -> int:
        if self._size == 2 and self:
            return hash(combos_of(self))
        if self._combos is None:  # the highest hand is at hand in either form
            return hash((self._length, held(sets_of(self)).bit_length()))
        return hash((self._length, number_of(self._combos.masks[-1]) + 1 if self else 0))

    def __reduce__(self) -> tuple[Any, ...]:
        if self._game is None:
            return Range, (str(self),)
        if self._sets is None:
            return _from_list, (self._game, *combos_of(self))
        return _from_sets, (self._game, self._size, self._sets, _short_text(self, self._game))

    def __str__(self) -> str:
        if (text := self._text) is None:
            text = (format_range if self._game is None else text_of_combos)(combos_of(self))
            set_fields(self, _text=text)
        return text

    def __repr__(self) -> str:
        if self._game is None:
            return f"Range({str(self)!r})"
        text = _short_text(self, self._game)
        if text is not None and len(text) <= _MAX_IN_A_REPR:
            return f"Range({text!r}, game={self._game.name!r})"
        first = ",".join(combo_name(mask_of(cards)) for cards in islice(self, 3))
        return f"<Range of {counted(len(self), 'combo')} for {self._game.name}: {first}...>"


def _read(hands: Any, game: Game) -> Reading:
    two_cards = game.hole == 2
    if isinstance(hands, str):
        (check_length if two_cards else patterns.check_length)(hands)
        hands = read_saved(hands)
    if isinstance(hands, str):
        return Reading(2, parse_range(hands)) if two_cards else patterns.read_text(hands, game)
    if isinstance(hands, Range):
        if not hands:
            return Reading(min(game.hole, MAX_CARDS), ())
        if not (hands._size == 2 if two_cards else patterns.fits(hands._size, game)):
            raise RangeError(
                f"the range holds hands of {counted(hands._size, 'card')}, and {game.name} deals {game.hole}; "
                "give the game that it was made for"
            )
        form = combos_of(hands) if hands._sets is None else hands._sets
        return Reading(hands._size, form, hands._text if hands._game == game else None)
    if isinstance(hands, bytes | bytearray) or hasattr(hands, "columns") or not is_iterable(hands):
        raise RangeError(
            f"a range is made from text such as {'QQ+,AKs' if two_cards else 'AA,KK'!r}, a list of terms or combos, "
            f"or a mapping of those to weights, not {quoted(hands)}"
        )
    return Reading(2, read_items(hands)) if two_cards else patterns.read_items(hands, game)


def _fill(made: Range, reading: Reading, game: Game | None) -> Range:
    size, hands, text = reading
    if isinstance(hands, Combos):
        combos, sets, length = hands, None, hands.length
    else:
        combos, sets, length = None, hands, sum(bits.bit_count() for _, bits in hands)
    if game is not None and game.hole == size == 2:
        game = None
    set_fields(made, _combos=combos, _game=game, _length=length, _sets=sets, _size=size, _text=text)
    return made


def _from_list(game: Game, size: int, masks: bytes, weights: bytes) -> Range:
    """Stored pickles name this."""
    return range_of(Combos(size, masks, weights), game)


def _from_sets(game: Game, size: int, sets: Sets, text: str | None) -> Range:
    """Stored pickles name this."""
    return _fill(object.__new__(Range), Reading(size, sets, text), game)


def range_of_sets(game: Game, size: int, sets: Sets, text: str | None) -> Range:
    return _from_sets(game, size, sets, text)


def _short_text(hands: Range, game: Game) -> str | None:
    """Text for the range in this game, if it takes no long list."""
    if hands._game == game and hands._text is not None and len(hands._text) <= MAX_PATTERN_CHARACTERS:
        return hands._text
    return text_of_combos(combos_of(hands)) if len(hands) <= 20 else None


def is_best_listed(*ranges: Range) -> bool:
    """Sets take memory for each weight, however few its hands."""
    return all(hands._sets is None for hands in ranges) or any(
        hands._sets is None and len(set(combos_of(hands).weights)) > _FEW_WEIGHTS for hands in ranges
    )


def _listed(hands: Range) -> Combos:
    combos = hands._combos
    if combos is None:
        combos = Combos.numbered(hands._size, sets_of(hands))
        set_fields(hands, _combos=combos)
    return combos


def range_of(combos: Combos, game: Game | None = None) -> Range:
    """Its text is for `game`, or else for the usual game with hands of that size."""
    if game is None and combos.size != 2:
        game = find_game(_GAME_OF_SIZE.get(combos.size, "stud"))
    return _fill(object.__new__(Range), Reading(combos.size, combos), game)


def game_of(hands: Range) -> Game:
    """The game whose notation the range is written in."""
    return hands._game or find_game("holdem")


def brief_text(hands: Range) -> str | None:
    """The range's text, unless that would be a long list of hands of more than two cards."""
    return str(hands) if hands._game is None else _short_text(hands, hands._game)


def size_of(hands: Range) -> int:
    """The cards in each hand."""
    return hands._size


def masks_at(hands: Range, indexes: Iterable[int]) -> Iterator[int]:
    """The masks of the combos at these places, counted from the lowest. The others need not be listed."""
    if hands._combos is None:
        return map(partial(mask_at, held(sets_of(hands)), hands._size), indexes)
    return map(hands._combos.masks.__getitem__, indexes)


def weight_of(hands: Range) -> float:
    """The number of combos, with each counted by its weight."""
    if hands._combos is None:
        return fsum(weight * bits.bit_count() for weight, bits in sets_of(hands))
    return fsum(hands._combos.weights)


def combos_of(hands: Range) -> Combos:
    if hands._combos is None and len(hands) > MAX_LISTED:
        raise RangeError(
            f"this needs a list of the range's combos, and {len(hands):,} is past the limit of {MAX_LISTED:,}; "
            "use a narrower range"
        )
    return _listed(hands)


def sets_of(hands: Range) -> Sets:
    """Each weight with its hands, as a bit for each in the order of their masks. No hand comes twice."""
    sets = hands._sets
    if sets is None:
        sets = sets_in(combos_of(hands))
        set_fields(hands, _sets=sets)
    return sets
