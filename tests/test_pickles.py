"""What a release pickled still opens, and works as a fresh value does."""

import pickle
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import pytest
from stored import write_pickles

import handrank as hr
from handrank import batch, rules, textbook
from handrank.rules.record import Record

# Each exported class that no release has pickled yet, to a function that makes one.
ADDED_SINCE = {
    hr.PayTable: lambda: hr.PAY_TABLES["deuces-wild"],
    batch.Indexer: lambda: batch.Indexer((2, 3)),
    hr.Comparison: lambda: hr.compare("AK", "QQ", board="2c7d9h3s"),
    hr.Side: lambda: hr.compare("AK", "QQ", board="2c7d9h3s")[0],
    hr.ComboEquity: lambda: hr.compare("AK", "QQ", board="2c7d9h3s")[0].combos["AsKs"],
    hr.Flops: lambda: hr.flops("AA", game="short-deck", dead=hr.GAMES["short-deck"].deck[:24]),
    hr.FlopGroup: lambda: ADDED_SINCE[hr.Flops]().flops[0],
}

STORED = {
    (path.stem, name): data
    for path in sorted(Path(__file__).with_name("stored").glob("*.pickle"))
    for name, data in pickle.loads(path.read_bytes()).items()
}
SAMPLED = "sampled equity"  # a seed need not give the same sample in another release

# What a user reads from each kind of value. Equality would not do: hands are equal when they tie.
PARTS = {
    hr.Hand: "cards board game score category label description best tiebreak stand_ins low",
    hr.Showdown: "hands board game ranking winners low_winners shares reason",
    hr.Game: "name hole board pots wilds ranks_only deck",
    hr.Equity: "method deals seed players",
    hr.PlayerEquity: "equity win tie error high low hand",
    hr.Breakdown: "made features combos",
    hr.Hold: "keep counts strength",
    hr.NextCard: "chance equities",
    hr.Odds: "total low",
    hr.PokerError: "args players",
    hr.RangeWarning: "args",
    textbook.Hand: "category",
    textbook.CountRank: "one_pair two_pair straight",
}
BY_IDENTITY = (Exception, hr.Deck, textbook.Hand, textbook.CountRank)
WITH_FLOATS = (hr.Equity, hr.PlayerEquity, hr.Grid, hr.NextCards, hr.NextCard, hr.Holds, hr.Hold)


@cache
def fresh_values():
    """A breakdown may gain features, so a fresh one is cut down to those that were stored."""
    values = write_pickles.values()
    stored_features = pickle.loads(STORED["1.0.0", "breakdown"]).features
    features = vars(values["breakdown"].features)
    features["_entries"] = {name: features["_entries"][name] for name in stored_features}
    return values


def stored(wanted=lambda name: True):
    return pytest.mark.parametrize("release, name", [key for key in STORED if wanted(key[1])])


def outcome(call, *args):
    """What a call gives, or the class of its refusal."""
    try:
        return call(*args)
    except (hr.PokerError, TypeError) as error:
        return type(error)


def part(value, name):
    found = getattr(value, name)
    return found() if callable(found) else found


def assert_alike(old, new):
    assert type(old) is type(new)
    if isinstance(new, float):
        assert old == pytest.approx(new, rel=1e-9, abs=1e-12)
        return
    for name in (name for kind, names in PARTS.items() if isinstance(new, kind) for name in names.split()):
        if name != "low" or outcome(part, new, name) is not new:
            assert_alike(outcome(part, old, name), outcome(part, new, name))
    if isinstance(new, Mapping):
        assert list(old) == list(new)
        assert_alike(tuple(old.values()), tuple(new.values()))
    elif isinstance(new, tuple | hr.Deck):
        for pair in zip(old, new, strict=True):
            assert_alike(*pair)
    elif not isinstance(new, BY_IDENTITY + WITH_FLOATS):
        assert old == new
        assert outcome(hash, old) == outcome(hash, new)


@stored(lambda name: name != SAMPLED)
def test_a_stored_value_is_like_a_fresh_one(release, name):
    assert_alike(pickle.loads(STORED[release, name]), fresh_values()[name])


@stored()
def test_a_stored_value_prints_draws_and_pickles_again(release, name):
    old, new = pickle.loads(STORED[release, name]), fresh_values()[name]
    shows = [str, repr] if type(new).__repr__ is not object.__repr__ else []
    if hasattr(type(new), "_repr_html_"):
        shows.append(type(new)._repr_html_)
    for show in shows:
        assert show(old)
        if not isinstance(new, WITH_FLOATS):
            assert show(old) == show(new)
    again = pickle.loads(pickle.dumps(old))
    assert_alike(again, old)
    if isinstance(old, WITH_FLOATS):
        assert again == old
        assert outcome(hash, again) == outcome(hash, old)


@stored(lambda name: name == SAMPLED)
def test_a_stored_sample_agrees_within_its_error(release, name):
    old, new = pickle.loads(STORED[release, name]), fresh_values()[name]
    assert (old.method, old.deals, old.seed) == (new.method, new.deals, new.seed)
    for was, now in zip(old.players, new.players, strict=True):
        assert was.hand == now.hand
        assert was.equity == pytest.approx(now.equity, abs=6 * was.error)


@stored(lambda name: "deck" in name.split())
def test_a_stored_deck_goes_on_dealing(release, name):
    old, new = pickle.loads(STORED[release, name]), write_pickles.hands()[name]
    for _ in range(3):
        assert [old.draw() for _ in range(5)] == [new.draw() for _ in range(5)]
        old.shuffle()
        new.shuffle()
    assert list(old) == list(new)


@stored(lambda name: "game" in name.split())
def test_a_stored_game_scores(release, name):
    old, new = pickle.loads(STORED[release, name]), fresh_values()[name]
    cards = old.deck[::-3]
    hole, board = cards[: old.hole], cards[old.hole : old.hole + old.board]
    assert hr.score(hole, board=board, game=old) == hr.Hand(hole, board=board, game=new).score
    assert old.with_wilds("K") == new.with_wilds("K")


@stored(lambda name: name == "short hand")
def test_a_stored_hand_takes_more_cards(release, name):
    hand = pickle.loads(STORED[release, name])
    for card in hr.parse_cards("7c 7h Qs"):
        hand.add_card(card)
    assert hand.description == "Two pair, aces and sevens, queen kicker"


def test_every_exported_class_is_stored_or_listed():
    values = [pickle.loads(data) for data in STORED.values()]
    kinds = {type(each) for value in values for each in (value if type(value) is tuple else [value])}
    classes = {value for value in write_pickles.exported().values() if isinstance(value, type)}
    assert classes - kinds == set(ADDED_SINCE)
    for kind, make in ADDED_SINCE.items():
        value = make()
        assert type(value) is kind
        assert_alike(pickle.loads(pickle.dumps(value)), value)


class Stakes(Record):
    small: int
    big: int

    def __init__(self, **fields):
        self._set(**fields)


class StakesWithAnte(Stakes):
    ante: int = 0


def opened(kind, record):
    """The record's pickled state, as a later form of its class reads it."""
    later = kind.__new__(kind)
    later.__setstate__(pickle.loads(pickle.dumps(record.__getstate__())))
    return later


def test_a_record_that_gains_a_field_equals_its_older_pickle():
    old, new = opened(StakesWithAnte, Stakes(small=1, big=2)), StakesWithAnte(small=1, ante=0, big=2)
    assert old.ante == 0
    assert old == new
    assert hash(old) == hash(new)
    assert old != StakesWithAnte(small=1, ante=1, big=2)
    assert repr(new) == "StakesWithAnte(small=1, ante=0, big=2)"


def test_a_record_compares_its_fields_by_name():
    selection = opened(rules.Selection, Stakes(most=2, least=1))
    assert selection == rules.Selection(1, 2)
    assert hash(selection) == hash(rules.Selection(1, 2))
    assert Stakes(small=1, big=2) != Stakes(big=1, small=2)
