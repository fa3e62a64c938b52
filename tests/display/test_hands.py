"""The pictures of hands and showdowns, read back from their SVG."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

import handrank as hr


def parsed(value):
    return ElementTree.fromstring(value if isinstance(value, str) else value._repr_html_())


def texts(value):
    return [element.text for element in parsed(value).iterfind(".//{*}text")]


def card_lines(value):
    """Each line of cards, with those that are faint in brackets."""
    lines = {}
    for card in parsed(value).iterfind("{*}g"):
        name = card.get("aria-label")
        lines.setdefault(card[0].get("y"), []).append(f"({name})" if card.get("opacity") else name)
    return [" ".join(line) for line in lines.values()]


def test_a_kicker_decides():
    end = hr.showdown(["AsQd", "AhKd"], board="Ac9s7h4d2c", game="holdem", names=["Bob", "Ann"])
    assert card_lines(end) == ["AC 9S 7H 4D 2C", "KD AH AC 9S 7H (4D) (2C)", "QD AS AC 9S 7H (4D) (2C)"]
    shown = texts(end)
    assert shown[shown.index("Ann") + 1] == "Wins the pot"
    assert "Both have aces; the king kicker beats the queen." in shown


def test_each_pot_has_its_own_cards_and_winners():
    end = hr.showdown(["Ah2hKcKd", "9c9d7h7s", "As2sQdJd"], board="3c4d8sKh9h", game="omaha8")
    assert card_lines(end)[1:] == [
        "(2H) KC KD (AH) (3C) (4D) 8S KH 9H",
        "(7H) (7S) 9C 9D (3C) (4D) 8S KH 9H",
        "(2S) (JD) QD AS (3C) (4D) 8S KH 9H",
        "2H (KC) (KD) AH 3C 4D 8S (KH) (9H)",
        "2S (JD) (QD) AS 3C 4D 8S (KH) (9H)",
        "(7H) (7S) (9C) (9D) (3C) (4D) (8S) (KH) (9H)",
    ]
    verdicts = [text for text in texts(end) if text.startswith(("Wins", "Ties"))]
    assert verdicts == ["Wins half", "Ties, and takes 1/4", "Ties, and takes 1/4"]


def test_the_reason_names_two_of_three_players():
    end = hr.showdown(["AsQd", "8c8d", "AhKd"], board="Ac9s7h4d2c", game="holdem", names=["Bob", "Cy", "ann"])
    assert "ann and Bob both have aces; the king kicker beats the queen." in texts(end)
    assert end.reason == "both have aces; the king kicker beats the queen"


def test_each_pot_names_its_own_two():
    shown = " ".join(texts(hr.showdown(["As5sKcKd", "9c9d7h7s", "Ah2hQdJd"], board="3c4d8sKh9h", game="omaha8")))
    assert "Player 1 and Player 2 both have three of a kind; kings beat nines." in shown
    assert "Player 3 and Player 1 both have an 8 low; 8-4 beats 8-5." in shown


def test_outs_name_the_two_only_in_the_picture(run):
    line = "outs", "AsQd", "8c8d", "AhKd", "--board", "Ac9s7h"
    assert "now: both have aces" in run(*line).stdout
    assert "now: Player 3 and Player 1 both have aces" in " ".join(texts(run(*line, "--svg", "-").stdout))


def test_cards_are_sorted_except_in_stud():
    assert card_lines(hr.showdown(["7s Kd 7c 2h 7d"], game="five-card")) == ["2H 7C 7D 7S KD"]
    assert card_lines(hr.showdown(["7s Kd 7c 2h 7d 3c 9s"], game="stud")) == ["7S KD 7C (2H) 7D (3C) 9S"]


@pytest.mark.parametrize(
    ("line", "label"),
    [
        ("grid AhKh --board Ks7h2h", "Opponent"),
        ("compare QQ+ AhKh 22-88 --board Kd9h4c2s", "Player 2"),
        ("equity QQ+ AhKh --board Kd9h4c2s", "2"),
        ("next-card QQ+ AhKh --board Kd9h4c2s", "Player 2"),
        ("odds AhKh --board Kd9h4c2s", "Hand"),
    ],
)
def test_a_known_hand_is_labelled_by_who_holds_it(run, line, label):
    shown = texts(run(*line.split(), "--svg", "-").stdout)
    assert shown[next(place for place, text in enumerate(shown) if text in ("A", "A♥")) - 1] == label


def test_a_hand_says_hand_once():
    assert texts(hr.Hand("AhKh", board="Ks7h2h", game="high")).count("Hand") == 1


def test_tables_draw_known_hands_and_own_flops():
    assert card_lines(hr.compare("QQ+", "AhKh", board="Kd9h4c2s"))[1:] == ["AH KH"] * 2
    assert card_lines(hr.flops("AA", against="KK", only=["Kh9h4c", "7s6s5d"])) == ["KH 9H 4C", "7S 6S 5D"] * 2


def test_both_players_hits_have_bars(run):
    line = "flops", "AA", "--against", "KK", "--only", "Kh9h4c"  # a pair against a set
    rows = {row[:15].strip(): row for row in reversed(run(*line).stdout.splitlines())}
    assert rows["Pair"].index("#") == rows["Hand"].rindex("AA")
    assert rows["Three of a kind"].index("#") == rows["Hand"].rindex("KK")
    boxes = parsed(run(*line, "--svg", "-").stdout).iterfind("{*}rect")
    thin = [box for box in boxes if box.get("height") == "8"][2:6]  # after the key
    assert [box.get("width") != "0" for box in thin] == [False, True, True, False]
    assert thin[0].get("fill") == thin[2].get("fill") != thin[1].get("fill")


def test_with_no_low_the_high_takes_all():
    shown = texts(hr.showdown(["Ah2hKcKd", "As2sQdJd"], board="3cTd8sKh9h", game="omaha8"))
    assert {"Wins the pot", "There is no low, so the high takes all."} <= set(shown)


def test_each_board_is_for_its_part():
    end = hr.showdown(["AhKd", "AsQd"], board="Ac9s7h", boards="4d2c/QhQs", game="holdem")
    assert card_lines(end)[3] == "QD AS AC (9S) (7H) QH QS"
    assert texts(end).count("Wins half") == 2


def test_a_folded_seat_comes_last_and_a_side_pot_has_only_its_players():
    shown = texts(hr.showdown([None, "QdQc", "AhKd"], board="Ac9s7h4dQh", game="holdem").among([2]))
    seats = [(text, shown[place + 1]) for place, text in enumerate(shown) if text.startswith("Player")]
    assert seats == [("Player 3", "Wins the pot"), ("Player 1", "Folded")]


def test_a_wild_card_says_what_it_stands_for():
    hand = hr.Hand("As Ks Qs 2c Ts 9d 4h", game=hr.GAMES["stud"].with_wilds("2"))
    assert card_lines(hand) == ["AS KS QS 2C TS (9D) (4H)"]
    assert {"as J♠", "Royal flush"} <= set(texts(hand))


def test_omaha_marks_two_and_three_when_jokers_are_in_both():
    game = hr.GAMES["omaha"].with_wilds(jokers=4)
    [line] = card_lines(hr.Hand("Joker Joker Joker 2c", board="Joker As Ad 7h 3c", game=game))
    assert line == "Joker Joker (Joker) (2C) Joker AS AD (7H) (3C)"


@pytest.mark.parametrize("game", [game for game in hr.GAMES.values() if not game.ranks_only], ids=str)
def test_every_game_marks_as_many_cards_as_play(game):
    end = hr.deal(3, game=game, seed=1)
    rows = card_lines(end)[bool(end.board) :][:3]
    best_first = [end.hands[player] for group in end.ranking for player in group]
    marked = [{card for card in row.split() if card[0] != "("} for row in rows]
    assert marked == [set(map(str, hand.best)) for hand in best_first]


def test_each_suit_has_its_colour():
    for value in hr.Hand("AsAhAdAcKs"), hr.equity(["AsAh", "AdAc"], board="2s3s4s5s6s"):
        aces = [card for card in parsed(value).iterfind("{*}g") if card.get("aria-label")[0] == "A"]
        assert len({card[1].get("fill") for card in aces}) == len(aces) == 4


@pytest.mark.parametrize(
    ("make", "lines"),
    [
        (lambda: hr.equity(["AhKh", "QQ+", "7d"], board="Qh7h2c3d"), ["QH 7H 2C 3D", "AH KH", "7D"]),
        (lambda: hr.equity(["AhKh,AsKs", "random"], board="Qh7h2c3d"), ["QH 7H 2C 3D"]),
        (lambda: hr.next_card(["AhKh", "JsJd"], board="Qh7h2c3d"), ["AH KH JS JD QH 7H 2C 3D"]),
        (lambda: hr.breakdown("AsKs", board="Qh7h2c"), ["AS KS QH 7H 2C"]),
    ],
)
def test_known_hands_are_drawn_and_ranges_are_not(make, lines):
    assert card_lines(make()) == lines


@pytest.mark.parametrize(
    ("words", "names"),
    [
        (["showdown", "AhKd", "AsQd", "--board", "Ac9s7h4d2c"], "<b>&,Bob"),
        (["deal", "--players", "2", "--seed", "1"], "<b>&,Bob"),
        (["rank", "As", "Ad", "7c", "7h", "Qs"], "<b>&"),
    ],
)
def test_the_commands_write_their_pictures(run, words, names):
    def out(*more):
        return run(*words, *more).stdout

    plain = out()
    assert out("--svg", "a.svg") == plain
    assert out("--svg", "-") == Path("a.svg").read_text("utf-8")
    assert json.loads(out("--svg", "b.svg", "--json")) == json.loads(out("--json"))
    assert Path("b.svg").read_bytes() == Path("a.svg").read_bytes()
    assert "<b>&" in texts(out("--names", names, "--svg", "-"))
    assert "<b>&" in out("--names", names)
    assert texts(out("--title", "Lesson <1>", "--svg", "-"))[0] == "Lesson <1>"
    assert out("--title", "Lesson <1>") == f"Lesson <1>\n{plain}"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("rank --file x.txt", "--svg draws one hand"),
        ("showdown --file x.txt --players 2", "--svg draws one deal"),
        ("rank As Ad 7c 7h Qs --names A,B", "2 names, but expected 1"),
        ("deal --players 3 --names A,B", "2 names, but expected 3"),
        ("rank As Ad", "needs 5 cards"),
    ],
)
def test_a_refusal_writes_no_picture(run, words, message):
    assert message in run(*words.split(), "--svg", "a.svg", status=2).stderr
    assert not Path("a.svg").exists()
