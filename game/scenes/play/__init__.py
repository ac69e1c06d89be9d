"""Runs that people steer."""
