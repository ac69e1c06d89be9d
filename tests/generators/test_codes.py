import datetime

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import UserError
from game.generators import GENERATORS, Recipe, codes, generate
from game.generators.codes import daily, decode, encode
from tests.generators.oracle import graph
from tests.generators.recipes import recipes

USUAL = Recipe(31, 41, "wilson", 123_456)


@given(recipes(longest=4096))
def test_every_recipe_has_a_code(recipe):
    assert decode(encode(recipe)) == recipe


def test_a_usual_code_is_short():
    assert len(encode(Recipe(seed=999_999)).replace("-", "")) <= 10
    assert len(encode(USUAL).replace("-", "")) <= 16


def test_a_code_may_be_typed_loosely():
    code = encode(USUAL)
    full_width = "".join(chr(ord(symbol) + 0xFEE0) for symbol in code)
    lookalikes = code.replace("1", "l").replace("0", "O")
    for typed in (
        code.lower(),
        code.replace("-", ""),
        f" {code.replace('-', ' – ')}\n",
        full_width,
        lookalikes,
    ):
        assert decode(typed) == USUAL


def test_any_wrong_symbol_or_swapped_pair_is_caught():
    code = encode(USUAL).replace("-", "")
    places = range(len(code))
    wrong = {
        code[:at] + symbol + code[at + 1 :] for at in places for symbol in "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
    }
    swapped = {code[:at] + code[at : at + 2][::-1] + code[at + 2 :] for at in places}
    for typo in (wrong | swapped) - {code}:
        with pytest.raises(UserError, match="mistake"):
            decode(typo)


@pytest.mark.parametrize(
    ("text", "cause"), [("", "missing"), ("1A", "missing"), ("1AB!", "'!'"), ("1" * 10_000, "too long")]
)
def test_other_text_is_refused(text, cause):
    with pytest.raises(UserError, match=cause):
        decode(text)


def test_a_code_from_a_later_version_says_so(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(codes, "VERSION", 2)
        code = encode(USUAL)
    with pytest.raises(UserError, match="newer version"):
        decode(code)


def test_a_code_for_a_later_generator_says_so():
    body = "1" + codes._spell(2 * len(GENERATORS) + 1)
    with pytest.raises(UserError, match="newer version"):
        decode(body + codes._check(body))


@given(st.dates())
def test_the_daily_maze_has_loops_and_takes_a_while(day):
    maze = generate(daily(day))
    links = graph(maze)
    assert not nx.is_tree(links)
    assert 60 <= nx.shortest_path_length(links, maze.start, maze.exits[0]) <= 400


def test_each_day_has_its_own_maze():
    days = [datetime.date(2030, 1, 1) + datetime.timedelta(days) for days in range(30)]
    assert len({generate(daily(day)) for day in days}) == len(days)
