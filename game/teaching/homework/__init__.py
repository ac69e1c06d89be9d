"""Finds the answer in what a student's program printed, and marks it."""
