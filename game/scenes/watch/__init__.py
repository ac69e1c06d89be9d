"""Solvers and generators at work, and lessons."""
