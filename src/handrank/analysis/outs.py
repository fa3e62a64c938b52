"""The cards that would help."""

from collections.abc import Iterable

from handrank._kernel.masks import cards_in
from handrank.cards.card import Card, Cards
from handrank.equities.reading import read_spot
from handrank.equities.setting import Result, Setting, with_setting
from handrank.equities.spot import Spot
from handrank.errors import SpotError
from handrank.grammar import quoted
from handrank.hands.hand import Hand
from handrank.hands.showdown import Showdown, showdown
from handrank.ranges.warnings import collect_warnings
from handrank.rules.category import Category
from handrank.rules.facts import is_draw
from handrank.rules.game import Game

_FROM_ANY_PAIR = (Category.PAIR, Category.TWO_PAIR, Category.THREE_OF_A_KIND)


class Outs(Result, tuple[tuple[Card, ...], ...]):
    """For each player, their outs."""


def outs(players: Iterable[Cards], *, board: Cards = (), dead: Cards = (), game: str | Game = "holdem") -> Outs:
    """For each known hand, the next cards that raise its share of the pot as the hands then stand.

    The next card goes to the board. In a game without one it goes to that player, and the others stand still.
    For one hand alone they are the cards that raise its category, other than by improving only the board.
    """
    spot = read_spot(players, board, dead, game, fewest=1)
    game, board = spot.game, spot.setting.board
    holes = [_known_cards(spot, player) for player in range(len(spot.seats))]
    now = showdown(holes, board=board, game=game)
    if not spot.to_come and not any(seat.missing for seat in spot.seats):
        raise nothing_to_come(spot)

    cards = list(dict.fromkeys(reversed(cards_in(spot.unseen))))
    if len(holes) == 1:
        result = Outs([tuple(card for card in cards if _improves(Hand(holes[0], board=board, game=game), card))])
    else:
        result = Outs(map(tuple, _gaining(now, holes, cards)))
    return with_setting(result, spot.setting)


def showdown_now(setting: Setting, names: list[str]) -> Showdown:
    """The hands of a call to `outs`, as they stand."""
    with collect_warnings():  # the call has given them already
        spot = read_spot(setting.unwritten_hands, setting.board, setting.dead, setting.game, fewest=1)
    holes = [_known_cards(spot, player) for player in range(len(spot.seats))]
    return showdown(holes, board=setting.board, game=setting.game, names=names)


def _gaining(now: Showdown, holes: list[tuple[Card, ...]], cards: list[Card]) -> list[list[Card]]:
    game = now.game
    found: list[list[Card]] = [[] for _ in holes]
    for card in cards:
        shared = showdown(holes, board=(*now.board, card), game=game) if game.board else now
        for player, hole in enumerate(holes):
            after = shared
            if len(hole) < game.hole:
                after = showdown([*holes[:player], (*hole, card), *holes[player + 1 :]], game=game)
            if after.shares[player] > now.shares[player]:
                found[player].append(card)
    return found


def _improves(hand: Hand, card: Card) -> bool:
    game, board = hand.game, (*hand.board, card)
    after = Hand(hand.cards, board=board, game=game) if game.board else Hand((*hand.cards, card), game=game)
    if after.label == hand.label or after < hand:
        return False
    if not game.board:
        return True
    # A pair on the board is everyone's, but it takes the player's own cards to make a full house of it.
    shared = after.category in _FROM_ANY_PAIR and card.rank not in {own.rank for own in hand}
    return not shared and after.label != Hand(board=board, game=game).label


def _known_cards(spot: Spot, player: int) -> tuple[Card, ...]:
    seat = spot.seats[player]
    if seat.is_range or seat.missing == spot.game.hole:
        cause = (
            f"outs are for known hands, not {quoted(spot.setting.hands[player])}; for a range, ask for the next card"
        )
        raise SpotError(cause, [player])
    return cards_in(seat.combos.masks[0])


def nothing_to_come(spot: Spot) -> SpotError:
    why = "the board is finished" if spot.game.board else "every hand is complete"
    hint = "; for what to draw, ask for holds" if is_draw(spot.game) else ""
    return SpotError(f"no card is left to come: {why}{hint}")
