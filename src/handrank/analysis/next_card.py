"""Equity after each card that can come."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from handrank._kernel.chunks import Progress
from handrank.analysis.outs import nothing_to_come
from handrank.analysis.result import Table, game_for
from handrank.cards.card import CARDS, JOKER, Card, Cards, to_card
from handrank.equities.exact.solve import NARROWER, best_plan
from handrank.equities.measures import NOISE, parts
from handrank.equities.reading import Player, read_spot
from handrank.errors import CardError
from handrank.notebook import to_json
from handrank.rules.game import Game


class NextCard(NamedTuple):
    """One card's entry in `NextCards`.

    Attributes:
        chance: The chance that this card comes next.
        equities: Each player's equity if it does.

    >>> from handrank import next_card
    >>> next_card(["AhKh", "JsJd"], board="Qh 7h 2c 3d")["9h"] == (1 / 44, (1.0, 0.0))
    True
    """

    chance: float
    equities: tuple[float, ...]

    def to_json(self) -> str:
        """This card's part of the JSON of its `NextCards`."""
        return to_json(self)


class NextCards(Table[Card, NextCard]):
    """The result of `next_card`: a read-only mapping from each card that can come to its `NextCard`.

    A key may be a `Card` or its text.

    >>> from handrank import next_card
    >>> cards = next_card(["AhKh", "JsJd"], board="Qh 7h 2c")
    >>> len(cards), "9h" in cards, "Ah" in cards
    (45, True, False)
    """

    def __getitem__(self, card: Card | str) -> NextCard:
        try:
            return self._entries[to_card(card)]
        except CardError:
            raise KeyError(card) from None


def next_card(
    players: Iterable[Player],
    *,
    board: Cards = (),
    dead: Cards = (),
    game: str | Game = "holdem",
    progress: Progress | None = None,
) -> NextCards:
    """Each player's exact equity after each card that can come next on the board.

    Weighted by their chances, these add up to the equity now.

    Args:
        players, board, dead, game, progress: As in `equity`.

    Raises:
        GameError: The game has no board.
        SpotError: The board is finished, or the ranges are too wide to count.
        PokerError: Other bad input, as in `equity`.

    >>> from handrank import next_card
    >>> cards = next_card(["AhKh", "JsJd"], board="Qh 7h 2c 3d")
    >>> cards["As"].equities, cards["Jc"].equities
    ((1.0, 0.0), (0.0, 1.0))
    """
    game = game_for("the next card", game, lambda game: game.board > 0, "games with a board")
    spot = read_spot(players, board, dead, game)
    if not spot.to_come:
        raise nothing_to_come(spot)
    totals = best_plan(spot.by_card()).run(NARROWER, progress=progress)

    weights, *shares = map(_by_card, [totals.row_weights, *map(totals.row_shares, range(len(spot.seats)))])
    total = sum(weights)
    rows = zip(CARDS, weights, zip(*(parts(column, weights) for column in shares), strict=True), strict=True)
    entries = {card: NextCard(weight / total, equities) for card, weight, equities in rows if weight > NOISE * total}
    return NextCards(entries, spot.setting)


def _by_card(by_place: list[float]) -> list[float]:
    """Adds the kernel's rows for the jokers into one, since all jokers are the same card to a player."""
    return [*by_place[: JOKER.id], sum(by_place[JOKER.id :])]
