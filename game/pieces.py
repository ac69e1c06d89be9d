"""Makes and copies large arrays without holding up other threads.

One plain copy of the largest maze can keep the interpreter for a whole frame. A `join` of `bytes` lets go.
"""

PIECE = 1 << 18
_BLANK = bytes(PIECE)


def filled(length: int, value: int = 0) -> bytearray:
    whole, rest = divmod(length, PIECE)
    piece = bytes([value]) * min(length, PIECE)
    return bytearray().join([piece] * whole + [piece[:rest]])


def cut(data: bytes | bytearray | memoryview) -> list[bytes]:
    """A copy in pieces. The blank ones are shared, so a copy of the fog is quick."""
    view = memoryview(data)
    parts = (view[at : at + PIECE] for at in range(0, len(view), PIECE))
    return [_BLANK[: len(part)] if _BLANK.startswith(part) else bytes(part) for part in parts]


def frozen(data: bytes | bytearray | memoryview) -> bytes:
    return b"".join(cut(data))


def thawed(data: bytes | bytearray | memoryview) -> bytearray:
    return bytearray().join(cut(data))
