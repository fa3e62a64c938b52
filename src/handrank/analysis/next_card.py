"""Equity after each card that can come."""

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
    """The chance that this card comes next, and each player's equity if it does."""

    chance: float
    equities: tuple[float, ...]

    def to_json(self) -> str:
        return to_json(self)


class NextCards(Table[Card, NextCard]):
    """Each card that can come, to what it would mean. A card's text will do as a key."""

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
    """Each player's equity after each next board card. Weighted by chance, they add up to the equity now."""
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
    """The kernel tells jokers apart; players do not."""
    return [*by_place[: JOKER.id], sum(by_place[JOKER.id :])]
