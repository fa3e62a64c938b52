"""What follows from a game's rules."""

from collections.abc import Iterator, Sequence

from handrank.cards.card import Card
from handrank.rules.game import Game, Pot
from handrank.rules.selection import ANY_CARDS


def hole_counts(pot: Pot, hole: int, board: int) -> range:
    """The numbers of hole cards with which a whole hand can be made. Empty for a short hand."""
    return pot.selection._hole_counts(hole, board, pot.ranking.plays)


def legal_choices(pot: Pot, hole: Sequence[Card], board: Sequence[Card]) -> Iterator[tuple[Card, ...]]:
    """Every way to choose the cards that play, or as many of them as are out."""
    return pot.selection._choices(hole, board, pot.ranking.plays)


def is_split(game: Game) -> bool:
    return len(game.pots) > 1


def is_draw(game: Game) -> bool:
    """Every card that is dealt plays, so the only way to improve is to draw."""
    return not game.board and not is_split(game) and not game.ranks_only and game.hole == game.pots[0].ranking.plays


def most_players(game: Game, dead: int = 0) -> int:
    """The most players that the deck can serve."""
    return max(0, (len(game.deck) - dead - game.board) // game.hole)


def plays_any(game: Game, side: int) -> bool:
    """Whether the pot's hand is the best of all the cards, wherever they lie."""
    pot = game.pots[side]
    free = ANY_CARDS._hole_counts(game.hole, game.board, pot.ranking.plays)
    return not game.board or (pot.selection.least == 0 and pot.selection.most >= free[-1])


def can_rank(game: Game, hole: int, board: int) -> bool:
    """Whether these numbers of cards make a hand that has a score."""
    if game.ranks_only:
        dealt = hole + board <= game.hole
    elif game.board:
        # Where any cards may play, it does not matter which of them are the board.
        together = not board and game.hole < hole <= game.hole + game.board
        together = together and all(plays_any(game, side) for side in range(len(game.pots)))
        dealt = together or (hole == game.hole and board <= game.board)
    else:
        dealt = hole <= game.hole and not board
    return dealt and all(hole_counts(pot, hole, board) for pot in game.pots)
