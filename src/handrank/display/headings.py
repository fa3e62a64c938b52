"""The title of a picture, and the labels of its players."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle
from string import ascii_uppercase
from typing import TypeAlias

from handrank.cards.card import spelled, to_cards
from handrank.display.draws import draws_in_words, rules_of_keeping
from handrank.display.known_cards import labelled_hands
from handrank.display.readings import reading_of
from handrank.display.shapes import Heading, Picture, shortened
from handrank.equities.setting import Result, Setting, caption_of, setting_of
from handrank.errors import CardError
from handrank.hands.words import report
from handrank.ranges.range import Range, brief_text
from handrank.rules.catalog import title_of
from handrank.rules.facts import draw_count

Nicknames: TypeAlias = Sequence[str]  # The user's names for the first few players. An empty one is ignored.

MAX_NAME_LENGTH = 40
_MAX_LENGTH_OF_SEVERAL = 26  # of each label, when several share a title
_MAX_LENGTH_IN_KEY = 300


def labels(hands: Sequence[str | Range], names: Nicknames, unnamed: str = "a range") -> list[str]:
    """Each player's name, or else their hand. A hand that is too long gets a letter, or if it is alone, `unnamed`."""
    if len(hands) == 1:
        return [name_of(0, names) or _text_within(hands[0], MAX_NAME_LENGTH) or unnamed]
    return [
        name_of(player, names) or _text_within(hand, _MAX_LENGTH_OF_SEVERAL) or f"Range {letter}"
        for player, (hand, letter) in enumerate(zip(hands, cycle(ascii_uppercase)))
    ]


def name_of(player: int, names: Nicknames) -> str:
    return shortened(names[player], MAX_NAME_LENGTH) if player < len(names) else ""


def player_names(players: int, names: Nicknames = ()) -> list[str]:
    return [name_of(seat, names) or (report.name(seat) if players > 1 else "The hand") for seat in range(players)]


def _text_within(hand: str | Range, max_length: int) -> str:
    """The hand on one line, or nothing if it is too long. Cards that were typed at length are written short."""
    if isinstance(hand, Range):
        hand = brief_text(hand) or ""
    if len(hand) <= max_length:
        return shortened(hand, max_length)
    try:
        cards = spelled(to_cards(hand[:_MAX_LENGTH_IN_KEY]))
    except CardError:
        return ""
    return cards if len(cards) <= max_length and "," not in hand else ""


def heading(
    title: str, about: Result | Setting, names: Nicknames = (), *, draws: str | None = None, with_readings: bool = False
) -> Heading:
    """The heading of a result. The players' labels take the place of `{}` in the title.

    In a draw game, the heading says how many draws were counted, unless `draws` has other words, and what was kept
    between them. `with_readings` adds how each player was read.
    """
    if isinstance(about, Result):
        if (setting := setting_of(about)) is None:  # An old pickle has only a caption.
            return Heading(f"{title.removesuffix('{}').rstrip()} {caption_of(about)}".rstrip(": "))
        about = setting
    hands, game = about.unwritten_hands, title_of(about.game)
    players = list(zip(labels(hands, names, "The range"), hands, strict=True))
    texts = [(label, _text_within(hand, _MAX_LENGTH_IN_KEY)) for label, hand in players]
    key = tuple(f"{label}: {text}" for label, text in texts if text not in ("", label))
    readings = {hand: reading_of(hand, about.game) for hand in set(hands)} if with_readings else {}
    lines = tuple(dict.fromkeys(f"{label}: {readings[hand]}" for label, hand in players if readings.get(hand)))
    title = title.replace("{}", " v ".join(labels(hands, names)))
    if about.boards:
        title += f" over {len(about.boards)} boards"
    if draw_count(about.game) and (draws := draws_in_words(about) if draws is None else draws):
        game += f", with {draws}"
    lines += tuple(rules_of_keeping(about, player_names(len(hands), names)))
    known = labelled_hands(about, partial(name_of, names=names))
    return Heading(title, game, about.board, about.dead, key, boards=about.boards, readings=lines, hands=known)


players_heading = partial(heading, with_readings=True)  # for a result whose players may be ranges


def titled(shapes: list[Picture], title: str) -> list[Picture]:
    """The picture under the user's own title."""
    first, *others = shapes
    if isinstance(first, Heading):
        first = first._replace(has_custom_title=True)
    return [first._replace(title=title), *others]
