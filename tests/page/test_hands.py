"""Hand histories on the page."""

import io
import zipfile
from itertools import count
from pathlib import Path
from random import Random

import pytest
from asking import asked, reply
from history_writer import SAMPLE, make_deal, write

import handrank as hr
from handrank.page import hands

NAMES = ["North", "East", "South", "West", "<b>Hero</b>"]
THREE = (Path(__file__).parents[2] / "docs" / "hands" / "pokerstars.txt").read_text("utf-8")


@pytest.fixture(autouse=True)
def nothing_loaded(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield
    asked("removeHands")


def add(files, example=False, **arguments):
    """A file whose contents are None could not be opened."""
    for number, contents in enumerate(files.values()):
        Path(str(number)).unlink(missing_ok=True)
        if contents is not None:
            Path(str(number)).write_bytes(contents.encode() if isinstance(contents, str) else contents)
    return reply("addHands", names=list(files), example=example, **arguments)


def ids(by="place", descending=False, player=None):
    rows = asked("handList", player=player, sorting={"by": by, "descending": descending}, start=0, count=9)
    return [row["id"] for row in rows]


def test_what_cannot_be_read_is_counted_and_named():
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("march.txt", THREE.encode("utf-16"))
        archive.writestr("notes.txt", "buy milk")
    added = add({"all.zip": packed.getvalue(), "cut.txt": SAMPLE[:300], "moved.txt": None})["answer"]
    assert (added["hands"], added["unread"]["hands"], added["unread"]["files"]) == (3, 1, 2)
    starts = "all.zip/notes.txt holds no hands", "line 1 of cut.txt: hand 4: it is cut short", "moved.txt could not be"
    assert [*map(str.startswith, added["unread"]["reasons"], starts)] == [True] * 3
    assert asked("loadedHands")["unread"] == added["unread"]


def test_a_load_that_fails_or_is_stopped_changes_nothing(monkeypatch):
    add({"three": THREE})
    before = asked("loadedHands")

    def stop(done):
        if done > 0.5:
            raise KeyboardInterrupt

    assert add({"junk": b"\0\1\2"})["answer"]["hands"] == 0
    with pytest.raises(KeyboardInterrupt):
        add({"one": SAMPLE, "two": SAMPLE}, progress=stop)
    monkeypatch.setattr(hands, "MAX_HANDS", 4)
    assert "limit of 4 hands" in add({"two": SAMPLE + SAMPLE.replace("#4", "#5")})["problem"]["message"]
    assert asked("loadedHands") == before
    assert add({"one": SAMPLE})["answer"]["only"] == 3


def test_only_the_example_is_replaced_and_no_hand_is_added_again():
    add({"example": SAMPLE}, example=True)
    add({"junk": "junk"})
    assert ids() == ["4"]
    add({"three": THREE})
    added = add({"again": SAMPLE + "\n" + THREE})["answer"]
    assert (added["hands"], added["repeats"], ids()) == (1, 3, ["101", "102", "103", "4"])


def test_a_hand_that_is_in_two_files_of_one_choice_counts_once():
    added = add({"three": THREE, "a copy": THREE.encode("utf-16")})["answer"]
    assert (added["hands"], added["repeats"], ids()) == (3, 3, ["101", "102", "103"])


def test_an_archive_that_cannot_be_read_says_to_unpack_it():
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("inner.zip", b"PK\3\4\0")
    files = {
        "a.zip": packed.getvalue(),
        "cut.zip": packed.getvalue()[:40],
        "b.7z": b"7z\xbc\xaf'\x1c",
        "c": b"Rar!\x1a\7",
    }
    assert ["unpack it" in reason for reason in add(files)["answer"]["unread"]["reasons"]] == [True] * 4


@pytest.mark.parametrize(
    ("by", "player", "upward", "downward"),
    [
        ("id", None, "99 101 103", "103 101 99"),
        ("cards", None, "99 101 103", "103 101 99"),  # 72, 98, AA
        ("cards", "East", "103 101 99", "103 101 99"),  # East shows in one hand
        ("allIn", None, "103 101 99", "101 103 99"),
        ("equity", None, "101 103 99", "103 101 99"),
        ("paid", None, "101 99 103", "103 99 101"),
    ],
)
def test_sorting_leaves_empty_cells_last(by, player, upward, downward):
    add({"three": THREE.replace("#102", "#99")})
    assert (ids(by, False, player), ids(by, True, player)) == (upward.split(), downward.split())


@pytest.mark.parametrize(
    ("site", "game", "runs"),
    [
        ("pokerstars", "holdem", 2),
        ("pokerstars", "omaha8", 2),
        ("pokerstars", "five-card-stud", 1),
        ("phh", "badugi", 1),
    ],
)
def test_each_street_has_the_same_equities_in_the_calculator(site, game, runs):
    random = Random(game)
    deals = (make_deal(random, game, NAMES, runs) for _ in count())
    deal = next(deal for deal in deals if len(deal.stayed) == 2 < len(deal.names) and deal.last_bet < deal.last_street)
    add({"made up": (text := write(site, deal))})
    expected = {
        street: [equities[player] for player in deal.stayed]
        for street, equities in hr.History(text).equities.items()
        if any(equities)
    }
    found = {
        street["street"]: [player["equity"] for player in asked("equity", table=street["table"])["players"]]
        for street in asked("replay", place=0)["streets"]
        if street["street"] in expected
    }
    assert found == expected
    assert len(found) > 1


def test_a_hand_that_is_not_known_is_random_and_says_so():
    add({"three": THREE})
    [street] = asked("replay", place=1)["streets"]
    assert street["table"]["players"] == ["7d 2c", ""]
    assert street["note"] == "With Hero as Player 1 and East as Player 2 (a random hand)."
