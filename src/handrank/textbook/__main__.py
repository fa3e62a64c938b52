"""A demonstration: it prints a hand of each category, and ends with the error for a hand that cannot exist."""

import sys

from handrank.cards.card import parse_cards
from handrank.errors import PokerError
from handrank.textbook.hand import Hand

EXAMPLES = [
    ("No pair", "TS 3C KH 5D AS"),
    ("One pair", "7H AS 2H AC 5D"),
    ("Two pair", "QC 3C AS AD 3H"),
    ("Three of a kind", "AS AC 6H 2H AD"),
    ("Straight", "KS TD AD QC JH"),
    ("Extra credit - aces low", "4S 3D 5D 2C AH"),
    ("Flush", "8H 3H JH 5H AH"),
    ("Full house", "AS 9C AC AD 9S"),
    ("Four of a kind", "AS 9S AD AH AC"),
    ("Straight flush", "5D 2D 4D 6D 3D"),
    ("Extra credit - aces low", "4S 3S AS 5S 2S"),
    ("Royal flush", "KC TC AC JC QC"),
    ("Invalid hand", "KC 7H 2S TD KC"),
]

LABELS = {
    Hand.NO_PAIR: "",
    Hand.ONE_PAIR: "One pair",
    Hand.TWO_PAIR: "Two pair",
    Hand.THREE_OF_A_KIND: "Three of a kind",
    Hand.STRAIGHT: "Straight",
    Hand.FLUSH: "Flush",
    Hand.FULL_HOUSE: "Full house",
    Hand.FOUR_OF_A_KIND: "Four of a kind",
    Hand.STRAIGHT_FLUSH: "Straight flush",
    Hand.ROYAL_FLUSH: "Royal flush",
}


def main() -> None:
    for heading, cards in EXAMPLES:
        print(heading, flush=True)
        try:
            hand = Hand(*parse_cards(cards))
        except PokerError as error:
            sys.exit(f"Error: {error}")
        print(f"{hand} {LABELS[hand.category()]}".rstrip())
        print()


if __name__ == "__main__":
    main()
