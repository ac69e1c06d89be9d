"""The shapes of walls and puddles, as shades of grey that a texture then colours.

A *cell* is the square between the centres of four blocks, 100 units a side. Every edge of a wall runs
through the middle of a cell, so those four blocks alone decide its rounding, front and shadow.
"""

from functools import cache
from typing import NamedTuple

Corners = tuple[bool, ...]  # North-west, north-east, south-west, south-east.

FOOTING_DROP = 24  # A footing is drawn so far below its cell, which has no room for it.
_RIM_REACH = 89  # From the centre of a block to the outer edge of the rim beside it.


class _Edge(NamedTuple):
    """Pieces of path that go clockwise round the north-west corner, and run on beyond the cell."""

    alone: str
    with_east: str
    with_east_and_south: str


def _rounded(reach: float, rounding: float) -> _Edge:
    outer, inner = min(rounding, reach), rounding * 0.6
    return _Edge(
        f"H{reach}V{reach - outer}a{outer} {outer} 0 0 1 {-outer} {outer}",
        f"H150V{reach}",
        f"H150V{reach}H{reach + inner}a{inner} {inner} 0 0 0 {-inner} {inner}V150",
    )


def _rim(grown: float) -> _Edge:
    """Its inner corners are sharp, as a rounding would leave the cell."""
    reach = _RIM_REACH + grown
    return _rounded(reach, 34 + grown)._replace(with_east_and_south=f"H150V{reach}H{reach}V150")


def _wavy(reach: float) -> _Edge:
    def at(x: float, y: float) -> str:
        return f"{x * reach / 40:.1f} {y * reach / 40:.1f} "

    return _Edge(
        f"H{reach}V0C{at(40, 10)}{at(31, 13)}{at(31, 21)}S{at(30, 34)}{at(21, 33)}S{at(10, 40)}0 {reach}",
        f"H150V{reach}H100c-12 0-14-9-27-9s-17 15-33 15s-18-11-26-9s-8 3-14 3",
        f"H150V{reach}H100c-14 0-16-6-28-4S{reach + 20} {reach + 14} {reach + 9} {reach + 17}"
        f"S{reach} 86 {reach} 100V150",
    )


def _coat(corners: Corners, edge: _Edge, paint: str, down: float = 0, right: float = 0) -> str:
    clockwise = [corners[index] for index in (0, 1, 3, 2)]
    shapes = '<path d="M-50-50H150V150H-50Z"/>' if all(corners) else ""
    for turn in range(4):
        match clockwise[turn:] + clockwise[:turn]:
            case [True, False, _, False]:
                path = edge.alone
            case [True, True, False, behind]:
                path = edge.with_east_and_south if behind else edge.with_east
            case _:
                continue  # Empty, or covered by the shape of a neighbouring corner.
        shapes += f'<path transform="rotate({turn * 90} 50 50)" d="M-50-50{path}H-50Z"/>'
    return f'<g {paint} transform="translate({right} {down})">{shapes}</g>'


@cache
def wall(corners: Corners, thin: bool) -> str:
    reach, rounding, height = (13, 10, 0.5) if thin else (41, 22, 1.0)
    foot, top = 11 * height, -14 * height

    def coat(grown: float, paint: str, down: float, right: float = 0) -> str:
        return _coat(corners, _rounded(reach + grown, rounding + grown), paint, down, right)

    shadow = [coat(spread * height, 'fill-opacity=".07"', foot * 1.45, foot / 2) for spread in (13, 9, 5)]
    outline = [coat(3, 'fill="#483844"', foot), coat(3, 'fill="#483844"', top)]
    front = [coat(0, 'fill="#80687a"', foot), coat(0, 'fill="#9c8490"', foot - 8 * height)]
    lit_top = [coat(0, 'fill="#fff"', top), coat(-3.5, 'fill="#e2d4d0"', top + 1.5)]
    return "".join(shadow + outline + front + lit_top)


@cache
def board(corners: Corners) -> str:
    """White where a board that lies in a room has its top. The corners are the blocks within its rim."""
    return _coat(corners, _rim(-3), 'fill="#fff"', down=-6)


@cache
def board_edge(corners: Corners, colour: str) -> str:
    outline = _coat(corners, _rim(4), 'fill="#33201c"', down=-6)
    return outline + _coat(corners, _rim(0.5), f'fill="{colour}"', down=-6)


def footing(corners: Corners, colour: str) -> str:
    shadow = [_coat(corners, _rim(grown), 'fill-opacity=".14"') for grown in (10, 7, 4)]
    return "".join(shadow) + board_edge(corners, colour)


@cache
def mud(corners: Corners) -> str:
    """Dark along its upper bank, so that it looks sunken and is not taken for a wall."""
    return (
        _coat(corners, _wavy(50), 'fill="#fff" fill-opacity=".3"')
        + _coat(corners, _wavy(44), 'fill="#b8a8a0"')
        + _coat(corners, _wavy(40), 'fill="#fff"', down=3)
    )


@cache
def ice(corners: Corners) -> str:
    return (
        _coat(corners, _rounded(50, 16), 'fill="#90b4d0"')
        + _coat(corners, _rounded(47, 14), 'fill="#fff"', down=-1)
        + _coat(corners, _rounded(42, 10), 'fill="#e6f2fa"')
    )
