"""The deck."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Self

from handrank.arguments import whole_number
from handrank.cards.card import Card, CardLike, Cards, to_card, to_cards
from handrank.errors import DeckError, HandError
from handrank.grammar import counted, quoted
from handrank.hands.hand import Hand
from handrank.hands.seeds import random_number, read_seed
from handrank.rules.catalog import find_game
from handrank.rules.checks import check_table
from handrank.rules.game import Game

# Far more than the 273 bits in an order of 60 cards, so that no order is measurably favoured.
_SHUFFLE_BYTES = 64


class Deck:
    """The cards of a game, in order until `shuffle` is called. It has `len`, `in`, and iteration from the top.

    Args:
        game: A name in `GAMES`, or a `Game`. It decides the cards: 52, a short deck, or either with jokers.
        seed: Any integer, which gives the same shuffles in every release. Leave it out in a real game, so that
            they come from the operating system's secure source.

    Raises:
        GameError: The game is unknown.
        ArgumentError: The seed is not a whole number.

    >>> from handrank import Deck
    >>> deck = Deck(seed=1)
    >>> deck.remove("As Kd")
    >>> deck.shuffle()
    >>> deck.peek(3) == deck.deal(3), len(deck)
    (True, 47)
    """

    def __init__(self, *, game: str | Game = "high", seed: int | None = None) -> None:
        self._game = find_game(game)
        self._seed = read_seed(seed)
        self._shuffles = 0
        self._cards = list(self._game.deck)

    @classmethod
    def from_cards(cls, cards: Cards, *, game: str | Game = "high") -> Self:
        """A deck with just these cards left, top first. Raises `DeckError` if the game's deck lacks one."""
        if isinstance(cards, set | frozenset | dict):
            raise DeckError(f"a deck's cards have an order, so give them as a list or as text, not {quoted(cards)}")
        deck = cls(game=game)
        deck._cards = list(to_cards(cards))
        try:
            check_table(deck._game, [deck._cards])
        except HandError as error:
            error.players = ()
            raise DeckError(str(error)) from None
        return deck

    def reset(self) -> None:
        """Puts back every card of the game, in order. The next shuffle is a new one, even with a seed."""
        self._cards = list(self._game.deck)

    def shuffle(self) -> None:
        """Shuffles the cards that are left."""
        number = random_number(_SHUFFLE_BYTES, self._seed, f"shuffle {self._shuffles}")
        self._shuffles += 1
        cards = self._cards
        for last in range(len(cards) - 1, 0, -1):  # a Fisher-Yates shuffle
            number, chosen = divmod(number, last + 1)
            cards[last], cards[chosen] = cards[chosen], cards[last]

    def draw(self, hand: Hand | None = None) -> Card:
        """Takes the top card, and adds it to `hand` if one is given. If that fails, the deck keeps it."""
        if not self._cards:
            raise DeckError("the deck is empty; there is no card to draw")
        if hand is not None:
            if not isinstance(hand, Hand):
                raise HandError(f"draw deals one card into a Hand, not into {quoted(hand)}")
            hand.add_card(self._cards[0])
        return self._cards.pop(0)

    def deal(self, n: int) -> tuple[Card, ...]:
        """Takes the top `n` cards. If there are too few, it raises `DeckError` and takes none."""
        dealt = self._top(n, "deal")
        del self._cards[: len(dealt)]
        return dealt

    def peek(self, n: int) -> tuple[Card, ...]:
        """The top `n` cards, which stay in the deck. Raises `DeckError` if there are too few."""
        return self._top(n, "peek at")

    def _top(self, n: int, verb: str) -> tuple[Card, ...]:
        n = whole_number(n, f"the number of cards to {verb}", 0)
        if n > len(self):
            raise DeckError(f"the deck has {counted(len(self), 'card')} left, too few to {verb} {quoted(n)}")
        return tuple(self._cards[:n])

    def remove(self, cards: Cards) -> None:
        """Takes these cards out, wherever they lie. If one is not there, it raises `DeckError` and takes none."""
        left = list(self._cards)
        for card in to_cards(cards):
            if card not in left:
                cause = "is given too often" if card in self._cards else "is not in the deck"
                raise DeckError(f"{card} {cause}, so no card was removed")
            left.remove(card)
        self._cards = left

    def __len__(self) -> int:
        return len(self._cards)

    def __contains__(self, card: CardLike) -> bool:
        return to_card(card) in self._cards

    def __iter__(self) -> Iterator[Card]:
        return iter(tuple(self._cards))

    def __copy__(self) -> Deck:
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), _cards=list(self._cards))
        return copy

    def __repr__(self) -> str:
        return f"<Deck of {self._game}, {counted(len(self), 'card')}>"


PokerDeck = Deck
