"""Who won, how much, and why."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, islice
from typing import TypeVar

from handrank.arguments import is_iterable, whole_number
from handrank.caching import cached_property
from handrank.cards.card import Card, Cards
from handrank.errors import ArgumentError, HandError, PokerError, Remedy, with_location, with_player
from handrank.grammar import counted, quoted
from handrank.hands.boards import Boards, read_boards
from handrank.hands.hand import Hand, cards_for
from handrank.hands.words import report
from handrank.notebook import Pictured
from handrank.rules import payout
from handrank.rules.catalog import find_game
from handrank.rules.checks import check_rankable, check_table
from handrank.rules.facts import is_split
from handrank.rules.game import Game

T = TypeVar("T")
_MAX_SEATS = 1000


@dataclass(frozen=True, eq=False, repr=False)
class Showdown(Pictured):
    """The result of `showdown` or `deal`. Its `str` is the report, which counts players from 1.

    With several boards, `board` is the cards that they share, and `boards` has the hands that are made on each.
    """

    hands: tuple[Hand | None, ...]
    board: tuple[Card, ...]
    game: Game
    # Stored pickles lack these, and read the defaults.
    _names: tuple[str, ...] = ()
    _seats: tuple[int, ...] = ()  # of the players who are in, unless all are
    _boards: tuple["Showdown", ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        """What the report calls each player."""
        return self._names or tuple(map(report.name, range(len(self.hands))))

    @property
    def boards(self) -> tuple["Showdown", ...]:
        """A showdown for each board, in which the shares are of that board's part of the pot."""
        return self._boards or (self,)

    @property
    def _players(self) -> dict[int, Hand]:
        """The hand of each player who is in."""
        return {seat: hand for seat in self._seats or range(len(self.hands)) if (hand := self.hands[seat]) is not None}

    @cached_property
    def ranking(self) -> tuple[tuple[int, ...], ...]:
        """Groups of tied players, best first. In a split game by the high side, and on several boards by share."""
        levels: Mapping[int, int | Fraction] = {
            player: self.shares[player] if self._boards else hand.score for player, hand in self._players.items()
        }
        return tuple(
            tuple(player for player, own in levels.items() if own == level)
            for level in sorted(set(levels.values()), reverse=True)
        )

    @cached_property
    def low_winners(self) -> tuple[int, ...]:
        """In a split game, the players with the best low on any board, if one qualifies."""
        if self._boards or not is_split(self.game):
            return tuple(sorted({player for board in self._boards for player in board.low_winners}))
        seats, hands = zip(*self._players.items(), strict=True)
        return tuple(seats[at] for at in payout.winners([hand._kernel_score(1) for hand in hands]))

    @cached_property
    def shares(self) -> tuple[Fraction, ...]:
        """Each player's part of the pot. They add up to 1."""
        if self._boards:
            by_player = zip(*(board.shares for board in self._boards), strict=True)
            return tuple(sum(shares, Fraction()) / len(shares) for shares in by_player)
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

    def among(self, seats: Iterable[int]) -> "Showdown":
        """With only these players in it: a side pot, or the table after folds. Everyone keeps their number."""
        if isinstance(seats, str | bytes) or not is_iterable(seats):
            raise ArgumentError(f"among takes a list of players' numbers, from 0, not {quoted(seats)}")
        given = list(islice(seats, _MAX_SEATS + 1))
        kept = tuple(sorted({whole_number(seat, "a seat", 0, len(self.hands) - 1) for seat in given}))
        if not 0 < len(given) <= _MAX_SEATS:
            raise ArgumentError(f"among needs from 1 to {_MAX_SEATS:,} seats, not {quoted(seats)}")
        if not (kept := tuple(seat for seat in kept if self.hands[seat] is not None)):
            raise ArgumentError(f"among needs a seat that has a hand, and {quoted(given)} has none")
        if out := sorted(set(kept) - set(self._players)):
            raise ArgumentError("no longer in this showdown; call among on the whole one", out)
        boards = tuple(board.among(kept) for board in self._boards)
        return Showdown(self.hands, self.board, self.game, self._names, kept, boards)

    def __eq__(self, other: object) -> bool:
        return self._deal() == other._deal() if isinstance(other, Showdown) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._deal())

    def _deal(self) -> object:
        hands = tuple(None if hand is None else hand.cards for hand in self.hands)
        return hands, self.board, self.game, tuple(self._players), self._boards

    def __str__(self) -> str:
        return "\n".join(map(str, report.lines(self)))

    def __repr__(self) -> str:
        hands = "; ".join(map(str, self._players.values()))
        shown = f"{len(self._players)} hands on {len(self._boards)} boards" if self._boards else hands
        return f"<Showdown of {self.game}: {shown}; winners {list(self.winners)}>"


def showdown(
    hands: Iterable[Cards | None],
    *,
    board: Cards | None = (),
    game: str | Game = "high",
    boards: Boards | None = None,
    names: Iterable[str] | None = None,
) -> Showdown:
    """Ranks the hands and splits the pot. A card may appear only once at the table.

    `boards` lists each board's own cards, beside those in `board` that all share. Each is for an equal part.
    """
    game = find_game(game)
    board, own_cards = read_boards(board, boards, game)
    if own_cards and not all(own_cards):
        raise HandError("a showdown needs each board's own cards", remedy=Remedy("give them", "boards", "3d9h/4s5c"))
    holes: list[tuple[Card, ...] | None] = []
    for player, cards in enumerate(seats(hands)):
        if cards is None:
            holes.append(None)
            continue
        try:
            holes.append(hole := cards_for(cards, game, board))
            _check_rankable(game, hole, board, own_cards)
        except PokerError as error:
            raise with_player(error, player) from None
    if not any(holes):
        raise HandError("a showdown needs at least one hand")
    check_table(game, [hole or () for hole in holes], (*board, *chain.from_iterable(own_cards)))
    called = _read_names(names, len(holes))

    def on(cards: tuple[Card, ...], several: tuple[Showdown, ...] = ()) -> Showdown:
        made = tuple(None if hole is None else Hand(hole, board=cards, game=game)._freeze() for hole in holes)
        return Showdown(made, cards, game, called, (), several)

    return on(board, tuple(on(board + own) for own in own_cards))


def _check_rankable(
    game: Game, hole: tuple[Card, ...], shared: tuple[Card, ...], own_cards: tuple[tuple[Card, ...], ...]
) -> None:
    for number, own in enumerate(own_cards or [()], 1):
        try:
            check_rankable(game, len(hole), len(shared + own), hole + shared + own)
        except PokerError as error:
            raise with_location(error, f"board {number}" * bool(own_cards)) from None


def _read_names(names: Iterable[str] | None, players: int) -> tuple[str, ...]:
    if names is None:
        return ()
    if isinstance(names, str | bytes | set | frozenset | dict) or not is_iterable(names):
        raise ArgumentError(f"names must be a list with one name for each player, not {quoted(names)}")
    found = tuple(islice(names, players + 1))
    if len(found) != players:
        raise ArgumentError(f"expected {counted(players, 'name')}, one for each player, not {quoted(names)}")
    for name in found:
        if not isinstance(name, str) or not name.strip() or len(name.splitlines()) > 1:
            raise ArgumentError(f"a name must be text on one line, not {quoted(name)}")
    return tuple(map(str, found))


def seats(players: Iterable[T]) -> list[T]:
    """One item for each player. Their order is their numbers, so a set or a mapping will not do."""
    if isinstance(players, list) and len(players) <= _MAX_SEATS:
        return players
    if isinstance(players, str | bytes | Hand | set | frozenset | dict) or not is_iterable(players):
        raise HandError(f"expected a list with one hand for each player, not {quoted(players)}")
    found = list(islice(players, _MAX_SEATS + 1))
    if len(found) > _MAX_SEATS:
        raise HandError(f"more than {_MAX_SEATS:,} players were given; no deck holds that many")
    return found
