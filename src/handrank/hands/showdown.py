"""Who won, how much, and why."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import islice
from typing import TypeVar

from handrank.arguments import is_iterable
from handrank.cards.card import Card, Cards
from handrank.errors import HandError, PokerError, blamed, placed
from handrank.grammar import quoted
from handrank.hands.hand import Hand, cards_for
from handrank.hands.words import report
from handrank.notebook import Pictured
from handrank.rules import payout
from handrank.rules.catalog import find_game
from handrank.rules.checks import check_rankable, check_table
from handrank.rules.facts import is_split
from handrank.rules.game import Game

T = TypeVar("T")
_MOST_SEATS = 1000
_NO_CARDS = ()


@dataclass(frozen=True, eq=False, repr=False)
class Showdown(Pictured):
    """The result of `showdown` or `deal`. Its `str` is the report, which counts players from 1."""

    hands: tuple[Hand, ...]
    board: tuple[Card, ...]
    game: Game

    @cached_property
    def ranking(self) -> tuple[tuple[int, ...], ...]:
        """Groups of tied players, best first. In a split game, by the high side."""
        scores = [hand.score for hand in self.hands]
        return tuple(
            tuple(player for player, score in enumerate(scores) if score == level)
            for level in sorted(set(scores), reverse=True)
        )

    @cached_property
    def low_winners(self) -> tuple[int, ...]:
        """In a split game, the players with the best low, if any qualifies."""
        return payout.winners([hand._kernel_score(1) for hand in self.hands]) if is_split(self.game) else ()

    @cached_property
    def shares(self) -> tuple[Fraction, ...]:
        """Each player's part of the pot. They add up to 1."""
        high, low = self.ranking[0], self.low_winners
        return tuple(
            sum(payout.takings(len(high) * (player in high), len(low) * (player in low), bool(low)), Fraction())
            for player in range(len(self.hands))
        )

    @property
    def winners(self) -> tuple[int, ...]:
        """Everyone who has a share."""
        return tuple(player for player, share in enumerate(self.shares) if share)

    @property
    def reason(self) -> str:
        """Why the winner won, or why the pot is split."""
        return report.reason(self)

    def __eq__(self, other: object) -> bool:
        return self._deal() == other._deal() if isinstance(other, Showdown) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._deal())

    def _deal(self) -> object:
        return tuple(hand.cards for hand in self.hands), self.board, self.game

    def __str__(self) -> str:
        return "\n".join(report.lines(self))

    def __repr__(self) -> str:
        return f"<Showdown of {self.game}: {'; '.join(map(str, self.hands))}; winners {list(self.winners)}>"


def showdown(hands: Iterable[Cards], *, board: Cards = (), game: str | Game = "high") -> Showdown:
    """Ranks the hands and splits the pot. A card may appear only once at the table."""
    game = find_game(game)
    board = read_board(board, game)
    holes = []
    for player, cards in enumerate(seats(hands)):
        try:
            hole = cards_for(cards, game, board)
            check_rankable(game, len(hole), len(board), hole + board)
        except PokerError as error:
            raise blamed(error, player) from None
        holes.append(hole)
    if not holes:
        raise HandError("a showdown needs at least one hand")
    check_table(game, holes, board)
    return Showdown(tuple(Hand(hole, board=board, game=game)._freeze() for hole in holes), board, game)


def read_board(board: Cards | None, game: Game, name: str = "board") -> tuple[Card, ...]:
    """The board, or the dead cards, with any error placed there."""
    try:
        return () if board is None or board is _NO_CARDS else cards_for(board, game)
    except PokerError as error:
        raise placed(error, name) from None


def seats(players: Iterable[T]) -> list[T]:
    """One item for each player. Their order is their numbers, so a set or a mapping will not do."""
    if isinstance(players, list) and len(players) <= _MOST_SEATS:
        return players
    if isinstance(players, str | bytes | Hand | set | frozenset | dict) or not is_iterable(players):
        raise HandError(f"expected a list with one hand for each player, not {quoted(players)}")
    found = list(islice(players, _MOST_SEATS + 1))
    if len(found) > _MOST_SEATS:
        raise HandError(f"more than {_MOST_SEATS:,} players were given; no deck holds that many")
    return found
