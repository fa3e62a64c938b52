import pytest
from hypothesis import settings

from handrank import _kernel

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
