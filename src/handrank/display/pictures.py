"""The picture of each kind of result, as a list of shapes. `names` are the user's names for its players."""

from functools import singledispatch
from math import fsum

from handrank.analysis.breakdown import Breakdown, ComboCounts, total_of
from handrank.analysis.compare import ComboEquities, Comparison, Side
from handrank.analysis.flops import Chances, FlopGroup, Flops, Textures
from handrank.analysis.grid import Grid
from handrank.analysis.holds import Holds
from handrank.analysis.next_card import NextCards
from handrank.analysis.odds import ANY_HAND, Odds
from handrank.analysis.outs import Outs, showdown_now
from handrank.cards.card import CARDS, JOKER, spelled
from handrank.cards.faces import SUIT_SYMBOLS, Suit, card_id, rank_letter
from handrank.display import study
from handrank.display.chance import chance_pictures
from handrank.display.draws import then_keep_note
from handrank.display.equity import equity_pictures
from handrank.display.hands import one_hand, showdown
from handrank.display.headings import Nicknames, heading, name_of, players_heading
from handrank.display.ranges import CHART_LETTERS, SUITED_NOTE, chart_rows, combo_table, range_chart
from handrank.display.shapes import (
    Bar,
    Bars,
    CardRow,
    CardRows,
    Cell,
    HeatMap,
    Picture,
    in_words,
    one_in,
    percent,
    plus_or_minus,
)
from handrank.equities.result import Equity
from handrank.equities.setting import Names, Setting, setting_of
from handrank.features.order import in_reading_order
from handrank.grammar import counted, listed
from handrank.hands.hand import Hand
from handrank.hands.showdown import Showdown
from handrank.hands.words import report
from handrank.questions.chance import Chance
from handrank.ranges.holdem.classes import RANKS_DOWN
from handrank.ranges.range import Range, game_of
from handrank.rules.facts import is_split, pot_names


@singledispatch
def pictures(value: object, names: Nicknames = ()) -> list[Picture]:
    from handrank.display import history  # Only a history should wait for the readers of histories to load.

    return history.pictures(value, names)


@pictures.register
def _(found: Outs, names: Nicknames = ()) -> list[Picture]:
    rows = [CardRow(_player(player, names), cards, counted(len(cards), "out")) for player, cards in enumerate(found)]
    setting = setting_of(found)
    table = CardRows("", rows)
    if setting:
        now = showdown_now(setting, [_player(player, names) for player in range(len(setting.hands))])
        table = table._replace(note=_who_is_ahead(now, ()), drawn_note=_who_is_ahead(now, now.names))
    return [heading("Outs: {}", found, names), table]


def _who_is_ahead(now: Showdown, names_for_both: Nicknames) -> str:
    if len(now.hands) == 1:
        return f"The hand now: {report.description_of(report.best_first(now)[0])}."
    reason = report.reason(now, names_for_both)
    if is_split(now.game):
        return f"As the hands stand now. {reason}"
    leaders = listed(now.names[player] for player in now.winners)
    return f"{leaders} {'is ahead' if len(now.winners) == 1 else 'are level'} now: {reason}."


def _player(player: int, names: Nicknames) -> str:
    return name_of(player, names) or report.name(player)


@pictures.register
def _(table: Odds, names: Nicknames = ()) -> list[Picture]:
    setting = setting_of(table)
    draws = "no draw" if setting and setting.hands[0] == ANY_HAND else None
    found: list[Picture] = [heading("Odds: {}", table, names, draws=draws), _ways("Hand", table)]
    if table.low is not None:
        found.append(_ways(pot_names(setting.game)[1] if setting else "Low", table.low))
    return found


def _ways(kind: str, table: Odds) -> Bars:
    rows = [(in_words(label), ways, ways / table.total) for label, ways in table.items() if ways]
    bars = [Bar(label, (f"{ways:,}", one_in(chance), percent(chance)), chance) for label, ways, chance in rows]
    unit = "sampled deal" if (setting := setting_of(table)) and any(setting.keep) else "way"
    return Bars("", (kind, "Ways", "How often", "Share"), bars, f"{counted(table.total, unit)} in all.")


@pictures.register
def _(table: ComboCounts, names: Nicknames = ()) -> list[Picture]:
    return [players_heading("{}", table, names), combo_table("", table, total_of(table))]


@pictures.register
def _(found: Breakdown, names: Nicknames = ()) -> list[Picture]:
    return [players_heading("Breakdown: {}", found.made, names), *breakdown_tables(found)]


def breakdown_tables(found: Breakdown) -> list[Bars]:
    made = combo_table("Hand", found.made, found.combos)
    features = combo_table("Feature", in_reading_order(found.features), found.combos)
    return [made._replace(note=""), features] if features.bars else [made]


@pictures.register
def _(found: Holds, names: Nicknames = ()) -> list[Picture]:
    best, dealt = found[0], max(len(hold.keep) for hold in found)
    columns = {"Draw": [str(dealt - len(hold.keep)) for hold in found]}
    if best.value is not None:
        lengths = [(hold.value or 0) / (best.value or 1) for hold in found]
        columns["Value"] = [f"{hold.value:,.4f}" for hold in found]
        note = f"Value is the average pay for one coin, by the pay table {found.pays}."
    elif best.equity is not None:
        lengths = [hold.equity or 0 for hold in found]
        columns["Equity"] = list(map(percent, lengths))
        note = "Equity is the average share of the pot once everyone has drawn."
    else:
        lengths = [hold.strength for hold in found]
        columns["Strength"] = list(map(percent, lengths))
        note = "Strength is the chance to beat a hand dealt at random, which does not draw."
    shows = f"Bars: {list(columns)[-1].lower()}"
    if any(hold.error for hold in found):
        columns["Error"] = [plus_or_minus(hold.error) if hold.error else "exact" for hold in found]
        note += " The error of a sample is one standard error."
    elif best.equity is not None:
        note += " Exact."
    if best.then_keep:
        columns["Then"] = [",".join(ranks or "-" for ranks in hold.then_keep or ()) for hold in found]
        note += f" {then_keep_note(len(best.then_keep) - 1)}"
        note += " A dash stands pat." if any("-" in ranks for ranks in columns["Then"]) else ""
    rows = zip(found, zip(*columns.values(), strict=True), lengths, strict=True)
    bars = [Bar(spelled(hold.keep) or "nothing", figures, length, hold.keep) for hold, figures, length in rows]
    top = players_heading("Holds: {}", found, names) if setting_of(found) else heading("Holds", best.counts)
    return [top, Bars("", ("Keep", *columns), bars, note, shows if "Error" in columns else "")]


@pictures.register
def _(equities: Grid, names: Nicknames = ()) -> list[Picture]:
    chart = HeatMap(
        "", CHART_LETTERS, chart_rows(equities), min(equities.values()), max(equities.values()), SUITED_NOTE
    )
    top = players_heading("Equity in percent against {}", equities, names)
    return [top._replace(hands=tuple((name_of(0, names) or "Opponent", cards) for _, cards in top.hands)), chart]


@pictures.register
def _(hands: Range, names: Nicknames = ()) -> list[Picture]:
    return range_chart(hands, Setting(game_of(hands), (), (), Names([hands])), names)


@pictures.register
def _(found: NextCards, names: Nicknames = ()) -> list[Picture]:
    return next_cards(found, 0, names)


def next_cards(found: NextCards, player: int, names: Nicknames = ()) -> list[Picture]:
    """A heat map of one player's equity after each card."""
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
    chart = HeatMap("", CHART_LETTERS, rows, min(after.values()), max(after.values()), note, now)
    return [players_heading("Next card: {}", found, names), chart]


pictures.register(Equity, equity_pictures)
pictures.register(Chance, chance_pictures)
pictures.register(Hand, one_hand)
pictures.register(Showdown, showdown)
pictures.register(Comparison, study.comparison)
pictures.register(Side, study.side)
pictures.register(ComboEquities, study.combo_equities)
pictures.register(Chances, study.chances)
pictures.register(Textures, study.textures)
pictures.register(Flops, study.every_flop)
pictures.register(FlopGroup, study.flop_group)
