"""The size that a program declares for its array."""

import re

Size = tuple[int, int]

_SUM = r" ?(\w{1,30}+(?: ?\+ ?\w{1,30}+)?) ?"
_DECLARATION = re.compile(rf"\[{_SUM}(?:\] ?\[|\*|,){_SUM}\]\s{{0,9}}=?\s{{0,40}}\{{")
_RESHAPE = re.compile(rf"reshape\(\(?{_SUM},{_SUM}\)")
_CONSTANT = re.compile(r"\b([A-Za-z_]\w{0,29}+)\"?[\s=:]{1,9}+([0-9]{1,9})\b")


def of_array(heading: str, source: str) -> Size | None:
    """From `maze[ROWS][COLS] = {` in the lines that open the array."""
    found = _DECLARATION.findall(heading)
    return _resolved(found[-1], source) if found else None


def elsewhere(source: str) -> Size | None:
    """From a call to reshape, or from names such as `rows` and `width`."""
    if match := _RESHAPE.search(source):
        return _resolved((match[1], match[2]), source)
    constants = _constants(source.lower())
    rows = constants.get("rows") or constants.get("height")
    cols = constants.get("cols") or constants.get("columns") or constants.get("width")
    return (rows, cols) if rows and cols else None


def _resolved(sums: tuple[str, str], source: str) -> Size | None:
    constants = _constants(source)
    try:
        rows, cols = (
            sum(constants.get(term) or int(term) for term in re.findall(r"\w+", part)) for part in sums
        )
    except ValueError:
        return None
    return (rows, cols) if rows and cols else None


def _constants(source: str) -> dict[str, int]:
    return {name: int(value) for name, value in reversed(_CONSTANT.findall(source))}
