"""Each front end words an error's advice for itself."""

import json
import pickle

import pytest

import handrank as hr
from handrank.page.answer import answer


def test_python_names_arguments():
    with pytest.raises(hr.HandError) as caught:
        hr.equity(["Joker Kh", "QsQd"])
    assert str(pickle.loads(pickle.dumps(caught.value))).endswith("with game.with_wilds(jokers=1)")
    with pytest.raises(hr.SpotError, match=r"sample instead, with method='sample'$"):
        hr.equity(["random"] * 4, method="exact")


def test_the_command_line_names_flags(run):
    assert run("equity", "Joker Kh", "QsQd", status=2).stderr.endswith("with --jokers 1\n")
    assert run("rank", "AhKh", "-g", "holdem", status=2).stderr.endswith("give the board, with --board\n")


def test_the_page_names_neither():
    rules = {"game": "holdem", "wild": "", "jokers": 0, "bug": False}
    table = {"rules": rules, "players": ["Joker Kh", ""], "board": "", "boards": [], "dead": ""}
    reply = json.loads(answer(json.dumps({"ask": "equity", "table": table})))
    assert reply["problem"]["message"].endswith("add one under Wild cards")
