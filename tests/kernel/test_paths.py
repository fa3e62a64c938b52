import platform

import pytest

from handrank import _kernel


@pytest.mark.skipif(platform.machine().lower() not in ("x86_64", "amd64"), reason="not an x86 CPU")
def test_the_vector_path_is_on_where_the_cpu_has_it():
    """NumPy asks the CPU for itself."""
    umath = pytest.importorskip("numpy._core._multiarray_umath")
    assert ("avx2" in _kernel.PATHS) == umath.__cpu_features__["AVX2"]
