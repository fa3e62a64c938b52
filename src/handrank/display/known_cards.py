"""The players whose cards are known, so that a picture can draw them."""

from collections.abc import Callable

from handrank.cards.card import Card, to_cards
from handrank.equities.setting import Setting
from handrank.errors import CardError
from handrank.hands.words import report

_MAX_LENGTH = 300  # Longer text is a range, and would be slow to try as cards.


def known_cards(setting: Setting) -> dict[int, tuple[Card, ...]]:
    """Maps each player who was given as cards to those cards."""
    known = {}
    for seat, hand in enumerate(setting.unwritten_hands):
        try:
            cards = to_cards(hand) if isinstance(hand, str) and len(hand) <= _MAX_LENGTH else ()
        except CardError:
            continue
        if 0 < len(cards) <= setting.game.hole:
            known[seat] = cards
    return known


def labelled_hands(setting: Setting, name_of: Callable[[int], str]) -> tuple[tuple[str, tuple[Card, ...]], ...]:
    """The `hands` of a heading. `name_of` gives the user's name for a player, or nothing."""
    known, is_alone = known_cards(setting), len(setting.hands) == 1
    return tuple((name_of(seat) or ("Hand" if is_alone else report.name(seat)), known[seat]) for seat in known)
