"""From a recipe to a maze: the algorithm, then a sure path, then loops and mud."""

from itertools import accumulate, pairwise

from game.errors import UserError
from game.generators.build import Build
from game.generators.builder import MazeBuilder
from game.generators.dice import Dice
from game.generators.ends import graft_ends
from game.generators.extras import add_loops, add_mud
from game.generators.hem import hem
from game.generators.recipe import Recipe
from game.generators.table import GENERATORS
from game.generators.tunnel import connect
from game.i18n import _
from game.maze import Maze
from game.progress import Progress, portion, quietly

# A fresh roll looks better than a repair, but at some wall shares no number of them finds a path.
_MOST_RETRIES = 30
_RETRY_BLOCKS = 40_000  # All the retries together; so a larger maze gets none.


def generate(recipe: Recipe, progress: Progress = quietly) -> Maze:
    return _maze_of(_make(recipe, progress, recording=False))


def record(recipe: Recipe, progress: Progress = quietly) -> Build:
    """The same maze as `generate` gives, with its making ready to be replayed from step 0."""
    longest = GENERATORS[recipe.generator].longest_recorded_side
    if max(recipe.rows, recipe.cols) > longest:
        raise UserError(
            _(
                "{name} can be watched as it builds only up to {most}x{most}",
                name=recipe.generator,
                most=longest,
            )
        )
    builder = _make(recipe, progress, recording=True)
    assert builder.build_log, "every generator calls site.begin()"
    return Build(_maze_of(builder), builder.build_log)


def _make(recipe: Recipe, progress: Progress, recording: bool) -> MazeBuilder:
    builder = MazeBuilder((recipe.rows, recipe.cols), recipe.ends, recipe.walls, Dice(recipe.seed), recording)
    generator = GENERATORS[recipe.generator]
    placed = bool(recipe.start or recipe.exit)
    building, joining, looping, muddying = _stages(
        progress, 3, placed or not generator.perfect, bool(recipe.loops), bool(recipe.mud)
    )
    generator.build(builder, building)
    if generator.perfect:
        hem(builder)
        graft_ends(builder, joining)
    elif not recipe.unchecked:
        retries = min(_MOST_RETRIES, _RETRY_BLOCKS // (recipe.rows * recipe.cols))
        while not connect(builder, recipe.rule, dig=not retries, progress=quietly if retries else joining):
            retries -= 1
            generator.build(builder, quietly)
    if recipe.loops:
        add_loops(builder, recipe.loops, looping)
    if recipe.mud:
        add_mud(builder, recipe.mud, muddying)
    progress(1)
    return builder


def _stages(progress: Progress, *weights: int) -> list[Progress]:
    bounds = (done / sum(weights) for done in accumulate(weights, initial=0))
    return [portion(progress, start, end) for start, end in pairwise(bounds)]


def _maze_of(builder: MazeBuilder) -> Maze:
    return Maze(builder.rows, builder.cols, bytes(builder.fenced), builder.start, (builder.exit,))
