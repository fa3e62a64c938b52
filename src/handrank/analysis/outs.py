"""The cards that would help."""

from collections.abc import Iterable

from handrank.analysis.tables import subject
from handrank.cards.card import CARDS, JOKER, Card, Cards
from handrank.equities.spot import Spot, read_spot
from handrank.errors import SpotError, quoted
from handrank.hands.showdown import showdown
from handrank.notebook import Drawn
from handrank.rules.game import Game


class Outs(Drawn, tuple[tuple[Card, ...], ...]):
    """For each player, their outs."""

    _subject = ""


def outs(players: Iterable[Cards], *, board: Cards = (), dead: Cards = (), game: str | Game = "holdem") -> Outs:
    """For each known hand, the next cards that raise its share of the pot as the hands then stand.

    The next card goes to the board. In a game without one it goes to that player, and the others stand still.
    """
    spot = read_spot(players, board, dead, game)
    game, board = spot.game, spot.board
    holes = [_known_cards(spot, player) for player in range(len(spot.seats))]
    now = showdown(holes, board=board, game=game).shares
    if not spot.to_come and not any(seat.missing for seat in spot.seats):
        raise nothing_to_come(spot)

    found: list[list[Card]] = [[] for _ in holes]
    for card in dict.fromkeys(cards_in(spot.unseen)):
        shared = showdown(holes, board=(*board, card), game=game).shares if game.board else now
        for player, hole in enumerate(holes):
            shares = shared
            if spot.seats[player].missing:
                shares = showdown([*holes[:player], (*hole, card), *holes[player + 1 :]], game=game).shares
            if shares[player] > now[player]:
                found[player].append(card)
    result = Outs(map(tuple, found))
    result._subject = subject(" v ".join(spot.names), spot)
    return result


def _known_cards(spot: Spot, player: int) -> list[Card]:
    seat = spot.seats[player]
    if seat.is_range or seat.missing == spot.game.hole:
        cause = f"outs are for known hands, not {quoted(spot.names[player])}; for a range, ask for the next card"
        raise SpotError(cause, [player])
    return cards_in(next(iter(seat.holdings)))


def cards_in(mask: int) -> list[Card]:
    return [CARDS[min(place, JOKER.id)] for place in range(mask.bit_length()) if mask >> place & 1]


def nothing_to_come(spot: Spot) -> SpotError:
    why = "the board is finished" if spot.game.board else "every hand is complete"
    hint = "; for what to draw, ask for holds" if spot.game._is_draw else ""
    return SpotError(f"no card is left to come: {why}{hint}")
