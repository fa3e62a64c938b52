"""Patterns, against a matcher that tries every way to put a hand's cards in the places."""

import pickle
import random
from collections import Counter
from itertools import combinations, islice, permutations, product
from math import comb, prod

import pytest

from handrank import Range, RangeError, RangeWarning, parse_cards
from handrank.ranges.range import combos_of, game_of, range_of, sets_of, size_of

pytestmark = pytest.mark.filterwarnings("ignore::handrank.RangeWarning")

RANKS, SUITS = "23456789TJQKA", "cdhs"
DECK = [rank + suit for rank in RANKS for suit in SUITS]


def omaha(hands):
    return Range(hands, game="omaha")


def fills(hand, places, braced):
    """A place is a rank, a suit, and whether it is in square brackets. The first `braced` are in braces."""
    spelled = {sign for rank, suit, bracketed in places if not bracketed for sign in (rank, suit)}
    for cards in permutations(hand, len(places)):
        values = {}
        for card, (rank, suit, _) in zip(cards, places, strict=True):
            if rank in "RON":
                fits = values.setdefault(rank, card[0]) == card[0] and card[0] not in spelled
            else:
                fits = rank == "*" or card[0] in rank.split(",")
            if suit and suit in "xyz":
                fits &= values.setdefault(suit, card[1]) == card[1] and card[1] not in spelled
            if not fits or (suit and suit in SUITS and suit != card[1]):
                break
        else:
            if len(set(values.values())) == len(values) and len({card[0] for card in cards[:braced]}) == braced:
                return True
    return False


def random_pattern(rng, most):
    places, texts = [], []
    for _ in range(rng.randint(1, most)):
        rank, suit = (
            rng.choice(["*", "*", "A", "K", "2", "R", "R", "O", "N", "A,K,2", "K,7"]),
            rng.choice("    sshxxyz"),
        )
        bracketed = "," in rank or rng.random() < 0.2
        places.append((rank, suit.strip(), bracketed))
        text = ",".join(each + suit for each in rank.split(","))
        texts.append(f"[{text}]" if bracketed else text)
    braced = rng.choice([0, 0, rng.randint(1, len(places))])
    return ("{" + "".join(texts[:braced]) + "}") * bool(braced) + "".join(texts[braced:]), places, braced


@pytest.mark.parametrize("game, size, patterns", [("omaha", 4, 120), ("omaha5", 5, 25), ("omaha6", 6, 6)])
def test_random_patterns_match_what_a_naive_matcher_does(game, size, patterns):
    rng = random.Random(size)
    likely = [card for card in DECK if card[0] in "AK732"]
    for _ in range(patterns):
        text, places, braced = random_pattern(rng, size)
        hands = Range(text, game=game)
        tried = [rng.sample(rng.choice([DECK, likely, likely]), size) for _ in range(40)]
        tried += [[str(card).capitalize() for card in hand] for hand in islice(hands, 0, 200, 20)]
        for hand in tried:
            assert (hand in hands) == fills(hand, places, braced), (text, hand)


def deals(*texts):
    """Each hand's weight, added up over the ways to deal a hand of each group in turn; and the number of those."""
    groups, weights, orders = [Range(text, game="stud") for text in texts], Counter(), Counter()
    for parts in product(*groups):
        cards = frozenset(card for part in parts for card in part)
        if len(cards) == sum(map(len, parts)):
            weights[cards] += prod(group.weight(part) for group, part in zip(groups, parts, strict=True))
            orders[cards] += 1
    return weights, orders


@pytest.mark.parametrize(
    "texts",
    [
        ["AA-TT,ss", "Ks"],
        ["Axx!RR", "[A-Q]"],
        ["A@50,K", "A,2@25"],
        ["RR", "As", "h"],
        ["**", "A"],
        ["[4-]", "2", "[3-]"],
    ],
    ids="|".join,
)
def test_groups_weigh_a_hand_by_the_ways_to_deal_it(texts):
    weights, orders = deals(*texts)
    hands = Range("|".join(texts), game="stud")
    expected = {cards: weight / max(orders.values()) for cards, weight in weights.items()}
    assert {frozenset(cards): hands.weight(cards) for cards in hands} == pytest.approx(expected)


def test_every_deal_of_several_terms_is_as_likely():
    hands = Range("(**|A),(KK|Q)", game="stud")
    assert [3 * hands.weight(cards) for cards in ("KsKhQd", "As7h2d", "AsAh2d", "AsAhAd")] == [1, 1, 2, 3]


def test_a_filter_with_groups_leaves_the_weights_alone():
    assert Range("***:(**|A)", game="stud") == Range("A**", game="stud")
    assert Range("(**|A):xxx", game="stud").weight("As7s2s") == 1 / 3


@pytest.mark.parametrize(
    "game, text, count",
    [
        ("omaha", "AA", comb(52, 4) - comb(48, 4) - 4 * comb(48, 3)),
        ("omaha", "$np", comb(13, 4) * 4**4),
        ("omaha", "{$L$L$L$L}", comb(8, 4) * 4**4),
        ("omaha", "9876-", 5 * 4**4),
        ("omaha", "AAJT-AA87", 4 * 6 * 4 * 4),
        ("omaha", "AKQJds", 6 * 6),
        ("omaha", "AKQJr", 24),
        ("omaha", "", 0),
        ("omaha6", "RROONN", comb(13, 3) * 6**3),
        ("razz", "A-5", 5 * 4),
        ("razz", "32-", 2 * 4 * 4),
        ("stud", "A-5", 10 * 4),
        ("deuce-to-seven", "7532", 4**4),
        ("badugi", "A234r", 24),
    ],
)
def test_counts(game, text, count):
    assert len(Range(text, game=game)) == count


@pytest.mark.parametrize(
    "text, same",
    [
        ("a a $DS", "AxAyxy"),
        ("AA,KK$ds", "AA,(KK:xxyy)"),
        ("A!K:Q", "(A!K):Q"),
        ("!RR", "*$np"),
        ("[T9+]", "T9,JT,QJ,KQ,AK"),
        ("AA@25,AA@50", "AA@50"),
        ("(AA@50,KK)@50", "AA@25,KK@50"),
        ("AA\nKK\n", "AA,KK"),
        ("AAxxds", "AA$ds"),
        ("A♠10♥", "AsTh"),
    ],
)
def test_two_ways_to_say_the_same(text, same):
    assert omaha(text) == omaha(same)


@pytest.mark.parametrize(
    "text, advice", [("AAxx", r"AA\*\*"), ("AAds", r"AA\$ds"), ("AKs", "AxKx"), ("AsKAs", "As twice")]
)
def test_habits_warn(text, advice):
    with pytest.warns(RangeWarning, match=advice):
        omaha(text)


@pytest.mark.parametrize(
    "game, text, message",
    [
        ("omaha", "AA, AKQJT", "character 5.*at most 4 cards"),
        ("omaha", "AA:(KK", r"closing \)"),
        ("omaha", "AA$zz", "character 3.*a macro"),
        ("omaha", "AA:#n1", "'#n1' depends on a board"),
        ("omaha", "AA@101", "0 to 100"),
        ("omaha", "AK-T7", "same distance"),
        ("omaha", "AA|K", "stud and draw"),
        ("omaha5", "AA$ss", "four cards"),
        ("razz", "15%", "order"),
        ("razz", "A23,A2", "same number"),
        ("omaha", "(" * 100_000, "nest 50 deep"),
        ("omaha", "A," * 100_000, "20,000 patterns"),
        ("omaha", "AsKsQsJs," * 30_000 + "AsKsQsJ?", "character 270001"),
        ("omaha6", "[Ax-2x]" * 6, "5,000 others"),
        ("omaha6", "A," * 5000 + "A", "steps"),
    ],
    ids=lambda value: value[:12],
)
def test_refusals(game, text, message):
    with pytest.raises(RangeError, match=message):
        Range(text, game=game)


def test_any_text_is_refused_or_reads_back():
    rng = random.Random(1)
    pieces = [*"AAKT52sshxyRO**[]{}(),,:!|+-@%$# \n", "$ds", "$B", "$np", "$1g", "@50", "10", "ds", "xx", "é"]
    for _ in range(3000):
        text, game = "".join(rng.choices(pieces, k=rng.randint(1, 7))), rng.choice(["omaha", "badugi"])
        try:
            hands = Range(text, game=game)
        except RangeError:
            continue
        assert Range(str(hands), game=game) == hands, text


@pytest.mark.parametrize("listed", list(product([False, True], repeat=2)))
def test_operators_go_by_weight_in_either_form(listed):
    one, other = omaha("AAK@50,AAQ"), omaha("AAKs,AAQ@25,KKK@10")
    mine, theirs = (
        range_of(combos_of(r), game_of(r)) if way else r for r, way in zip([one, other], listed, strict=True)
    )
    for result, rule in (mine | theirs, max), (mine & theirs, min), (mine - theirs, lambda a, b: 0 if b else a):
        expected = omaha({hand: rule(one.weight(hand), other.weight(hand)) for hand in [*one, *other]})
        for same in result, omaha(str(result)), pickle.loads(pickle.dumps(result)):
            assert same == expected
            assert hash(same) == hash(expected)


def test_a_long_list_is_a_value_like_any_other():
    rng = random.Random(2)
    hands = omaha({"".join(hand): rng.random() for hand in islice(combinations(DECK, 4), 30_000)})
    assert len(hands) == 30_000
    assert len(repr(hands)) < 100
    assert omaha(str(hands)) == hands == pickle.loads(pickle.dumps(hands)) == hands & omaha("*")


def test_a_huge_range_is_not_listed():
    hands = Range("*", game="omaha6") - Range("AA", game="omaha6")
    assert repr(hands) == "Range('*!AA', game='omaha6')"
    assert size_of(hands) == 6
    assert set(next(iter(hands))) == set(parse_cards("AsKsKhKdKcQs"))
    assert [(weight, bits.bit_count()) for weight, bits in sets_of(hands)] == [(1, comb(48, 6) + 4 * comb(48, 5))]
    with pytest.raises(RangeError, match="limit of 3,000,000"):
        combos_of(hands)


def test_sizes_do_not_mix():
    aces = omaha("AA")
    for wrong in lambda: aces | Range("AA"), aces.to_weights, lambda: aces.weight("AsAh"), lambda: Range(aces):
        with pytest.raises(RangeError):
            wrong()
    with pytest.raises(RangeError, match="item 1"):
        Range(["A23", "A2"], game="razz")
    assert omaha(["KK$ds", *aces]) == omaha("AA,KK$ds")


@pytest.mark.parametrize("word", ["random", " Any "])
@pytest.mark.parametrize("game, hands", [("omaha", 270_725), ("five-card", 2_598_960)])
def test_random_is_every_hand_and_not_six_variables(word, game, hands):
    assert len(Range(word, game=game)) == hands
