"""The picture of each kind of result."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import singledispatch
from math import comb, fsum

from handrank._kernel.masks import cards_in, deck_mask, mask_of
from handrank.analysis.breakdown import Breakdown, ComboCounts, total_of
from handrank.analysis.compare import ComboEquities, Comparison, Side
from handrank.analysis.flops import Chances, FlopGroup, Flops, Textures
from handrank.analysis.grid import Grid
from handrank.analysis.holds import Hold, Holds
from handrank.analysis.next_card import NextCards
from handrank.analysis.odds import ANY_HAND, Odds
from handrank.analysis.outs import Outs, showdown_now
from handrank.cards.card import CARDS, JOKER, spelled
from handrank.cards.faces import SUIT_SYMBOLS, Suit, card_id, rank_letter
from handrank.display import study
from handrank.display.headings import (
    A_RANGE,
    Nicknames,
    heading,
    labels,
    name_of,
    players_heading,
    with_readings,
)
from handrank.display.make_up import make_up
from handrank.display.shapes import (
    Bar,
    Bars,
    CardRow,
    CardRows,
    Cell,
    HeatMap,
    Picture,
    RangeChart,
    amount,
    in_words,
    one_in,
    percent,
    plus_or_minus,
    range_size,
)
from handrank.equities.result import Equity
from handrank.equities.setting import Names, Setting, setting_of
from handrank.grammar import counted, listed
from handrank.hands.hand import Hand, side_of
from handrank.hands.showdown import Showdown
from handrank.hands.words import report
from handrank.hands.words.wording import in_a_sentence
from handrank.ranges.holdem.classes import CLASSES, RANKS_DOWN, combo_name
from handrank.ranges.range import Range, combos_of, game_of, size_of
from handrank.rules.facts import is_split, pot_names

_LETTERS = [rank_letter(rank) for rank in RANKS_DOWN]
_PARTS = {Fraction(1): "All (scoops)", Fraction(1, 2): "1/2 (splits)", Fraction(1, 4): "1/4 (quartered)", 0: "Nothing"}
_MAX_PARTS = 9
_SUITED = "Suited is above the diagonal."


@singledispatch
def pictures(value: object, names: Nicknames = ()) -> list[Picture]:
    raise TypeError(f"there is no picture of a {type(value).__name__}")


@pictures.register
def _(hand: Hand, names: Nicknames = ()) -> list[Picture]:
    rows = [CardRow("Hand", hand.cards, _both_sides(hand), hand.best)]
    return [
        CardRows(
            report.game_line(hand.game), rows + [CardRow("Board", hand.board, playing=hand.best)] * bool(hand.board)
        )
    ]


@pictures.register
def _(result: Showdown, names: Nicknames = ()) -> list[Picture]:
    titles = [f"Board {number}" for number in range(1, len(result.boards) + 1)] if result.boards[1:] else ["Board"]
    tables = [_one_board(board, title, names) for board, title in zip(result.boards, titles, strict=True)]
    tables[0] = tables[0]._replace(title=report.game_line(result.game))
    if result.boards[1:]:
        tables[-1] = tables[-1]._replace(note=f"{tables[-1].note} {report.in_all(result)}")
    return [*tables]


def _one_board(result: Showdown, title: str, names: Nicknames) -> CardRows:
    rows = [CardRow(title, result.board)] if result.board else []
    for player, hand in report.best_first(result).items():
        share = result.shares[player]
        wins = "" if not share else "Wins. " if share == 1 else f"Wins {share}. "
        name = name_of(player, names) or name_of(player, result.names)
        rows.append(CardRow(name, hand.cards, wins + _both_sides(hand), strong=share > 0))
    return CardRows("", rows, report.sentence(result))


def _both_sides(hand: Hand) -> str:
    if not is_split(hand.game) or side_of(hand):
        return hand.description
    return f"{hand.description}; {hand.low.description if hand.low else 'no ' + in_a_sentence(pot_names(hand.game)[1])}"


@pictures.register
def _(found: Outs, names: Nicknames = ()) -> list[Picture]:
    rows = [CardRow(_player(player, names), cards, counted(len(cards), "out")) for player, cards in enumerate(found)]
    setting = setting_of(found)
    return [heading("Outs: {}", found, names), CardRows("", rows, _who_is_ahead(setting, names) if setting else "")]


def _who_is_ahead(setting: Setting, names: Nicknames) -> str:
    now = showdown_now(setting, [_player(player, names) for player in range(len(setting.hands))])
    if len(now.hands) == 1:
        return f"The hand now: {_both_sides(report.best_first(now)[0])}."
    if is_split(now.game):
        return f"As the hands stand now. {now.reason}"
    leaders = listed(now.names[player] for player in now.winners)
    return f"{leaders} {'is ahead' if len(now.winners) == 1 else 'are level'} now: {now.reason}."


def _player(player: int, names: Nicknames) -> str:
    return name_of(player, names) or report.name(player)


@pictures.register
def _(result: Equity, names: Nicknames = ()) -> list[Picture]:
    split, sampled = result.players[0].high is not None, result.method == "sample"
    bars, called = [], labels(_hands_of(result), names)
    for number, player in enumerate(result.players, 1):
        figures = [
            percent(player.equity),
            *([plus_or_minus(player.error)] if sampled else []),
            percent(player.win),
            percent(player.tie),
        ]
        figures += [percent(side) for side in (player.high, player.low) if side is not None]
        bars.append(Bar(f"{number} {called[number - 1]}", tuple(figures), player.equity))
    headings = ("Player", "Equity", *["Error"] * sampled, *outcome_names(result), *pots_of(result))
    deals = counted(result.deals, "deal")
    note = (
        f"Sampled from {deals}, seed {result.seed}. The error is one standard error."
        if sampled
        else f"Exact, over {deals}."
    )
    top = players_heading("Equity", result, names)
    if not ((split or top.boards) and result.players[0].shares):
        return [top, Bars("", headings, bars, note, "Bars: equity")]
    return [top, Bars("", headings, bars, "", "Bars: equity"), _parts_taken(result, note)]


def _hands_of(result: Equity) -> Sequence[str | Range]:
    setting = setting_of(result)
    return (
        setting.unwritten_hands
        if setting and len(setting.hands) == len(result.players)
        else [player.hand for player in result.players]
    )


def pots_of(result: Equity) -> tuple[str, ...]:
    """The names of the two pots in a split game, and nothing in any other."""
    if result.players[0].high is None:
        return ()
    return pot_names(setting.game) if (setting := setting_of(result)) else ("High", "Low")


def outcome_names(result: Equity) -> tuple[str, str]:
    """What to call taking all of the pot, and taking a part. Where the pot is always in parts, a part is no tie."""
    setting = setting_of(result)
    in_parts = result.players[0].high is not None or (setting and setting.boards)
    return ("Scoop", "Part") if in_parts else ("Win", "Tie")


def _parts_taken(result: Equity, note: str) -> Bars:
    """A row for each of the commonest parts of the pot, and a column for each player."""
    shares = [player.shares for player in result.players]
    parts = sorted({part for own in shares for part in own}, key=lambda part: -max(own.get(part, 0) for own in shares))
    rows = {_PARTS.get(part, str(part)): [part] for part in sorted(parts[:_MAX_PARTS], reverse=True)}
    rows |= {"Other parts": parts[_MAX_PARTS:]} if parts[_MAX_PARTS:] else {}
    bars = [
        Bar(label, tuple(percent(fsum(own.get(part, 0) for part in some), 1) for own in shares), None)
        for label, some in rows.items()
    ]
    return Bars("", ("Part of the pot", *map(str, range(1, len(shares) + 1))), bars, note)


@pictures.register
def _(table: Odds, names: Nicknames = ()) -> list[Picture]:
    setting = setting_of(table)
    draws = "no draw" if setting and setting.hands[0] == ANY_HAND else "one draw"
    found: list[Picture] = [heading("Odds: {}", table, names, draws=draws), _ways("Hand", table)]
    if table.low is not None:
        found.append(_ways(pot_names(setting.game)[1] if setting else "Low", table.low))
    return found


def _ways(kind: str, table: Odds) -> Bars:
    counts = _counts((kind, "Ways"), table, table.total, "way")
    bars = [bar._replace(figures=(bar.figures[0], one_in(bar.length or 1), bar.figures[1])) for bar in counts.bars]
    return counts._replace(headings=(kind, "Ways", "How often", "Share"), bars=bars)


@pictures.register
def _(table: ComboCounts, names: Nicknames = ()) -> list[Picture]:
    return [players_heading("{}", table, names), _counts(("", "Combos"), table, total_of(table), "combo")]


@pictures.register
def _(found: Breakdown, names: Nicknames = ()) -> list[Picture]:
    made = _counts(("Hand", "Combos"), found.made, found.combos, "combo")
    features = _counts(("Feature", "Combos"), found.features, found.combos, "combo")
    top = players_heading("Breakdown: {}", found.made, names)
    return [top, made._replace(note=""), features] if features.bars else [top, made]


def _counts(headings: tuple[str, str], counts: Mapping[str, float], total: float, unit: str) -> Bars:
    bars = [
        Bar(in_words(label), (amount(count), percent(count / total)), count / total)
        for label, count in counts.items()
        if count
    ]
    return Bars("", (*headings, "Share"), bars, f"{amount(total)} {unit}{'s' * (total != 1)} in all.")


@pictures.register
def _(found: Holds, names: Nicknames = ()) -> list[Picture]:
    dealt = max(len(hold.keep) for hold in found)
    sampled, most = any(hold.error for hold in found), found[0].value or 1

    def bar(hold: Hold) -> Bar:
        if hold.value is not None:
            figures, length = [f"{hold.value:,.4f}"], hold.value / most
        elif hold.equity is not None:
            error = plus_or_minus(hold.error) if hold.error else "exact"
            figures, length = [percent(hold.equity), *[error] * sampled], hold.equity
        else:
            figures, length = [percent(hold.strength)], hold.strength
        return Bar(spelled(hold.keep) or "nothing", (str(dealt - len(hold.keep)), *figures), length)

    if found[0].value is not None:
        columns, note = ["Value"], f"Value is the average pay for one coin, by the pay table {found.pays}."
    elif found[0].equity is not None:
        columns = ["Equity", *["Error"] * sampled]
        note = "Equity is the average share of the pot once everyone has drawn. "
        note += "The error of a sample is one standard error." if sampled else "Exact."
    else:
        columns = ["Strength"]
        note = "Strength is the chance to beat a hand dealt at random, which does not draw."
    setting = setting_of(found)
    top = players_heading("Holds: {}", setting, names) if setting else heading("Holds", found[0].counts)
    return [top, Bars("", ("Keep", "Draw", *columns), list(map(bar, found)), note, "Bars: equity" if sampled else "")]


@pictures.register
def _(equities: Grid, names: Nicknames = ()) -> list[Picture]:
    low, high = min(equities.values()), max(equities.values())
    return [
        players_heading("Equity in percent against {}", equities, names),
        HeatMap("", _LETTERS, _chart(equities), low, high, _SUITED),
    ]


@pictures.register
def _(hands: Range, names: Nicknames = ()) -> list[Picture]:
    return range_chart(hands, Setting(game_of(hands), (), (), Names([hands])), names)


def range_chart(hands: Range, setting: Setting, names: Nicknames = (), part: str = "") -> list[Picture]:
    """A chart of the classes of a two-card range, and the make-up of any other.

    If the hands are only a `part` of the setting's range, that says which, and the size of the whole is given too.
    """
    combos, possible, chart = (_classes if size_of(hands) == 2 else _make_up)(hands, setting)
    [label] = labels(setting.unwritten_hands, names)
    if label == A_RANGE:
        label = "Range" if hands or part else "Empty"
    name = f"{label}, {part}" if part else label
    title = f"{name}: {range_size(combos, combos / max(possible, 1))}"
    top = heading("", setting, names, draws="")._replace(title=title)
    return [with_readings(top, setting, names) if part else top, *chart]


def _make_up(hands: Range, setting: Setting) -> tuple[float, int, list[Picture]]:
    found = make_up(hands)
    live = deck_mask(setting.game) & ~mask_of(setting.board + setting.dead)
    possible = comb(sum(card is not JOKER for card in cards_in(live)), size_of(hands))
    if not found.combos:
        return 0, possible, []
    tables = [
        _counts((title, "Combos"), counts, found.combos, "combo")._replace(note="")
        for title, counts in (("Pairs", found.pairs), ("Suits", found.suits))
    ]
    rows = [Bar(combo_name(mask), (percent(weight, 1),), weight) for mask, weight in found.examples.items()]
    some = Bars("", ("Some hands" if len(rows) < len(hands) else "Hands", "Weight"), rows)
    return found.combos, possible, [*tables, some]


def _classes(hands: Range, setting: Setting) -> tuple[float, int, list[Picture]]:
    """Only the combos that the setting's board and dead cards leave are counted, held or not."""
    weights, gone = dict(combos_of(hands).items()), mask_of(setting.board + setting.dead)
    there = deck_mask(setting.game) & ~gone
    live = {
        name: [weights.get(combo, 0) for combo in combos if combo & there == combo] for name, combos in CLASSES.items()
    }
    held = {name: fsum(each) / len(each) for name, each in live.items() if each}
    combos, possible = fsum(map(fsum, live.values())), sum(map(len, live.values()))
    note = _SUITED
    if any(0 < share < 1 for share in held.values()):
        note += f" A number is the percent held of {'the live combos' if gone else 'that class'}."
    return combos, possible, [RangeChart("", _LETTERS, _chart(held), note)]


def _chart(values: Mapping[str, float]) -> dict[str, list[Cell]]:
    cells = [Cell(name, values.get(name)) for name in CLASSES]
    size = len(_LETTERS)
    return {letter: cells[size * row : size * (row + 1)] for row, letter in enumerate(_LETTERS)}


@pictures.register
def _(found: NextCards, names: Nicknames = ()) -> list[Picture]:
    return next_cards(found, 0, names)


def next_cards(found: NextCards, player: int, names: Nicknames = ()) -> list[Picture]:
    after = {card: outcome.equities[player] for card, outcome in found.items()}
    rows = {
        suit.name.lower(): [
            Cell(rank_letter(rank) + SUIT_SYMBOLS[suit], after.get(CARDS[card_id(rank, suit)])) for rank in RANKS_DOWN
        ]
        for suit in reversed(Suit)
    }
    now = fsum(outcome.chance * outcome.equities[player] for outcome in found.values())
    note = f"{_player(player, names)}'s equity in percent. It is now {percent(now, 1)}."
    if JOKER in after:
        note += f" With a joker it is {percent(after[JOKER], 1)}."
    chart = HeatMap("", _LETTERS, rows, min(after.values()), max(after.values()), note, now)
    return [players_heading("Next card: {}", found, names), chart]


pictures.register(Comparison, study.comparison)
pictures.register(Side, study.side)
pictures.register(ComboEquities, study.combo_equities)
pictures.register(Chances, study.chances)
pictures.register(Textures, study.textures)
pictures.register(Flops, study.every_flop)
pictures.register(FlopGroup, study.flop_group)
