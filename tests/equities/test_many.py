import itertools
import json
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import pytest

import handrank as hr
from handrank.equities.many import IN_FLIGHT


def spot(seed):
    return {"players": ["AhKh", "20%", "random"], "method": "sample", "trials": 50_000, "seed": seed}


SPOTS = [
    *map(spot, range(3)),
    {"players": ["Joker", "random"], "board": "2c3c4c5d", "game": hr.GAMES["holdem"].with_wilds(jokers=1)},
]


@pytest.mark.parametrize("make", [lambda: ThreadPoolExecutor(2), lambda: ProcessPoolExecutor(2, get_context("spawn"))])
def test_executors_give_the_same_results_in_order(make):
    with make() as pool:
        assert (
            list(hr.equity_many(SPOTS, executor=pool))
            == list(hr.equity_many(SPOTS))
            == [hr.equity(**each) for each in SPOTS]
        )
        found = hr.equity_many([spot(0), {"players": ["AhKh", "AhQd"]}], executor=pool)
        assert next(found) == hr.equity(**spot(0))
        with pytest.raises(hr.HandError, match=r"^spot 1: players 0 and 1: AH"):
            next(found)


@pytest.mark.parametrize(
    "bad, cause", [({"players": [], "bord": ""}, "'bord' is not an argument"), ("AA", "a mapping")]
)
def test_a_spot_that_is_not_one(bad, cause):
    with pytest.raises(hr.SpotError, match=f"^spot 0: .*{cause}"):
        list(hr.equity_many([bad]))


def test_endless_spots_are_read_only_a_little_ahead():
    seeds = itertools.count()
    with ThreadPoolExecutor(1) as pool:
        assert len(list(itertools.islice(hr.equity_many(map(spot, seeds), executor=pool), 3))) == 3
    assert next(seeds) <= 3 + IN_FLIGHT


@pytest.mark.unsanitized
@pytest.mark.filterwarnings("ignore")  # Dask's own, about the worker that goes
def test_a_dask_cluster_even_when_a_worker_is_lost(run, tmp_path):
    from distributed import Client, LocalCluster

    spots = [spot(seed) | {"trials": 400_000} for seed in range(IN_FLIGHT + 20)]
    local = list(hr.equity_many(spots))
    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    ports = {"scheduler_kwargs": {"dashboard_address": "127.0.0.1:0", "dashboard": False}}
    with LocalCluster(**options, **ports, silence_logs=50) as cluster, Client(cluster) as client:
        (tmp_path / "spots.jsonl").write_text("\n".join(map(json.dumps, spots[:5])))
        sent = run("equity", "--file", "spots.jsonl", "--dask", cluster.scheduler_address).stdout
        assert sent == run("equity", "--file", "spots.jsonl").stdout

        twins = hr.equity_many([spot(None)] * 5, executor=client.get_executor())
        assert len({result.seed for result in twins}) == 5

        found, closed = (hr.equity_many(spots, executor=client.get_executor()) for _ in range(2))
        results = [next(found)]
        assert next(closed) == local[0]
        closed.close()
        victim = cluster.workers[0].process.process
        victim._process.kill()
        results += found
        assert not victim.is_alive()
    assert results == local
