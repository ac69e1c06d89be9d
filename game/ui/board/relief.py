"""The shapes of walls and puddles, as shades of grey that a texture then colours.

A *cell* is the square between the centres of four blocks, 100 units a side. Every edge of a wall runs
through the middle of a cell, so those four blocks alone decide its rounding, front and shadow.
"""

from functools import cache

Corners = tuple[bool, ...]  # North-west, north-east, south-west, south-east.


def _outline(corners: Corners, reach: float, rounding: float) -> str:
    """Shapes that cover the given corners up to `reach` from each, and run on beyond the cell."""
    clockwise = [corners[index] for index in (0, 1, 3, 2)]
    if all(clockwise):
        return '<path d="M-50-50H150V150H-50Z"/>'
    outer = min(rounding, reach)
    inner = rounding * 0.6
    shapes = ""
    for turn in range(4):
        here, ahead, across, behind = clockwise[turn:] + clockwise[:turn]
        if not here:
            continue
        if ahead and behind:
            path = f"H150V{reach}H{reach + inner}a{inner} {inner} 0 0 0 {-inner} {inner}V150"
        elif ahead and not across:
            path = f"H150V{reach}"
        elif not ahead and not behind:
            path = f"H{reach}V{reach - outer}a{outer} {outer} 0 0 1 {-outer} {outer}"
        else:
            continue  # The shape of a neighbouring corner covers this one.
        shapes += f'<path transform="rotate({turn * 90} 50 50)" d="M-50-50{path}H-50Z"/>'
    return shapes


def _coat(corners: Corners, reach: float, rounding: float, paint: str, down: float, right: float = 0) -> str:
    return f'<g {paint} transform="translate({right} {down})">{_outline(corners, reach, rounding)}</g>'


@cache
def wall(corners: Corners, thin: bool) -> str:
    reach, rounding, height = (12, 10, 0.5) if thin else (42, 22, 1.0)
    foot, top = 10 * height, -13 * height
    shadow = "".join(
        _coat(
            corners, reach + spread * height, rounding + spread, 'fill-opacity=".065"', foot * 1.5, foot / 2
        )
        for spread in (12, 9, 6, 3)
    )
    return shadow + "".join(
        _coat(corners, reach + grown, rounding + grown, f'fill="{grey}"', down)
        for grown, grey, down in (
            (2.5, "#483844", foot),
            (2.5, "#584450", top),
            (0, "#80687a", foot),
            (0, "#a08890", foot - 8 * height),
            (0, "#ffffff", top),
            (-3, "#e4dad8", top + 1.5),
        )
    )


@cache
def mud(corners: Corners) -> str:
    return (
        _coat(corners, 48, 40, 'fill="#fff" fill-opacity=".35"', 0)
        + _coat(corners, 42, 36, 'fill="#a89890"', 0)
        + _coat(corners, 37, 32, 'fill="#fff"', 2)
    )


@cache
def ice(corners: Corners) -> str:
    return (
        _coat(corners, 50, 16, 'fill="#90b4d0"', 0)
        + _coat(corners, 47, 14, 'fill="#fff"', -1)
        + _coat(corners, 42, 10, 'fill="#e6f2fa"', 0)
    )
