"""The opponents that all the rows of a call face. See situations.h."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, tee
from math import comb
from typing import Any, NamedTuple, NoReturn

import numpy as np

from handrank._kernel import native
from handrank._kernel.combos import Combos
from handrank._kernel.masks import mask_of
from handrank._kernel.payouts import packed_payouts
from handrank._kernel.scorers import Scorer, Suiting, score_cost, scorer_of, suiting_of
from handrank._kernel.tables import rules_of
from handrank.arguments import as_integer, is_iterable, is_list_like, whole_number
from handrank.batch.arrays import NO_CARD, Integers
from handrank.batch.combos import read_against
from handrank.cards.card import Card, Cards, spelled
from handrank.equities.reading import Player, read_alone, read_player, read_spot
from handrank.equities.spot import Spot
from handrank.errors import ArgumentError, PokerError, SpotError, with_location
from handrank.grammar import listed, quoted
from handrank.hands.boards import read_board
from handrank.hands.hand import Hand
from handrank.hands.showdown import seats
from handrank.ranges.range import Range
from handrank.rules.checks import check_room, check_seats, check_table
from handrank.rules.facts import is_split
from handrank.rules.game import Game

_COUNTING_COSTS = (400, 6_000, 60_000, 500_000, 4_000_000, 40_000_000)  # by the cards to come
_AGAINST = "against"


class Opponent(NamedTuple):
    name: str  # the argument that gave the player, for errors
    player: Player


def read_opponents(against: Any, opponents: Any, game: Game) -> list[Opponent]:
    """Either `opponents` is a number and each holds `against`, or it lists what each holds."""
    if not is_iterable(opponents) and not isinstance(opponents, str):
        count = whole_number(opponents, "opponents", 1)
        check_seats(game, 1 + count)
        return [_opponent(_AGAINST, against)] * count
    if isinstance(opponents, str | Range | Hand | Mapping) or not is_list_like(opponents):
        expected = "a number, or a list with a player for each, as in ['QQ+', '30%']"
        raise ArgumentError(
            f"opponents must be {expected}, not {quoted(opponents)}; one hand or range goes in against="
        )
    if not (isinstance(against, str) and against == "random"):
        raise ArgumentError("opponents lists what each opponent holds, so leave out against")
    listing, ahead = tee(opponents)
    for number, player in enumerate(islice(ahead, len(game.deck))):  # first, since weights are too many for players
        if isinstance(player, Card | float | np.floating) or as_integer(player) is not None:
            raise ArgumentError(
                f"opponents[{number}] is {quoted(player)}, not a player; "
                "put one opponent's cards or weights in a list of their own, as in [[51, 50]] or [weights], "
                "or give them as against="
            )
    if not (players := seats(listing)):
        raise ArgumentError("opponents is an empty list; an unknown opponent is 'random'")
    check_seats(game, 1 + len(players))
    return [_opponent(f"opponents[{number}]", player) for number, player in enumerate(players)]


def check_one_player(against: Any, game: Game) -> None:
    """Points to `opponents` if `against` is not one player, and looks like a list of several."""
    is_list = isinstance(against, list | tuple) or (isinstance(against, np.ndarray) and against.ndim > 0)
    if is_list and len(against) > 1 and any(isinstance(each, str) or is_iterable(each) for each in against):
        try:
            read_player(read_against(against), game, ())
        except PokerError as error:
            advice = "For several opponents, give the list as opponents="
            raise with_location(type(error)(f"{error}. {advice}"), _AGAINST) from None


def _opponent(name: str, given: Any) -> Opponent:
    try:
        player = read_against(given)
    except PokerError as error:
        raise with_location(error, name) from None
    return Opponent(name, tuple(player) if isinstance(player, Iterator) else player)  # It is read more than once.


class Opposition:
    """What all the rows of one call share. `kernel`, `means` and `suits`, each suit's class, are for the kernel.

    With `exact`, there is one opponent, and every hand that they may hold is listed.
    """

    def __init__(self, opponents: list[Opponent], dead: Cards | None, game: Game, exact: bool) -> None:
        self.opponents, self.game, self.exact = opponents, game, exact
        self._dead = read_board(dead, game, "dead cards")
        check_table(game, [], (), self._dead)
        check_seats(game, 1 + len(opponents), len(self._dead))
        distinct = {each.name: each.player for each in opponents}  # All that hold `against` share one reading.
        try:
            spot = self.spot = read_spot(list(distinct.values()), (), self._dead, game, fewest=1)
            seated = (spot.listed() if exact else spot).seats
        except PokerError as error:
            raise self.with_names(error, first=0) from None
        by_name = {name: _scaled(seat.combos) for name, seat in zip(distinct, seated, strict=True)}
        self._combos = tuple(by_name[each.name] for each in opponents)
        self.suits = spot.suit_classes
        payout = packed_payouts(1 + len(opponents), is_split(game))
        self.kernel = (rules_of(game), payout, game.hole, mask_of(self._dead), self._combos)
        self.means = native.bucket_means(self._combos[0]) if exact and _can_count(game) else b""

    def exact_cost(self, hole: int, board: int) -> float:
        """The work to solve exactly one situation that has so many hole and board cards."""
        game = self.game
        to_come, live = game.board - board, len(game.deck) - len(self._dead) - hole - board
        hands = live if hole < game.hole else 1
        if self.means:
            return hands * _COUNTING_COSTS[to_come]
        return hands * comb(live, to_come) * (1 + self._combos[0].length) * (4 + score_cost(game))

    def spot_of(self, hole: Sequence[Card], board: Sequence[Card]) -> Spot:
        """A row as a spot, in which the row's hand is the first player."""
        return read_spot([hole, *(each.player for each in self.opponents)], board, self._dead, self.game)

    def with_names(self, error: PokerError, first: int) -> PokerError:
        """The error, with arguments' names in place of players' numbers. The first opponent had the number `first`."""
        names = dict.fromkeys(self.opponents[player - first].name for player in error.players if player >= first)
        error.players = ()
        return with_location(error, listed(names) if names else "")

    def explain(self, hole_ids: Integers, board_ids: Integers) -> NoReturn:
        """Raises the error of a row that the kernel would not take. If its cards are legal, they block an opponent."""
        hole, board = ([Card.from_id(id) for id in ids.tolist() if id != NO_CARD] for ids in (hole_ids, board_ids))
        check_room(self.game, len(hole), len(board), [*hole, *board])
        read_alone(hole, board, self._dead, self.game)
        cards = f"{spelled(hole)} on {spelled(board)}" if board else spelled(hole)
        gone = mask_of([*hole, *board], used=mask_of(self._dead))
        for opponent, combos in zip(self.opponents, self._combos, strict=True):
            if all(mask & gone for mask in combos.masks):
                needs = f"every combo of {opponent.name} needs one of those cards"
                raise SpotError(f"{cards} leaves the opponent no hand: {needs}")
        raise SpotError(f"{cards} needs a joker that an opponent holds")


def _scaled(combos: Combos) -> Combos:
    """The combos with a greatest weight of 1, so that the sampler rejects as few as it can."""
    weights = np.frombuffer(combos.packed_weights)
    return combos._replace(packed_weights=(weights / weights.max()).tobytes())


def _can_count(game: Game) -> bool:
    """Whether buckets.h applies: a score must be the better of what the ranks make and a flush of five."""
    ranking = game.pots[0].ranking
    plain = not game.wilds and not is_split(game) and scorer_of(game, 0) is Scorer.ONE_LOOK_UP
    return plain and suiting_of(ranking) in (Suiting.FLUSHES_HELP, Suiting.SUITS_IGNORED)
