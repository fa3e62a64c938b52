import pytest
from click.testing import CliRunner
from hypothesis import settings

from handrank import _kernel
from handrank.cli.main import handrank

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")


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
