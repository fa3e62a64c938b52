"""The hand histories that the page has been given. They stay in its worker's memory, and go nowhere else."""

import io
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from typing import TypedDict

from handrank._kernel.chunks import Progress, part_of
from handrank.errors import FileError, HistoryError, format_error
from handrank.files.history_files import read_histories
from handrank.histories.history import History

# More might not fit in a browser's memory. Those that cannot be read count too. AddHands.tsx states this limit.
MAX_HANDS = 100_000
MAX_REASONS = 200
MAX_NAMES = 500
_ARCHIVES, _NESTED = (".zip", ".7z", ".rar"), "is an archive within an archive; unpack it first"


class Unread(TypedDict):
    hands: int
    files: int  # that hold no hands, or are damaged
    reasons: list[str]  # for the first `MAX_REASONS` of them


class Added(TypedDict):
    hands: int
    repeats: int  # hands that were loaded already, even from these files, and are not loaded again
    only: int | None  # the hand's place, if the files hold just one
    unread: Unread


class Regular(TypedDict):
    name: str
    hands: int


class Loaded(TypedDict):
    hands: int
    unread: Unread
    heroes: list[str]
    players: list[Regular]  # the `MAX_NAMES` who played most
    morePlayers: int
    isExample: bool


@dataclass
class Store:
    hands: list[History] = field(default_factory=list)
    unread: list[tuple[str, bool]] = field(default_factory=list)  # each reason, and whether it is about one hand
    is_example: bool = False
    removed: "Store | None" = None  # what was here before, until other hands come
    sorted_by: tuple[object, ...] = ()
    order: list[int] = field(default_factory=list)  # the hands' places, as they were last sorted


_store = Store()


def store() -> Store:
    return _store


def add_hands(names: list[str], example: bool, progress: Progress) -> Added:
    """Reads the files 0, 1 and so on of the current folder, which the user knows by `names`.

    Nothing changes until all are read, nor if they hold no hand that can be. They take the place of an example.
    """
    global _store
    before, found = Store() if _store.is_example else _store, Store()
    places = {_identity(hand): place for place, hand in enumerate(before.hands)}
    repeats: list[int] = []

    def check_room() -> None:
        if len(before.hands) + len(found.hands) + len(found.unread) > MAX_HANDS:
            raise FileError(f"that makes more than the limit of {MAX_HANDS:,} hands; choose fewer files")

    def note(reason: str, is_hand: bool) -> None:
        found.unread.append((reason, is_hand))
        check_room()

    for number, name in enumerate(names):
        progress(number / len(names))
        for hand in _read(number, name, note, part_of(progress, number, 1, len(names))):
            if (place := places.get(identity := _identity(hand))) is not None:
                repeats.append(place)
            else:
                if hand.site != "phh":  # It has no ids of its own, so two of its hands may be alike by chance.
                    places[identity] = len(before.hands) + len(found.hands)
                found.hands.append(hand)
                check_room()
    if found.hands:
        known = set(before.unread)
        unread = before.unread + [each for each in found.unread if each not in known]
        _store = Store(before.hands + found.hands, unread, example)
    only = None
    if len(found.hands) + len(repeats) == 1:
        only = repeats[0] if repeats else len(before.hands)
    return Added(hands=len(found.hands), repeats=len(repeats), only=only, unread=_unread(found))


def _read(number: int, name: str, note: Callable[[str, bool], None], progress: Progress | None) -> Iterator[History]:
    def on_error(error: HistoryError) -> None:
        # `message_of` would change a file's name, such as holdem.txt. These errors need none of its wording.
        note(format_error(error, 1, None), bool(error.line))

    def on_skip(inner: str) -> None:
        note(f"{inner} {_NESTED if inner.lower().endswith(_ARCHIVES) else 'holds no hands'}", False)

    try:
        raw = io.FileIO(str(number))
    except OSError:
        note(f"{name} could not be opened; if it has changed since you chose it, choose it again", False)
        return
    raw.name = name  # The reader's messages use this.
    with io.BufferedReader(raw) as file:
        yield from read_histories(file, on_error=on_error, on_skip=on_skip, progress=progress)


def _identity(hand: History) -> Hashable:
    """An id is not enough, since PHH may have none."""
    return hand.site, hand.id, hand.names, hand.hero, hand.cards, hand.boards, hand.folded


def _unread(of: Store) -> Unread:
    hands = sum(is_hand for _, is_hand in of.unread)
    return Unread(hands=hands, files=len(of.unread) - hands, reasons=[reason for reason, _ in of.unread[:MAX_REASONS]])


def loaded() -> Loaded:
    hands = _store.hands
    dealt = Counter(name for hand in hands for name in hand.names)
    heroes = Counter(hand.names[hand.hero] for hand in hands if hand.hero is not None)
    return Loaded(
        hands=len(hands),
        unread=_unread(_store),
        heroes=[name for name, _ in heroes.most_common(MAX_NAMES)],
        players=[Regular(name=name, hands=count) for name, count in dealt.most_common(MAX_NAMES)],
        morePlayers=max(len(dealt) - MAX_NAMES, 0),
        isExample=_store.is_example,
    )


def remove_hands() -> None:
    global _store
    if _store.hands:
        _store = Store(removed=_store)


def restore_hands() -> None:
    global _store
    _store = _store.removed or _store


QUESTIONS = {"addHands": add_hands, "loadedHands": loaded, "removeHands": remove_hands, "restoreHands": restore_hands}
