from otter.test_files import test_case

OK_FORMAT = False
name = "q9"


@test_case(points=0)
def form(marginals):
    assert isinstance(marginals, dict), "marginals should be a dict from letter to process number."
    assert set(marginals) == set("ABCDE"), "The keys should be the capital letters A to E."
    numbers = list(marginals.values())
    assert all(number is not ... for number in numbers), "Replace each ... by a process number."
    assert all(number in numbers for number in range(1, 6)), (
        "Use each of the numbers 1 to 5 once, without quotes."
    )
