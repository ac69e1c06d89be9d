"""Codes that people have shared must keep their meaning. If this fails, mend the game, not the test."""

import datetime
from hashlib import sha256

import pytest

from game.generators import GENERATORS, Recipe, generate
from game.generators.codes import daily, decode, encode

PINNED = [
    ("11Z8-002F-G7J1-Z3", Recipe(61, 80, "blocks", 2024), "541e3286b67f"),
    ("11Z8-002F-G7J3-Z5", Recipe(61, 80, "backtracker", 2024), "37189d6943e5"),
    ("11Z8-002F-G7JP-X", Recipe(61, 80, "growing-tree", 2024), "4f4488cafd03"),
    ("11Z8-002F-G7J7-Z9", Recipe(61, 80, "prim", 2024), "cb0da2312b51"),
    ("11Z8-002F-G7J9-ZB", Recipe(61, 80, "kruskal", 2024), "118cb0f47a98"),
    ("11Z8-002F-G7JB-ZD", Recipe(61, 80, "wilson", 2024), "4ae6ef0d0c5f"),
    ("11Z8-002F-G7JD-ZF", Recipe(61, 80, "eller", 2024), "535552c70588"),
    ("11Z8-002F-G7JF-ZH", Recipe(61, 80, "hunt-and-kill", 2024), "d4b011fda632"),
    ("11Z8-002F-G7JH-ZK", Recipe(61, 80, "sidewinder", 2024), "72c832088edf"),
    ("11Z8-002F-G7JK-ZN", Recipe(61, 80, "binary-tree", 2024), "e86e4c0eae60"),
    ("11Z8-002F-G7JN-ZQ", Recipe(61, 80, "division", 2024), "eeb87bee8dd4"),
    ("11Z8-002F-G7JQ-ZS", Recipe(61, 80, "caves", 2024), "132511228e5a"),
    ("1010", Recipe(), "1033f986be94"),
    ("15G0-P1GM", Recipe(6, 6, "blocks", 0), "6dd3f734c5e4"),
    ("1100-5G0P-158", Recipe(6, 6, "blocks", 0, unchecked=True), "202f7cb32d62"),
    ("16VM-6HGT-6104", Recipe(210, 210, "blocks", walls=70, rule="8"), "150fea151700"),
    (
        "1350-0000-0000-000K-MM0X-G3PQ-JE",
        Recipe(30, 30, "caves", 2**64, walls=90, rule="8-strict"),
        "02979a3ac10d",
    ),
    ("120T-3NR1-7G4Y-WA", Recipe(40, 40, seed=-7, loops=30, mud=20), "6c041f9d6813"),
    ("1K01-W030-0W00-YG2E-G6", Recipe(20, 31, start=(4, 4), exit=(20, 8)), "568c5b80373e"),
]

FIRST_WEEK_OF_2030 = [
    "11X3-AG1S-381A-G3A9-VV",
    "11X3-AG4Y-3R1C-G3AF-AK",
    "11X3-AG83-3R18-G3JD-HT",
    "11X3-AGB8-3R1C-G3JN-KK",
    "11X3-AGED-4R1C-G3A3-6H",
    "160V-G67E-EMR1-CG3T-BA6",
    "11X3-AGMQ-3R1A-G3AH-A",
]


@pytest.mark.parametrize(("code", "recipe", "digest"), PINNED)
def test_a_code_keeps_its_recipe_and_its_maze(code, recipe, digest):
    assert encode(recipe) == code
    assert decode(code) == recipe
    assert sha256(generate(recipe).tiles).hexdigest()[:12] == digest


def test_every_generator_is_pinned():
    assert {recipe.generator for _, recipe, _ in PINNED} == set(GENERATORS)


def test_a_day_keeps_its_maze():
    assert [encode(daily(datetime.date(2030, 1, day))) for day in range(1, 8)] == FIRST_WEEK_OF_2030
