from collections import defaultdict

import pytest
from click.testing import CliRunner
from hypothesis import settings

from handrank import _kernel
from handrank.cli.main import handrank

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--cases", type=int, metavar="N", help="run only N cases of each test, evenly spread")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if most := config.getoption("cases"):
        tests = defaultdict(list)
        for item in items:
            tests[item.nodeid.partition("[")[0]].append(item)
        kept = {cases[(2 * step + 1) * len(cases) // (2 * most)] for cases in tests.values() for step in range(most)}
        config.hook.pytest_deselected(items=[item for item in items if item not in kept])
        items[:] = [item for item in items if item in kept]


@pytest.fixture(params=_kernel.PATHS)
def kernel_path(request):
    """Runs a test once on each path that this CPU has."""
    _kernel.native.choose_path(request.param)
    yield request.param
    _kernel.native.choose_path(_kernel.PATH)


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command line in this process, in an empty folder, and checks its status."""
    monkeypatch.chdir(tmp_path)

    def invoke(*args, status=0, stdin=None):
        result = CliRunner().invoke(handrank, list(map(str, args)), stdin, catch_exceptions=False, prog_name="handrank")
        assert status is None or result.exit_code == status, result.output
        return result

    return invoke
