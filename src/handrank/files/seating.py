"""Which of a row's cards are whose."""

import re

from handrank.cards.card import Card
from handrank.errors import HandError, PokerError, counted, listed
from handrank.hands.hand import cards_for
from handrank.hands.showdown import read_board
from handrank.rules.game import Game

Seating = tuple[list[tuple[Card, ...]], tuple[Card, ...]]  # the players' cards, and the board

_SHAPE = str.maketrans("23456789tjqkaTJQKAcdhsCDHS♣♦♥♠", "r" * 18 + "s" * 12)


def shapes_of(texts: list[str]) -> list[str]:
    """Each text with its ranks and suits blotted out. Rows of one shape are seated alike."""
    return "\0".join(texts).replace("10", "T").translate(_SHAPE).split("\0")


def seat(text: str, board: str | None, players: int, game: Game) -> Seating:
    """Players come first and the board last. `board` is None if it is not given apart from the text."""
    cards = cards_for(text, game)
    sizes = _sizes(text, len(cards), players, board is None, game)
    groups = [cards[sum(sizes[:place]) : sum(sizes[: place + 1])] for place in range(len(sizes))]
    if board is None:
        return groups[:players], groups[players] if len(groups) > players else ()
    return groups, read_board(board, game)


def _sizes(text: str, cards: int, players: int, with_board: bool, game: Game) -> list[int]:
    """The size of each hand, and then perhaps of the board."""
    if players == 1 and not (with_board and game.board):
        return [cards]
    hands = counted(players, "hand")
    if groups := _groups(text, players, game):
        board = groups[players:]
        may_have_board = with_board and (game.board or game.ranks_only)
        in_streets = len(board) == 1 or board in ([3, 1], [3, 1, 1]) or set(board) == {1}
        if len(groups) >= players and (not board or (may_have_board and in_streets)):
            return [*groups[:players], *[sum(board)] * bool(board)]
        # Or all the hands are in one group, and the board in another.
        if not (game.board and with_board and groups[0] == players * game.hole):
            raise HandError(
                f"groups of {listed(map(str, groups))} cards do not make {hands}{' and a board' * bool(may_have_board)}"
            )
    if game.board and with_board and cards >= players * game.hole:
        return [*[game.hole] * players, cards - players * game.hole]
    if cards % players or (game.board and with_board):
        hint = "; if the last are a board, name the game, as in --game holdem" * game.ranks_only
        raise HandError(f"{counted(cards, 'card')} do not make {hands}{hint}")
    return [cards // players] * players


def _groups(text: str, players: int, game: Game) -> list[int]:
    """The sizes of the groups that the strongest separator makes, unless it only parts card from card."""
    for separator in r"\||\]\W*\[", "[;\t]", "/", ",", r"\s+":
        pieces = re.split(separator, text)
        try:
            sizes = [len(cards_for(piece, game)) for piece in pieces]
        except PokerError:  # a card with spaces in it, such as "ace of spades"
            return []
        if len(sizes) > 1 and separator.startswith(r"\|") and 0 in sizes[:players]:
            raise HandError("the hand is missing", [sizes.index(0)] if players > 1 else [])
        sizes = [size for size in sizes if size]
        if len(sizes) > 1 and max(sizes) > 1:
            return sizes
    return []
