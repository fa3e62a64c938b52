"""The kernel reads the commonest calls by itself. Each must give just what the long way does."""

import dataclasses
import pickle
import random

import numpy as np
import pytest
from support import ALL_GAMES

import handrank as hr
from handrank.equities.known_hands import quick_equity


def outcome(call, *arguments, **options):
    try:
        found = call(*arguments, **options)
    except hr.PokerError as error:
        return type(error), str(error)
    return found, found.to_json(), repr(found), found._repr_html_()


def tables(game, seed):
    """Hands, a board and dead cards, as text. Now and then a card is missing or is there twice."""
    chance = random.Random(seed)
    for deal in range(6):
        deck = iter(chance.sample(game.deck, len(game.deck)))
        sizes = [max(game.board - chance.randrange(3), 0), chance.randrange(3), *[game.hole] * chance.randint(2, 4)]
        board, dead, *hands = ([next(deck) for _ in range(size)] for size in sizes)
        if deal == 0:
            hands[0][0] = chance.choice([*board, *dead, *hands[1]])
        if deal == 1:
            hands[-1].pop()
        yield [hand if seat % 2 else " ".join(map(str, hand)) for seat, hand in enumerate(hands)], board, dead


@pytest.mark.parametrize("name", ALL_GAMES)
def test_a_showdown(name):
    game = ALL_GAMES[name][0]
    for hands, board, _ in tables(game, name):
        hands.insert(len(board) % 3, None)
        # Only Python reads an iterator.
        quick, slow = (outcome(hr.showdown, given, board=board, game=game) for given in (hands, iter(hands)))
        assert quick == slow


@pytest.mark.parametrize("name", [name for name, (game, _) in ALL_GAMES.items() if not game.ranks_only])
def test_an_equity(name):
    options = {"game": ALL_GAMES[name][0], "seed": 1, "trials": 100}
    for hands, board, dead in list(tables(options["game"], name))[::2]:
        quick, slow = (outcome(hr.equity, given, board=board, dead=dead, **options) for given in (hands, iter(hands)))
        assert quick == slow


@pytest.mark.parametrize("board", ["", "Qh7h2c", "Qh7h2c3d", "Qh7h2c3d9s"])
def test_known_hands_take_the_short_way(board):
    found = quick_equity(["AhKh", "JsJd"], board, (), hr.GAMES["holdem"])
    assert pickle.loads(pickle.dumps(found)) == hr.equity(iter(["AhKh", "JsJd"]), board=board)


def test_a_table_that_the_deck_cannot_finish():
    dead = [card for card in hr.GAMES["holdem"].deck if card.rank > 3]
    with pytest.raises(hr.DeckError):
        hr.equity(["2c2d", "2h2s"], board="3c3d3h", dead=dead)


@pytest.mark.parametrize(
    "bad", [{"trials": 0}, {"error": -1}, {"seed": "x"}, {"threads": 0}, {"method": []}, {"keep": "8,8"}]
)
def test_arguments_that_a_count_does_not_use_are_still_checked(bad):
    with pytest.raises(hr.PokerError):
        hr.equity(["AhKh", "JsJd"], board="Qh7h2c", **bad)


def test_hands_that_look_like_a_list_still_warn():
    with pytest.warns(hr.RangeWarning, match="one hand of 4 cards"):
        hr.equity(["AsKs,AhKh", "JsJd9c8c"], board="Qh7h2c", game="omaha")


def test_a_player_with_no_cards_plays_the_board():
    result = hr.showdown(["", "2c2d"], board="As Ks Qs Js Ts")
    assert (result.winners, result.hands[0].description) == ((0, 1), "Royal flush")
    for nobody in [""], [None], []:
        with pytest.raises(hr.HandError, match="at least one hand"):
            hr.showdown(nobody, board="As Ks Qs Js Ts")


def test_a_showdown_keeps_nothing_that_its_caller_can_change():
    hands, board = [[51, 50], [0, 5]], [47, 42, 30, 21, 12]
    result = hr.showdown(hands, board=board)
    hands[0].clear(), hands.clear(), board.clear()
    assert [hand.description for hand in result.hands] == ["Pair of aces, king kicker", "King high"]


def test_a_showdown_is_a_dataclass():
    result = hr.showdown(["AsAd", "KsKd"], board="2c 7h 9d Jc 3s")
    assert [field.name for field in dataclasses.fields(result)][:3] == ["hands", "board", "game"]
    assert dataclasses.replace(result, hands=result.hands[::-1]).winners == (1,)
    with pytest.raises(dataclasses.FrozenInstanceError):
        result.hands = ()


ROYAL = np.array([51, 47, 43, 39, 35])


@pytest.fixture
def knows_numpy():
    hr.score(ROYAL)
    assert hr._kernel.native.quick_cards(ROYAL)


@pytest.mark.usefixtures("knows_numpy")
@pytest.mark.parametrize("kind", ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", ">i2", ">u8", "O"])
def test_a_numpy_row(kind):
    row = ROYAL.astype(kind)
    for cards in row, row[::-1], np.stack([row, row], axis=1)[:, 1], list(row):
        assert hr.score(cards) == hr.score(cards[:2], board=cards[2:], game="holdem") == 7462


@pytest.mark.usefixtures("knows_numpy")
@pytest.mark.parametrize(
    "cards",
    [
        *(ROYAL.astype(kind) for kind in (float, bool, "m8[s]", "M8[s]", "S1")),
        list(ROYAL.astype("m8[s]")),
        ROYAL + 256,
        (ROYAL - 256).astype("i2"),
        (ROYAL - 128).astype("i1"),
        (ROYAL << 8).astype(">u2"),
        ROYAL[None],
        ROYAL[:, None],
        np.array(51),
        np.arange(100),
        np.ma.masked_equal(ROYAL, 35),
        bytes(ROYAL.tolist()),
    ],
    ids=lambda cards: str(getattr(cards, "dtype", type(cards).__name__)),
)
def test_an_array_that_is_no_hand(cards):
    with pytest.raises(hr.PokerError):
        hr.score(cards)
