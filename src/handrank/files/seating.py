"""Which of a row's cards are whose."""

import re

from handrank.cards.card import Card
from handrank.errors import HandError, PokerError, counted, listed
from handrank.hands.hand import cards_for
from handrank.rules.game import Game

Seating = tuple[list[tuple[Card, ...]], tuple[Card, ...]]  # the players' cards, and the board


def seat(text: str, board: str | None, players: int, game: Game) -> Seating:
    """Players come first and the board last. `board` is None if it is not given apart from the text."""
    cards = cards_for(text, game)
    sizes = _sizes(text, len(cards), players, board is None, game)
    groups = [cards[sum(sizes[:place]) : sum(sizes[: place + 1])] for place in range(len(sizes))]
    if board is None:
        return groups[:players], groups[players] if len(groups) > players else ()
    try:
        return groups, cards_for(board, game)
    except PokerError as error:
        raise error._at("board") from None


def _sizes(text: str, cards: int, players: int, with_board: bool, game: Game) -> list[int]:
    if players == 1 and not (with_board and game.board):
        return [cards]
    groups = _groups(text, players, game)
    if len(groups) >= players > 1 or (players == 1 and len(groups) > 1):
        if len(groups) > players and not (with_board and (game.board or game.ranks_only)):
            raise HandError(f"the row has {len(groups)} groups of cards; expected {counted(players, 'hand')}")
        if len(groups) <= players + 1 or game.board:
            return [*groups[:players], *[sum(groups[players:])] * (len(groups) > players)]
    if game.board and with_board and cards >= players * game.hole:
        sizes = [*[game.hole] * players, cards - players * game.hole]
    elif cards % players or (game.board and with_board):
        raise HandError(f"{counted(cards, 'card')} do not make {counted(players, 'hand')} of {game.name}")
    else:
        sizes = [cards // players] * players
    ends = [sum(sizes[: place + 1]) for place in range(len(sizes))]
    if len(groups) > 1 and (
        len(groups) > players + 1 or any(sum(groups[:place]) not in ends for place in range(1, len(groups)))
    ):
        raise HandError(f"groups of {listed(map(str, groups))} cards do not make {counted(players, 'hand')}")
    return sizes


def _groups(text: str, players: int, game: Game) -> list[int]:
    """The sizes of the groups that the strongest separator makes, unless it only parts card from card."""
    for separator in r"\||\]\W*\[", "[;\t]", "/", ",", r"\s+":
        pieces = re.split(separator, text)
        try:
            sizes = [len(cards_for(piece, game)) for piece in pieces]
        except PokerError:  # a card with spaces in it, such as "ace of spades"
            return []
        if "|" in text and 0 in sizes[: len(sizes) - (len(sizes) > players)]:
            raise HandError("the hand is missing", [sizes.index(0)] if players > 1 else [])
        sizes = [size for size in sizes if size]
        if len(sizes) > 1 and max(sizes) > 1:
            return sizes
    return []
