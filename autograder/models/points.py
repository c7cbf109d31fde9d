"""Points, rounded the same way wherever they are stored or shown."""

# A union, so that validation keeps 21 an integer and it is never written as 21.0.
Points = int | float


def round_points(points: float) -> Points:
    """Round away float noise, so that ten cases of 0.1 make 1."""
    rounded = round(float(points), 5)
    return int(rounded) if rounded.is_integer() else rounded
