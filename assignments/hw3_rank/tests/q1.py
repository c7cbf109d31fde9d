from numbers import Real

from otter.test_files import test_case

OK_FORMAT = False
name = "q1"


@test_case(points=0)
def form(ranks):
    assert isinstance(ranks, dict) and set(ranks) == set("abcde"), (
        'ranks should be a dict with the keys "a" to "e".'
    )
    for key, rank in ranks.items():
        assert rank is not ..., f"Design {key} has no rank yet: replace the three dots."
        assert isinstance(rank, Real) and rank % 1 == 0, (
            f"The rank of design {key} should be a whole number, without quotes."
        )
