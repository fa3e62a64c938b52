"""The page's Ask view."""

import pytest
from asking import asked, reply, table

import handrank as hr
from handrank.questions.offers import check_question

GAMES = ["holdem", "omaha8", "courchevel", "razz", "five-card", "badeucey", "drawmaha"]


def chance(spot, question, given=""):
    return reply("chance", table=spot, question=question, given=given, rough=True)


def test_a_question_is_asked_of_the_whole_table():
    found = chance(table("AhKh", "JsJd", "2h2d", board="Qh7h2c3d", dead="4h"), "p1: flush")["answer"]
    _, answer, *_ = found["drawing"]["shapes"]
    assert found["isExact"]
    assert answer["bars"][0]["label"] == f"{100 * 7 / 41:.2f}%"


def test_the_answer_says_that_it_is_for_one_of_the_boards():
    found = chance(table("AhKh", "QsQd", boards=["2c3c4d", "9h8h2s"]), "p1: wins")["answer"]
    assert found["drawing"]["shapes"][1]["title"].startswith("On board 1 alone, how often player 1 wins")


@pytest.mark.parametrize("question, given, place", [("p1: sett", "", "question"), ("p1: set", "p3: set", "given")])
def test_an_error_is_placed_in_its_box(question, given, place):
    assert chance(table("88", ""), question, given)["problem"]["place"] == place


@pytest.mark.parametrize("game", GAMES)
def test_each_worked_question_has_an_answer(game):
    spot = table("", "", game=game)
    worked = asked("askWords", table=spot)["worked"]
    assert len(worked) >= 4
    for each in worked:
        assert "answer" in chance(spot, each["question"], each["given"]), each


def test_no_worked_question_is_about_a_flop_that_is_dealt():
    def questions(board):
        return " ".join(each["question"] for each in asked("askWords", table=table("", "", board=board))["worked"])

    assert ("on flop" in questions(""), "on flop" in questions("Qh7h2c")) == (True, False)


@pytest.mark.parametrize("game", GAMES)
def test_every_word_on_offer_reads(game):
    offers = asked("askWords", table=table("", "", game=game))["offers"]
    who, player, board = ([offer["text"] for offer in offers[part]] for part in ("who", "player", "board"))
    assert ("board:" in who) == bool(board) == bool(hr.GAMES[game].board)
    assert len(set(player)) == len(player) > 10
    clauses = [f"{each} wins" for each in who if each != "board:"]
    for clause in (*clauses, *(f"p1: {each}" for each in player), *(f"board: {each}" for each in board)):
        check_question(clause, hr.GAMES[game], 2)
