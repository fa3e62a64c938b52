"""Asks the page's entry point, as the page does."""

import json

from handrank.page.answer import answer


def rules(game="holdem", **wilds):
    return {"game": game, "wild": "", "jokers": 0, "bug": False} | wilds


def table(*players, board="", boards=(), dead="", draws=None, keep=(), **game):
    cards = {"players": players, "board": board, "boards": boards, "dead": dead}
    return {"rules": rules(**game), **cards, "draws": draws, "keep": keep}


def reply(ask, progress=lambda done: None, **arguments):
    return json.loads(answer(json.dumps({"ask": ask, **arguments}), progress))


def asked(ask, **arguments):
    found = reply(ask, **arguments)
    assert "problem" not in found, found
    return found["answer"]
