"""Pickles every public value, for tests/test_pickles.py to open.

Run it once for a release, with that release's handrank on the path, and never write the file again:

    python tests/stored/write_pickles.py tests/stored/VERSION.pickle

The file holds a dict from each value's name to its own pickle, so that one failure hides no other.
Values may be added here, but one that a stored file names must stay as it is.
"""

import pickle
import sys
from functools import cached_property

import handrank as hr
from handrank import batch, errors, rules, textbook

PROTOCOL = 5
FLOP = "Qh 7h 2c"
TURN = f"{FLOP} 3s"


def used(value):
    """The value, with whatever it caches filled in."""
    for name in dir(type(value)):
        if not name.startswith("_") and isinstance(getattr(type(value), name), property | cached_property):
            getattr(value, name)
    return value


def raised(call, *args, **options):
    try:
        call(*args, **options)
    except Exception as error:
        return error
    raise AssertionError(f"{call} raised nothing")


def mid_deal(**options):
    deck = hr.Deck(**options)
    deck.shuffle()
    for _ in range(7):
        deck.draw()
    return deck


def exported():
    """Every name that a public module exports, to its value."""
    modules = hr, batch, rules, textbook
    return {f"{module.__name__}.{name}": getattr(module, name) for module in modules for name in module.__all__}


def cards():
    return {
        "card": hr.Card("As"),
        "every card": hr.GAMES["high"].with_wilds(jokers=1).deck,
        **{f"every {kind.__name__}": tuple(kind) for kind in (hr.Rank, hr.Suit, hr.Category)},
    }


def games():
    ranking = rules.Ranking("nine or better", low=True, ace="low", qualifier=9)
    selection = rules.Selection(1, 2)
    pots = rules.Pot(rules.HIGH, selection), rules.Pot(ranking)
    return {
        **{f"game {name}": used(game) for name, game in hr.GAMES.items()},
        "wild game": hr.GAMES["stud"].with_wilds("2,J", jokers=2),
        "game with a bug": hr.GAMES["five-card"].with_wilds(jokers=1, bug=True),
        "own game": hr.Game("own", hole=3, board=4, pots=pots),
        "own ranking": ranking,
        "own badugi ranking": rules.BadugiRanking("aces high", ace="high"),
        "own selection": selection,
        "pot": pots[0],
        "wilds": rules.Wilds("2", jokers=1, bug=True),
        "wilds with a low bug": rules.Wilds(jokers=1, bug=True, low_bug=True),
        "game with a low bug": hr.GAMES["stud8"].with_wilds(jokers=1, bug=True, low_bug=True),
    }


def hands():
    split = hr.Hand("As 2d Kh Kd", board="3c 4h 8s Kc 9d", game="omaha8")
    five = textbook.Hand(*hr.parse_cards("7h As 2h Ac 5d"))
    return {
        "hand": used(hr.Hand("As Ad 7c 7h Qs")),
        "short hand": hr.Hand("As Ad"),
        "wild hand": used(hr.Hand("As Ad 2c 7h Qs", game=hr.GAMES["five-card"].with_wilds("2"))),
        "badugi hand": hr.Hand("As 2d 3c 3h", game="badugi"),
        "split hand": used(split),
        "low hand": split.low,
        "poker hand": hr.PokerHand("Ks Qs Js Ts 9s"),
        "new deck": hr.PokerDeck(seed=3),
        "deck mid-deal": mid_deal(seed=1),
        "wild deck mid-deal": mid_deal(game=hr.GAMES["short-deck"].with_wilds(jokers=2), seed=2),
        "showdown": used(hr.showdown(["AhKh", "QsQd", "AdKd"], board=f"{FLOP} 3s 9d", game="holdem")),
        "split showdown": used(hr.showdown(["As2dKhQd", "9s9cJdJh"], board="3c4h8sKc9d", game="omaha8")),
        "deal": hr.deal(3, seed=1),
        "textbook hand": five,
        "textbook counts": textbook.CountRank(five),
    }


def showdowns():
    holes, names = ["AhKh", "QsQd", "AdKd"], ["Ann", "Bo", "Cy"]
    named = hr.showdown(holes, board=f"{TURN} 9d", game="holdem", names=names)
    twice = hr.showdown(holes, board=FLOP, boards=["3s 9d", "4h 9c"], game="holdem", names=names)
    split_boards = ["3c4h8sKc9d", "5c6h7sTcTd"]
    low_bug = games()["game with a low bug"]
    return {
        "showdown with names": used(named),
        "side pot": used(named.among([0, 2])),
        "showdown on two boards": used(twice),
        "one board of a showdown": twice.boards[1],
        "side pot on two boards": twice.among([1, 2]),
        "split showdown on two boards": used(hr.showdown(["As2dKhQd", "9s9cJdJh"], boards=split_boards, game="omaha8")),
        "hand with a low bug": used(hr.Hand("As 2d 3c 7h Kd Kc Joker", game=low_bug)),
    }


def patterns():
    """A set of hands is stored as a bit for each hand up to its highest, so low cards keep the file small."""
    sets = hr.Range("2233,2234", game="omaha")
    listed = hr.Range({"AsAhKsKh": 1, "JdTs9s8d": 0.25}, game="omaha")
    own_game = games()["own game"]
    return {
        "pattern": sets,
        "weighted pattern": hr.Range("2233@40,2234$ds", game="omaha"),
        "difference of patterns": sets - hr.Range("2s", game="omaha"),
        "union of a pattern and a list": sets | hr.Range(["5c4c3c2c"], game="omaha"),
        "listed hands": listed,
        "listed hands from text": hr.Range("AsAhKsKh,JdTs9s8d", game="omaha8"),
        "listed five-card hands": hr.Range(["AsAhKsKh2c"], game="omaha5"),
        "five-card pattern": hr.Range("22334", game="big-o"),
        "empty pattern": hr.Range([], game="omaha"),
        "stud pattern": hr.Range("22-44|5h", game="stud"),
        "two-card stud pattern": hr.Range("22", game="stud"),
        "razz pattern": hr.Range("23|4", game="razz"),
        "pattern whose up card may pair": hr.Range("[2,3][2,3]|3", game="razz"),
        "draw pattern": hr.Range("5432", game="deuce-to-seven"),
        "pattern in one's own rules": hr.Range("223", game=own_game),
        "narrowed range": hr.narrow("TT+,AQs+,KQo:0.5", "top pair", board=FLOP),
        "narrowed pattern": hr.narrow("3h2h33", "flush draw", board=FLOP, game="omaha"),
    }


def equities():
    exact = hr.equity(["AhKh", "QQ+,AKs:0.5"], board=FLOP, method="exact")
    twice = hr.equity(["AhKh", "JsJd"], board=FLOP, boards=["3s", "9d"], method="exact")
    omaha = [hr.Range("2233", game="omaha"), "AsKsQdJd"]
    return {
        "range": hr.Range("QQ+, AKs, AQs:0.5, 7h6h"),
        "exact equity": exact,
        "player's equity": exact.players[0],
        "split equity": hr.equity(["AsAd3d2s", "KhKdQhQd"], board="4s8c3s", game="omaha8", method="exact"),
        "sampled equity": hr.equity(["AhKh", "random"], method="sample", trials=20_000, seed=1),
        "equity on two boards": twice,
        "player's equity on two boards": twice.players[0],
        "equity run twice": hr.equity(["AhKh", "JsJd"], board=TURN, boards=2, method="exact"),
        "equity of ranges": hr.equity([hr.Range("AK"), hr.Range("JJ+,AKs:0.5")], board=TURN, method="exact"),
        "equity of a pattern": hr.equity(omaha, board=TURN, game="omaha", method="exact"),
    }


def analyses():
    breakdown = hr.breakdown("TT+,AQs+,KQo:0.5", board=FLOP)
    holds = hr.holds("Jh Js 9h 5h 2h")
    next_cards = hr.next_card(["AhKh", "JsJd"], board=FLOP)
    return {
        "breakdown": breakdown,
        "made hands": breakdown.made,
        "grid": hr.grid("QQ+", board=FLOP),
        "holds": holds,
        "hold": holds[0],
        "next cards": next_cards,
        "next card": next_cards["3h"],
        "odds": hr.odds("AhKh", board=FLOP),
        "split odds": hr.odds("AsAd3d2s", board="4s8cKs", game="omaha8"),
        "outs": hr.outs(["AhKh", "JsJd"], board=FLOP),
    }


def studies():
    comparison = hr.compare("AK", "QQ", board="2c7d9h3s")
    flops = hr.flops("AA", against="KK", game="short-deck", dead=hr.GAMES["short-deck"].deck[:27])
    omaha = hr.breakdown("AAKK,QQJT@50", board=FLOP, game="omaha")
    return {
        "comparison": comparison,
        "side": comparison[0],
        "side's combos": comparison[0].combos,
        "combo's equity": comparison[0].combos["AsKs"],
        "omaha comparison": hr.compare("AsAhKK", "QsQdJsJd", board=TURN, game="omaha"),
        "flops": flops,
        "flops with no opponent": hr.flops("AsAh", game="short-deck", dead=hr.GAMES["short-deck"].deck[:29]),
        "textures": flops.textures,
        "texture": flops.textures["paired"],
        "flop": flops.flops[0],
        "made hands over flops": flops.made,
        "features over flops": flops.features,
        "omaha breakdown": omaha,
        "omaha features": omaha.features,
        "split omaha breakdown": hr.breakdown("AA23", board="4s8c3s", game="omaha8"),
        "next cards of a pattern": hr.next_card(["AsAhKK", "QsQdJsJd"], board=TURN, game="omaha"),
        "indexer": batch.Indexer((2, 3)),
    }


def draws():
    own = hr.PayTable({"five of a kind": 50, "flush": 4.5, "pair of K+": 1}, name="own", wild="2", jokers=1)
    against = hr.holds("As2d3cKc", game="badugi", against=["4s5d6c7h"])
    paid = hr.holds("KsQsJsTsKd", pays="jacks-9/6")
    return {
        **{f"pay table {name}": table for name, table in hr.PAY_TABLES.items()},
        "own pay table": own,
        "holds against a player": against,
        "hold against a player": against[0],
        "holds with pays": paid,
        "hold with pays": paid[0],
        "counts of a hold": paid[0].counts,
    }


def failures():
    kinds = [kind for kind in exported().values() if isinstance(kind, type) and issubclass(kind, hr.PokerError)]
    return {
        **{kind.__name__: kind("the cause", players=(0, 2)) for kind in (*kinds, errors.FileError)},
        "RangeWarning": hr.RangeWarning("read one way"),
        "error with a player": errors.with_player(raised(hr.Range, "QsXx"), 1),
        "error with players": raised(hr.showdown, ["AhKh", "AhQd"], board=f"{FLOP} 3s 9d", game="holdem"),
        "error with a place": raised(batch.parse, ["AhKh", "AhXx"]),
        "error of order": raised(sorted, [hr.Hand("AsKs7d4c2h"), hr.Hand("AsKs7d4c2h", game="razz")]),
    }


def values():
    groups = exported, cards, games, hands, showdowns, patterns, equities, analyses, studies, draws, failures
    found = {name: value for group in groups for name, value in group().items()}
    del found["handrank.batch.COMBOS"]  # It is a plain array, and its pickle depends on the version of NumPy.
    return found


if __name__ == "__main__":
    pickles = {name: pickle.dumps(value, PROTOCOL) for name, value in values().items()}
    with open(sys.argv[1], "xb") as file:
        pickle.dump(pickles, file, PROTOCOL)
