"""Known hands in pictures. Those of a hand and of a showdown mark the cards that play."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from handrank.cards.card import JOKER, Card, in_order
from handrank.display.headings import Nicknames, name_of
from handrank.display.known_cards import known_cards
from handrank.display.shapes import Bars, CardRow, CardRows, Heading, Picture
from handrank.equities.setting import Setting
from handrank.hands.hand import Hand, side_of
from handrank.hands.showdown import Showdown
from handrank.hands.words import report
from handrank.hands.words.wording import in_a_sentence
from handrank.rules.catalog import title_of
from handrank.rules.facts import hole_counts, is_split, is_stud, pot_names
from handrank.rules.game import Game
from handrank.rules.payout import takings


def one_hand(hand: Hand, names: Nicknames = (), note: str = "") -> list[Picture]:
    """A row for each pot that the hand plays for."""
    game, name = hand.game, name_of(0, names)
    if is_split(game) and not side_of(hand):
        rows = [_row(pot, hand, side) for side, pot in enumerate(pot_names(game))]
    else:
        rows = [_row("", hand, 0)]
    return [Heading(name or "Hand", _game(game), key=_key(rows)), CardRows("", rows, note)]


def showdown(result: Showdown, names: Nicknames = ()) -> list[Picture]:
    """A table for each pot on each board, with the best hand first and the reason below."""
    labels = [name_of(player, names) or name_of(player, result.names) for player in range(len(result.hands))]
    several, split = len(result.boards) > 1, is_split(result.game)
    tables = []
    for number, end in enumerate(result.boards, 1):
        for side, (pot, reason) in enumerate(zip(pot_names(end.game), report.pot_reasons(end, labels), strict=True)):
            title = ", ".join(filter(None, [f"Board {number}" if several else "", pot if split else ""]))
            is_won = not side or end.low_winners
            rows = list(_seats(end, side, labels, len(result.boards))) if is_won else []
            tables.append(CardRows(title, rows, report.as_sentence(reason, labels)))
    if len(tables) > 1:
        tables.append(CardRows("", [], report.in_all(result)))
    own_cards = tuple(end.board[len(result.board) :] for end in result.boards) if several else ()
    key = _key([row for table in tables for row in table.rows])
    return [Heading("Showdown", _game(result.game), result.board, key=key, boards=own_cards), *tables]


def with_hands_in_bars(top: Heading, table: Bars, setting: Setting | None, names: Nicknames) -> tuple[Heading, Bars]:
    """Moves the known hands from the heading into a table that has a bar for each player."""
    if setting is None or len(setting.hands) != len(table.bars):  # An old pickle does not list the hands.
        return top, table
    bars = list(table.bars)
    known = known_cards(setting)
    labels = {seat: f"{seat + 1} {name_of(seat, names)}".rstrip() for seat in known}
    for seat, label in labels.items():  # The labels are padded so that the cards line up.
        bars[seat] = bars[seat]._replace(drawn=((label.ljust(max(map(len, labels.values()))), *known[seat]),))
    return top._replace(hands=()), table._replace(bars=bars)


def _game(game: Game) -> str:
    return title_of(game) if report.game_line(game) else ""


def _key(rows: list[CardRow]) -> tuple[str, ...]:
    has_faint = any(len(row.playing or ()) + len(row.board_playing) < len(row.cards + row.board) for row in rows)
    return ("Faint cards do not play.",) if has_faint else ()


def _seats(end: Showdown, side: int, labels: list[str], boards: int) -> Iterator[CardRow]:
    """A row for each player, the best for this pot first, and then for each seat that folded."""
    players = report.best_first(end)
    winners = end.low_winners if side else end.ranking[0]
    ways = len(winners)
    share = takings(ways, ways, bool(end.low_winners))[side] / boards
    order = sorted(players, key=lambda player: (-_low_score(players[player]), player)) if side else players
    for player in order:
        row = _row(labels[player], players[player], side)
        if (
            not is_stud(end.game) or end.game.ranks_only
        ):  # In stud, the order tells the streets and the cards that show.
            row = row._replace(cards=in_order(row.cards))
        yield row._replace(strong=True, verdict=_verdict(share, ways)) if player in winners else row
    yield from (CardRow(labels[player], (), "Folded") for player, hand in enumerate(end.hands) if hand is None)


def _low_score(hand: Hand) -> int:
    return low.score if (low := hand.low) else 0


def _verdict(share: Fraction, ways: int) -> str:
    part = "the pot" if share == 1 else "half" if share == Fraction(1, 2) else str(share)
    return f"Wins {part}" if ways == 1 else f"Ties, and takes {part}"


def _row(label: str, hand: Hand, side: int) -> CardRow:
    made = hand.low if side else hand
    if made is None:
        return CardRow(label, hand.cards, f"No {in_a_sentence(pot_names(hand.game)[side])}", (), board=hand.board)
    own, shared = _playing(made)
    note = report.without_stand_ins(made)
    return CardRow(label, hand.cards, note, own, board=hand.board, board_playing=shared, stand_ins=made.stand_ins)


def _playing(hand: Hand) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """The cards that play from the hand, and those from the board. A joker may be in both, and play from only one."""
    own = [card for card in hand.best if card is not JOKER and card in hand.cards]
    allowed = hole_counts(hand.game.pots[side_of(hand)], len(hand.cards), len(hand.board))
    room = allowed[-1] - len(own) if allowed else len(hand.cards)
    own += [JOKER] * min(hand.best.count(JOKER), hand.cards.count(JOKER), room)
    return tuple(own), tuple((Counter(hand.best) - Counter(own)).elements())
