"""`equity --dask`, against a cluster on loopback."""

import json
import subprocess
import sys
from contextlib import contextmanager

import pytest

pytestmark = [pytest.mark.unsanitized, pytest.mark.filterwarnings("ignore")]

SPOT = json.dumps({"players": ["AhKh", "JsJd"], "board": "Qh7h2c3d"})
IMPATIENT = "from handrank.cli import cluster, main; cluster._WORKERLESS_SECONDS = 0; main.main()"


@pytest.fixture
def cluster():
    from distributed import LocalCluster

    options = {"n_workers": 1, "processes": False, "protocol": "tcp", "host": "127.0.0.1", "dashboard_address": None}
    ports = {"scheduler_kwargs": {"dashboard_address": "127.0.0.1:0", "dashboard": False}}
    with LocalCluster(**options, **ports, silence_logs=50) as cluster:
        yield cluster


@contextmanager
def answering(cluster):
    """The command, which has answered one spot although its input is still open."""
    command = [sys.executable, "-c", IMPATIENT, "equity", "--file", "-", "--dask", cluster.scheduler_address]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as process:
        try:
            print(SPOT, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["deals"] == 44
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize("lost", ["scheduler", "worker"])
def test_a_lost_cluster_is_a_short_error(cluster, lost):
    with answering(cluster) as process:
        if lost == "scheduler":
            cluster.close()
        else:
            cluster.sync(cluster.workers[0].close)
        print(SPOT, file=process.stdin, flush=True)
        assert process.wait(30) == 2
        *notes, error = process.stderr.read().splitlines()
    assert error.startswith("Error: the cluster failed or was lost while working out line 2")
    assert all(line.startswith("Note: ") for line in notes)
