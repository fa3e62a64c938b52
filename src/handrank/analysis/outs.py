"""The cards that would help."""

from __future__ import annotations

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
from handrank.rules.drawing import is_lowball
from handrank.rules.facts import is_draw
from handrank.rules.game import Game

_FROM_ANY_PAIR = (Category.PAIR, Category.TWO_PAIR, Category.THREE_OF_A_KIND)


class Outs(Result, tuple[tuple[Card, ...], ...]):
    """The result of `outs`: a tuple that has each player's outs, as a tuple of cards from the lowest up.

    >>> from handrank import outs
    >>> outs(["AsAd", "KsKd"], board="2c 7d 9h")
    ((), (Card('KC'), Card('KH')))
    """


def outs(players: Iterable[Cards], *, board: Cards = (), dead: Cards = (), game: str | Game = "holdem") -> Outs:
    """For each known hand, the next cards that would raise its share of the pot, were the hands shown down then.

    The next card goes to the board. In a game without one it goes to that player, and the others get none.
    For one hand alone, its outs are the cards that raise its category, other than by improving only the board.

    Args:
        players: Each player's cards, as in `Hand`. With the board, they must be enough to rank.
        board, dead, game: As in `equity`.

    Raises:
        SpotError: A player is a range or "random", or no card is left to come.
        HandError: There are too few cards to rank a hand, as before the flop.
        PokerError: Other bad input, as in `equity`.

    >>> from handrank import outs
    >>> draw, pair = outs(["AhKh", "JsJd"], board="Qh 7h 2c")
    >>> len(draw), len(pair)  # nine hearts, three aces and three kings
    (15, 0)
    """
    spot = read_spot(players, board, dead, game, fewest=1)
    game, board = spot.game, spot.setting.board
    holes = _known_cards(spot)
    now = showdown(holes, board=board, game=game)
    if not spot.to_come and not any(seat.missing for seat in spot.seats):
        raise nothing_to_come(spot)

    cards = list(dict.fromkeys(reversed(cards_in(spot.unseen))))
    if len(holes) > 1:
        return with_setting(Outs(map(tuple, _gaining(now, holes, cards))), spot.setting)
    hand = Hand(holes[0], board=board, game=game)
    return with_setting(Outs([tuple(card for card in cards if _improves(hand, card))]), spot.setting)


def showdown_now(setting: Setting, names: list[str]) -> Showdown:
    """The hands of a call to `outs`, as they stand."""
    with collect_warnings():  # `outs` has already given any warnings
        spot = read_spot(setting.unwritten_hands, setting.board, setting.dead, setting.game, fewest=1)
    return showdown(_known_cards(spot), board=setting.board, game=setting.game, names=names)


def _gaining(now: Showdown, holes: list[tuple[Card, ...]], cards: list[Card]) -> list[list[Card]]:
    """For each player, those of the cards that raise their share above what it is `now`."""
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
    # A card that only pairs the board helps everyone, so it is no out unless it makes a full house or better.
    shared = after.category in _FROM_ANY_PAIR and card.rank not in {own.rank for own in hand}
    return not shared and after.label != Hand(board=board, game=game).label


def _known_cards(spot: Spot) -> list[tuple[Card, ...]]:
    for player, seat in enumerate(spot.seats):
        if seat.is_range or seat.missing == spot.game.hole:
            given = quoted(spot.setting.hands[player])
            raise SpotError(f"outs are for known hands, not {given}; for a range, ask for the next card", [player])
    return [cards_in(seat.combos.masks[0]) for seat in spot.seats]


def nothing_to_come(spot: Spot) -> SpotError:
    why = "the board is finished" if spot.game.board else "every hand is complete"
    hint = "; for what to draw, ask for holds" if is_draw(spot.game) or is_lowball(spot.game) else ""
    return SpotError(f"no card is left to come: {why}{hint}")
