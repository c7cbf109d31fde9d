"""Stored results, manual marks and gradebook export."""
