import pytest
from click.testing import CliRunner
from hypothesis import settings

from handrank import _kernel
from handrank.cli.main import handrank

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")


@pytest.fixture(params=["portable", "avx2"])
def kernel_path(request):
    """Runs a test once on each CPU path."""
    wanted = request.param == "avx2"
    if _kernel.native.choose_avx2(wanted) != wanted:
        pytest.skip("this CPU has no AVX2")
    yield request.param
    _kernel.native.choose_avx2(_kernel.PATH == "avx2")


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command line in this process, in an empty folder, and checks its status."""
    monkeypatch.chdir(tmp_path)

    def invoke(*args, status=0, stdin=None):
        result = CliRunner().invoke(handrank, list(map(str, args)), stdin, catch_exceptions=False, prog_name="handrank")
        assert status is None or result.exit_code == status, result.output
        return result

    return invoke
