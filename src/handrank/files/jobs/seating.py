"""Divides the cards of one row between the players and the board."""

import re
from itertools import accumulate
from typing import Any

from handrank.cards.card import Card
from handrank.errors import HandError, PokerError, with_player
from handrank.files.table.boards import check_one_board, is_surely_board
from handrank.files.table.cells import card_count
from handrank.files.table.labels import Labelled, has_labels, read_labels
from handrank.files.table.names import Role, read_name
from handrank.files.table.seats import NAME_THE_GAME
from handrank.grammar import counted, listed
from handrank.hands.boards import read_board
from handrank.hands.hand import cards_for
from handrank.rules.catalog import board_streets, flop_size
from handrank.rules.game import Game

Seating = tuple[list[tuple[Card, ...]], tuple[Card, ...]]  # the players' cards, and the board

_MAX_PART_OF_A_HAND = 4  # more cards than this could be a whole hand
_SHAPE = str.maketrans("23456789tjqkaTJQKAcdhsCDHS♣♦♥♠", "r" * 18 + "s" * 12)


def shapes_of(texts: list[str]) -> list[str]:
    """Each text with every rank as "r" and every suit as "s". Rows of one shape are seated in the same way."""
    return "\0".join(texts).replace("10", "T").translate(_SHAPE).split("\0")


def seat(hands: str | list[str], board: str | None, players: int, game: Game) -> Seating:
    """`hands` is a text for each player, or one for all. `board` is None if it is not given apart from them."""
    if isinstance(hands, str) and has_labels(hands):
        hands, board = _by_labels(hands, board, players, game)
    if isinstance(hands, str):
        return _share_out(hands, board, players, game)
    return [_hand(text, player, game) for player, text in enumerate(hands)], read_board(board or "", game)


def label_fields(text: str) -> dict[str, Any]:
    """The JSON fields for a row's names and its remark."""
    if not has_labels(text):
        return {}
    labelled = read_labels(text)
    names = [name for name, cards in labelled.parts if not cards] + [name for name, _ in _players(labelled)]
    remark = "" if _cards_follow(labelled) else labelled.remark.lstrip("/#").strip()
    return {key: value for key, value in (("names", list(filter(None, names))), ("remark", remark)) if value}


def _hand(text: str, player: int, game: Game) -> tuple[Card, ...]:
    try:
        cards = cards_for(text, game)
    except PokerError as error:
        raise with_player(error, player) from None
    if not cards:
        raise HandError("the hand is missing", [player])
    return cards


def _by_labels(text: str, board: str | None, players: int, game: Game) -> tuple[str | list[str], str | None]:
    labelled = read_labels(text)
    if _cards_follow(labelled):
        # // may separate hands, or come before the board. That is clear only if the cards before it are too few.
        one_hand = game.hole if players > 1 else _MAX_PART_OF_A_HAND
        if card_count(labelled.cards) > (players * game.hole if game.board else one_hand):
            raise HandError("do the cards after // play? Put | before them if they do, and # if they do not")
        return _by_labels(text.replace("//", "|"), board, players, game)
    if streets := _streets(labelled, game):
        if board is not None:
            raise HandError("the row names a board, and another is given apart from it")
        board = " ".join(streets)
    hands = _players(labelled)
    if not hands:
        return (board or "", None) if streets and players == 1 else ("", board)
    name, cards = hands[0]
    if len(hands) == 1 and (players == 1 or _names_the_deal(name) or card_count(cards) > game.hole + game.board):
        return cards, board
    if len(hands) != players:
        raise HandError(f"expected {counted(players, 'hand')}, but the row names {len(hands)}")
    return [cards for _, cards in hands], board


def _streets(labelled: Labelled, game: Game) -> list[str]:
    named = [(name, cards) for name, cards in labelled.parts if read_name(name).role is Role.BOARD]
    parts = [(name, read_name(name), card_count(cards)) for name, cards in named]
    for title, name, size in parts:
        if 0 < size < flop_size(game) and not (is_surely_board(name) or any(name.position)):
            raise HandError(f"is what follows {title!r} a part of the board? Call it Board if so, and remove it if not")
    check_one_board(parts, game)
    return [cards for _, cards in named]


def _cards_follow(labelled: Labelled) -> bool:
    return labelled.remark.startswith("//") and card_count(labelled.remark) > 0


def _players(labelled: Labelled) -> list[tuple[str, str]]:
    """Each player's name and cards. Numbered players are put in order, as they are in a table."""
    hands = [(name, cards) for name, cards in labelled.parts if cards and read_name(name).role is not Role.BOARD]
    if len(hands) > 1:
        for name, _ in hands:
            if read_name(name).role is Role.ASIDE and not re.search("winn|los", name.lower()):
                raise HandError(f"the cards after {name!r} are neither a hand nor the board")
    if all(read_name(name).seat_number is not None for name, _ in hands):
        hands.sort(key=lambda hand: read_name(hand[0]).seat_number or 0)
    return hands


def _names_the_deal(name: str) -> bool:
    return bool(re.fullmatch(r"(?:deal|hand|game|round)?s?[\W\d]*", name.lower()))


def _share_out(text: str, board: str | None, players: int, game: Game) -> Seating:
    """Players come first and the board last."""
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
        in_streets = len(board) == 1 or set(board) == {1} or _are_streets(board, game)
        if len(groups) >= players and (not board or (may_have_board and in_streets)):
            return [*groups[:players], sum(board)] if board else groups
        # Or all the hands are in one group, and the board in another.
        if not (game.board and with_board and groups[0] == players * game.hole):
            wanted = f"{hands} and a board" if may_have_board else hands
            raise HandError(f"groups of {listed(map(str, groups))} cards do not make {wanted}")
    if game.board and with_board and cards >= players * game.hole:
        return [*[game.hole] * players, cards - players * game.hole]
    cuts_a_hand = cards < players * min(2, game.hole) and text.count("|") < players - 1
    if cards % players or cuts_a_hand or (game.board and with_board):
        remedy = NAME_THE_GAME if game.ranks_only and with_board else None
        raise HandError(f"{counted(cards, 'card')} do not make {hands}", remedy=remedy)
    return [cards // players] * players


def _are_streets(groups: list[int], game: Game) -> bool:
    """Whether each group of board cards ends a street. The first may hold the flop and any cards before it."""
    ends = list(accumulate(board_streets(game)))
    if groups[:1] == [flop_size(game)]:
        ends = ends[ends.index(groups[0]) :]
    return list(accumulate(groups)) == ends[: len(groups)]


def _groups(text: str, players: int, game: Game) -> list[int]:
    """The sizes of the groups, by the first of these separators that makes a group of more than one card."""
    for separator in r"\|", r"\]\W*\[", "[;\t]", "/", ",", r"\s+":
        pieces = re.split(separator, text)
        try:
            sizes = [len(cards_for(piece, game)) for piece in pieces]
        except PokerError:  # a card with spaces in it, such as "ace of spades"
            return []
        if len(sizes) > 1 and separator.startswith((r"\|", r"\]")) and 0 in sizes[:players]:
            raise HandError("the hand is missing", [sizes.index(0)] if players > 1 else [])
        sizes = [size for size in sizes if size]
        if len(sizes) > 1 and max(sizes) > 1:
            return sizes
    return []
