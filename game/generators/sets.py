"""Disjoint sets of the numbers below a limit, for telling whether a passage would close a loop."""

from array import array


class Sets:
    def __init__(self, limit: int) -> None:
        self._parents = array("i", [-1]) * limit  # A root holds its set's size, negated.

    def root(self, member: int) -> int:
        parents = self._parents
        while (parent := parents[member]) >= 0:
            member = parent
        return member

    def join(self, first: int, second: int) -> bool:
        """Merge the sets of two members. False if they were one set already."""
        parents = self._parents
        first, second = self.root(first), self.root(second)
        if first == second:
            return False
        if parents[first] > parents[second]:
            first, second = second, first
        parents[first] += parents[second]
        parents[second] = first
        return True
