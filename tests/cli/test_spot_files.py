import json
from pathlib import Path

import pytest

SPOT = {"players": ["AhKh", "JsJd"], "board": "Qh7h2c3d"}  # 44 rivers


def rows(done):
    return list(map(json.loads, done.stdout.splitlines()))


def stream(run, *spots, status=0):
    return run("equity", "--file", "-", "--keep-going", stdin="\n".join(map(json.dumps, spots)), status=status)


def test_other_fields_are_carried_through_even_on_a_bad_spot(run):
    own = {"id": "007", "name": "Zoë", "deal": 3, "player": "Al", "date": None, "game_id": {"site": [1.5]}}
    done = stream(run, own | SPOT, own | {"players": ["AhKh", "AhQd"]}, own, status=2)
    assert [(own.items() <= row.items(), "error" in row) for row in rows(done)] == [(True, False), *[(True, True)] * 2]
    assert "Note" not in done.stderr


def test_a_carried_field_overwrites_nothing(run):
    [row] = rows(stream(run, SPOT | {"line": "check-raise", "input_line": "x", "deals": 7}))
    assert (row["line"], row["deals"], row["input_deals"]) == (1, 44, 7)
    assert (row["input_line"], row["input_input_line"]) == ("x", "check-raise")


@pytest.mark.parametrize(
    "name, meant",
    [("bord", "board"), ("Board", "board"), ("baord", "board"), ("boord", "board"), ("trails", "trials"),
     ("sead", "seed"), (" dead", "dead"), ("PLAYERS", "players")],
)  # fmt: skip
def test_a_misspelt_argument_is_refused(run, name, meant):
    assert f'write "{meant}"' in stream(run, {"players": ["AA", "KK"], name: "2c"}, status=2).stderr


@pytest.mark.parametrize("field", [{"river": "9s"}, {"dead_cards": ["9s"]}, {"variant": "omaha"}])
def test_a_field_that_looks_as_if_it_counts_gets_one_note(run, field):
    assert stream(run, SPOT | field, SPOT | field).stderr.count("only carried through") == 1


SPOTS = [SPOT | {"id": name} for name in ('a "]}', "b\\")]


@pytest.mark.parametrize(
    "text, lines",
    [
        (json.dumps(SPOTS), [1, 1]),
        (json.dumps(SPOTS, indent=2), [2, 10]),
        (json.dumps(SPOTS, indent="\t").replace("\n", "\r\n"), [2, 10]),
        ("\n".join(json.dumps(spot, indent=2) for spot in SPOTS), [1, 9]),
    ],
)
def test_arrays_and_pretty_printing(run, text, lines):
    found = rows(run("equity", "--file", "-", stdin=text))
    assert [(row["line"], row["id"], row["deals"]) for row in found] == [
        (line, spot["id"], 44) for line, spot in zip(lines, SPOTS, strict=True)
    ]


@pytest.mark.parametrize("text", ["[{oops}, GOOD]", '[\n{"id": 1,\nGOOD\n]', "{\nGOOD", '["AA", "KK"]\nGOOD'])
def test_a_bad_spot_does_not_spoil_the_next(run, text):
    done = run("equity", "--file", "-", "--keep-going", stdin=text.replace("GOOD", json.dumps(SPOT)), status=2)
    assert ["error" in row for row in rows(done)] == [True, False]


def test_an_array_that_is_cut_short(run):
    assert "cut short" in run("equity", "--file", "-", stdin=json.dumps(SPOTS)[:-1], status=2).stderr


@pytest.mark.parametrize("output", ["./spots.jsonl", "out.xlsx"])
def test_outputs_that_are_refused(run, output):
    Path("spots.jsonl").write_text(json.dumps(SPOT))
    run("equity", "--file", "spots.jsonl", "-o", output, status=2)
    assert json.loads(Path("spots.jsonl").read_text()) == SPOT


@pytest.mark.parametrize(
    "spot, own, carried",
    [
        ({"players": ["AhKh", "QsQd"]}, {"keep": True, "draws": 2, "keeps": 1}, {"keep": True, "draws": 2, "keeps": 1}),
        ({"players": ["7c4d3h2s", "8s5c3d2h"], "game": "2-7"}, {"draws": "two"}, {"input_draws": "two", "draws": 1}),
    ],
)
def test_an_older_files_own_draws_and_keep_are_carried_through(run, spot, own, carried):
    done = run("equity", "-f", "-", stdin=json.dumps(spot | own))
    assert json.loads(done.stdout).items() >= carried.items()
    assert "only carried through" in done.stderr
