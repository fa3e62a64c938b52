"""What a picture calls itself and its players."""

import re
from collections.abc import Sequence
from string import ascii_uppercase
from typing import TypeAlias

from handrank.cards.card import Card, spelled, to_cards
from handrank.display.shapes import Heading, Picture, shortened
from handrank.equities.setting import Setting
from handrank.errors import CardError

Nicknames: TypeAlias = Sequence[str]  # the user's own, for the first few players; one that is empty is none

LONGEST_NAME = 40
_LONGEST_OF_SEVERAL = 26
_LONGEST_IN_KEY = 300


def labels(hands: Sequence[str], names: Nicknames) -> list[str]:
    """Each player's name, or else their hand. A range that is too long to show whole gets a letter."""
    most = LONGEST_NAME if len(hands) == 1 else _LONGEST_OF_SEVERAL
    found = []
    for player, hand in enumerate(hands):
        lettered = f"Range {ascii_uppercase[player % len(ascii_uppercase)]}" if len(hands) > 1 else "a range"
        found.append(name_of(player, names) or _whole(hand, most) or lettered)
    return found


def name_of(player: int, names: Nicknames) -> str:
    return shortened(names[player], LONGEST_NAME) if player < len(names) else ""


def _whole(hand: str, most: int) -> str:
    """The hand on one line, or nothing if it is too long."""
    if len(hand) <= most:
        return shortened(hand, most)
    try:
        cards = spelled(to_cards(hand[:_LONGEST_IN_KEY]))
    except CardError:
        return ""
    return cards if len(cards) <= most else ""


def heading(title: str, setting: Setting | str, names: Nicknames = ()) -> Heading:
    """The players take the place of `{}` in the title."""
    hands, game, board, dead = (
        _from_words(setting)
        if isinstance(setting, str)
        else (setting.hands, str(setting.game), setting.board, setting.dead)
    )
    called = labels(hands, names)
    texts = (_whole(hand, _LONGEST_IN_KEY) for hand in hands)
    key = tuple(
        f"{'The range' if label == 'a range' else label}: {text}"
        for label, text in zip(called, texts, strict=True)
        if text and text != label
    )
    title, boards = title.replace("{}", " v ".join(called)), () if isinstance(setting, str) else setting.boards
    return Heading(title + f" over {len(boards)} boards" * bool(boards), game, board, dead, key, boards=boards)


def _from_words(words: str) -> tuple[Sequence[str], str, tuple[Card, ...], tuple[Card, ...]]:
    """Some stored pickles have only words such as 'AhKh v JJ on QH 7H 2C, holdem'."""
    found = re.fullmatch(r"(?:against )?(.*?) ?\b(?:on ((?:\w\w |Joker )*\w+), |in )(.*)", words, re.DOTALL)
    hands, board, game = found.groups("") if found else (words, "", "")
    return hands.split(" v "), game, to_cards(board), ()


def titled(shapes: list[Picture], title: str) -> list[Picture]:
    """The picture under the user's own title."""
    first, *others = shapes
    if isinstance(first, Heading):
        return [first._replace(title=title, is_users=True), *others]
    return [first._replace(title=title), *others]
