"""The picture of each kind of result, as a list of shapes. `names` are the user's names for its players."""

from collections.abc import Mapping
from fractions import Fraction
from functools import singledispatch
from math import comb, fsum

from handrank._kernel.masks import CardSet, cards_in, deck_mask, mask_of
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
from handrank.display.hands import one_hand, showdown, with_hands_in_bars
from handrank.display.headings import Nicknames, heading, labels, name_of, players_heading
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
    combo_count,
    in_words,
    one_in,
    percent,
    plus_or_minus,
)
from handrank.equities.result import Equity
from handrank.equities.setting import Names, Setting, setting_of
from handrank.grammar import counted, listed
from handrank.hands.hand import Hand
from handrank.hands.showdown import Showdown
from handrank.hands.words import report
from handrank.questions.chance import Chance
from handrank.ranges.holdem.classes import CLASSES, RANKS_DOWN
from handrank.ranges.range import Range, combos_of, game_of, size_of
from handrank.ranges.text import combo_name
from handrank.rules.facts import is_split, pot_names

_LETTERS = [rank_letter(rank) for rank in RANKS_DOWN]
_PARTS = {Fraction(1): "All (scoops)", Fraction(1, 2): "1/2 (splits)", Fraction(1, 4): "1/4 (quartered)", 0: "Nothing"}
_MAX_PARTS = 9
_SUITED = "Suited is above the diagonal."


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
def _(result: Equity, names: Nicknames = ()) -> list[Picture]:
    players, setting = result.players, setting_of(result)
    deals, columns = counted(result.deals, "deal"), [("Equity", [percent(player.equity) for player in players])]
    note = f"Exact, over {deals}."
    if result.method == "sample":
        note = f"Sampled from {deals}, seed {result.seed}. The error is one standard error."
        columns.append(("Error", [plus_or_minus(player.error) for player in players]))
    headings, figures = zip(*columns, *outcome_columns(result), strict=True)
    hands = setting.unwritten_hands if setting else ()
    if len(hands) != len(players):  # An old pickle's setting does not list the hands.
        hands = [player.hand for player in players]
    bars = [
        Bar(f"{seat + 1} {label}", tuple(column[seat] for column in figures), players[seat].equity)
        for seat, label in enumerate(labels(hands, names))
    ]
    top, table = players_heading("Equity", result, names), Bars("", ("Player", *headings), bars, note, "Bars: equity")
    top, table = with_hands_in_bars(top, table, setting, names)
    if _has_parts(result) and players[0].shares:  # An old pickle has no shares.
        return [top, table._replace(note=""), _parts_taken(result, note)]
    return [top, table]


def outcome_columns(result: Equity) -> list[tuple[str, list[str]]]:
    """Headings, with a figure for each player: their chances of all and of part of the pot, then each pot's equity."""
    players, setting = result.players, setting_of(result)
    headings = ["Scoop", "Part"] if _has_parts(result) else ["Win", "Tie"]
    if players[0].high is not None:
        headings += pot_names(setting.game) if setting else ("High", "Low")  # An old pickle has no setting.
    rows = [(player.win, player.tie, player.high or 0, player.low or 0) for player in players]
    return [(heading, [percent(row[column]) for row in rows]) for column, heading in enumerate(headings)]


def _has_parts(result: Equity) -> bool:
    """Whether there are several pots or boards, so that a player can take a part without tying."""
    setting = setting_of(result)
    return result.players[0].high is not None or bool(setting and setting.boards)


def _parts_taken(result: Equity, note: str) -> Bars:
    """A row for each of the commonest parts of the pot, and a column for each player."""
    shares = [player.shares for player in result.players]
    parts = sorted({part for own in shares for part in own}, key=lambda part: -max(own.get(part, 0) for own in shares))
    rows = {_PARTS.get(part, str(part)): [part] for part in sorted(parts[:_MAX_PARTS], reverse=True)}
    if len(parts) > _MAX_PARTS:
        rows["Other parts"] = parts[_MAX_PARTS:]
    bars = [
        Bar(label, tuple(percent(fsum(own.get(part, 0) for part in some), 1) for own in shares), None)
        for label, some in rows.items()
    ]
    return Bars("", ("Part of the pot", *map(str, range(1, len(shares) + 1))), bars, note)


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
    return [players_heading("{}", table, names), _combo_table("", table, total_of(table))]


@pictures.register
def _(found: Breakdown, names: Nicknames = ()) -> list[Picture]:
    return [players_heading("Breakdown: {}", found.made, names), *breakdown_tables(found)]


def breakdown_tables(found: Breakdown) -> list[Bars]:
    made = _combo_table("Hand", found.made, found.combos)
    features = _combo_table("Feature", found.features, found.combos)
    return [made._replace(note=""), features] if features.bars else [made]


def _combo_table(kind: str, counts: Mapping[str, float], total: float) -> Bars:
    bars = [
        Bar(in_words(label), (amount(count), percent(count / total)), count / total)
        for label, count in counts.items()
        if count
    ]
    return Bars("", (kind, "Combos", "Share"), bars, f"{combo_count(total)} in all.")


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
    rows = zip(found, zip(*columns.values(), strict=True), lengths, strict=True)
    bars = [Bar(spelled(hold.keep) or "nothing", figures, length, hold.keep) for hold, figures, length in rows]
    top = players_heading("Holds: {}", found, names) if setting_of(found) else heading("Holds", best.counts)
    return [top, Bars("", ("Keep", *columns), bars, note, shows if "Error" in columns else "")]


@pictures.register
def _(equities: Grid, names: Nicknames = ()) -> list[Picture]:
    chart = HeatMap("", _LETTERS, _chart(equities), min(equities.values()), max(equities.values()), _SUITED)
    top = players_heading("Equity in percent against {}", equities, names)
    return [top._replace(hands=tuple((name_of(0, names) or "Opponent", cards) for _, cards in top.hands)), chart]


@pictures.register
def _(hands: Range, names: Nicknames = ()) -> list[Picture]:
    return range_chart(hands, Setting(game_of(hands), (), (), Names([hands])), names)


def range_chart(hands: Range, setting: Setting, names: Nicknames = (), part: str = "") -> list[Picture]:
    """The 13 by 13 chart of a two-card range, or the make-up of any other.

    If `hands` is only some of the setting's range, `part` says which, and the heading gives the size of the whole too.
    """
    live = deck_mask(setting.game) & ~mask_of(setting.board + setting.dead)
    possible = comb(sum(card is not JOKER for card in cards_in(live)), size_of(hands))
    combos, shapes = _classes(hands, live, setting) if size_of(hands) == 2 else _make_up(hands)
    [label] = labels(setting.unwritten_hands, names, "Range" if hands or part else "Empty")
    size = f"{combo_count(combos)}, {percent(combos / max(possible, 1), 1)}"
    top = heading("", setting, names, draws="", with_readings=bool(part))
    return [top._replace(title=f"{label}, {part}: {size}" if part else f"{label}: {size}"), *shapes]


def _make_up(hands: Range) -> tuple[float, list[Picture]]:
    """The range's weighted combos, and tables of its pairs, its suits and a few of its hands."""
    found = make_up(hands)
    if not found.combos:
        return 0, []
    pairs = _combo_table("Pairs", found.pairs, found.combos)._replace(note="")
    suits = _combo_table("Suits", found.suits, found.combos)._replace(note="")
    rows = [Bar(combo_name(mask), (percent(weight, 1),), weight) for mask, weight in found.examples.items()]
    some = Bars("", ("Some hands" if len(rows) < len(hands) else "Hands", "Weight"), rows)
    return found.combos, [pairs, suits, some]


def _classes(hands: Range, live: CardSet, setting: Setting) -> tuple[float, list[Picture]]:
    """The range's weighted combos, and its chart. Both count only the combos that are made of `live` cards."""
    weights = dict(combos_of(hands).items())
    classes = {name: [weights.get(each, 0) for each in combos if not each & ~live] for name, combos in CLASSES.items()}
    held = {name: fsum(each) / len(each) for name, each in classes.items() if each}
    note = _SUITED
    if any(0 < share < 1 for share in held.values()):
        whole = "the live combos" if setting.board or setting.dead else "that class"
        note += f" A number is the percent held of {whole}."
    return fsum(map(fsum, classes.values())), [RangeChart("", _LETTERS, _chart(held), note)]


def _chart(values: Mapping[str, float]) -> dict[str, list[Cell]]:
    cells = [Cell(name, values.get(name)) for name in CLASSES]
    size = len(_LETTERS)
    return {letter: cells[size * row : size * (row + 1)] for row, letter in enumerate(_LETTERS)}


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
    chart = HeatMap("", _LETTERS, rows, min(after.values()), max(after.values()), note, now)
    return [players_heading("Next card: {}", found, names), chart]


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
