"""Columns gathered into hands by the owners that their names give."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

from handrank.files.table.columns import Column, Group
from handrank.files.table.names import Role


def gather(columns: Sequence[Column], keep_order: bool) -> list[Group]:
    """A group for each owner. With none named, a cell of several cards is a group, and so is a series of columns."""
    groups: dict[Hashable, list[Column]] = defaultdict(list)
    seen: Counter[Hashable] = Counter()
    in_parts = {column.name.owner for column in columns if column.name.part}
    for column in _without_people(columns):
        name = column.name
        if name.owner in in_parts:
            key: Hashable = name.owner
        elif column.one_card:
            series = name.owner or (name.role, column.suit is None)
            # The second `card1` is the second player's.
            key = series, seen[series, name.position] if name.position else 0
            seen[series, name.position] += 1
        else:
            key = column.place
        groups[key].append(column)
    if keep_order:
        return list(map(tuple, groups.values()))
    return [tuple(sorted(group, key=lambda column: column.name.position)) for group in groups.values()]


def _without_people(columns: Sequence[Column]) -> list[Column]:
    """Drops `player1` beside `hand1`. It holds a person's name, even if that is empty or reads like a card."""
    with_cards = {column.name.owner for column in columns if column.name.says_cards and column.size > 1}
    return [
        column
        for column in columns
        if column.name.says_cards or column.size > 1 or _holder(column) not in with_cards - {()}
    ]


def _holder(column: Column) -> tuple[str, ...]:
    name = column.name
    return tuple(map(str, name.position)) if name.owner == ("player",) else name.owner


def owner_of(group: Group) -> tuple[str, ...]:
    return group[0].name.owner


def size_of(group: Group) -> int:
    return sum(1 if column.one_card else column.size for column in group)


def is_unowned(group: Group) -> bool:
    """Whether the header neither gives these cards an owner nor calls them a hand."""
    return not owner_of(group) and group[0].name.role in (Role.CARDS, Role.UNKNOWN)


def in_seat_order(hands: list[Group]) -> list[Group]:
    """Player 1 is player 1 wherever the column stands. Players without numbers sit as their columns do."""
    owners = list(map(owner_of, hands))
    if all(owner and owner[-1].isdecimal() for owner in owners) and len({owner[:-1] for owner in owners}) == 1:
        return sorted(hands, key=lambda hand: int(owner_of(hand)[-1]))
    return hands
