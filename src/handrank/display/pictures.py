"""The picture of each kind of result."""

from collections.abc import Mapping
from functools import singledispatch
from math import fsum

from handrank.analysis.breakdown import Breakdown, ComboCounts, total_of
from handrank.analysis.grid import Grid
from handrank.analysis.holds import Holds
from handrank.analysis.next_card import NextCards
from handrank.analysis.odds import Odds
from handrank.analysis.outs import Outs
from handrank.analysis.result import subject_of
from handrank.cards.card import CARDS, JOKER, spelled
from handrank.cards.faces import Suit, card_id, rank_letter
from handrank.display.shapes import Bar, Bars, CardRow, CardRows, Cell, HeatMap, Picture, percent, shortened
from handrank.equities.result import Equity, setting_of
from handrank.grammar import counted
from handrank.hands.hand import Hand, side_of
from handrank.hands.showdown import Showdown
from handrank.hands.words import report
from handrank.hands.words.wording import capitalised
from handrank.ranges.classes import CLASS_OF, CLASSES, RANKS_DOWN
from handrank.ranges.range import Range, combos_of
from handrank.rules.facts import is_split

_LETTERS = [rank_letter(rank) for rank in RANKS_DOWN]


@singledispatch
def pictures(value: object) -> list[Picture]:
    raise TypeError(f"there is no picture of a {type(value).__name__}")


@pictures.register
def _(hand: Hand) -> list[Picture]:
    rows = [CardRow("Hand", hand.cards, _both_sides(hand), hand.best)]
    return [CardRows("", rows + [CardRow("Board", hand.board, playing=hand.best)] * bool(hand.board))]


@pictures.register
def _(result: Showdown) -> list[Picture]:
    rows = [CardRow("Board", result.board)] * bool(result.board)
    for player in report.best_first(result):
        hand, share = result.hands[player], result.shares[player]
        wins = "" if not share else "Wins. " if share == 1 else f"Wins {share}. "
        rows.append(CardRow(report.name(player), hand.cards, wins + _both_sides(hand), strong=share > 0))
    return [CardRows("", rows, capitalised(result.reason))]


def _both_sides(hand: Hand) -> str:
    if not is_split(hand.game) or side_of(hand):
        return hand.description
    return f"{hand.description}; {hand.low.description if hand.low else 'no low'}"


@pictures.register
def _(found: Outs) -> list[Picture]:
    rows = [CardRow(report.name(player), cards, counted(len(cards), "out")) for player, cards in enumerate(found)]
    return [CardRows(f"Outs: {subject_of(found)}", rows)]


@pictures.register
def _(result: Equity) -> list[Picture]:
    split, sampled = result.players[0].high is not None, result.method == "sample"
    bars = []
    for number, player in enumerate(result.players, 1):
        figures = [
            percent(player.equity),
            *[f"{100 * player.error:.3f}"] * sampled,
            percent(player.win),
            percent(player.tie),
        ]
        figures += [percent(side) for side in (player.high, player.low) if side is not None]
        bars.append(Bar(f"{number} {shortened(player.hand, 17 if split else 26)}", tuple(figures), player.equity))
    headings = ("Player", "Equity", *["Error"] * sampled, "Win", "Tie", *["High", "Low"] * split)
    deals = counted(result.deals, "deal")
    note = (
        f"Sampled from {deals}, seed {result.seed}. The error is one standard error."
        if sampled
        else f"Exact, over {deals}."
    )
    return [Bars(f"Equity {setting_of(result)}", headings, bars, note)]


@pictures.register
def _(table: Odds) -> list[Picture]:
    found: list[Picture] = [_counts(f"Odds: {subject_of(table)}", ("Hand", "Ways"), table, table.total, "way")]
    if table.low is not None:
        found.append(_counts("", ("Low", "Ways"), table.low, table.low.total, "way"))
    return found


@pictures.register
def _(table: ComboCounts) -> list[Picture]:
    return [_counts(subject_of(table), ("", "Combos"), table, total_of(table), "combo")]


@pictures.register
def _(found: Breakdown) -> list[Picture]:
    made = _counts(f"Breakdown: {subject_of(found.made)}", ("Hand", "Combos"), found.made, found.combos, "combo")
    features = _counts("", ("Feature", "Combos"), found.features, found.combos, "combo")
    return [made._replace(note=""), features] if features.bars else [made]


def _counts(title: str, headings: tuple[str, str], counts: Mapping[str, float], total: float, unit: str) -> Bars:
    bars = [
        Bar(_in_words(label), (_amount(count), percent(count / total)), count / total)
        for label, count in counts.items()
        if count
    ]
    return Bars(title, (*headings, "Share"), bars, f"{_amount(total)} {unit}{'s' * (total != 1)} in all.")


def _amount(count: float) -> str:
    return f"{count:,.2f}".rstrip("0").rstrip(".") if count >= 0.005 else f"{count:.1g}"


def _in_words(label: str) -> str:
    return label.replace("_", " ").capitalize()


@pictures.register
def _(found: Holds) -> list[Picture]:
    dealt = max(len(hold.keep) for hold in found)
    bars = [
        Bar(spelled(hold.keep) or "nothing", (str(dealt - len(hold.keep)), percent(hold.strength)), hold.strength)
        for hold in found
    ]
    return [Bars("", ("Keep", "Draw", "Strength"), bars, "Strength is the chance to beat a hand dealt at random.")]


@pictures.register
def _(equities: Grid) -> list[Picture]:
    low, high = min(equities.values()), max(equities.values())
    return [_chart(f"Equity in percent {subject_of(equities)}", equities, low, high)]


@pictures.register
def _(hands: Range) -> list[Picture]:
    weights = dict(combos_of(hands).items())
    held = {name: fsum(weights.get(combo, 0) for combo in combos) / len(combos) for name, combos in CLASSES.items()}
    combos = fsum(weights.values())
    size = f"{_amount(combos) if combos else 0} combos, {percent(combos / len(CLASS_OF), 1)}"
    title = f"{shortened(str(hands), 44) or 'Empty'}: {size}"
    chart = _chart(title, {name: share for name, share in held.items() if share}, 0, 1)
    return [chart._replace(note=f"The percent of each class that is held. {chart.note}")]


def _chart(title: str, values: Mapping[str, float], low: float, high: float) -> HeatMap:
    cells = [Cell(name, values[name]) if name in values else None for name in CLASSES]
    size = len(_LETTERS)
    rows = {letter: cells[size * row : size * (row + 1)] for row, letter in enumerate(_LETTERS)}
    return HeatMap(title, _LETTERS, rows, low, high, "Suited is above the diagonal.")


@pictures.register
def _(found: NextCards) -> list[Picture]:
    return [next_cards(found, 0)]


def next_cards(found: NextCards, player: int) -> HeatMap:
    cells = {card: Cell(str(card).capitalize(), outcome.equities[player]) for card, outcome in found.items()}
    rows = {
        suit.name.lower(): [cells.get(CARDS[card_id(rank, suit)]) for rank in RANKS_DOWN] for suit in reversed(Suit)
    }
    now = fsum(outcome.chance * outcome.equities[player] for outcome in found.values())
    note = f"{report.name(player)}'s equity in percent. It is now {percent(now, 1)}."
    if JOKER in cells:
        note += f" With a joker it is {percent(cells[JOKER].value, 1)}."
    return HeatMap(f"Next card: {subject_of(found)}", _LETTERS, rows, 0, 1, note)
