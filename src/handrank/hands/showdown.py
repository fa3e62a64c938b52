"""Who won, how much, and why."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, fields
from fractions import Fraction
from itertools import chain, islice
from typing import TypeVar

from handrank._kernel import native
from handrank._kernel.tables import rules_of
from handrank.arguments import is_iterable, is_list_like, whole_number
from handrank.caching import cached_property
from handrank.cards.card import Card, Cards
from handrank.errors import ArgumentError, HandError, PokerError, Remedy, with_location, with_player
from handrank.frozen import with_fields
from handrank.grammar import counted, quoted
from handrank.hands.boards import Boards, read_boards
from handrank.hands.hand import Hand, cards_for, frozen_hand
from handrank.hands.words import report
from handrank.notebook import Pictured
from handrank.rules import payout
from handrank.rules.catalog import find_game
from handrank.rules.checks import check_rankable, check_table
from handrank.rules.facts import is_split
from handrank.rules.game import Game

T = TypeVar("T")
_MAX_SEATS = 1000
_NOTHING = Fraction()


@dataclass(frozen=True, eq=False, repr=False)
class Showdown(Pictured):
    """The result of `showdown` or `deal`. Its attributes count players from 0, and its text counts them from 1.

    `str` gives a report of every hand, best first.

    Attributes:
        hands: Each player's `Hand`, or None for a seat that folded.
        board: The board. With several, it is the cards that they share, and `boards` has the hands made on each.
        game: The `Game`.

    >>> from handrank import showdown
    >>> result = showdown(["AsAd", "KsKd", "QsQd"], board="2c 7h 9d Jc 3s", game="holdem")
    >>> result.ranking, result.among([1, 2]).winners
    (((0,), (1,), (2,)), (1,))
    """

    hands: tuple[Hand | None, ...]
    board: tuple[Card, ...]
    game: Game
    # Older pickles lack these fields, so they need defaults.
    _names: tuple[str, ...] = ()
    _seats: tuple[int, ...] = ()  # the players whom `among` kept, or empty if it was not called
    _boards: tuple[Showdown, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        """What the report calls each player."""
        return self._names or tuple(map(report.name, range(len(self.hands))))

    @property
    def boards(self) -> tuple[Showdown, ...]:
        """A showdown for each board, in which the shares are of that board's part of the pot."""
        return self._boards or (self,)

    @cached_property
    def _players(self) -> dict[int, Hand]:
        """The hand of each player who is in."""
        return {seat: hand for seat in self._seats or range(len(self.hands)) if (hand := self.hands[seat]) is not None}

    @cached_property
    def _scores(self) -> tuple[tuple[int, ...], ...]:
        """On one board, every seat's score in each pot. It is 0 for a seat that is out, or that does not qualify."""
        hands = list(map(self._players.get, range(len(self.hands))))
        return tuple(
            tuple(0 if hand is None else hand._kernel_score(side) for hand in hands)
            for side in range(len(self.game.pots))
        )

    @cached_property
    def ranking(self) -> tuple[tuple[int, ...], ...]:
        """Groups of tied players, best first. A split game goes by its first pot, and several boards by share."""
        levels = self.shares if self._boards else self._scores[0]
        groups: dict[int | Fraction, tuple[int, ...]] = {}
        for player in self._players:
            groups[levels[player]] = (*groups.get(levels[player], ()), player)
        return tuple([groups[level] for level in sorted(groups, reverse=True)])

    @cached_property
    def low_winners(self) -> tuple[int, ...]:
        """The players who win the second pot of a split game, on any board. Empty if nobody qualifies."""
        if self._boards:
            return tuple(sorted({player for board in self._boards for player in board.low_winners}))
        return payout.winners(self._scores[1]) if is_split(self.game) else ()

    @cached_property
    def shares(self) -> tuple[Fraction, ...]:
        """Each player's part of the pot. They add up to 1."""
        if self._boards:
            by_player = zip(*(board.shares for board in self._boards), strict=True)
            return tuple(sum(shares, Fraction()) / len(shares) for shares in by_player)
        first, second = self.ranking[0], self.low_winners
        shares = [_NOTHING] * len(self.hands)
        for player in first + second:
            shares[player] = payout.share(
                len(first) * (player in first), len(second) * (player in second), bool(second)
            )
        return tuple(shares)

    @property
    def winners(self) -> tuple[int, ...]:
        """Everyone who has a share."""
        if self._boards:
            return tuple(player for player, share in enumerate(self.shares) if share)
        first, *second = map(payout.winners, self._scores)
        return tuple(sorted({*first, *second[0]})) if second else first

    @property
    def reason(self) -> str:
        """Why the winner won, or why the pot is split."""
        return report.reason(self)

    def among(self, seats: Iterable[int]) -> Showdown:
        """The showdown among only these players, as for a side pot. Everyone keeps their number.

        A seat that folded is passed over. Raises `ArgumentError` if a seat does not exist, or if none has a hand.
        """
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
        return self._key() == other._key() if isinstance(other, Showdown) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> object:
        """What equality compares. It has each hand's cards, since hands themselves are equal whenever they tie."""
        hands = tuple(None if hand is None else hand.cards for hand in self.hands)
        return hands, self.board, self.game, tuple(self._players), self._boards

    def __getstate__(self) -> dict[str, object]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def __str__(self) -> str:
        return "\n".join(map(str, report.lines(self)))

    def __repr__(self) -> str:
        hands = "; ".join(map(str, self._players.values()))
        shown = f"{len(self._players)} hands on {len(self._boards)} boards" if self._boards else hands
        return f"<Showdown of {self.game}: {shown}; winners {list(self.winners)}>"


def _hands_of(result: Showdown) -> tuple[Hand | None, ...]:
    board, game, scores = result.board, result.game, result._scores[0]
    holes = zip(vars(result)["_holes"], scores, strict=True)
    return tuple([None if hole is None else frozen_hand(hole, board, game, 0, score) for hole, score in holes])


# Making the hands would take most of the time of a showdown, so one that the kernel has read makes them when asked.
# This is set here because `dataclass` would take a property in the class body for the field's default.
Showdown.hands = cached_property(_hands_of)  # type: ignore[assignment]
vars(Showdown)["hands"].__set_name__(Showdown, "hands")


def showdown(
    hands: Iterable[Cards | None],
    *,
    board: Cards | None = (),
    game: str | Game = "high",
    boards: Boards | None = None,
    names: Iterable[str | None] | None = None,
) -> Showdown:
    """Ranks the hands and splits the pot.

    Args:
        hands: Each player's cards, as in `Hand`. None is a seat that folded: it keeps its number and has no share.
        board: The cards that all players share.
        game: A name in `GAMES`, or a `Game`. The default takes the best five of up to seven cards.
        boards: For up to six boards, each one's own cards beside those in `board`. Each is for an equal part.
        names: What the report calls each player, in place of "Player 1" and so on. None keeps that name.

    Raises:
        CardError: A card cannot be read.
        HandError: A card appears twice at the table, or a hand has too few or too many.
        GameError: The game is unknown, or has no board and `boards` is given.
        ArgumentError: `boards` or `names` is not a list of the right length.

    >>> from handrank import showdown
    >>> result = showdown(["AsKd", None, "AhQc"], board="Ac 9h 7d 4s 2c", game="holdem")
    >>> result.winners, result.reason
    ((0,), 'both have aces; the king kicker beats the queen')
    """
    game = find_game(game)
    if boards is None and (read := native.read_hands(rules := rules_of(game), hands, board, None)):
        known, shared, _ = read
        if scores := native.score_hands(rules, known, shared):
            names = _read_names(names, len(known))
            return with_fields(
                Showdown, {"_holes": known, "_scores": scores, "board": shared, "game": game, "_names": names}
            )
    board, own_cards = read_boards(board, boards, game)
    if own_cards and not all(own_cards):
        raise HandError("a showdown needs each board's own cards", remedy=Remedy("give them", "boards", "3d9h/4s5c"))
    holes: list[tuple[Card, ...] | None] = []
    for player, cards in enumerate(seats(hands)):
        try:
            holes.append(None if cards is None else _read_hole(cards, game, board, own_cards))
        except PokerError as error:
            raise with_player(error, player) from None
    if not any(holes):
        raise HandError("a showdown needs at least one hand")
    check_table(game, [hole or () for hole in holes], (*board, *chain.from_iterable(own_cards)))
    names = _read_names(names, len(holes))

    def on_board(cards: tuple[Card, ...], several: tuple[Showdown, ...] = ()) -> Showdown:
        made = tuple(None if hole is None else frozen_hand(hole, cards, game) for hole in holes)
        return Showdown(made, cards, game, names, (), several)

    return on_board(board, tuple(on_board(board + own) for own in own_cards))


def _read_hole(
    cards: Cards, game: Game, shared: tuple[Card, ...], own_cards: tuple[tuple[Card, ...], ...]
) -> tuple[Card, ...]:
    """Reads a player's cards, and checks that they make a whole hand on every board."""
    hole = cards_for(cards, game, shared)
    for number, own in enumerate(own_cards or [()], 1):
        try:
            check_rankable(game, len(hole), len(shared + own), hole + shared + own)
        except PokerError as error:
            raise with_location(error, f"board {number}" if own_cards else "") from None
    return hole


def _read_names(names: Iterable[str | None] | None, players: int) -> tuple[str, ...]:
    if names is None:
        return ()
    if not is_list_like(names):
        raise ArgumentError(f"names must be a list with one name for each player, not {quoted(names)}")
    found = tuple(islice(names, players + 1))
    if len(found) != players:
        raise ArgumentError(f"expected {counted(players, 'name')}, one for each player, not {quoted(names)}")
    found = tuple(report.name(player) if name is None else name for player, name in enumerate(found))
    for name in found:
        if not isinstance(name, str) or not name.strip() or len(name.splitlines()) > 1:
            raise ArgumentError(f"a name must be text on one line, not {quoted(name)}")
    return tuple(map(str, found))


def seats(players: Iterable[T]) -> list[T]:
    """The players as a list. A set or a dict is refused, because the order gives each player's number."""
    if isinstance(players, list) and len(players) <= _MAX_SEATS:
        return players
    if isinstance(players, Hand) or not is_list_like(players):
        raise HandError(f"expected a list with one hand for each player, not {quoted(players)}")
    found = list(islice(players, _MAX_SEATS + 1))
    if len(found) > _MAX_SEATS:
        raise HandError(f"more than {_MAX_SEATS:,} players were given; no deck holds that many")
    return found
