"""The picture of an equity. It is apart from pictures.py so that the page can draw it before loading any analysis."""

from fractions import Fraction
from math import fsum

from handrank.display.hands import with_hands_in_bars
from handrank.display.headings import Nicknames, labels, players_heading
from handrank.display.shapes import (
    Bar,
    Bars,
    Picture,
    percent,
    plus_or_minus,
)
from handrank.equities.result import Equity
from handrank.equities.setting import setting_of
from handrank.grammar import counted
from handrank.rules.facts import pot_names

_PARTS = {Fraction(1): "All (scoops)", Fraction(1, 2): "1/2 (splits)", 0: "Nothing"}
_ON_ONE_BOARD = _PARTS | {Fraction(1, 4): "1/4 (quartered)"}
_MAX_PARTS = 9


def equity_pictures(result: Equity, names: Nicknames = ()) -> list[Picture]:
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
    labels = _PARTS if (setting := setting_of(result)) and setting.boards else _ON_ONE_BOARD
    rows = {labels.get(part, str(part)): [part] for part in sorted(parts[:_MAX_PARTS], reverse=True)}
    if len(parts) > _MAX_PARTS:
        rows["Other parts"] = parts[_MAX_PARTS:]
    bars = [
        Bar(label, tuple(percent(fsum(own.get(part, 0) for part in some), 1) for own in shares), None)
        for label, some in rows.items()
    ]
    return Bars("", ("Part of the pot", *map(str, range(1, len(shares) + 1))), bars, note)
