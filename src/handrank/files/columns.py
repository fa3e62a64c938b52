"""Which columns of a table hold the cards."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from handrank.cards.card import parse_cards
from handrank.errors import CardError, FileError, listed, quoted

Row = Sequence[str]

_N = "[0-9]{1,2}"
_HAND = re.compile(
    r"(?:my|the|poker|players?|starting|dealt|hero)?(?:hands?|cards|holding|(?:hole|pocket)(?:cards)?)|deals?"
)
_CARD = re.compile(
    rf"(?:c|h|card|hole|holecard|pocket|handcard){_N}|(?:first|second|third|fourth|fifth|sixth|seventh)card"
)
_PLAYER = re.compile(
    rf"(?:hand|cards){_N}|(?:p|player|seat){_N}(?:hand|cards|hole)?|(?:hero|villain|opponent)(?:hand|cards)?"
)
_BOARD = re.compile(r"(?:board|community|flop|turn|river)(?:cards?)?[0-9]?|(?:table|shared|common)cards|b[0-9]")
_SUIT = re.compile(r"(?:s|suit|suitofcard|cardsuit)([0-9]{1,2})|card([0-9]{1,2})suit")
_RANK = re.compile(r"(?:c|r|v|rank|value|rankofcard|cardrank|card)([0-9]{1,2})|card([0-9]{1,2})(?:rank|value)")


class Columns(NamedTuple):
    """Places in a row. With `suits`, `cards` holds the ranks that go with them."""

    cards: tuple[int, ...]
    suits: tuple[int, ...] = ()
    board: tuple[int, ...] = ()
    unused: tuple[int, ...] = ()  # others that hold cards, which the user should hear of


UCI = Columns(cards=(1, 3, 5, 7, 9), suits=(0, 2, 4, 6, 8))


def bare(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.lower())


def card_count(cell: str) -> int:
    """0 for a cell that is not cards."""
    try:
        return len(parse_cards(cell))
    except CardError:
        return 0


def _matching(pattern: re.Pattern[str], header: Row) -> tuple[int, ...]:
    """In the order of the numbers in their names, so that player 1 is player 1 wherever the column stands."""
    names = {place: bare(name) for place, name in enumerate(header) if pattern.fullmatch(bare(name))}
    numbers = {place: re.search("[0-9]+", name) for place, name in names.items()}
    if len({re.sub("[0-9]+", "", name) for name in names.values()}) > 1:
        return tuple(names)
    return tuple(sorted(names, key=lambda place: int(found[0]) if (found := numbers[place]) else 0))


def _numbered(pattern: re.Pattern[str], header: Row) -> dict[int, int]:
    found = {place: pattern.fullmatch(bare(name)) for place, name in enumerate(header)}
    return {int(match[1] or match[2]): place for place, match in found.items() if match}


def _suits_and_ranks(header: Row) -> Columns | None:
    suits, ranks = _numbered(_SUIT, header), _numbered(_RANK, header)
    if len(suits) < 2 or not ranks:
        return None
    if odd := suits.keys() ^ ranks.keys():
        name = header[(suits | ranks)[min(odd)]]
        raise FileError(f"the column {quoted(name)} has no partner: each card needs a suit column and a rank column")
    return Columns(tuple(ranks[card] for card in sorted(suits)), tuple(suits[card] for card in sorted(suits)))


def names_cards(header: Row) -> bool:
    """Whether a row reads as a header."""
    return any(_matching(pattern, header) for pattern in (_HAND, _CARD, _PLAYER, _SUIT))


def guess_columns(header: Row, sample: Sequence[Row], players: int) -> Columns:
    """By the header's names where they lead to cards, and otherwise by what the sample holds."""
    width = max(map(len, [header, *sample]))
    counts = [
        [card_count(row[place]) for row in sample if row[place : place + 1] and row[place].strip()]
        for place in range(width)
    ]
    # Half, because a column of names or codes may hold the odd "AS".
    holding = {place: max(found) for place, found in enumerate(counts) if found and 2 * found.count(0) <= len(found)}
    board = tuple(
        place for place in _matching(_BOARD, header) if place in holding or _is_board(header[place], counts[place])
    )
    if paired := _suits_and_ranks(header):
        return paired._replace(board=board)

    hands = [(place,) for place in _matching(_HAND, header)]
    seats = _matching(_PLAYER, header)
    named = [*hands, _matching(_CARD, header), *([seats] if players > 1 else [(seat,) for seat in seats])]
    if players > 1 and len(hands) == players:
        named = [sum(hands, ())]
    named = [places for places in named if places]
    options = [places for places in named if holding.keys() & set(places)]
    if not options:
        others = tuple(place for place in holding if place not in board)
        together = all(holding[place] == 1 for place in others) or len(others) == players
        options = ([others] if together else [(place,) for place in others]) if others else named[:1]
    if len(options) != 1:
        raise _unclear(header, options)
    if options[0] == seats and len(seats) != players and max(holding.get(place, 0) for place in seats) > 1:
        raise FileError(f"expected a column for each of {players} players, but found {named_columns(header, seats)}")
    return Columns(options[0], (), board, tuple(place for place in holding if place not in (*board, *options[0])))


def _is_board(name: str, counts: list[int]) -> bool:
    """A column called `turn` may count turns; one called `board` is the board even if its cards are bad."""
    return not counts or bare(name).startswith(("board", "community", "flop"))


def _unclear(header: Row, options: list[tuple[int, ...]]) -> FileError:
    if not options:
        return FileError("no column holds cards; name the columns with --columns, or try --layout uci")
    return FileError(
        f"the cards could be in {listed((named_columns(header, each) for each in options), 'or')}; choose with --columns"
    )


def named_columns(header: Row, places: tuple[int, ...]) -> str:
    names = [
        quoted(header[place].strip()) if header[place : place + 1] and header[place].strip() else str(place + 1)
        for place in places
    ]
    return f"column{'s' * (len(places) > 1)} {', '.join(names)}"


def chosen_columns(header: Row, wanted: Sequence[str], width: int) -> Columns:
    """From `--columns`: names, or numbers from 1. A board column is still found by its name."""
    places = [_find(header, name, width) for name in wanted]
    board = _matching(_BOARD, header)
    if not set(places) - set(board):
        return Columns(tuple(places))
    board = tuple(
        place
        for place in board
        if place in places or _is_board(header[place], [0]) or bare(header[place]) in ("turn", "river")
    )
    paired = _suits_and_ranks([name if place in places else "" for place, name in enumerate(header)])
    return (paired or Columns(tuple(place for place in places if place not in board)))._replace(board=board)


def _find(header: Row, name: str, width: int) -> int:
    places = [place for place, title in enumerate(header) if title.strip() == name]
    places = places or [place for place, title in enumerate(header) if bare(name) and bare(title) == bare(name)]
    if len(places) > 1:
        raise FileError(f"{len(places)} columns are called {quoted(name)}; give the number of the one you mean")
    if places:
        return places[0]
    if re.fullmatch("[0-9]{1,6}", name) and 1 <= int(name) <= width:
        return int(name) - 1
    names = f"; the header has {listed(map(quoted, header[:30]))}" if header else f"; there are {width}, and no header"
    raise FileError(f"there is no column {quoted(name)}{names}")
