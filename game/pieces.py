"""Makes and copies large arrays without holding up other threads.

One plain copy of the largest maze can keep the interpreter for a whole frame. A `join` of `bytes` lets go.
"""

_PIECE = 1 << 18


def filled(length: int, value: int = 0) -> bytearray:
    whole, rest = divmod(length, _PIECE)
    piece = bytes([value]) * min(length, _PIECE)
    return bytearray().join([piece] * whole + [piece[:rest]])


def _cut(data: bytes | bytearray | memoryview) -> list[bytes]:
    view = memoryview(data)
    return [bytes(view[at : at + _PIECE]) for at in range(0, len(view), _PIECE)]


def frozen(data: bytes | bytearray | memoryview) -> bytes:
    return b"".join(_cut(data))


def thawed(data: bytes | bytearray | memoryview) -> bytearray:
    return bytearray().join(_cut(data))
