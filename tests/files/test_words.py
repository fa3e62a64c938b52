"""Names, remarks and totals among the cards."""

import csv
import json

import pytest

TRIPS = "7c 7d 7h 2s Jc"


@pytest.mark.parametrize(
    "line, names, remark",
    [
        (f"North: {TRIPS}", ["North"], None),
        (f'"Big" Al: {TRIPS}', ['"Big" Al'], None),
        ("Smith, J: 7c, 7d, 7h, 2s, Jc", ["Smith, J"], None),
        (f"{TRIPS} // beats As Ad, just", None, "beats As Ad, just"),
        (f"{TRIPS} # 7s", None, "7s"),
        ("Hand #3: 7c 7d Board: 7h 2s Jc # note: slow", ["Hand #3"], "note: slow"),
    ],
)
def test_names_and_remarks_are_carried(run, line, names, remark):
    row = json.loads(run("rank", "--file", "-", "--json", stdin=line).stdout)
    assert (row["category"], row.get("names"), row.get("remark")) == ("THREE_OF_A_KIND", names, remark)
    assert next(csv.reader([run("rank", "--file", "-", stdin=line).stdout]))[0] == line


@pytest.mark.parametrize(
    "text, note",
    [
        (f"name,hand,stake\na,{TRIPS},5\nTotal,,5", "line 3 passed over as totals"),
        (f"hand,stake\n{TRIPS},5\nGrand total:,5", "line 3 passed over as totals"),
        (f"name,hand\nTotal,{TRIPS}\nSum,1", "line 3 passed over as totals"),
        (f"{TRIPS}\nTotal: 1 hand", "line 2 passed over as totals"),
        (f"{TRIPS}\n# As Ks Qs Js Ts", "line 2 passed over as a remark"),
        ("river,flop,turn\nJc,7c 7d 7h,2s", ""),
        (f"board\n{TRIPS}", ""),
    ],
)
def test_one_hand_among_other_things(run, text, note):
    done = run("rank", "--file", "-", "--summary", "--json", stdin=text)
    assert json.loads(done.stdout) == {"hands": 1, "categories": {"THREE_OF_A_KIND": 1}}
    assert note in done.stderr


@pytest.mark.parametrize(
    "text, cause",
    [
        (f"name,hand,stake\na,{TRIPS},5\nbo,,5", "line 3"),
        (f"name,hand,stake\na,{TRIPS},5\nTotal,7c 7d 7x,5", "'7x'"),
        (f"name,hand,stake\na,{TRIPS},5\nTotal,mucked,5", "'mucked'"),
        (f"{TRIPS} // 7s", "do the cards after // play?"),
        (f"North: {TRIPS} South: As Ks Qs Js Ts", "expected 1 hand, but the row names 2"),
        (f"North: {TRIPS} 7x Board: 2d", "'7x'"),
    ],
)
def test_a_bad_row_is_still_an_error(run, text, cause):
    assert cause in run("rank", "--file", "-", stdin=text, status=2).stderr


@pytest.mark.parametrize("gap", ",\t")
def test_a_quote_inside_a_cell_is_kept(run, gap):
    text = f"name{gap}hand\n" + f'"Big" Al{gap}"7c, 7d, 7h, 2s, Jc"\nAl "Big" Bo{gap}{TRIPS}\n' * 1500
    rows = list(csv.DictReader(run("rank", "--file", "-", stdin=text).stdout.splitlines()))
    assert [row["name"] for row in rows] == ['"Big" Al', 'Al "Big" Bo'] * 1500
