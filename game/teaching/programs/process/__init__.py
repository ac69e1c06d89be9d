"""Starts a program, holds it to its limits, and sees that it and its children are gone afterwards."""
