import pandas as pd

from autograder import hidden, public
from solutions.hw5_splines.inputs import generate_readings

OK_FORMAT = False
name = "q7"


def build_weather(times, peaks, index=None):
    """Return a table of readings. Each of `times` is a day of January 2013 and a time of day."""
    timestamps = pd.to_datetime([f"2013-01-{time}" for time in times])
    return pd.DataFrame({"time": timestamps, "pressure": 1010.0, "wind_peak": peaks}, index=index)


@public
def example_statement(hours_ahead):
    """The example in the question"""
    weather = build_weather(["01 22:00", "01 23:00", "02 01:00", "02 02:00"], [10, 20, 30, 40])
    return hours_ahead(weather, 1)


@public
def example_unordered_rows(hours_ahead):
    """Rows out of order, a pair that spans a missing hour, and a peak of zero"""
    times = ["05 12:00", "05 08:00", "05 13:00", "05 10:00", "05 11:00", "05 16:00"]
    weather = build_weather(times, [0.0, 14.5, 31.2, 22.7, 18.4, 9.3], index=[7, 3, 9, 1, 4, 2])
    return hours_ahead(weather, 2)


@public
def example_several_days(hours_ahead):
    """More than a day ahead, with repeated index labels"""
    times = ["01 23:00", "02 05:00", "03 01:00", "03 05:00", "03 07:00", "04 07:00"]
    weather = build_weather(times, [11.5, 12.5, 13.5, 14.5, 15.5, 16.5], index=[0, 1, 2, 0, 1, 2])
    return hours_ahead(weather, 26)


@public
def example_between_hours(hours_ahead):
    """Readings that are not on the hour"""
    times = ["09 06:00", "09 06:40", "09 07:20", "09 07:40", "09 08:10"]
    return hours_ahead(build_weather(times, [5.5, 6.5, 7.5, 8.5, 9.5]), 1)


@public
def example_no_pair(hours_ahead):
    """No reading has a partner"""
    return hours_ahead(build_weather(["09 06:00", "09 10:00"], [5.5, 6.5]), 3)


@hidden(points=1)
def probe_gaps(hours_ahead):
    """A record with gaps, across midnight, in which one peak is zero"""
    weather = generate_readings([17, 18, 20, 21, 22, 23, 26, 27, 29, 30, 33], seed=1)
    weather.loc[weather.index[3], "wind_peak"] = 0.0
    return hours_ahead(weather, 3)


@hidden(points=0.5)
def probe_unordered_rows(hours_ahead):
    """Rows that are not in time order"""
    weather = generate_readings([25, 21, 27, 20, 23, 26, 22, 24], seed=2)
    result = hours_ahead(weather, 2)
    # As text, because timestamps are not among the values that a probe may return.
    return {"the result": result, "weather after the call": weather.astype(str)}


@hidden(points=0.5)
def probe_several_days(hours_ahead):
    """More than a day ahead, in a record where the same hour recurs"""
    return hours_ahead(generate_readings([6, 9, 20, 30, 33, 36, 39, 50, 54, 60, 63, 84], 3), 30)


@hidden(points=0.5)
def probe_irregular_record(hours_ahead):
    """Readings that are not on the hour, and an index with repeated labels"""
    return {
        "the result for readings between the hours": hours_ahead(
            generate_readings([4, 4.75, 5, 5.75, 6.5, 7, 7.5], seed=4), 1
        ),
        "the result for repeated index labels": hours_ahead(
            generate_readings([4, 5, 6, 8, 9, 10], seed=5).set_axis([0, 1, 2, 0, 1, 2]), 1
        ),
    }


@hidden(points=0.5)
def probe_few_pairs(hours_ahead):
    """A record with a single pair, and one with none"""
    return {
        "the result for a single pair": hours_ahead(generate_readings([4, 5, 9], seed=6), 4),
        "the result for no pair": hours_ahead(generate_readings([4, 5, 9], seed=6), 2),
    }
