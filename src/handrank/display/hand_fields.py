"""The JSON of hands and showdowns. It is not in fields.py, so that `deal` and `showdown` need load no analysis."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from handrank.cards.card import Card
from handrank.cards.faces import CARD_NAMES
from handrank.hands.hand import Hand, side_of
from handrank.hands.words import report
from handrank.rules.facts import is_split

if TYPE_CHECKING:
    from handrank.hands.showdown import Showdown

Json = dict[str, Any]


def showdown_fields(result: "Showdown") -> Json:
    """A player who is out has null for a hand, so that a server does not give folded cards away."""
    several, shown = len(result.boards) > 1, report.best_first(result)
    hands: list[Json | None] = [None] * len(result.hands)
    for player, hand in shown.items():
        hands[player] = {"cards": names(hand.cards), **({} if several else made_fields(hand))}
    found = {
        "game": str(result.game),
        "board": names(result.board),
        "hands": hands,
        "winners": [player + 1 for player in result.winners],
        "shares": list(map(float, result.shares)),
        "ranking": [[player + 1 for player in group] for group in result.ranking],
        "reason": result.reason,
    }
    if report.is_named(result):
        found["names"] = result.names
    return found | ({"boards": list(map(showdown_fields, result.boards))} if several else {})


def made_fields(hand: Hand) -> Json:
    made = {
        "category": hand.label,
        "score": hand.score,
        "description": hand.description,
        "tiebreak": hand.tiebreak,
        "best": names(hand.best),
    }
    if hand.game.wilds:
        made["stand_ins"] = list(map(names, hand.stand_ins))
    if is_split(hand.game) and not side_of(hand):
        made["low"] = hand.low and made_fields(hand.low)
    return made


def names(cards: Iterable[Card]) -> list[str]:
    return [CARD_NAMES[card.id] for card in cards]
