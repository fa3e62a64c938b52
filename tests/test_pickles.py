"""What a release pickled still opens, and works as a fresh value does."""

import json
import pickle
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import pytest
from history_writer import SAMPLE
from stored import write_pickles

import handrank as hr
from handrank import batch, rules, textbook
from handrank.rules.record import Record

# Each exported class that no release has pickled yet, to a function that makes one.
ADDED_SINCE = {
    batch.Scorer: lambda: batch.Scorer("omaha"),
    batch.Terminal: lambda: batch.Terminal("Kh 9h 4c 7s 6d"),
    hr.rules.Street: lambda: hr.GAMES["razz"].streets[0],
    hr.rules.ThreeCardRanking: lambda: hr.rules.THREE_CARD,
    hr.Chance: lambda: hr.chance("p1: set on flop", ["88"]),
    hr.History: lambda: hr.History(SAMPLE),
    hr.Luck: lambda: hr.luck([hr.History(SAMPLE)]),
    batch.Potential: lambda: batch.potential([[0, 1]], board="AsKsQs"),
    hr.HistoryError: lambda: write_pickles.raised(hr.History, SAMPLE[:400]),
}

STORED = {
    (path.stem, name): data
    for path in sorted(Path(__file__).with_name("stored").glob("*.pickle"))
    for name, data in pickle.loads(path.read_bytes()).items()
}
SAMPLED = "sampled equity"  # a seed need not give the same sample in another release
REWEIGHED = "pattern whose up card may pair"  # its text may be read with other weights in another release

# What a user reads from each kind of value. Equality would not do: hands are equal when they tie.
PARTS = {
    hr.Hand: "cards board game score category label description best tiebreak stand_ins low",
    hr.Showdown: "hands board game ranking winners low_winners shares reason names boards",
    hr.Game: "name hole board pots wilds ranks_only deck",
    rules.Wilds: "ranks jokers bug low_bug",
    hr.Equity: "method deals seed players",
    hr.PlayerEquity: "equity win tie error high low hand shares",
    hr.Breakdown: "made features combos",
    hr.Holds: "pays",
    hr.Hold: "keep counts strength equity error value",
    hr.PayTable: "name game lines pays",
    hr.Side: "equity combos",
    hr.Flops: "made features equity textures flops",
    hr.FlopGroup: "name cards chance made features equity",
    batch.Indexer: "rounds size",
    hr.NextCard: "chance equities",
    hr.Odds: "total low",
    hr.PokerError: "args players",
    hr.RangeWarning: "args",
    textbook.Hand: "category",
    textbook.CountRank: "one_pair two_pair straight",
}
BY_IDENTITY = (Exception, hr.Deck, textbook.Hand, textbook.CountRank)
# These hold floats, whose last digits may change, or features and textures, of which a later release may have more.
INEXACT = (
    *(hr.Equity, hr.PlayerEquity, hr.Grid, hr.NextCards, hr.NextCard, hr.Holds, hr.Hold),
    *(hr.Comparison, hr.Side, hr.ComboEquity, hr.Flops, hr.FlopGroup, hr.Breakdown),
)
GROWING_PARTS = "features", "textures"

fresh_values = cache(write_pickles.values)


def is_inexact(name):
    """The tables that are parts of such results have no exported class, so they are known by name."""
    is_part = name.endswith((*GROWING_PARTS, "over flops", "combos"))
    return is_part or isinstance(fresh_values()[name], INEXACT)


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


def assert_alike(old, new, name=""):
    """Compares part by part. `name` is that of the stored value or of the part."""
    assert type(old) is type(new)
    if isinstance(new, float):
        assert old == pytest.approx(new, rel=1e-9, abs=1e-12)
        return
    for each in (each for kind, names in PARTS.items() if isinstance(new, kind) for each in names.split()):
        was, now = outcome(part, old, each), outcome(part, new, each)
        is_itself = now is new or (each == "boards" and now[0] is new)
        never_stored = each == "shares" and was == {}  # The pickles of 1.0.0 have no shares.
        if not (is_itself or never_stored):
            assert_alike(was, now, each)
    if isinstance(new, Mapping):
        may_grow = any(word in name for word in GROWING_PARTS)
        assert list(old) == [key for key in new if key in old or not may_grow]
        assert_alike(tuple(old.values()), tuple(new[key] for key in old))
    elif isinstance(new, tuple | hr.Deck):
        for pair in zip(old, new, strict=True):
            assert_alike(*pair)
    elif not isinstance(new, BY_IDENTITY + INEXACT):
        assert old == new
        assert outcome(hash, old) == outcome(hash, new)
    if isinstance(new, hr.Range):
        assert [(cards, old.weight(cards)) for cards in old] == [(cards, new.weight(cards)) for cards in new]


def assert_json_within(old, new):
    """A fresh value may have fields for which a stored one has no data."""
    if isinstance(old, dict):
        for field in old:
            assert_json_within(old[field], new[field])
    elif isinstance(old, list):
        for pair in zip(old, new, strict=True):
            assert_json_within(*pair)
    else:
        assert_alike(old, new)


@stored(lambda name: name not in (SAMPLED, REWEIGHED))
def test_a_stored_value_is_like_a_fresh_one(release, name):
    old, new = pickle.loads(STORED[release, name]), fresh_values()[name]
    assert_alike(old, new, name)
    if hasattr(type(new), "to_json"):
        assert_json_within(json.loads(old.to_json()), json.loads(new.to_json()))


@stored()
def test_a_stored_value_prints_draws_and_pickles_again(release, name):
    old, new = pickle.loads(STORED[release, name]), fresh_values()[name]
    shows = [str, repr] if type(new).__repr__ is not object.__repr__ else []
    if hasattr(type(new), "_repr_html_"):
        shows.append(type(new)._repr_html_)
    for show in shows:
        assert show(old) or name == "empty pattern"
        if not (is_inexact(name) or name == REWEIGHED):
            assert show(old) == show(new)
    again = pickle.loads(pickle.dumps(old))
    assert_alike(again, old)
    if hasattr(type(new), "to_json"):
        assert again.to_json() == old.to_json()
    if is_inexact(name):
        assert again == old
        assert outcome(hash, again) == outcome(hash, old)


@stored(lambda name: name == REWEIGHED)
def test_a_stored_pattern_keeps_its_weights(release, name):
    """Of the 56 ways to take three of the deuces and threes, four have no three."""
    old = pickle.loads(STORED[release, name])
    assert [old.weight(cards) for cards in old] == [1] * 52


@stored(lambda name: name.startswith("side pot"))
def test_a_stored_side_pot_remembers_who_is_out(release, name):
    old = pickle.loads(STORED[release, name])
    assert old.among([2]).shares == (0, 0, 1)
    with pytest.raises(hr.ArgumentError):
        old.among([0, 1, 2])


@stored(lambda name: "pay table" in name)
def test_a_stored_pay_table_pays(release, name):
    old, new = pickle.loads(STORED[release, name]), fresh_values()[name]
    assert_alike(hr.holds("KsQsJs2sKd", pays=old), hr.holds("KsQsJs2sKd", pays=new))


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
