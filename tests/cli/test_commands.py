import json
import os
import re
import shlex
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import pytest
from history_writer import SAMPLE

import handrank as hr
from handrank.cli.main import handrank

COMMANDS = handrank.list_commands(None)


@pytest.mark.parametrize("name", COMMANDS)
def test_the_first_example_in_the_help_runs_and_fits_a_pipe(run, name):
    Path("hand.txt").write_text(SAMPLE)
    example = shlex.split(re.search(f"^ +handrank ({name}.*)", run(name, "--help").stdout, re.MULTILINE)[1])
    text = run(*example).stdout
    assert text.isascii()
    assert "\x1b" not in text
    assert 0 < max(map(len, text.splitlines())) <= 80
    assert isinstance(json.loads(run(*example, "--json").stdout), dict)


def test_deal_prints_the_report(run):
    assert run("deal", "--seed", 7).stdout == f"{hr.deal(seed=7)}\n"
    assert len(json.loads(run("deal", "--game", "stud", "--json").stdout)["hands"]) == 7


def test_players_count_from_one(run):
    found = json.loads(run("showdown", "2c2d", "AsAh", "-b", "3c 7d", "-b", "Js", "--json").stdout)
    assert (found["winners"], found["ranking"], found["shares"]) == ([2], [[2], [1]], [0, 1])


@pytest.mark.parametrize(
    "line, cause",
    [
        ("equity AA AhKh AhQd", "players 2 and 3: AH"),
        ("deal --players 11", "11 players"),
        ("deal --game razzz", "did you mean 'razz'"),
        ("deal --bug", "the bug is a joker"),
        ("rank", "give CARDS or --file"),
        ("rank AsKsQsJsTs --summary", "--summary goes with --file"),
        ("showdown --file -", "needs --players"),
        ("next-card AA KK --player 3", "--player must be"),
        ("grid --svg no/such/folder.svg --board 2c3c4c", "cannot write"),
        ("equity --file - --dask ''", "needs the address" if find_spec("distributed") else "needs Dask"),
    ],
)
def test_bad_input(run, line, cause):
    assert cause in run(*shlex.split(line), status=2).stderr


def test_a_warning_is_one_plain_line(run):
    assert run("range", "76s+").stderr.startswith("Warning: 76s+ is read as 76s alone")


def on_a_terminal(*args, **environment):
    if not hasattr(os, "openpty"):
        pytest.skip("needs a pseudo-terminal")
    ours, theirs = os.openpty()
    inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    env = inherited | {"TERM": "xterm-256color", "COLUMNS": "80", "PYTHONIOENCODING": "utf-8"} | environment
    with subprocess.Popen([sys.executable, *args], stdout=theirs, stderr=theirs, env=env):
        os.close(theirs)
        data = b""
        with suppress(OSError):  # how Linux says that the other end has closed
            while more := os.read(ours, 1 << 16):
                data += more
    os.close(ours)
    return data.decode()


@pytest.mark.parametrize(
    "environment, colour, symbols",
    [({}, True, True), ({"NO_COLOR": "1"}, False, True), ({"PYTHONIOENCODING": "ascii"}, True, False)],
)
def test_a_terminal_gets_what_it_can_show(environment, colour, symbols):
    text = on_a_terminal("-m", "handrank", "deal", "--seed", "1", **environment)
    assert ("\x1b[" in text, "♥" in text, text.isascii()) == (colour, symbols, not symbols)


def test_a_heat_map_fits_80_columns_in_colour():
    text = on_a_terminal("-m", "handrank", "grid", "--board", "AhKhQh")
    assert "\x1b[" in text
    assert max(len(re.sub("\x1b.*?m", "", line)) for line in text.splitlines()) <= 80


def test_the_progress_bar_waits_and_then_shows():
    script = """
import time
from handrank.display.progress import progress_bar
with progress_bar("Early") as update:
    update(0.5)
with progress_bar("Late") as update:
    time.sleep(0.6)
    update(0.5)
"""
    text = on_a_terminal("-c", script)
    assert ("Early" in text, "Late" in text, "50%" in text) == (False, True, True)
