"""Shuffle, deal and show down."""

from handrank.arguments import whole_number
from handrank.hands.deck import Deck
from handrank.hands.showdown import Showdown, showdown
from handrank.rules.catalog import find_dealt_game
from handrank.rules.checks import check_seats
from handrank.rules.game import Game


def deal(players: int = 8, *, game: str | Game = "five-card", seed: int | None = None) -> Showdown:
    """Deals one card at a time round the table, then the board, and settles the pot."""
    game = find_dealt_game(game)
    players = whole_number(players, "the number of players", 1)
    check_seats(game, players)

    deck = Deck(game=game, seed=seed)
    deck.shuffle()
    rounds = [[deck.draw() for _ in range(players)] for _ in range(game.hole)]
    board = [deck.draw() for _ in range(game.board)]
    return showdown(zip(*rounds, strict=True), board=board, game=game)
