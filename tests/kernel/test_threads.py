"""The kernel under many threads at once. On a free-threaded Python they really do run together."""

import sysconfig
import threading
from subprocess import run
from sys import executable

import pytest

import handrank as hr

# In a process of its own, so that the threads also race to build each table.
RACE = """
import sys, threading
import handrank as hr

sys.setswitchinterval(1e-5)
WHEEL = {"high": 7453, "razz": 6175, "five-card": 7453, "ace-to-five": 6175}
shared, failures, start = ["As", "Ks", "Qs", "Js", "Ts"], [], threading.Barrier(6)
equity, breakdown = hr.equity, hr.breakdown
threading.excepthook = failures.append

def play(number):
    start.wait()
    assert abs(equity(["AA", "KK"], threads=3).players[0].equity - 0.819460504677) < 1e-11
    assert equity(["AsAhKsKh", "JdTd9c8c"], game=("omaha", "omaha5")[number % 2], board="2c7d9h3s").deals
    assert breakdown("AA", board="As7d2c").features["set"] == 3
    for turn in range(4000):
        for game, score in WHEEL.items():
            assert hr.score("As 2s 3s 4s 5s", game=game) == score
        shared[:] = [f"{rank}s" for rank in "AKQJT"] + ["2c"] * (turn % 3 == 0)  # frees the texts that others read
        try:
            assert hr.score(shared) == 7462
        except hr.PokerError:
            pass  # caught in the middle of a change

threads = [threading.Thread(target=play, args=(number,)) for number in range(6)]
for thread in threads:
    thread.start()
for thread in threads:
    thread.join()
print(failures, getattr(sys, "_is_gil_enabled", lambda: True)())
"""


def test_threads_share_the_kernel_safely():
    done = run([executable, "-W", "error", "-c", RACE], capture_output=True, text=True)
    has_gil = not sysconfig.get_config_var("Py_GIL_DISABLED")
    assert (done.stdout.strip(), done.stderr, done.returncode) == (f"[] {has_gil}", "", 0)


@pytest.mark.parametrize("method", ["exact", "sample"])
def test_where_threads_cannot_start_the_caller_does_the_work(monkeypatch, method):
    spot = {"players": ["22+", "A2s+", "K9s+"], "method": method, "seed": 1, "error": 0.0003}
    alone = hr.equity(**spot, threads=1)
    refused = []

    def refuse(thread):
        refused.append(thread)
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert hr.equity(**spot, threads=2) == alone
    assert refused
