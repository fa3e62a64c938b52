"""What programs and stored data rely on. A change that fails here breaks users: add, but never alter."""

import enum
import hashlib
import inspect
from functools import cached_property
from itertools import accumulate, pairwise
from pathlib import Path

import click
import pytest
from support import names

import handrank as hr
from handrank import batch, rules, textbook
from handrank.cli.main import handrank
from handrank.ranges.patterns.order import best_hands
from handrank.rules.ladder import ladder_of


def signature(function):
    found = inspect.signature(function)
    parameters = [
        each.replace(annotation=each.empty) for each in found.parameters.values() if each.name not in ("self", "cls")
    ]
    return str(found.replace(parameters=parameters, return_annotation=found.empty))


MADE_BY_USERS = {
    "Card",
    "Deck",
    "Game",
    "Hand",
    "Indexer",
    "PokerHand",
    "Range",
    "Pot",
    "Ranking",
    "BadugiRanking",
    "Scorer",
    "Selection",
    "Terminal",
    "Street",
    "Wilds",
    "CountRank",
}


def describe(name, value):
    if not inspect.isclass(value):
        yield name + (signature(value) if callable(value) else "")
        return
    if issubclass(value, enum.Enum):
        yield f"{name}: {' '.join(f'{member.name}={member.value}' for member in value)}"
        return
    yield name + (signature(value) if value.__name__ in MADE_BY_USERS else "")
    ours = [each for each in value.__mro__ if each.__module__.startswith("handrank")]
    members = {member for each in ours for member in (*vars(each), *inspect.get_annotations(each)) if member[0] != "_"}
    for member in sorted(members):
        found = getattr(value, member, None)
        yield f"{name}.{member}" + (
            signature(found) if callable(found) and not isinstance(found, cached_property) else ""
        )


def public_api():
    for module in hr, batch, rules, textbook:
        for name in sorted(module.__all__):
            yield from describe(f"{module.__name__}.{name}", getattr(module, name))
    yield from (f"game {name}" for name in hr.GAMES)
    for name in handrank.list_commands(None):
        options = [each for each in handrank.get_command(None, name).params if isinstance(each, click.Option)]
        yield f"$ handrank {name} {' '.join(flag for option in options for flag in option.opts)}"


def test_public_names_signatures_and_flags():
    assert list(public_api()) == Path(__file__).with_name("public_api.txt").read_text().splitlines()


def hashed(text, size):
    return int.from_bytes(hashlib.shake_256(text.encode()).digest(size), "little")


@pytest.mark.parametrize("seed, top", [(0, "5S 6D 3H 2D 4S"), (7, "AC QH 3C KD TH"), (-(2**70), "3D QS 9D TD 6D")])
def test_seeded_decks(seed, top):
    number, ids = hashed(f"handrank shuffle 0 {seed:x}", 64), list(range(52))
    for last in range(51, 0, -1):
        number, chosen = divmod(number, last + 1)
        ids[last], ids[chosen] = ids[chosen], ids[last]
    deck = hr.Deck(seed=seed)
    deck.shuffle()
    assert [card.id for card in deck] == ids
    assert names(hr.deal(1, seed=seed).hands[0]) == top.split()


def splitmix64(state):
    while True:
        bits = state = (state + 0x9E3779B97F4A7C15) % 2**64
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % 2**64
        yield bits ^ bits >> 31


@pytest.mark.parametrize("seed, first", [(1, [29, 33, 44, 27, 26, 49, 25]), (2026, [18, 2, 22, 25, 11, 27, 44])])
def test_seeded_batches(seed, first):
    words, rows = splitmix64(hashed(f"handrank batch {seed:x}", 8)), []
    for _ in range(300):
        deck, row = list(range(52)), []
        for card in range(7):
            if card % 5 == 0:
                bits = next(words)
            place, bits = divmod(bits * len(deck), 2**64)
            row.append(deck.pop(place))
        rows.append(row)
    assert batch.deal(300, 7, seed=seed).tolist() == rows
    assert rows[0] == first


@pytest.mark.parametrize(
    "game, side, digest",
    [
        ("high", 0, "b8aa823cca0e"),
        ("short-deck", 0, "428f5f174f85"),
        ("short-deck-trips", 0, "cd4905122801"),
        ("razz", 0, "f05966f7b4cc"),
        ("stud8", 1, "700cffd0954d"),
        ("deuce-to-seven", 0, "f11ed6315f79"),
        ("badugi", 0, "d67aadbfe4ac"),
    ],
)
def test_every_score_keeps_its_class(game, side, digest):
    """The oracle shows that these orders are right; this shows that they have not moved."""
    classes = [
        (getattr(category, "name", None), *tiebreak) for category, tiebreak in ladder_of(hr.GAMES[game], side).classes
    ]
    assert hashlib.sha256(repr(classes).encode()).hexdigest()[:12] == digest


def test_percentages_keep_their_hands():
    assert str(hr.Range("15%")) == "55+,A5s+,A9o+,K9s+,KJo+,QJs"


@pytest.mark.parametrize("game, digest", [("omaha", "b6d959e03300"), ("omaha8", "8332b6756ac1")])
def test_omaha_percentages_keep_their_hands(game, digest):
    tops = [hex(best_hands(hr.GAMES[game], 0, percent)) for percent in (0.1, 2.5, *range(1, 100, 2))]
    assert hashlib.sha256(repr(tops).encode()).hexdigest()[:12] == digest


def indexer_order(deal, rounds):
    """As the top of csrc/batch/indexer.c states it."""
    parts = [sorted(deal[start:end], reverse=True) for start, end in pairwise([0, *accumulate(rounds)])]
    suits = [[[id // 4 for id in part if id % 4 == suit] for part in parts] for suit in range(4)]
    shapes, holdings = zip(*sorted(((list(map(len, ranks)), ranks) for ranks in suits), reverse=True), strict=True)
    return shapes, holdings


@pytest.mark.parametrize(
    "rounds, first, digest",
    [
        ((2,), 126, "78048d0821fe"),
        ((2, 3), 952498, "aaf2d396e13f"),
        ((2, 5), 113981011, "d1be8bee137b"),
        ((2, 3, 1, 1), 2089482305, "d03f6d200236"),
        ((4, 3, 1, 1), 282989001626, "d994b940e44b"),
        ((1,) * 7, 24904440203, "73793c471ac6"),
    ],
)
def test_every_deal_keeps_its_index(rounds, first, digest):
    indexer, deals = batch.Indexer(rounds), batch.deal(2000, sum(rounds), seed=1)
    indexes = indexer.index(deals)
    assert indexes.argsort(kind="stable").tolist() == sorted(
        range(2000), key=lambda row: indexer_order(deals[row].tolist(), rounds)
    )
    assert indexes[0] == first
    both = indexes.tolist(), indexer.cards(indexes).tolist()
    assert hashlib.sha256(repr(both).encode()).hexdigest()[:12] == digest
