"""Shuffle, deal and show down."""

from __future__ import annotations

from handrank.arguments import whole_number
from handrank.hands.deck import Deck
from handrank.hands.showdown import Showdown, showdown
from handrank.rules.catalog import find_dealt_game
from handrank.rules.checks import check_seats
from handrank.rules.game import Game


def deal(players: int = 8, *, game: str | Game = "five-card", seed: int | None = None) -> Showdown:
    """Shuffles a deck, deals one card at a time round the table and then the board, and returns the `Showdown`.

    No card is burned, and nobody draws or folds.

    Args:
        players: How many hands to deal.
        game: A name in `GAMES`, or a `Game`.
        seed: Any integer, which gives the same deal in every release. With None, the operating system shuffles.

    Raises:
        DeckError: The deck has too few cards for so many players.
        GameError: The game is unknown, or only ranks hands.
        ArgumentError: `players` or `seed` is not a whole number, or there are no players.

    >>> from handrank import deal
    >>> result = deal(6, game="holdem", seed=1)
    >>> len(result.hands), len(result.board), sum(result.shares)
    (6, 5, Fraction(1, 1))
    """
    game = find_dealt_game(game)
    players = whole_number(players, "the number of players", 1)
    check_seats(game, players)

    deck = Deck(game=game, seed=seed)
    deck.shuffle()
    holes = deck.deal(players * game.hole)
    return showdown([holes[player::players] for player in range(players)], board=deck.deal(game.board), game=game)
