"""Whatever is typed, and in whichever view, the page's messages are for players."""

import random
import re
from contextlib import suppress
from inspect import signature
from itertools import product

import pytest
from asking import asked, reply, rules, table

import handrank as hr
from handrank.page.answer import questions

PLAYERS = [
    *(
        "",
        "",
        "AhKh",
        "AA",
        "Ks7d5c3h2s",
        "AsAd7c4s",
        "Ah Ah",
        "Ah Kx",
        "Joker Kh",
        "2h3h",
        "22",
        "AKx",
        "15%",
        "15%6h",
    ),
    *("AhKhQsJd", "AhKhQhJhTh9h8h7h", "AA:0", "AA$zz", "AAAAA", "AA,KKK", "T9s+", ",", "AsKs,AhKh", "AA:7", "15%6h"),
]
BOARDS = ["", "", "Qh7h6c", "Qh7h6c", "Qh7h6cTd9s", "Qh", "Qh7x", "QhQh6c", "Qh7h2c3d4s5s", "Joker7h6c", "AhKh6c"]
FILTERS = ["", "top pair+", "nonsense", "wrap", "nut low", "ahead", "eq>50", "flush draw on turn", "[AKx]", "wins"]
QUESTIONS = ["p1: flush", "p3: pair", "p1: wrap", "board: paired", "p1: pair on fifth", "anyone else: wins", "p1:", "?"]
ARGUMENTS = {
    "player": [1],
    "against": [0],
    "hero": [None, 0],
    "filters": [[{street: text}] * 2 for street, text in product(("flop", "turn"), FILTERS)],
    "hand": ["AhKhQhJh2c", "AhKh", "AhAhQhJh2c", "AhKhQhJhJoker", "AKx", "AhKhQhJh2c3c"],
    "level": ["", "50", "200", "x"],
    "only": ["Kh9h6c", "Kh9h", "2c2d2h", "Kh9h6c:x", "JokerKh9h"],
    "by": ["equity", "strength", "jacks-9/6", "deuces-wild"],
    "question": QUESTIONS,
    "given": ["", "", "p1: [72o] & [AA]", *QUESTIONS],
    "rough": [True],
}
QUOTED = r"""(?<!\w)(?:'.*?'|".*?")(?!\w)"""
# The names of games that are not also plain words, or a part of some game's title.
CODE_NAMES = (
    r"holdem|omaha|stud8|big-o|courchevel|short-deck-trips|-2-7|lazy-pineapple|five-card-stud|stud-no|"
    r"(?:five-card|three-card|ace-to-five|deuce-to-seven|short-deck) (?:deals|has|deck|hands|and)\b"
)
FOR_PROGRAMMERS = re.compile(rf"[a-z]=|--[a-z]|\bid \d|\w\(|[a-z]_[a-z]|docs/|`|None(?! of)|[Pp]layers? 0|{CODE_NAMES}")


class LongWorkError(Exception):
    """The input was good, so there is no message to wait for."""


def stop(done):
    raise LongWorkError


def bad_table(chance):
    wilds = chance.choice([{}] * 8 + [{"wild": "2"}, {"jokers": 1}, {"wild": "z"}, {"bug": True}])
    boards = chance.choice([[]] * 8 + [["", ""], ["3d", "3d"], ["3d4d5d", "x"]])
    return table(
        *chance.choices(PLAYERS, [12] * 6 + [1] * (len(PLAYERS) - 6), k=chance.choice([2, 2, 2, 3, 9])),
        board=chance.choice(BOARDS),
        boards=boards,
        dead=chance.choice([""] * 8 + ["Ah", "x", "Joker", "2c"]),
        draws=chance.choice([None, 1, 3]),
        game=chance.choice([*hr.GAMES, *["holdem"] * 8, "plo9"]),
        **wilds,
    )


def messages(seed):
    """Everything that is said of one bad table, by each question about a table."""
    chance = random.Random(seed)
    spot = bad_table(chance)
    for name, work in questions():
        needs = set(signature(work).parameters) - {"progress"}
        if "table" not in needs or name in ("equity", "outlook"):  # "estimate" reads the table as these do.
            continue
        arguments = {need: chance.choice(ARGUMENTS[need]) for need in sorted(needs - {"table"})}
        with suppress(LongWorkError):
            found = reply(name, stop, table=spot, **arguments)
            if "problem" in found:
                yield found["problem"]["message"]
            elif name == "table":
                read = found["answer"]
                for field in (read["board"], *read["boards"], *read["players"], read["dead"]):
                    yield from filter(None, [field["problem"], *field["warnings"]])


def test_no_message_is_for_programmers():
    said = {message for seed in range(80) for message in messages(seed)}
    assert len(said) > 100
    assert [message for message in said if FOR_PROGRAMMERS.search(re.sub(QUOTED, "", message))] == []
    # No game's name was typed, but that of a game which the page does not offer.
    assert [message for message in said if any(f"'{name}'" in message for name in hr.GAMES if name != "high")] == []


@pytest.mark.parametrize(
    "text, game, message",
    [
        ("Joker Kh", "holdem", "A Joker is not in the hold'em deck; add one under Wild cards"),
        ("2h 3h", "short-deck", "2H is not in the short-deck hold'em deck, which has sixes and up"),
        ("Ah Ah", "omaha8", "AH appears twice; the deck has only one"),
    ],
)
def test_a_players_box_and_the_range_editor_say_the_same(text, game, message):
    assert asked("table", table=table("", text, game=game))["players"][1]["problem"] == message
    assert reply("readRange", rules=rules(game), text=text)["problem"]["message"] == message


def test_what_was_typed_is_quoted_as_it_was():
    problem = asked("table", table=table("", "", board="omaha8", game="omaha8"))["board"]["problem"]
    assert problem.startswith("'omaha8' is not a card")


@pytest.mark.parametrize("seat, text", list(product(range(3), ["AKx", "Joker Kh", "Qs Qs", "AA:0", "77"])))
def test_an_error_names_the_player_whose_text_it_is(seat, text):
    players = ["AsAd", "KK", "JJ"]
    players[seat] = text
    problem = reply("equity", table=table(*players, board="7c7d7h"))["problem"]
    assert (problem["players"], problem["message"][:9]) == ([seat], f"Player {seat + 1}:")


@pytest.mark.parametrize(
    "text, start",
    [
        *((text, f"'Kx' in '{text}' is not a card") for text in ("Ah Kx", "AhKx", "Kx Ah", "Ah, Kx")),
        *(
            (text, "Hold'em deals 2 cards to a player, not 3 (no room for QH)")
            for text in ("AhKhQh", "Ah Kh Qh", "Ah, Kh, Qh")
        ),
        ("QQ+, Ks", "Cannot read 'Ks'"),
        ("[50]AhKh", "Cannot read '[50]'"),
        *((text, "Hold'em deals 2 cards, not 4, so this is a range") for text in ("Ah5h-Ah2s", "AhKh, Qs, Qd")),
        ("12 13", "Numbers alone are a list of 1,326 weights, one for each combo, not 2; write cards as"),
    ],
)
def test_a_message_names_what_is_wrong(text, start):
    assert asked("table", table=table(text))["players"][0]["problem"].startswith(start)


def test_the_bug_needs_a_joker():
    assert reply("table", table=table("", "", bug=True))["problem"]["message"].endswith("add one under Wild cards")
