import pickle
from collections import Counter

import pytest
from oracle import DECK
from support import names

import handrank as hr


def test_deal_takes_all_or_none():
    deck = hr.Deck()
    assert (names(deck.deal(3)), deck.deal(0)) == (DECK[:3], ())
    for bad in 50, 10**5000, -1, 1.5, True, "2":
        with pytest.raises(hr.PokerError):
            deck.deal(bad)
    assert names(deck.deal(49)) == DECK[3:]


def test_a_shuffle_after_a_reset_is_new_and_seeded():
    def orders(deck):
        for _ in range(3):
            deck.shuffle()
            yield deck.deal(9)
            deck.reset()
            assert names(deck) == DECK

    first, again = (list(orders(hr.Deck(seed=1))) for _ in range(2))
    assert first == again
    assert len(set(first)) == 3


def test_a_restored_deck():
    deck = hr.Deck.from_cards(["Ks", "Joker", "6d", "Joker"], game=hr.GAMES["five-card"].with_wilds(jokers=2))
    assert deck.deal(4) == hr.parse_cards("Ks Joker 6d Joker")
    deck.reset()
    assert len(deck) == 54


@pytest.mark.parametrize(
    "cards, words", [("AsAs", "AS appears twice"), ("2c", "2C"), ("Joker", "Joker"), ({"As"}, "order")]
)
def test_a_deck_that_cannot_be(cards, words):
    with pytest.raises(hr.DeckError, match=words):
        hr.Deck.from_cards(cards, game="short-deck")


def test_a_new_deck_is_in_order():
    assert names(hr.Deck()) == DECK
    assert names(hr.Deck(game=hr.GAMES["short-deck"].with_wilds(jokers=2))) == [*DECK[16:], "Joker", "Joker"]


def test_a_failed_draw_keeps_the_card():
    deck, hand = hr.Deck(), hr.Hand("3c")
    assert names(deck.draw(hand) for _ in range(4)) == DECK[:4]
    with pytest.raises(hr.HandError, match="3C"):
        deck.draw(hand)
    assert (len(deck), len(hand), "3c" in deck, "2c" in deck) == (48, 5, True, False)
    for _ in deck:
        deck.draw()
    with pytest.raises(hr.DeckError, match="empty"):
        deck.draw()


def shuffled(seed, times=1):
    deck = hr.Deck(seed=seed)
    for _ in range(times):
        deck.shuffle()
    return deck


def test_seeds():
    orders = [tuple(shuffled(*args)) for args in [(1,), (-1,), (2**64 + 1,), (1, 2), (None,), (None,)]]
    assert len(set(orders)) == len(orders)
    twin = pickle.loads(pickle.dumps(shuffled(1)))
    twin.shuffle()
    assert tuple(twin) == tuple(shuffled(1, 2))
    with pytest.raises(hr.PokerError, match="seed"):
        hr.Deck(seed=1.5)


def test_shuffles_are_uniform():
    seen = Counter(placed for seed in range(5200) for placed in enumerate(shuffled(seed)))
    chi_squared = sum((seen[place, card] - 100) ** 2 / 100 for place in range(52) for card in hr.Deck())
    assert 2350 < chi_squared < 2950  # four standard deviations about 52 * 51


def test_a_deal_goes_round_the_table_and_then_lays_the_board():
    cards = list(shuffled(9))
    result = hr.deal(3, game="holdem", seed=9)
    assert [hand.cards for hand in result.hands] == [(cards[seat], cards[seat + 3]) for seat in range(3)]
    assert list(result.board) == cards[6:11]


@pytest.mark.parametrize(
    "players, game, cause",
    [
        (11, "five-card", "11 players"),
        (24, "holdem", "enough for 23"),
        (0, "stud", "at least 1"),
        (2, "high", "only ranks"),
    ],
)
def test_impossible_deals(players, game, cause):
    with pytest.raises(hr.PokerError, match=cause):
        hr.deal(players, game=game)
