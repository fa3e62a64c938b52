"""The JSON of each kind of result. In all of it, players are counted from 1."""

from collections.abc import Iterable
from dataclasses import asdict
from functools import singledispatch

from handrank._kernel.masks import mask_of
from handrank.analysis.breakdown import Breakdown, ComboCounts, total_of
from handrank.analysis.compare import ComboEquities, ComboEquity, Comparison, Side, combo_error
from handrank.analysis.flops import Chances, FlopGroup, Flops, Textures
from handrank.analysis.grid import Grid
from handrank.analysis.holds import Hold, Holds
from handrank.analysis.next_card import NextCard, NextCards
from handrank.analysis.odds import ANY_HAND, Odds, share_beaten
from handrank.analysis.outs import Outs
from handrank.display.chance import chance_fields
from handrank.display.draws import draws_counted
from handrank.display.hand_fields import Json, made_fields, names, showdown_fields
from handrank.display.make_up import make_up
from handrank.display.study import STRONG, Above
from handrank.equities.result import Equity, PlayerEquity
from handrank.equities.setting import Result, setting_of
from handrank.hands.hand import Hand, side_of
from handrank.hands.showdown import Showdown
from handrank.questions.chance import Chance
from handrank.ranges.range import Range, combos_of, size_of
from handrank.ranges.text import combo_name
from handrank.rules.facts import can_rank


@singledispatch
def fields(value: object) -> Json:
    from handrank.display import history_fields  # Only a history should wait for the readers of histories to load.

    return history_fields.fields(value)


@fields.register
def _(hand: Hand) -> Json:
    held = {"game": str(hand.game), "cards": names(hand), "board": names(hand.board)}
    if not can_rank(hand.game, len(hand), len(hand.board)):
        made = {"category": hand.label, "score": None, "description": hand.description, "tiebreak": hand.tiebreak}
        return held | made | {"best": names(hand.best), "beats": None}
    return held | made_fields(hand) | {"beats": None if side_of(hand) else share_beaten(hand)}


fields.register(Showdown, showdown_fields)
fields.register(Chances, dict)
fields.register(Chance, chance_fields)


@fields.register
def _(result: Equity) -> Json:
    return asdict(result) | {"players": list(map(fields, result.players))} | _draws(result)


def _draws(result: Result) -> Json:
    """In a draw game, how many draws were counted. A frequency table has none."""
    setting = setting_of(result)
    draws = draws_counted(setting) if setting and ANY_HAND not in setting.unwritten_hands else 0
    return {"draws": draws} if draws else {}


@fields.register
def _(player: PlayerEquity) -> Json:
    return asdict(player) | {"shares": {str(part): chance for part, chance in player.shares.items()}}


@fields.register
def _(hands: Range) -> Json:
    if size_of(hands) != 2:
        found = make_up(hands)
        examples = {combo_name(combo): weight for combo, weight in found.examples.items()}
        return {"range": str(hands), "cards": size_of(hands), **found._asdict(), "examples": examples}
    weights = {combo_name(combo): weight for combo, weight in reversed(list(combos_of(hands).items()))}
    return {"range": str(hands), "weights": weights}


@fields.register
def _(found: Outs) -> Json:
    return {"outs": list(map(names, found))}


@fields.register
def _(table: Odds) -> Json:
    low = {"low": dict(table.low)} if table.low else {}
    return {"total": table.total, "counts": dict(table)} | low | _draws(table)


@fields.register
def _(table: ComboCounts) -> Json:
    return {"total": total_of(table), "counts": dict(table)}


@fields.register
def _(found: Breakdown) -> Json:
    return {"combos": found.combos, "made": dict(found.made), "features": dict(found.features)}


@fields.register
def _(found: Holds) -> Json:
    about: Json = {}
    if setting := setting_of(found):
        about = {"game": str(setting.game), "against": list(setting.hands[1:]), "pays": found.pays} | _draws(found)
    return {name: given for name, given in about.items() if given} | {"holds": list(map(fields, found))}


@fields.register
def _(hold: Hold) -> Json:
    figures = {"strength": hold.strength, "equity": hold.equity, "error": hold.error, "value": hold.value}
    low = hold.counts.low
    more = {"then_keep": hold.then_keep, "low": low and dict(low)}
    known = {name: figure for name, figure in (figures | more).items() if figure is not None}
    return {"keep": names(hold.keep), **known, "counts": dict(hold.counts)}


@fields.register
def _(equities: Grid) -> Json:
    return {"equities": dict(equities)}


@fields.register
def _(found: NextCards) -> Json:
    return {"cards": {str(card): fields(outcome) for card, outcome in found.items()}}


@fields.register
def _(outcome: NextCard | ComboEquity) -> Json:
    return outcome._asdict()


@fields.register
def _(found: Comparison) -> Json:
    return {"sides": list(map(fields, found))} | _draws(found) | _method(found)


@fields.register
def _(side: Side) -> Json:
    combos = fields(side.combos)
    if side.error:
        for own, combo in zip(combos.values(), side.combos.values(), strict=True):
            own["error"] = combo_error(side, combo)
    about = {"equity": side.equity, "share_above": _shares_above(side, STRONG), "combos": combos}
    return about | {"error": side.error, "missed": side.missed}


@fields.register
def _(asked: Above) -> Json:
    found, levels = asked
    whole = fields(found)
    if isinstance(found, Flops):
        whole["share_above"] |= _shares_above(found, levels)
        return whole
    for own, side in zip(whole["sides"], found, strict=True):
        own["share_above"] |= _shares_above(side, levels)
        own["combos_above"] = {str(level): str(side.combos_above(level)) for level in levels}
    return whole


def _shares_above(found: Side | Flops, levels: Iterable[float]) -> Json:
    return {str(level): found.share_above(level) for level in levels}


def _method(found: Comparison | Flops) -> Json:
    return {"method": found.method, "deals": found.deals, "seed": found.seed}


@fields.register
def _(combos: ComboEquities) -> Json:
    return {combo_name(mask_of(cards)): combo._asdict() for cards, combo in zip(combos, combos.values(), strict=True)}


@fields.register
def _(textures: Textures) -> Json:
    return {name: fields(group) for name, group in textures.items()}


@fields.register
def _(found: Flops) -> Json:
    groups: Json = {"textures": fields(found.textures), "flops": list(map(fields, found.flops))}
    if found.spread:
        spread = [{"equity": equity, "chance": chance} for equity, chance in found.spread]
        groups |= {"share_above": _shares_above(found, STRONG), "spread": spread, "flop_error": found.flop_error}
    return _hits(found) | groups | {"only": found.only} | _method(found)


@fields.register
def _(group: FlopGroup) -> Json:
    weight = {} if group.weight is None else {"weight": group.weight}
    return {"name": group.name, "cards": names(group.cards), "chance": group.chance} | weight | _hits(group)


def _hits(found: Flops | FlopGroup) -> Json:
    hits = {"equity": found.equity, "made": dict(found.made), "features": dict(found.features), "error": found.error}
    against = {"against_made": found.against_made, "against_features": found.against_features}
    return hits | {name: dict(table) for name, table in against.items() if table is not None}
