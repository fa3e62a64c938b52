"""A player's cards, and what they make."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, overload

from handrank._kernel import native, teach_numpy
from handrank._kernel.tables import rules_of
from handrank.cards.card import Card, CardLike, Cards, in_order, spelled, to_card, to_cards
from handrank.errors import HandError, OrderError
from handrank.hands.best import best_cards, short_class, stand_ins
from handrank.hands.words.wording import describe, in_a_sentence
from handrank.notebook import Pictured
from handrank.rules.catalog import GAMES, find_game, is_same_but_for_draws
from handrank.rules.category import Category
from handrank.rules.checks import check_hand, check_rankable
from handrank.rules.facts import hole_counts, is_split, pot_names
from handrank.rules.game import Game, Pot
from handrank.rules.ladder import ladder_of
from handrank.rules.order import HandClass, order_of
from handrank.rules.wilds import Wilds, wilds_for


class Hand(Pictured):
    """A player's cards, and the best hand that they make with a board in a game.

    Hands compare by strength, so `==` means a tie. `len`, indexing and iteration cover the player's own cards. A hand
    may be unfinished, and can grow by `add_card`. In a split game it plays for the first pot, and `low` for the second.

    Args:
        cards: The player's own cards: text such as "As Kd", or an iterable of `Card`s, texts or card ids.
        board: The shared cards, in the same forms.
        game: A name in `GAMES`, or a `Game`. The default takes the best five of up to seven cards.

    Raises:
        CardError: A card cannot be read.
        HandError: A card is repeated or is not in the game's deck, or there are too many.
        GameError: The game is unknown.

    >>> from handrank import Hand
    >>> hand = Hand("As Ad", board="7c 7h Qs 2d 3c", game="holdem")
    >>> hand.description
    'Two pair, aces and sevens, queen kicker'
    >>> hand > Hand("Ks Kd", board=hand.board, game="holdem")
    True
    """

    __slots__ = ("_board", "_cards", "_frozen", "_game", "_known_class", "_known_score", "_side")

    def __init__(self, cards: Cards = (), *, board: Cards | None = (), game: str | Game = "high") -> None:
        self._game = find_game(game)
        self._board = () if board is None else cards_for(board, self._game)
        self._cards = cards_for(cards, self._game, self._board)
        self._side, self._frozen = 0, False
        self._known_class: HandClass | None = None
        self._known_score = 0
        check_hand(self._game, self._cards, self._board)

    def add_card(self, card: CardLike) -> None:
        """Adds one card. If the game does not allow it, raises `HandError` and leaves the hand unchanged."""
        card = to_card(card)
        if self._frozen:
            raise HandError(f"{card} cannot be added to a hand that is part of a result; make a new Hand")
        check_hand(self._game, cards := (*self._cards, card), self._board)
        self._cards, self._known_class, self._known_score = cards, None, 0

    @property
    def cards(self) -> tuple[Card, ...]:
        """The player's own cards, in the order given."""
        return self._cards

    @property
    def board(self) -> tuple[Card, ...]:
        """The shared cards, in the order given."""
        return self._board

    @property
    def game(self) -> Game:
        """The game that ranks the hand."""
        return self._game

    @property
    def category(self) -> Category | None:
        """The kind of hand, such as `Category.FLUSH`. It is None in badugi, which has no categories."""
        return self._class[0]

    @property
    def tiebreak(self) -> tuple[int, ...]:
        """The ranks that decide within the category. A low ace is 1."""
        return self._class[1]

    @property
    def label(self) -> str:
        """Text for reports and counts: `PAIR`, `8_LOW`, `THREE_CARD_BADUGI`."""
        return order_of(self._pot.ranking).label(self._class)

    @property
    def description(self) -> str:
        """The hand as a dealer says it."""
        return describe(self._pot.ranking, self._class) + self._wild_note

    @property
    def best(self) -> tuple[Card, ...]:
        """The cards that play, in the order that decides a tie: sets first, then kickers."""
        return best_cards(self._pot, self._wilds, self._cards, self._board, self._class)

    @property
    def stand_ins(self) -> tuple[tuple[Card, Card], ...]:
        """Each wild card that plays, with the card that it stands for."""
        if not self._game.wilds:
            return ()
        return stand_ins(self._pot.ranking, self._wilds, self.best, self._class, {*self._cards, *self._board})

    @property
    def score(self) -> int:
        """The strength as a number from 1 up; higher is better. Raises `HandError` if there are too few cards."""
        if not self._known_score:
            check_rankable(self._game, len(self._cards), len(self._board), self._cards + self._board)
            self._known_score = self._kernel_score(self._side)
        return self._known_score

    @property
    def low(self) -> Hand | None:
        """The hand for the second pot of a split game, whatever its name. None if there is none, or none qualifies."""
        if not is_split(self._game) or self._side or not self._kernel_score(1):
            return None
        return frozen_hand(self._cards, self._board, self._game, side=1)

    @property
    def features(self) -> frozenset[str]:
        """What the hand makes of its board, by the names that `breakdown` counts, such as "top_pair".

        Only hold'em and Omaha without wild cards have features, and only from the flop on. Otherwise it is empty.
        """
        from handrank.features.classify import features_held  # A program that only scores hands need not load it.

        return features_held(self._cards, self._board, self._game)

    @property
    def _pot(self) -> Pot:
        return self._game.pots[self._side]

    @property
    def _wilds(self) -> Wilds:
        return wilds_for(self._game.wilds, self._pot.ranking)

    @property
    def _class(self) -> HandClass:
        if self._known_class is None:
            if score := self._known_score or self._kernel_score(self._side):
                self._known_class = ladder_of(self._game, self._side)[score]
            else:
                self._known_class = short_class(self._pot, self._wilds, self._cards, self._board)
        return self._known_class

    @property
    def _wild_note(self) -> str:
        plays = self.stand_ins
        return f" ({', '.join(f'{wild} as {card}' for wild, card in plays)})" if plays else ""

    def _kernel_score(self, side: int) -> int:
        """The score for one of the game's pots, or 0 if the hand has too few cards or does not qualify."""
        if not hole_counts(self._game.pots[side], len(self._cards), len(self._board)):
            return 0
        return native.score_side(rules_of(self._game), side, self._cards, self._board)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        return self._pot.ranking == other._pot.ranking and self._class == other._class

    def __lt__(self, other: Hand) -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        ranking, other_ranking = self._pot.ranking, other._pot.ranking
        if ranking != other_ranking:
            raise OrderError(f"a hand ranked as {ranking.name} cannot be ordered against one of {other_ranking.name}")
        order = order_of(ranking)
        return order.strength(self._class) < order.strength(other._class)

    def __le__(self, other: Hand) -> bool:
        return self < other or self == other if isinstance(other, Hand) else NotImplemented

    __hash__ = None  # type: ignore[assignment]

    def __len__(self) -> int:
        return len(self._cards)

    @overload
    def __getitem__(self, index: int) -> Card: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Card, ...]: ...

    def __getitem__(self, index: int | slice) -> Card | tuple[Card, ...]:
        return self._cards[index]

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __str__(self) -> str:
        return f"{spelled(self._cards)}, {self.label}"

    def __repr__(self) -> str:
        board = f", board={spelled(self._board)!r}" if self._board else ""
        game = f", game={str(self._game)!r}" if self._game != GAMES["high"] else ""
        return f"Hand({spelled(self._cards)!r}{board}{game}){'.low' if self._side else ''}"

    def __getstate__(self) -> tuple[Any, ...]:
        return self._cards, self._board, self._game, self._side, self._frozen

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._cards, self._board, self._game, self._side, self._frozen = state
        self._known_class, self._known_score = None, 0


class PokerHand(Hand):
    """A `Hand` of the game "five-card", so it refuses a sixth card.

    Args:
        cards: Up to five cards, as in `Hand`.

    Raises:
        CardError, HandError: As in `Hand`.

    >>> from handrank import PokerHand
    >>> print(PokerHand("2h 5h 9h Jh Kh"))
    2H 5H 9H JH KH, FLUSH
    """

    __slots__ = ()

    def __init__(self, cards: Cards = ()) -> None:
        super().__init__(cards, game="five-card")


def frozen_hand(cards: tuple[Card, ...], board: tuple[Card, ...], game: Game, side: int = 0, score: int = 0) -> Hand:
    """A hand for a result, which refuses more cards. The caller has already checked these, and may know the score."""
    hand = Hand.__new__(Hand)
    hand.__setstate__((cards, board, game, side, True))
    hand._known_score = score
    return hand


def side_of(hand: Hand) -> int:
    """The index of the pot that the hand plays for: 1 for the `low` of another hand, and otherwise 0."""
    return hand._side


def cards_for(cards: Cards, game: Game, board: tuple[Card, ...] = ()) -> tuple[Card, ...]:
    """Reads an argument as cards. A `Hand` is refused unless its game and board are those of the call."""
    if not isinstance(cards, Hand):
        if (found := native.quick_cards(cards)) is not None:
            return found
        if not isinstance(cards, str):
            teach_numpy()
        return to_cards(cards)
    if not is_same_but_for_draws(cards.game, game):
        raise HandError(
            f"{cards!r} is a hand of {cards.game}, but this call's game is {game}; pass the same game=, or its .cards"
        )
    if in_order(cards.board) != in_order(board):
        ours = f"the board {spelled(board)}" if board else "no board"
        raise HandError(f"{cards!r} does not fit this call, which has {ours}; pass the same board=, or its .cards")
    if cards._side:
        side = in_a_sentence(pot_names(cards.game)[1])
        raise HandError(f"{cards!r} is only the {side} side of a hand; pass the whole hand, or its .cards")
    return cards.cards
