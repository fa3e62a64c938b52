"""Programs read the JSON by its field names, so a released field must stay. A later release may add more.

A shape maps each field to the shape of its value. A list holds the shape of every item, and `Each` that of every value
of an object whose keys are data, such as cards.
"""

import json
import shlex
from pathlib import Path
from typing import NamedTuple

import pytest
from history_writer import SAMPLE

import handrank as hr
from handrank.cli.main import handrank

FLOP, TURN, RIVER = "Qh7h2c", "Qh7h2c3d", "Qh7h2c3d9s"
PLAYERS = ["AhKh", "JsJd"]
LOW_CARDS = hr.GAMES["short-deck"].deck[:27]
FILES = {
    "hands.csv": "id,hand,board\n1,AsAd3d2s,3c4h8sKc9d\n",
    "bad-hands.csv": "id,hand,board\n1,AsAd3d2s,3c4h8sKc9d\n2,AsAsKdKh,3c4h8sKc9d\n",
    "deals.csv": f"id,p1,p2,board\n1,AhKh,QsQd,{RIVER}\n",
    "bad-deals.csv": f"id,p1,p2,board\n1,AhKh,QsQd,{RIVER}\n2,AhKh,AhQd,{RIVER}\n",
    "spots.jsonl": json.dumps({"players": PLAYERS, "board": TURN}),
    "bad-spots.jsonl": json.dumps({"players": ["AhKh", "AhQd"]}),
    "villain.txt": "JJ+,AQs",
    "history.txt": SAMPLE,
    "histories.txt": SAMPLE.replace("Th]", "Qh]") + SAMPLE,
}


class Each(NamedTuple):
    shape: object


def fields(names="", **shapes):
    """The shape of an object. The fields in `names` may have any value."""
    return dict.fromkeys(names.split()) | shapes


def missing(found, shape, path="$"):
    """The path of each field of the shape that the JSON lacks."""
    if shape is None:
        return []
    if not found or not isinstance(found, list if isinstance(shape, list) else dict):
        return [path]
    if isinstance(shape, list):
        return [lack for item in found for lack in missing(item, shape[0], f"{path}[]")]
    if isinstance(shape, Each):
        return [lack for item in found.values() for lack in missing(item, shape.shape, f"{path}.*")]
    return [
        lack
        for name, inner in shape.items()
        for lack in (missing(found[name], inner, f"{path}.{name}") if name in found else [f"{path}.{name}"])
    ]


MADE = fields("category score description tiebreak best")
HAND = MADE | fields("game cards board beats")
SHOWDOWN = fields("game board winners shares ranking reason", hands=[MADE | fields("cards")])
TWO_BOARDS = SHOWDOWN | fields("names", hands=[fields("cards")], boards=[SHOWDOWN | fields("names")])
PLAYER = fields("equity win tie error high low hand keep", shares=fields("0 1"))
EQUITY = fields("method deals seed", players=[PLAYER])
LABELS = fields("STRAIGHT_FLUSH FOUR_OF_A_KIND FULL_HOUSE FLUSH STRAIGHT THREE_OF_A_KIND TWO_PAIR PAIR HIGH_CARD")
ODDS = fields("total", counts=LABELS)
NEXT_CARD = fields("chance equities")
NEXT_CARDS = fields(cards=Each(NEXT_CARD))
GRID = fields(equities=fields("AA AKs AKo"))
FEATURES = fields("flush_draw")
BREAKDOWN = fields("combos", made=LABELS, features=FEATURES)
COMBO = fields("equity chance")
SIDE = fields("equity error missed", share_above=fields("0.5 0.75 0.9"), combos=Each(COMBO))
HITS = fields("equity error", made=LABELS, features=FEATURES, against_made=LABELS, against_features=FEATURES)
FLOP_GROUP = HITS | fields("name cards chance")
FLOPS = HITS | fields(
    "share_above flop_error only method deals seed", textures=Each(FLOP_GROUP), flops=[FLOP_GROUP], spread=[COMBO]
)
HOLD = fields("keep strength counts")
HOLDS = fields("game", holds=[HOLD])
HOLDS_AGAINST = fields("game against", holds=[HOLD | fields("equity error")])
HOLDS_WITH_PAYS = fields("game pays", holds=[HOLD | fields("value")])
RANGE = fields("range", weights=fields("QsQd"))
PATTERN = fields(
    "range cards combos",
    pairs=fields("no_pair one_pair two_pairs_or_more trips_or_more"),
    suits=fields("rainbow single_suited three_of_a_suit four_or_more_of_a_suit double_suited"),
    examples=Each(None),
)
STREETS = RANGE | fields("hero", streets=[fields("street board keep combos blocked equity range")])
LEFT = fields("keep combos blocked range")
TWO_OPPONENTS = STREETS | fields("hero_range", streets=[LEFT | fields("street board equity", opponents=[LEFT])])
CHANCE = fields(
    "question given chance one_in error method deals seed given_chance draws keep", examples=[fields("hands board")]
)
ROW_HAND = fields("category score description")
ID = fields("id")
BAD_ROW = fields("line text error", columns=ID)
PLAYED = fields("site id game names hero cards boards folded all_in paid cashed_out showdown agrees")
HISTORY = PLAYED | fields(equities=fields("preflop flop turn river"))
LUCK = fields(
    "player hands all_ins expected won deviations", worst_beats=[fields("id street cards against board equity share")]
)

# Where a command prints several lines, the shape is that of the last.
COMMANDS = {
    "deal -n 2 --seed 4": SHOWDOWN,
    "deal -n 2 --seed 4 -g omaha8 --wild 2": SHOWDOWN | fields(hands=[MADE | fields("cards stand_ins low")]),
    f"showdown AhKh JsJd -b {RIVER} -g holdem": SHOWDOWN,
    f"showdown AhKh JsJd -b {FLOP} --boards 3s9d/4h9c -g holdem --names Ann,Bo": TWO_BOARDS,
    "showdown -g holdem -n 2 -f deals.csv --explain": fields("line hands board winners shares reason", columns=ID),
    "showdown -g holdem -n 2 -f deals.csv --summary": fields("deals wins ties"),
    "showdown -g holdem -n 2 -f bad-deals.csv --keep-going": BAD_ROW,
    "showdown -g holdem -n 2 -f bad-deals.csv --keep-going --summary": fields("deals wins ties errors"),
    "rank AsAd7c7hQs": HAND,
    "rank AsAd3d4s -b 2c5h8sKc9d -g omaha8 --wild 2": HAND | fields("stand_ins", low=MADE | fields("stand_ins")),
    "rank -g omaha8 -f hands.csv": ROW_HAND | fields("line cards board", low=ROW_HAND, columns=ID),
    "rank -g omaha8 -f hands.csv --summary": fields("hands", categories=fields("PAIR")),
    "rank -g omaha8 -f bad-hands.csv --keep-going": BAD_ROW,
    "rank -g omaha8 -f bad-hands.csv --keep-going --summary": fields("hands categories errors"),
    "history history.txt": HISTORY,
    "history histories.txt": PLAYED | fields("file line"),
    "history histories.txt --equities": HISTORY | fields("file line"),
    "history histories.txt --summary --player West": fields(
        "hands sites games showdowns all_ins errors", disagreements=[PLAYED | fields("file line")], luck=LUCK
    ),
    f"equity AhKh JsJd -b {TURN}": EQUITY,
    f"equity AhKh JsJd -b {TURN} --names Ann,Bo": EQUITY | fields("names"),
    f"equity AhKh @villain.txt -b {TURN}": EQUITY | fields("names"),
    "equity -f spots.jsonl": EQUITY | fields("line"),
    "equity -f bad-spots.jsonl --keep-going": fields("line error"),
    f"odds AhKh -b {TURN}": ODDS,
    "odds AsAd3d2s -b 4s8cKs -g omaha8": ODDS | fields(low=fields("5_LOW 6_LOW 7_LOW 8_LOW NO_LOW")),
    f"outs AhKh JsJd -b {TURN}": fields("outs"),
    f"next-card AhKh JsJd -b {TURN}": NEXT_CARDS,
    f"grid JJ -b {TURN}": GRID,
    f"breakdown AK -b {TURN}": BREAKDOWN,
    f"breakdown AAKK -b {TURN} -g omaha": BREAKDOWN,
    f"narrow AK,QQ 'top pair+' -b {FLOP}": RANGE,
    f"narrow AAKK overpair -b {FLOP} -g omaha": PATTERN,
    f"narrow AK,QQ -b {FLOP} --flop 'top pair+' --hero JsJd": STREETS,
    f"narrow AK,QQ -b {FLOP} --flop 'top pair+' --hero JJ --opponent 77": TWO_OPPONENTS,
    "chance 'p1: set on flop' 8s8h": CHANCE,
    f"compare AK JJ -b {TURN}": fields("method deals seed", sides=[SIDE]),
    f"compare AK JJ 99 -b {TURN} --above 60%": fields(sides=[SIDE | fields(combos_above=fields("0.6"))]),
    f"flops AA --against KK -g short-deck -d {''.join(map(str, LOW_CARDS))}": FLOPS,
    "equity Js8d6c4h2s 7c5d3h2d -g 2-7 --draws 2 --trials 999": EQUITY | fields("draws"),
    "holds JhJs9h5h2h": HOLDS,
    "holds As2d3cKc -g badugi --draws 2": fields("game draws", holds=[HOLD | fields("error then_keep")]),
    "holds As2d3cKc -g badugi --against 4s5d6c7h": HOLDS_AGAINST,
    "holds JhJs9h5h2h --pays jacks-9/6": HOLDS_WITH_PAYS,
    "payback --pays jacks-9/6": fields("name game payback", pays=Each(None)),
    "range QQ+": RANGE,
    "range AAKK -g omaha": PATTERN,
    "games": fields(games=[fields("name aliases hole board rule")]),
}


def compared():
    return hr.compare("AK", "JJ", board=TURN)


def flops():
    return hr.flops("AA", against="KK", game="short-deck", dead=LOW_CARDS)


VALUES = {
    "Hand": (lambda: hr.Hand("AsAd7c7hQs"), HAND),
    "short Hand": (lambda: hr.Hand("AsAd"), HAND),
    "low Hand": (lambda: hr.Hand("As2sKdKh", board="3c4h8sKc9d", game="omaha8").low, HAND),
    "Showdown": (lambda: hr.deal(2, seed=4), SHOWDOWN),
    "Showdown on two boards": (
        lambda: hr.showdown(PLAYERS, board=FLOP, boards=["3s9d", "4h9c"], game="holdem", names=["Ann", "Bo"]),
        TWO_BOARDS,
    ),
    "History": (lambda: hr.History(SAMPLE), HISTORY),
    "Luck": (lambda: hr.luck([hr.History(SAMPLE)], player="West"), LUCK),
    "Range": (lambda: hr.Range("QQ+"), RANGE),
    "Range of patterns": (lambda: hr.Range("AAKK", game="omaha"), PATTERN),
    "Equity": (lambda: hr.equity(PLAYERS, board=TURN), EQUITY),
    "PlayerEquity": (lambda: hr.equity(PLAYERS, board=TURN).players[0], PLAYER),
    "Chance": (lambda: hr.chance("p1: [AA]"), CHANCE),
    "Odds": (lambda: hr.odds("AhKh", board=TURN), ODDS),
    "Outs": (lambda: hr.outs(PLAYERS, board=TURN), fields("outs")),
    "NextCards": (lambda: hr.next_card(PLAYERS, board=TURN), NEXT_CARDS),
    "NextCard": (lambda: hr.next_card(PLAYERS, board=TURN)["As"], NEXT_CARD),
    "Grid": (lambda: hr.grid("JJ", board=TURN), GRID),
    "Breakdown": (lambda: hr.breakdown("AK", board=TURN), BREAKDOWN),
    "Breakdown.made": (lambda: hr.breakdown("AK", board=TURN).made, ODDS),
    "Breakdown.features": (lambda: hr.breakdown("AK", board=TURN).features, fields("total", counts=FEATURES)),
    "Comparison": (compared, fields(sides=[SIDE])),
    "Side": (lambda: compared()[0], SIDE),
    "Side.combos": (lambda: compared()[0].combos, Each(COMBO)),
    "ComboEquity": (lambda: compared()[0].combos["AsKs"], COMBO),
    "Flops": (flops, FLOPS),
    "Flops.made": (lambda: flops().made, LABELS),
    "Flops.features": (lambda: flops().features, FEATURES),
    "Flops.textures": (lambda: flops().textures, Each(FLOP_GROUP)),
    "FlopGroup": (lambda: flops().flops[0], FLOP_GROUP),
    "Holds": (lambda: hr.holds("JhJs9h5h2h"), HOLDS),
    "Holds against": (lambda: hr.holds("As2d3cKc", game="badugi", against=["4s5d6c7h"]), HOLDS_AGAINST),
    "Holds with pays": (lambda: hr.holds("JhJs9h5h2h", pays="jacks-9/6"), HOLDS_WITH_PAYS),
    "Hold": (lambda: hr.holds("JhJs9h5h2h")[0], HOLD),
}


@pytest.mark.parametrize("line", COMMANDS)
def test_a_command_keeps_its_fields(run, line):
    for name, text in FILES.items():
        Path(name).write_text(text, "utf-8")
    printed = run(*shlex.split(line), "--json", status=2 if "bad-" in line else 0).stdout
    assert missing(json.loads(printed.splitlines()[-1]), COMMANDS[line]) == []


@pytest.mark.parametrize("name", VALUES)
def test_to_json_keeps_its_fields(name):
    make, shape = VALUES[name]
    assert missing(json.loads(make().to_json()), shape) == []


def test_every_command_and_class_with_json_is_listed():
    assert {line.split()[0] for line in COMMANDS} == set(handrank.list_commands(None))
    classes = {getattr(hr, name) for name in hr.__all__ if hasattr(getattr(hr, name), "to_json")}
    assert [kind for kind in classes if not any(base.__name__ in VALUES for base in kind.__mro__)] == []


def test_a_lost_field_is_found():
    shape = fields("a", b=[fields("c")], d=Each(fields("e")), f=[None])
    assert missing({"b": [{"c": 1}, {"x": 1}], "d": {"As": {"x": 1}}, "f": []}, shape) == [
        "$.a",
        "$.b[].c",
        "$.d.*.e",
        "$.f",
    ]
