"""Facts that follow from a game's rules. Ask these, and never branch on a game's name."""

from functools import lru_cache
from itertools import accumulate

from handrank.rules.game import Game, Pot


def hole_counts(pot: Pot, hole: int, board: int) -> range:
    """How many hole cards may be among those that play for the pot. Empty if too few cards are out."""
    return pot.selection._hole_counts(hole, board, pot.ranking.plays)


def is_split(game: Game) -> bool:
    return len(game.pots) > 1


def pot_names(game: Game) -> tuple[str, ...]:
    """What reports call the pots. Two of one name are told apart by their rankings, or else by number."""
    names = tuple(pot.name for pot in game.pots)
    if len(set(names)) < len(names):
        names = tuple(pot.ranking.name.capitalize() for pot in game.pots)
    return names if len(set(names)) == len(names) else tuple(f"{pot.name} {n}" for n, pot in enumerate(game.pots, 1))


def is_draw(game: Game) -> bool:
    """Whether players draw to hands in which every card plays, for one pot."""
    return draw_count(game) > 0 and not game.board and not is_split(game) and game.hole == game.pots[0].ranking.plays


@lru_cache(64)
def draw_count(game: Game) -> int:
    return sum(street.draw for street in game.streets)


def is_flop_game(game: Game) -> bool:
    """Whether there is a board, and no hole card is dealt face up. Stud may have a board too."""
    return bool(game.board) and not is_stud(game)


def is_stud(game: Game) -> bool:
    """Whether some of a player's cards are dealt face up."""
    return any(street.up for street in game.streets)


def board_sizes(game: Game) -> dict[str, int]:
    """Maps each street's name to the number of cards on the board once it is dealt."""
    sizes = accumulate(street.board for street in game.streets)
    return dict(zip((street.name for street in game.streets), sizes, strict=True))


def cards_without_jokers(game: Game) -> int:
    """How many cards of the deck have a rank and a suit. Ranges are made of these alone."""
    return len(game.deck) - game.wilds.jokers


def max_players(game: Game, dead: int = 0) -> int:
    """The most players that the deck can serve."""
    return max(0, (len(game.deck) - dead - game.board) // game.hole)


def plays_any(game: Game, side: int) -> bool:
    """Whether the pot at index `side` goes to the best of all the cards, whether in the hand or on the board."""
    pot = game.pots[side]
    return not game.board or (pot.selection.least == 0 and pot.selection.most >= min(game.hole, pot.ranking.plays))


def plays_board(game: Game, side: int) -> bool:
    """Whether a card of the board can play for the pot at index `side`."""
    pot = game.pots[side]
    return bool(game.board) and pot.selection.least < pot.ranking.plays


def every_pot_plays_any(game: Game) -> bool:
    return all(plays_any(game, side) for side in range(len(game.pots)))


def can_rank(game: Game, hole: int, board: int) -> bool:
    """Whether these numbers of cards make a hand that has a score."""
    if game.ranks_only:
        dealt = hole + board <= game.hole
    elif game.board:
        # Where any cards may play, the board may be given as part of the hand.
        together = not board and game.hole < hole <= game.hole + game.board and every_pot_plays_any(game)
        dealt = together or (hole == game.hole and board <= game.board)
    else:
        dealt = hole <= game.hole and not board
    return dealt and all(hole_counts(pot, hole, board) for pot in game.pots)
