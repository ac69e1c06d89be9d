"""Unused. It goes once the import rules in `pyproject.toml` no longer name it."""

import game.teaching.programs.record  # noqa: F401
