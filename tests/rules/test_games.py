import pickle

import pytest
from oracle import RULES

import handrank as hr
from handrank.rules import EIGHT_OR_BETTER, HIGH, SHORT_DECK, TWO_OF_HOLE, Pot, Ranking, Selection
from handrank.rules.catalog import ALIASES


def test_the_catalogue_is_read_only():
    assert set(hr.GAMES) == {"high", *RULES}
    assert pickle.loads(pickle.dumps(hr.GAMES)) == hr.GAMES
    with pytest.raises(TypeError):
        hr.GAMES["mine"] = hr.GAMES["stud"]
    with pytest.raises(AttributeError):
        hr.GAMES["stud"].hole = 6


@pytest.mark.parametrize(
    "alias, name", [("PLO", "omaha"), ("2-7", "deuce-to-seven"), ("Hold'em", "holdem"), ("big_o", "big-o")]
)
def test_aliases(alias, name):
    assert hr.Hand(game=alias).game is hr.GAMES[name]


def test_no_name_is_taken_by_two_games():
    for name in hr.GAMES:
        for alias in name, *ALIASES.get(name, ()):
            assert hr.Hand(game=alias).game.name == name
            assert name == "high" or hr.Hand(game=f"Pot Limit {alias}").game.name == name


def test_an_unknown_game_suggests_the_nearest():
    with pytest.raises(hr.GameError, match="'omahha' is not a game; did you mean 'omaha'"):
        hr.Hand(game="omahha")


@pytest.mark.parametrize("ranks", ["2T", "2,10", "t 2", "210", "deuces, tens", [2, hr.Rank.TEN], ["2", "T"]])
def test_wild_ranks(ranks):
    game = hr.GAMES["stud"].with_wilds(ranks)
    assert str(game) == "stud (twos and tens wild)"
    assert {pickle.loads(pickle.dumps(game))} == {hr.GAMES["stud"].with_wilds("2T")}


def test_a_bug_beside_four_aces_is_the_worst_low():
    game = hr.GAMES["ace-to-five"].with_wilds(jokers=1, bug=True)
    assert hr.score("Ac Ad Ah As Joker", game=game) < hr.score("Kc Kd Kh Ks Qc", game=game)


def test_a_deck_of_twenty_cards():
    game = hr.Game("royal", hole=2, board=5, pots=(Pot(Ranking("royal", lowest_rank=10)),))
    assert len(game.deck) == 20
    assert hr.Hand("As Kd", board="Qs Js Ts", game=game).description == "Straight, ace high"


@pytest.mark.parametrize(
    "make, cause",
    [
        (lambda: hr.Game("x", hole=4, pots=(Pot(HIGH),)), "plays 5 cards"),
        (lambda: hr.Game("x", hole=4, board=2, pots=(Pot(HIGH, TWO_OF_HOLE),)), "plays 5 cards"),
        (lambda: hr.Game("x", hole=8, board=5, pots=(Pot(HIGH),)), "board must be"),
        (lambda: hr.Game("x", hole=5, pots=(Pot(EIGHT_OR_BETTER),)), "somebody has to win"),
        (lambda: hr.Game("x", hole=5, pots=(Pot(SHORT_DECK), Pot(EIGHT_OR_BETTER))), "same deck"),
        (lambda: hr.Game("x", hole=5, pots=(Pot(HIGH),) * 3), "one or two"),
        (lambda: hr.Game("x", hole=5, pots=(HIGH,)), "one or two Pots"),
        (lambda: Ranking("x", qualifier=8), "only a low"),
        (lambda: Ranking("x", low=True, ace="high", qualifier=6), "no hand"),
        (lambda: Ranking("x", categories=(hr.Category.PAIR,)), "each of these once"),
        (lambda: Selection(3, 2), "most"),
        (lambda: hr.GAMES["short-deck"].with_wilds("2"), "twos cannot be wild"),
        (lambda: hr.GAMES["stud"].with_wilds("2s"), "'2s' is not a rank"),
        (lambda: hr.GAMES["stud"].with_wilds(jokers=9), "from 0 to 8"),
        (lambda: hr.GAMES["stud"].with_wilds(bug=True), "the bug is a joker"),
    ],
)
def test_what_cannot_be_supported_is_refused_when_it_is_made(make, cause):
    with pytest.raises(hr.GameError, match=cause):
        make()


@pytest.mark.parametrize(
    "game, names",
    {
        "holdem": "No Limit Texas Hold'em; NL Holdem; FLHE; Limit Hold\u2019em Poker",
        "omaha": "Pot-Limit Omaha; Omaha High; 4 Card PLO",
        "omaha5": "Five Card Omaha; PL Omaha 5; O5",
        "omaha8": "Omaha H/L; Omaha 8 or Better; PLO Hi-Lo; Omaha/8; FLO8; Omaha Hi/Lo Split (8 or better)",
        "big-o": "o5/8; 5 Card Omaha Hi/Lo; PLO5 H/L; Big O Hi/Lo",
        "stud": "Seven Card Stud Hi; Limit Stud",
        "stud8": "7 Card Stud Hi/Lo; Stud/8; Seven-Card Stud High-Low; Stud H/L",
        "razz": "7 Card Razz",
        "short-deck": "6+ Hold'em; Short Deck Hold'em; Six Plus Holdem",
        "deuce-to-seven": "NL 2-7 Single Draw; Triple Draw 2-7 Lowball",
        "ace-to-five": "A-5 Triple Draw",
        "five-card": "PL 5 Card Draw",
        "badeucey": "Badeucy; Limit Baduci; Badeucey Triple Draw; 2-7 Badeucey",
        "badacey": "Badacy; FL Badacey",
        "drawmaha": "PL Dramaha; Drawmaha Hi; 5 Card Drawmaha; Sviten Special",
        "drawmaha-2-7": "2-7 Drawmaha; Dramaha Deuce to Seven",
        "courchevel": "Courchevel Pot Limit; Courchevel Omaha; Courchevel Hi",
        "courchevel8": "Courchevel Hi/Lo Pot Limit; Courchevel 8 or Better",
        "lazy-pineapple": "Lazy Pineapple Hold'em; NL Tahoe; Tahoe Hold'em",
        "five-card-stud": "5 Card Stud; Five-Card Stud High; 5Stud",
        "razz-2-7": "2-7 Razz; Deuce to Seven Razz; Limit Razz 2-7",
        "stud-no-qualifier": "Stud Hi/Lo Regular; 7 Card Stud Hi-Lo (No Qualifier); Stud H/L NQ",
        "three-card": "3 Card Poker; Three Card Poker; Tri Card Poker",
    }.items(),
)
def test_games_as_sites_name_them(game, names):
    assert {hr.Hand(game=name).game.name for name in names.split(";")} == {game}


@pytest.mark.parametrize(
    "name",
    [
        *("6 Card Omaha Hi/Lo", "Holdem Hi/Lo", "Lowball", "Omaha Low", "5 Card Stud Hi/Lo", "Regular Stud"),
        *("Pineapple", "Crazy Pineapple", "Tahoe Hi/Lo", "Drawmaha Hi/Lo", "Drawmaha 49", "A-5 Drawmaha"),
        *("3 Card Brag", "Three Card Draw", "5 Card 2-7 Razz", "Omaha Hi/Lo No Qualifier", "6 Card Courchevel"),
    ],
)
def test_another_game_is_not_taken_for_ours(name):
    with pytest.raises(hr.GameError, match=r"expected high, five-card|the third as dead|ThreeCardRanking"):
        hr.Hand(game=name)


def test_a_game_chooses_what_the_bug_is_in_a_low():
    ace, lowest = (hr.GAMES["stud8"].with_wilds(jokers=1, bug=True, low_bug=choice) for choice in (False, True))
    cards = "As 3d 4c 7h Kd Kc Joker"
    assert hr.Hand(cards, game=ace).low is None
    assert hr.Hand(cards, game=lowest).low.tiebreak == (7, 4, 3, 2, 1)
    assert hr.Hand(cards, game=lowest).tiebreak == hr.Hand(cards, game=ace).tiebreak == (14, 13, 7)
    with pytest.raises(hr.GameError, match="use a plain joker"):
        hr.GAMES["deuce-to-seven"].with_wilds(jokers=1, low_bug=True)
