"""A hand history and luck as data: their JSON, a row of a table, and the command that takes a hand further."""

from functools import singledispatch

from handrank.cards.card import run_together, spelled
from handrank.display.hand_fields import Json, names, showdown_fields
from handrank.display.history import worst_beats
from handrank.histories.history import History, record_of, shown_down, states_of, stayed_in
from handrank.histories.luck import Luck, all_in_of
from handrank.histories.record import is_in_catalog
from handrank.histories.streets import question_of
from handrank.histories.summary import Summary
from handrank.rules.catalog import GAMES

COLUMNS = (
    *("site", "id", "game", "players", "hero", "cards", "board", "all_in"),
    *("showdown", "winners", "paid", "agrees", "reason", "file", "line"),
)
EQUITY_COLUMNS = "equity", "share"


@singledispatch
def fields(value: object) -> Json:
    raise TypeError(f"there is no JSON for a {type(value).__name__}")


@fields.register
def history_fields(hand: History, with_equities: bool = True) -> Json:
    found = {
        "site": hand.site,
        "id": hand.id,
        "game": str(hand.game),
        "names": hand.names,
        "hero": None if hand.hero is None else hand.hero + 1,
        "cards": list(map(names, hand.cards)),
        "boards": list(map(names, hand.boards)),
        "folded": hand.folded,
        "all_in": hand.all_in,
        "paid": [player + 1 for player in hand.paid],
        "cashed_out": [player + 1 for player in hand.cashed_out],
        "showdown": hand.showdown and showdown_fields(hand.showdown),
        "agrees": hand.agrees,
    }
    return found | {"equities": hand.equities} if with_equities else found


def row_fields(hand: History, with_equities: bool) -> Json:
    """The JSON of one hand among many, with where it is."""
    return history_fields(hand, with_equities) | {"file": hand.file, "line": hand.line}


@fields.register
def luck_fields(found: Luck) -> Json:
    beats = [
        {"id": each.id, "street": each.street, "cards": names(each.cards), "against": list(map(names, each.against))}
        | {"board": names(each.board), "equity": each.equity, "share": each.share}
        for each in worst_beats(found)
    ]
    figures = {name: getattr(found, name) for name in ("hands", "all_ins", "expected", "won", "deviations")}
    return {"player": found.player or None, **figures, "worst_beats": beats}


@fields.register
def summary_fields(found: Summary) -> Json:
    counts = {name: getattr(found, name) for name in ("sites", "games", "showdowns", "all_ins", "errors")}
    disagreements = [row_fields(each, with_equities=False) for each in found.disagreements]
    return {"hands": found.sites.total(), **counts, "disagreements": disagreements, "luck": luck_fields(found.luck)}


def row_of(hand: History, with_equity: bool) -> list[object]:
    """The cells of `COLUMNS`, and perhaps of `EQUITY_COLUMNS`."""
    hero, result = hand.hero, hand.showdown
    row: list[object] = [
        *(hand.site, hand.id, str(hand.game), len(hand.names)),
        *((None, None) if hero is None else (hand.names[hero], spelled(hand.cards[hero]))),
        " / ".join(map(spelled, hand.boards)),
        hand.all_in,
        "; ".join(f"{hand.names[each]}: {spelled(hand.cards[each])}" for each in shown_down(hand)),
        result and "; ".join(hand.names[each] for each in result.winners),
        "; ".join(hand.names[each] for each in hand.paid),
        *(hand.agrees, result and result.reason, hand.file, hand.line),
    ]
    if with_equity:
        all_in = all_in_of(hand, hero)
        row += [all_in.equity, all_in.share] if all_in else [None, None]
    return row


def equity_command(hand: History) -> str:
    """The `handrank equity` command for the street on which the betting ended, or nothing if none can ask that.

    Without a showdown, it sets the hero against whoever was left when the hero's hand ended.
    """
    deal = record_of(hand).deal
    players, place = shown_down(hand) or stayed_in(hand), deal.last_bet
    if hand.showdown is None and hand.hero is not None and (folded := deal.folded[hand.hero]) is not None:
        later = [player for player, street in enumerate(deal.folded) if street is None or street > folded]
        players, place = [hand.hero, *later], folded
    elif len(players) == 1 and deal.folded.count(place) == 1:
        players.append(deal.folded.index(place))
    state = states_of(hand)[place]
    if len(players) < 2 or not any(state.playing[player] for player in players) or not is_in_catalog(hand.game):
        return ""
    hands, board, dead, own = question_of(deal, state, players)
    words = ["handrank equity", *(run_together(cards) or "random" for cards in hands)]
    flags = {"board": run_together(board), "boards": "/".join(map(run_together, own)), "dead": run_together(dead)}
    flags["game"] = "" if hand.game == GAMES["holdem"] else hand.game.name
    flags["draws"] = str(state.draws) if state.draws and place + state.draws > 1 else ""
    return " ".join([*words, *(f"--{flag} {value}" for flag, value in flags.items() if value)])
