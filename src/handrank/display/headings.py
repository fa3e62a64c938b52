"""What a picture calls itself and its players."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import TypeAlias

from handrank.cards.card import spelled, to_cards
from handrank.display.readings import reading_of
from handrank.display.shapes import Heading, Picture, shortened
from handrank.equities.setting import Result, Setting, caption_of, setting_of
from handrank.errors import CardError
from handrank.ranges.range import Range, brief_text
from handrank.rules.catalog import title_of
from handrank.rules.facts import is_draw

Nicknames: TypeAlias = Sequence[str]  # the user's own, for the first few players; one that is empty is none

MAX_NAME_LENGTH = 40
_LONGEST_OF_SEVERAL = 26
_LONGEST_IN_KEY = 300
A_RANGE = "a range"


def labels(hands: Sequence[str | Range], names: Nicknames) -> list[str]:
    """Each player's name, or else their hand. A range that is too long to show whole gets a letter."""
    most = MAX_NAME_LENGTH if len(hands) == 1 else _LONGEST_OF_SEVERAL
    found = []
    for player, hand in enumerate(hands):
        lettered = f"Range {ascii_uppercase[player % len(ascii_uppercase)]}" if len(hands) > 1 else A_RANGE
        found.append(name_of(player, names) or _whole(hand, most) or lettered)
    return found


def name_of(player: int, names: Nicknames) -> str:
    return shortened(names[player], MAX_NAME_LENGTH) if player < len(names) else ""


def _whole(hand: str | Range, most: int) -> str:
    """The hand on one line, or nothing if it is too long."""
    if isinstance(hand, Range):
        hand = brief_text(hand) or ""
    if len(hand) <= most:
        return shortened(hand, most)
    try:
        cards = spelled(to_cards(hand[:_LONGEST_IN_KEY]))
    except CardError:
        return ""
    return cards if len(cards) <= most and "," not in hand else ""


def heading(title: str, about: Result | Setting, names: Nicknames = (), *, draws: str = "one draw") -> Heading:
    """The players take the place of `{}` in the title. In a draw game, the heading gives the `draws`, if any."""
    if isinstance(about, Result):
        if setting := setting_of(about):
            return heading(title, setting, names, draws=draws)
        return Heading(f"{title.removesuffix('{}').rstrip()} {caption_of(about)}".rstrip(": "))
    setting = about
    hands, game = setting.unwritten_hands, title_of(setting.game)
    called = labels(hands, names)
    texts = (_whole(hand, _LONGEST_IN_KEY) for hand in hands)
    key = tuple(
        f"{_opening(label)}: {text}" for label, text in zip(called, texts, strict=True) if text and text != label
    )
    title = title.replace("{}", " v ".join(called))
    if setting.boards:
        title += f" over {len(setting.boards)} boards"
    if draws and is_draw(setting.game):
        game += f", with {draws}"
    return Heading(title, game, setting.board, setting.dead, key, boards=setting.boards)


def with_readings(top: Heading, setting: Setting | None, names: Nicknames = ()) -> Heading:
    """The heading, with a line on how each player was read."""
    if setting is None:
        return top
    hands = setting.unwritten_hands
    readings = {hand: reading_of(hand, setting.game) for hand in dict.fromkeys(hands)}
    lines = (
        f"{_opening(label)}: {readings[hand]}"
        for label, hand in zip(labels(hands, names), hands, strict=True)
        if readings[hand]
    )
    return top._replace(readings=tuple(dict.fromkeys(lines)))


def players_heading(title: str, about: Result | Setting, names: Nicknames = ()) -> Heading:
    """The heading of a result whose players may be ranges."""
    return with_readings(heading(title, about, names), setting_of(about) if isinstance(about, Result) else about, names)


def _opening(label: str) -> str:
    return "The range" if label == A_RANGE else label


def titled(shapes: list[Picture], title: str) -> list[Picture]:
    """The picture under the user's own title."""
    first, *others = shapes
    if isinstance(first, Heading):
        return [first._replace(title=title, is_users=True), *others]
    return [first._replace(title=title), *others]
