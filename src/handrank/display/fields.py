"""The JSON of each kind of result. In all of it, players are counted from 1."""

from dataclasses import asdict
from functools import singledispatch

from handrank._kernel.masks import mask_of
from handrank.analysis.breakdown import Breakdown, ComboCounts, total_of
from handrank.analysis.compare import Comparison, Side
from handrank.analysis.flops import FlopGroup, Flops
from handrank.analysis.grid import Grid
from handrank.analysis.holds import Holds
from handrank.analysis.next_card import NextCards
from handrank.analysis.odds import Odds, share_beaten
from handrank.analysis.outs import Outs
from handrank.display.hand_fields import Json, made_fields, names, showdown_fields
from handrank.display.make_up import make_up
from handrank.display.study import STRONG
from handrank.equities.result import Equity
from handrank.hands.hand import Hand
from handrank.hands.showdown import Showdown
from handrank.ranges.classes import combo_name
from handrank.ranges.range import Range, combos_of, size_of


@singledispatch
def fields(value: object) -> Json:
    raise TypeError(f"there is no JSON for a {type(value).__name__}")


@fields.register
def _(hand: Hand) -> Json:
    beats = share_beaten(hand)
    return {
        "game": str(hand.game),
        "cards": names(hand),
        "board": names(hand.board),
        **made_fields(hand),
        "beats": beats,
    }


fields.register(Showdown, showdown_fields)


@fields.register
def _(result: Equity) -> Json:
    found = asdict(result)
    for own, player in zip(found["players"], result.players, strict=True):
        own["shares"] = {str(part): chance for part, chance in player.shares.items()}
    return found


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
    return {"total": table.total, "counts": dict(table)} | ({"low": dict(table.low)} if table.low else {})


@fields.register
def _(table: ComboCounts) -> Json:
    return {"total": total_of(table), "counts": dict(table)}


@fields.register
def _(found: Breakdown) -> Json:
    return {"combos": found.combos, "made": dict(found.made), "features": dict(found.features)}


@fields.register
def _(found: Holds) -> Json:
    holds = [{"keep": names(hold.keep), "strength": hold.strength, "counts": dict(hold.counts)} for hold in found]
    return {"holds": holds}


@fields.register
def _(equities: Grid) -> Json:
    return {"equities": dict(equities)}


@fields.register
def _(found: NextCards) -> Json:
    return {"cards": {str(card): outcome._asdict() for card, outcome in found.items()}}


@fields.register
def _(found: Comparison) -> Json:
    return {"sides": list(map(fields, found))}


@fields.register
def _(side: Side) -> Json:
    return {
        "equity": side.equity,
        "share_above": {str(equity): side.share_above(equity) for equity in STRONG},
        "combos": {
            combo_name(mask_of(cards)): combo._asdict()
            for cards, combo in zip(side.combos, side.combos.values(), strict=True)
        },
    }


@fields.register
def _(found: Flops) -> Json:
    textures = {name: fields(group) for name, group in found.textures.items()}
    return _hits(found) | {"textures": textures, "flops": list(map(fields, found.flops))}


@fields.register
def _(group: FlopGroup) -> Json:
    return {"name": group.name, "cards": names(group.cards), "chance": group.chance} | _hits(group)


def _hits(found: Flops | FlopGroup) -> Json:
    return {"equity": found.equity, "made": dict(found.made), "features": dict(found.features)}
