"""Pay tables as they are printed. The pays are those of 9/6 Jacks or Better, and of full-pay Deuces Wild."""

import json
from pathlib import Path

import openpyxl
import pytest

import handrank as hr
from handrank.analysis.pay_lines import read_line
from handrank.cli.pay_files import read_pays

JACKS = {
    "Royal Flush": 800,
    "Straight Flush": 50,
    "4 of a Kind": 25,
    "Full House": 9,
    "Flush": 6,
    "Straight": 4,
    "Three of a Kind": 3,
    "2 Pair": 2,
    "Jacks or Better": 1,
}
COINS = {hand: [min(pay, 250) * coins for coins in range(1, 5)] + [pay * 5] for hand, pay in JACKS.items()}


def each(form):
    return "".join(form.format(*COINS[hand], hand=hand, pay=pay) + "\n" for hand, pay in JACKS.items())


@pytest.fixture
def read(tmp_path):
    def pays(text):
        (tmp_path / "pays").write_text(text, "utf-8")
        return read_pays(str(tmp_path / "pays"), None)

    return pays


FORMS = {
    "one space": each("{hand} {pay}"),
    "dots": each("{hand}.....{pay}"),
    "a dash": each("{hand} - {pay}"),
    "for one": each("{hand} {pay} for 1"),
    "pay first": each("{pay},{hand}"),
    "pay first with a space": each("{pay} {hand}"),
    "a title that is a hand": "Jacks or Better\n" + each("{hand}: {pay}"),
    "a title with a figure": "Machine 12\n\nHand\tPay\n" + each("{hand}\t{pay}"),
    "a title and a header": "Machine 12,,\nCombination,Prize,Remarks\n" + each("{hand},{pay},"),
    "remarks": "Hand;Pays;Notes\n" + each("{hand};{pay};note: 5 coins, or more"),
    "remarks without a header": each("{hand},{pay},as printed"),
    "other figures": "No,Hand,Payoff,Chance\n" + each("7,{hand},{pay},0.01") + "Total,,,1\n",
    "a footer": each("{hand} {pay}") + "Malfunction voids all pays\n",
    "markdown": "| Hand | Pay |\n|---|---|\n" + each("| {hand} | {pay} |"),
    "coins": "Hand,1 coin,2 coins,3 coins,4 coins,5 coins\n" + each("{hand},{0},{1},{2},{3},{4}"),
    "coins by number": ",1,2,3,4,5\n" + each("{hand},{0},{1},{2},{3},{4}"),
    "coins with no header": each("{hand} {0:,} {1:,} {2:,} {3:,} {4:,}"),
    "coins backwards": "Coins 5 4 3 2 1\n" + each("{hand} {4} {3} {2} {1} {0}"),
    "one and five coins": "Hand,1 coin,5 coins\n" + each("{hand},{0},{4}"),
    "only five coins": "Hand,Pay (5 coins)\n" + each("{hand},{4}"),
    "one and five coins with no header": each("{hand},{0},{4}"),
    "thousands with a space": each("{hand};{0};{4:,}").replace(",", "\xa0"),
    "one coin and the most": "Hand,1 coin,Max bet\n" + each("{hand},{0},{4}"),
    "one, three and five coins": each("{hand} {0} {2} {4}"),
    "coins backwards with no header": each("{hand};{4};{3};{2};{1};{0}"),
    "a title with a date": "9/6 at the bar, 2024-05-01 20:15\n\n" + each("{hand} {pay}"),
    "json": json.dumps([{"hand": hand, "pay": pay} for hand, pay in JACKS.items()]),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_table_as_it_is_printed(read, form):
    assert read(FORMS[form]).pays == JACKS


def test_a_note_says_what_was_taken(read, capsys):
    assert read("Bar top\n" + FORMS["coins"] + "All other,0\n").pays == JACKS | {"All other": 0}
    notes = capsys.readouterr().err
    assert "line 1 passed over" in notes
    assert "the pays for 5 coins are taken, divided by 5" in notes


@pytest.mark.parametrize(
    "text, cause",
    [
        ("Roayl 800\nFlush 6\n", "line 1: 'Roayl' is not a hand"),
        ("Royal Flush (bet 1),800\nFlush,6\n", "line 1: "),
        ("Roayl $800\nFlush 6\n", "line 1: "),
        ("Royal Flush jackpot\nFlush 6\n", "line 1: "),
        ("Royal Flush\nFlush 6\n", "line 1: "),
        ("Flush 6\nStrait 4\n", "line 2: 'Strait' is not a hand"),
        ("Flush 6\n2 Pair\n", "line 2: "),
        ("Flush 6\nStraight 4 Two Pair 2\n", "line 2: "),
        ("Flush 6\nStraight,4,Two Pair 2\n", "line 2: "),
        ("Flush 6\nStraight 4 to 1\n", "line 2: "),
        ("Flush 6\nThree of a Kind 3 6\n", "line 2: "),
        ("Flush 6 12 18\nStraight 4 8 12\nTwo Pair 2 4\n", "line 3: expected a hand and 3 pays"),
        ("Flsh,6,12\nStraight,4,8\n", "line 1: 'Flsh' is not a hand"),
        ("Flush,6,0.01\nStraight,4,0.01\n", "cannot be the pays for 1 and 2 coins"),
        ("Hand,Max bet\nFlush,30\n", "how many coins"),
        *[
            (f"{line}\n\n{header}Full House: 9\n", "line 1: 'Roayl Flsh' is not a hand")
            for line in ("Roayl Flsh: 800", "Roayl Flsh,800", "Roayl Flsh\t800,,", "800,Roayl Flsh")
            for header in ("", "Hand: Pay\n")
        ],
        *[(f"Roayl Flsh{pay}\n\nFlush: 6\n", "line 1: ") for pay in (" 800", " $800", " 800 coins", "800", " 800/1")],
        ("Machine 12\n\nFlush 6\n", "line 1: 'Machine' is not a hand"),
        ("Flush 6\n\nStrait 4x\n", "line 3: "),
        ("Royal Flush,500,4000\nFull House,18,45\nFlush,12,30\n", "cannot be the pays for 1 and 2 coins"),
        ("Royal Flush,250,4000\n", "cannot be the pays for 1 and 2 coins"),
        ("Hand,1,2\nFull House,9,45\nFlush,6,30\n", "cannot be the pays for 1 and 2 coins"),
        ("Flush 6 30\nStraight 4 20\nTwo Pair 2 4\n", "line 3: 2 and 4 cannot be the pays for 1 and 5 coins"),
        *[
            (f"{line}\n{more}", "line 1: '[24],[05]00' could be thousands")
            for line in ("Royal Flush 4,000", "Royal Flush 4,500", "Royal Flush: 4,000", "Four Aces 2,000")
            for more in ("", "Flush 6\n")
        ],
        ("Four Aces 2,500\nFlush 6\n", "line 1: '2,500' could be thousands"),
        *[
            (f"Royal Flush{gap}{odds}\n", f"line 1: '{odds}' may or may not include the coin")
            for gap in (" ", ",", ": ")
            for odds in ("800 to 1", "800:1", "800-1", "800/1", "4 to 1", "4:1")
        ],
        ("Royal Flush $800\n", "line 1: expected a hand and one pay"),
        ("Wild Royal 25\n", "'wild: 2'"),
    ],
)
def test_no_pay_is_dropped_or_guessed(read, text, cause):
    with pytest.raises(hr.GameError, match=cause):
        read(text)


def test_a_long_gap(read):
    assert read("flush" + " " * 99_000 + "6\n").pays == {"flush": 6}


@pytest.mark.parametrize("gap", [" ", ",", ": ", "\t"])
def test_commas_in_the_name_of_a_hand(read, gap):
    table = read(f"4 Aces w/ 2,3,4{gap}400\nFour 2,3,4{gap}80\nFlush{gap}6\n")
    assert [(read_line(hand), pay) for hand, pay in table.lines] == [
        (read_line("four of a kind of A with 2-4"), 400),
        (read_line("four of a kind of 2-4"), 80),
        (read_line("flush"), 6),
    ]


@pytest.mark.parametrize(
    "usual, names",
    {
        "four of a kind of A": ["Four Aces", "4 Aces", "Quad Aces", "Four of a Kind (Aces)", "4 of a kind, aces"],
        "four of a kind of 2 3 4": ["Four 2-4", "Four 2s, 3s or 4s", "4 2's-4's", "Four Twos-Fours", "Four 2/3/4"],
        "four of a kind of 5 6 7 8 9 T J Q K": ["Four 5s thru Ks", "4 of a Kind 5-K", "Four Fives through Kings"],
        "four of a kind of A with 2 3 4": ["4 Aces w/ 2,3,4", "Four Aces with any 2-4", "Four Aces + 2, 3 or 4 kicker"],
        "four of a kind of 2 3 4 with A 2 3 4": ["Four 2s,3s,4s w/A,2,3,4", "Four 2-4 with A-4"],
        "four of a kind of 2": ["Four Deuces"],
        "four of a kind": ["Four-of-a-Kind", "4-of-a-kind", "Any other 4 of a kind"],
        "five of a kind of 3 4 5": ["Five 3s, 4s, 5s", "5 3-5"],
        "pair of K A": ["Kings or Better", "Pair of Kings or Better", "Pair (Kings or better)", "Kings+"],
        "wild straight flush of A": ["Royal Flush with Deuces", "Royal Flush w/ Joker", "Joker Royal", "Royal (wild)"],
        "natural straight flush of A": ["Royal Flush No Deuces", "Royal Flush without Wilds", "Royal Flush (Natural)"],
        "high card": ["Nothing", "All other", "All Other Hands"],
    }.items(),
)
def test_hands_as_machines_name_them(usual, names):
    assert {name: read_line(name) for name in names} == dict.fromkeys(names, read_line(usual))


def test_four_deuces_are_the_wild_cards(run):
    Path("deuces.txt").write_text(
        "Natural Royal Flush 800\nFour Deuces 200\nRoyal Flush with Deuces 25\nFive of a Kind 15\nStraight Flush 9\n"
        "Four of a Kind 5\nFull House 3\nFlush 2\nStraight 2\nThree of a Kind 1\nNothing 0\n"
    )
    done = run("payback", "deuces.txt", "--json")
    assert json.loads(done.stdout)["payback"] == pytest.approx(1.00761961, abs=1e-8)
    assert "deuces are taken to be wild" in done.stderr
    table = hr.PayTable({"Four Deuces with Ace": 400, "Four Deuces": 200}, wild="2")
    values = {hand: hr.holds(hand, pays=table)[0].value for hand in ("2s2h2d2cAs", "2s2h2d2c9s")}
    assert values == pytest.approx({"2s2h2d2cAs": 400, "2s2h2d2c9s": 200 + 200 * 4 / 47})


def test_a_sheet_of_a_workbook(run):
    book = openpyxl.Workbook()
    book.active.append(["Flush", 5])
    sheet = book.create_sheet("Bar")
    for row in ["9/6 Jacks"], [], ["Hand", 1, 2, 3, 4, 5], *([hand, *pays] for hand, pays in COINS.items()):
        sheet.append(row)
    book.save("pays.xlsx")
    assert read_pays("pays.xlsx", None).pays == {"Flush": 5}
    assert json.loads(run("payback", "pays.xlsx", "--sheet", "Bar", "--json").stdout)["pays"] == JACKS
    holds = run("holds", "AsKsQsJsTs", "--pays", "pays.xlsx", "--sheet", 2, "--json")
    assert json.loads(holds.stdout)["holds"][0]["value"] == 800


def test_pays_for_five_coins(read, capsys):
    rows = "".join(f"{hand},{5 * pay}\n" for hand, pay in JACKS.items())
    assert list(read(f"Hand,Five coins\n{rows}").pays.values()) == list(JACKS.values())
    read(f"Five coins bet\nHand,Pays\n{rows}")
    assert "if they are for five" in capsys.readouterr().err


def test_zeros_before_a_pay(read):
    assert read("flush: 050\npair,001").pays == {"flush": 50, "pair": 1}


def test_deuces_and_a_joker(read):
    table = "Deuces and Joker Wild\nNatural Royal Flush 800\nFour Deuces 25\nWild Royal Flush 12\n"
    with pytest.raises(hr.GameError, match="'jokers: 1'"):
        read(table)
    assert read(f"jokers: 1\n{table}").game == hr.GAMES["five-card"].with_wilds("2", jokers=1)
