"""A game: a deal, one or two pots, and perhaps wild cards."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from handrank.arguments import whole_number
from handrank.caching import cached_property
from handrank.cards.card import CARDS, JOKER, Card
from handrank.cards.faces import rank_plural
from handrank.errors import GameError
from handrank.grammar import quoted
from handrank.rules.category import FLUSHES, STRAIGHTS
from handrank.rules.ranking import AnyRanking, BadugiRanking
from handrank.rules.record import Record
from handrank.rules.selection import ANY_CARDS, Selection
from handrank.rules.street import Street, checked_streets, usual_streets
from handrank.rules.wilds import Wilds

MAX_CARDS_IN_A_HAND = 12
_NO_WILDS = Wilds()


class Pot(Record):
    """What wins a pot, or half of one.

    Args:
        ranking: The order of hands, such as `HIGH` or `EIGHT_OR_BETTER`.
        selection: How many hole cards must play.
        name: What reports call the pot. It does not count when pots are compared.

    Raises:
        GameError: An argument is of the wrong type, or the name is not one line of text.

    >>> from handrank.rules import BADUGI, DEUCE_TO_SEVEN, Pot
    >>> Pot(DEUCE_TO_SEVEN).name, Pot(BADUGI, name="Leaf").name
    ('Low', 'Leaf')
    """

    ranking: AnyRanking
    selection: Selection

    def __init__(self, ranking: AnyRanking, selection: Selection = ANY_CARDS, name: str | None = None) -> None:
        if not isinstance(ranking, AnyRanking):
            raise GameError(f"a Pot needs a Ranking, a ThreeCardRanking or a BadugiRanking, not {quoted(ranking)}")
        if not isinstance(selection, Selection):
            raise GameError(f"a Pot's selection must be a Selection, not {quoted(selection)}")
        if name is not None and not (isinstance(name, str) and name.strip() and name.isprintable()):
            raise GameError(f"a Pot's name must be text on one line, not {quoted(name)}")
        self._set(ranking=ranking, selection=selection, **({} if name is None else {"name": name}))

    @cached_property
    def name(self) -> str:
        """What reports call the pot: the name that it was given, or else High, Low or Badugi."""
        return "Badugi" if isinstance(self.ranking, BadugiRanking) else "Low" if self.ranking.low else "High"

    @cached_property
    def _key(self) -> tuple[object, ...]:
        return self.ranking, self.selection


class Game(Record):
    """The rules of a game. `GAMES` has the common ones, and every `game=` argument takes one of your own.

    Args:
        name: What messages call the game.
        hole: The cards that each player gets.
        board: The cards that all players share. With `hole` it comes to at most 12.
        pots: One `Pot`, or two that split the money. If no hand qualifies for the second, the first takes all.
        wilds: The wild cards. `with_wilds` is the short way to set them.
        ranks_only: Whether the game has no deal. It then ranks up to `hole` cards in all, however they are split
            between hand and board.
        streets: The `Street`s in which the cards come. By default, those of hold'em, stud or a single draw.

    Raises:
        GameError: The rules cannot work, as when there are too few cards for a hand.

    >>> from handrank import Game, Hand, rules
    >>> greek = Game("greek", hole=2, board=5, pots=[rules.Pot(rules.HIGH, rules.TWO_OF_HOLE)])
    >>> Hand("Ah 2c", board="Kh Qh Jh Th 3d", game=greek).description  # both hole cards must play
    'Ace high'
    """

    name: str
    hole: int
    board: int
    pots: tuple[Pot, ...]
    wilds: Wilds
    ranks_only: bool

    def __init__(
        self,
        name: str,
        *,
        hole: int,
        board: int = 0,
        pots: Sequence[Pot],
        wilds: Wilds = _NO_WILDS,
        ranks_only: bool = False,
        streets: Sequence[Street] | None = None,
    ) -> None:
        if not isinstance(name, str) or not name:
            raise GameError(f"a game's name must be text, not {quoted(name)}")
        hole = whole_number(hole, "hole", 1, MAX_CARDS_IN_A_HAND, GameError)
        board = whole_number(board, f"with {hole} hole cards, board", 0, MAX_CARDS_IN_A_HAND - hole, GameError)
        if not isinstance(pots, Sequence) or len(pots) not in (1, 2) or not all(isinstance(pot, Pot) for pot in pots):
            raise GameError(f"pots must be a tuple of one or two Pots, not {quoted(pots)}")
        self._set(name=name, hole=hole, board=board, pots=tuple(pots), wilds=wilds, ranks_only=bool(ranks_only))
        self._check_pots()
        self._check_wilds()
        if streets is not None and not (isinstance(streets, Sequence) and tuple(streets) == self.streets):
            if ranks_only:
                raise GameError("a game that ranks only deals no cards, so it has no streets")
            self._set(**self._fields, streets=checked_streets(streets, hole, board))

    @cached_property
    def streets(self) -> tuple[Street, ...]:
        """The rounds of the deal, in order. A game that was given none has the usual ones for its shape."""
        plays = max(pot.ranking.plays for pot in self.pots)
        return () if self.ranks_only else usual_streets(self.hole, self.board, plays)

    def _check_pots(self) -> None:
        if self.pots[0].ranking.qualifier is not None:
            raise GameError("the first pot cannot have a qualifier: somebody has to win it")
        if len({pot.ranking.lowest_rank for pot in self.pots}) > 1:
            raise GameError("both pots must use the same deck, but their rankings differ in lowest_rank")
        if self.ranks_only and (self.board or any(pot.selection != ANY_CARDS for pot in self.pots)):
            raise GameError("a game that ranks only can have no board and no selection")
        for pot in self.pots:
            if not pot.selection._hole_counts(self.hole, self.board, pot.ranking.plays):
                raise GameError(
                    f"{pot.ranking.name} plays {pot.ranking.plays} cards, which {self.hole} in the hole and "
                    f"{self.board} on the board cannot give under {pot.selection}"
                )

    def _check_wilds(self) -> None:
        if not isinstance(self.wilds, Wilds):
            raise GameError(f"wilds must come from with_wilds, not {quoted(self.wilds)}")
        for ranking in (pot.ranking for pot in self.pots if self.wilds.low_bug and pot.ranking.low):
            if (STRAIGHTS | FLUSHES).intersection(ranking.categories):
                raise GameError(
                    f"low_bug is for lows in which straights and flushes do not count, not for {ranking.name}; "
                    "use a plain joker"
                )
        for rank in self.wilds.ranks:
            if rank < self.pots[0].ranking.lowest_rank:
                raise GameError(f"{rank_plural(rank)} cannot be wild: the {self.name} deck has none")

    def with_wilds(
        self, ranks: str | Iterable[int | str] = "", jokers: int = 0, bug: bool = False, low_bug: bool = False
    ) -> Game:
        """A copy of this game with these wild cards, in place of any that it has.

        Args:
            ranks, jokers, bug, low_bug: As in `handrank.rules.Wilds`.

        Raises:
            GameError: An argument is bad, or the wild cards do not suit the game.

        >>> from handrank import GAMES, Hand
        >>> Hand("As Ad Ac 2h Ah", game=GAMES["five-card"].with_wilds("2")).label
        'FIVE_OF_A_KIND'
        """
        return Game(**{**self._fields, "wilds": Wilds(ranks, jokers, bug, low_bug)})

    def _with_streets(self, streets: Sequence[Street]) -> Game:
        return Game(**{**self._fields, "streets": streets})

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        """Every card of the game, jokers included, in order of id."""
        lowest = self.pots[0].ranking.lowest_rank
        return (*(card for card in CARDS if card.rank and card.rank >= lowest), *[JOKER] * self.wilds.jokers)

    def __str__(self) -> str:
        return f"{self.name} ({self.wilds})" if self.wilds else self.name

    def __repr__(self) -> str:
        draws = sum(street.draw for street in self.streets)
        return f"<Game {self}, {draws} draws>" if draws > 1 else f"<Game {self}>"
