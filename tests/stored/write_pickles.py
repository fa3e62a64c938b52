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


def equities():
    exact = hr.equity(["AhKh", "QQ+,AKs:0.5"], board=FLOP, method="exact")
    return {
        "range": hr.Range("QQ+, AKs, AQs:0.5, 7h6h"),
        "exact equity": exact,
        "player's equity": exact.players[0],
        "split equity": hr.equity(["AsAd3d2s", "KhKdQhQd"], board="4s8c3s", game="omaha8", method="exact"),
        "sampled equity": hr.equity(["AhKh", "random"], method="sample", trials=20_000, seed=1),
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


def failures():
    kinds = [kind for kind in exported().values() if isinstance(kind, type) and issubclass(kind, hr.PokerError)]
    return {
        **{kind.__name__: kind("the cause", players=(0, 2)) for kind in (*kinds, errors.FileError)},
        "RangeWarning": hr.RangeWarning("read one way"),
        "error with a player": raised(hr.equity, ["AhKh", "QsXx"]),
        "error with players": raised(hr.showdown, ["AhKh", "AhQd"], board=f"{FLOP} 3s 9d", game="holdem"),
        "error with a place": raised(batch.parse, ["AhKh", "AhXx"]),
        "error of order": raised(sorted, [hr.Hand("AsKs7d4c2h"), hr.Hand("AsKs7d4c2h", game="razz")]),
    }


def values():
    return exported() | cards() | games() | hands() | equities() | analyses() | failures()


if __name__ == "__main__":
    pickles = {name: pickle.dumps(value, PROTOCOL) for name, value in values().items()}
    with open(sys.argv[1], "xb") as file:
        pickle.dump(pickles, file, PROTOCOL)
