"""A child that is forked while another thread is in the middle of a call."""

import os

import pytest
from support import python

SCRIPT = """
import os, signal, threading
import handrank as hr
from handrank.equities import spot

inside, done, packed_payouts = threading.Event(), threading.Event(), spot.packed_payouts

def slowly(*arguments):  # called within a cached property of the spot
    if threading.current_thread() is not threading.main_thread():
        inside.set()
        done.wait()
    return packed_payouts(*arguments)

spot.packed_payouts = slowly
ask = lambda: hr.equity(["AhKh", "JsJd"], board="Qh7h2c3d")
threading.Thread(target=ask).start()
inside.wait()
if not os.fork():
    signal.alarm(20)
    print(ask().deals, flush=True)
    os._exit(0)
os.wait()
done.set()
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork")
def test_the_child_does_not_wait_for_the_other_thread():
    assert python("-c", SCRIPT).stdout == "44\n"
