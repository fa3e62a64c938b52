"""A question about equity, and the ways to turn it into another."""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cache
from math import comb
from typing import NamedTuple

from handrank._kernel import native
from handrank._kernel.combos import Combos
from handrank._kernel.masks import CardSet, deck_mask, mask_of
from handrank._kernel.payouts import packed_payouts
from handrank._kernel.tables import rules_of
from handrank._kernel.totals import Totals
from handrank._kernel.unlisted import Unlisted
from handrank.caching import cached_property
from handrank.cards.card import Card
from handrank.equities.setting import Setting
from handrank.errors import SpotError
from handrank.rules.facts import draw_count
from handrank.rules.game import Game

NO_CARDS = Combos.one(0)
MAX_LISTED = 3_000_000


class Seat(NamedTuple):
    """What a player holds, which is one combo or a range of them, and how many cards are still to be dealt to it."""

    combos: Combos
    missing: int = 0
    rows: bytes = b""  # for each combo, the row of totals that it counts in

    @property
    def is_range(self) -> bool:
        return len(self.combos.packed_masks) > len(NO_CARDS.packed_masks)


class Board(NamedTuple):
    mask: CardSet
    to_come: int


class Contest(NamedTuple):
    """One of the game's pots, on one of the boards."""

    board: int
    side: int


class GroupBy(IntEnum):
    """How the totals are grouped: what each row of them stands for. See spot.h."""

    NOTHING = native.BY_NOTHING
    CARD = native.BY_CARD
    FLOP = native.BY_FLOP
    HOLDING = native.BY_HOLDING
    MATCHUP = native.BY_MATCHUP
    BIN = native.BY_BIN
    SCORE = native.BY_SCORE


class Grouping(NamedTuple):
    by: GroupBy = GroupBy.NOTHING
    rows: int = 0
    bins: int = 1
    flop_rows: bytes = b""


_UNGROUPED = Grouping()


class SeatShape(NamedTuple):
    """A seat's combos fall into `groups` that have the same ranks. `lightest` is its least weight over its most."""

    groups: int
    largest_group: int
    lightest: float


@dataclass
class Spot:
    """The game, the boards and the seats of an equity question. It is never changed: each method gives a new one."""

    setting: Setting
    boards: tuple[Board, ...]
    contests: tuple[Contest, ...]
    seats: tuple[Seat, ...]
    live: CardSet  # the deck, less the boards and the dead cards
    unseen: CardSet  # `live`, less the cards that players are known to hold
    grouping: Grouping = _UNGROUPED
    # By seat, any range that is too wide to list. Such a seat has only missing cards, and the spot can only be sampled.
    unlisted: tuple[Unlisted | None, ...] = ()

    @staticmethod
    def empty(
        game: Game, board: tuple[Card, ...] = (), dead: tuple[Card, ...] = (), hands: Sequence[str] = ()
    ) -> "Spot":
        """A spot with no players yet."""
        mask = mask_of(board)
        live = deck_mask(game) & ~mask & ~mask_of(dead, used=mask)
        boards = (Board(mask, game.board - len(board)),)
        return Spot(Setting(game, board, dead, hands), boards, _contests(1, len(game.pots)), (), live, live)

    def on_boards(self, own_cards: tuple[tuple[Card, ...], ...]) -> "Spot":
        """Turns an empty spot's one board into several, each with its own cards added to the shared ones."""
        [shared], live, boards = self.boards, self.live, []
        for cards in own_cards:
            live ^= (mask := mask_of(cards, used=deck_mask(self.game) ^ live))
            boards.append(Board(shared.mask | mask, shared.to_come - len(cards)))
        contests = _contests(len(boards), len(self.game.pots))
        return Spot(self.setting._replace(boards=own_cards), tuple(boards), contests, (), live, live)

    @property
    def game(self) -> Game:
        return self.setting.game

    @cached_property
    def to_come(self) -> int:
        return sum([board.to_come for board in self.boards])

    @property
    def is_split(self) -> bool:
        return len(self.contests) > len(self.boards)

    def to_draw(self, player: int) -> int:
        """How many cards the player lacks, besides those of a range."""
        unlisted = self.unlisted[player] if self.unlisted else None
        return self.seats[player].missing - (unlisted.size if unlisted else 0)

    @property
    def has_several_draws(self) -> bool:
        """Whether several draws are left and somebody draws. Only the sampler plays them: other methods deal one."""
        return draw_count(self.setting.game) > 1 and any(map(self.to_draw, range(len(self.seats))))

    def choices(self, seat: Seat) -> int:
        """How many hands a player could hold, ignoring the cards that other unknown hands take."""
        return seat.combos.length * comb(self.unseen.bit_count(), seat.missing)

    def seating(self, seats: Iterable[Seat], unseen: CardSet) -> "Spot":
        return Spot(self.setting, self.boards, self.contests, tuple(seats), self.live, unseen, self.grouping)

    def facing_every_hand(self) -> "Spot":
        """Adds a new first player, whose range is every hand."""
        return self.seating((Seat(Combos.every(self.game.hole, self.unseen)), *self.seats), self.unseen)

    def drawing(self, kept: CardSet, draws: int) -> "Spot":
        """The only player keeps some of their cards, and draws others. The discards are dead."""
        return replace(self, seats=(Seat(Combos.one(kept), draws),), live=self.unseen | kept)

    def dealing_only(self, missing: int) -> "Spot":
        """The only player gets this many more cards, and the board gets none."""
        held = self.seats[0].combos if self.seats else NO_CARDS
        return replace(self, seats=(Seat(held, missing),), boards=(Board(self.boards[0].mask, 0),))

    def listed(self) -> "Spot":
        """Replaces each hand that has missing cards with the range of all the hands that it could become."""
        if not any(seat.missing for seat in self.seats):
            return self
        return self.seating(map(self._listed, self.seats), self.unseen)

    def _listed(self, seat: Seat) -> Seat:
        if not seat.missing:
            return seat
        if seat.is_range:
            raise SpotError(f"a range here must give all {self.game.hole} of a player's cards")
        [held] = seat.combos.masks
        if self.choices(seat) > MAX_LISTED:
            raise SpotError(f"a player has {self.choices(seat):,} possible hands, too many to list; give more cards")
        combos = Combos.every(seat.missing, self.unseen, held)
        return Seat(combos, 0, seat.rows * combos.length)

    def by_card(self) -> "Spot":
        """A row for each card that can come, by its bit in a mask."""
        return replace(self, grouping=Grouping(GroupBy.CARD))

    def by_flop(self, rows: bytes, count: int) -> "Spot":
        """`rows` gives each flop a row, by its colex index. Suit-isomorphic flops must share one."""
        return replace(self, grouping=Grouping(GroupBy.FLOP, count, flop_rows=rows))

    def by_holding(self, rows: dict[int, Iterable[int] | bytes], count: int) -> "Spot":
        """`rows` gives some players a row, below `count`, for each of their combos. No two players share a row."""
        return self._with_rows(rows, Grouping(GroupBy.HOLDING, count))

    def by_matchup(self, rows: Iterable[Iterable[int] | bytes], count: int) -> "Spot":
        """A deal's row is the sum of those that `rows` gives to each player's combos."""
        return self._with_rows(dict(enumerate(rows)), Grouping(GroupBy.MATCHUP, count))

    def by_bin(self, rows: Iterable[int] | bytes, count: int, bins: int) -> "Spot":
        """A deal's row is that of the first player's combo, plus the bin of that combo's equity on the whole board."""
        return self._with_rows({0: rows}, Grouping(GroupBy.BIN, count, bins))

    def _with_rows(self, rows: dict[int, Iterable[int] | bytes], grouping: Grouping) -> "Spot":
        seats = list(self.seats)
        for player, own in rows.items():
            seats[player] = Seat(seats[player].combos, seats[player].missing, array("I", own).tobytes())
        return Spot(self.setting, self.boards, self.contests, tuple(seats), self.live, self.unseen, grouping)

    def by_score(self, side: int) -> "Spot":
        """A row for each score of the only player, in one pot."""
        return replace(self, contests=(Contest(0, side),), grouping=Grouping(GroupBy.SCORE))

    @cached_property
    def _laid_out(self) -> "tuple[native.Spot, tuple[tuple[int, int, float], ...], int, bytes]":
        rules, payout = rules_of(self.setting.game), packed_payouts(len(self.seats), self.is_split)
        return native.make_spot(rules, payout, self.live, self.boards, self.contests, self.seats, self.grouping)

    @property
    def kernel(self) -> "native.Spot":
        return self._laid_out[0]

    def shape(self, player: int) -> SeatShape:
        return SeatShape(*self._laid_out[1][player])

    @property
    def symmetries(self) -> int:
        """How many permutations of the suits leave the spot the same, from 1 to 24."""
        return self._laid_out[2]

    @property
    def suit_classes(self) -> bytes:
        """For each suit, the lowest suit that is isomorphic to it. See symmetry.h."""
        return self._laid_out[3]

    def new_totals(self) -> Totals:
        row_size = 1 if self.grouping.by is GroupBy.SCORE else 1 + len(self.seats)
        return Totals(len(self.seats), len(self.boards), self.is_split, row_size)


@cache
def _contests(boards: int, pots: int) -> tuple[Contest, ...]:
    return tuple(Contest(board, side) for board in range(boards) for side in range(pots))
