"""How a player's all-ins came out, against what their cards were worth."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import fsum, sqrt
from typing import NamedTuple

from handrank.arguments import is_iterable
from handrank.cards.card import Card
from handrank.errors import ArgumentError
from handrank.frozen import Frozen
from handrank.grammar import counted, quoted
from handrank.histories.history import History, record_of, result_on, seat_of, shown_down, states_of, stayed_in
from handrank.notebook import Pictured

_USUAL_DEVIATIONS = 2  # chance alone stays within so many, 19 times in 20


class AllIn(NamedTuple):
    """One all-in, with the cards as they were when the betting ended."""

    id: str
    street: str
    cards: tuple[Card, ...]
    against: tuple[tuple[Card, ...], ...]
    board: tuple[Card, ...]
    equity: float
    share: float
    variance: float  # of the share


@dataclass(frozen=True, repr=False)
class Luck(Frozen, Pictured):
    """The result of `luck`. It counts pots, whatever their size, and its `str` is a sentence.

    Attributes:
        player: Whose luck it is. Empty if the hands have no hero, or heroes of several names.
        hands: How many of the hands that player was dealt.
        all_ins: How many of those were all-ins in which every hand is known.
        expected: The sum of the player's equities in them.
        won: The sum of the shares that the player took.
        deviations: `won - expected`, in standard deviations.

    >>> from handrank import luck
    >>> luck([]).all_ins
    0
    """

    player: str
    hands: int
    all_ins: int
    expected: float
    won: float
    deviations: float
    _each: tuple[AllIn, ...] = field(compare=False)

    def __str__(self) -> str:
        who = self.player or "The hero"
        if not self.hands:
            return f"{who} is in none of these hands." if self.player else "These hands have no hero."
        if not self.all_ins:
            return f"{who} had no all-in that counts: each hand must be known, and in a draw game what each kept."
        side = "above" if self.deviations >= 0 else "below"
        verdict = "well within" if abs(self.deviations) < 1 else "within"
        verdict = "beyond" if abs(self.deviations) > _USUAL_DEVIATIONS else verdict
        return (
            f"In {counted(self.all_ins, 'all-in')}, {who if self.player else 'the hero'} won {self.won:,.2f} pots, "
            f"where the cards were worth {self.expected:,.2f}. That is {abs(self.deviations):.1f} standard deviations "
            f"{side} average, {verdict} the usual swings. Luck is counted in pots, whatever their size."
        )

    def __repr__(self) -> str:
        return f"<Luck in {counted(self.all_ins, 'all-in')}: won {self.won:.2f}, expected {self.expected:.2f}>"


def luck(histories: Iterable[History], *, player: str | None = None) -> Luck:
    """Compares the pots that a player won in all-ins with their equity when the betting ended.

    Only all-ins in which every hand is known count, and in a draw game only those in which the cards that each
    player kept are known. Each is one pot, whatever its size, and a cash-out is ignored.

    Args:
        histories: The hands, as `read_histories` gives them.
        player: The player's name. Without one, each hand's hero.

    Raises:
        ArgumentError: `histories` are not `History` objects, or `player` is not a name.

    >>> from handrank import History, luck
    >>> hand = History('''
    ...     variant = "NT"
    ...     actions = ["d dh p1 AhKh", "d dh p2 JsJd", "p2 cc", "p1 cc", "d db Qh7h2c", "p1 cc", "p2 cc",
    ...                "d db 3d", "p1 cbr 98", "p2 cc", "d db 9h", "p1 sm -", "p2 sm -"]
    ... ''')
    >>> found = luck([hand], player="p1")
    >>> found.won, found.expected == 15 / 44
    (1.0, True)
    """
    if player is not None and not isinstance(player, str):
        raise ArgumentError(f"player must be a name, since seats change from hand to hand, not {quoted(player)}")
    if isinstance(histories, History):
        histories = [histories]
    names, hands = set(), 0
    each: list[AllIn] = []
    for hand in histories if is_iterable(histories) and not isinstance(histories, str) else [histories]:
        if not isinstance(hand, History):
            raise ArgumentError(f"expected hands as read_histories gives them, not {quoted(hand)}")
        if (seat := seat_of(hand, player)) is not None:
            names.add(hand.names[seat])
            hands += 1
            each += filter(None, [all_in_of(hand, seat)])
    expected, won = fsum(one.equity for one in each), fsum(one.share for one in each)
    deviation = sqrt(fsum(one.variance for one in each))
    name = player or (names.pop() if len(names) == 1 else "")
    return Luck(name, hands, len(each), expected, won, (won - expected) / deviation if deviation else 0.0, tuple(each))


def all_in_of(hand: History, player: int | None) -> AllIn | None:
    """None unless the player was in an all-in that `luck` counts."""
    if hand.all_in is None or player is None:
        return None
    if player not in (shown := shown_down(hand)) or shown != stayed_in(hand):
        return None
    state = states_of(hand)[record_of(hand).deal.last_bet]
    if not (hand.showdown and (result := result_on(hand, state))):
        return None
    spread = result_on(hand, state, len(hand.boards)) if len(hand.boards) > max(len(state.boards), 1) else result
    assert spread
    own = spread.players[shown.index(player)]
    variance = fsum(chance * (part - own.equity) ** 2 for part, chance in own.shares.items())
    against = tuple(state.cards[other] for other in shown if other != player)
    equity, share = result.players[shown.index(player)].equity, float(hand.showdown.shares[player])
    board = state.boards[0] if state.boards else ()
    return AllIn(hand.id, hand.all_in, state.cards[player], against, board, equity, share, variance)


def all_ins_of(found: Luck) -> tuple[AllIn, ...]:
    return found._each
