"""The ground from afar, in one colour a block."""
