"""What a run is for. It is saved with the run, and picks the run's mode."""

from typing import NamedTuple


class Purpose(NamedTuple):
    mode: str = "free"
