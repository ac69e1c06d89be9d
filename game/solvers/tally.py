"""Counts what goes into and out of a stack, queue or heap, and can take each count back."""

from array import array


class Tally:
    def __init__(self, initial: int) -> None:
        self.initial = initial  # What is there at step 0 was not pushed.
        self.pushes = 0
        self.pops = 0
        self.records = array("I")  # The numbers of the pushes that raised the peak, each by one.

    @property
    def size(self) -> int:
        return self.initial + self.pushes - self.pops

    @property
    def peak(self) -> int:
        return self.initial + len(self.records)

    def push(self) -> None:
        self.pushes += 1
        if self.pushes - self.pops > len(self.records):
            self.records.append(self.pushes)

    def undo_push(self) -> None:
        if self.records and self.records[-1] == self.pushes:
            self.records.pop()
        self.pushes -= 1
