"""A quick sample of the comparison with a real Jupyter kernel."""

import sys

import pytest
from differential import compare_with_kernel


@pytest.mark.skipif(sys.platform != "linux", reason="the kernel's ipc transport needs Linux")
def test_a_check_that_passes_in_a_kernel_earns_full_points(tmp_path):
    check_count, disagreements = compare_with_kernel("hw2_one_hot", range(8), tmp_path)
    assert check_count > 40
    assert disagreements == []
