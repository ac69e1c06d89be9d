"""A run that people steer: its clock, fog, rivals, ending and stars."""

from contextlib import suppress
from enum import Enum
from math import ceil
from typing import Self

from game.directions import Direction, Moves
from game.i18n import N_
from game.level import MAX_TIME_LIMIT, Level
from game.maze import Maze
from game.progress import Progress, quietly
from game.rules.engine import Rules
from game.rules.ground import Ground
from game.rules.par import Route, best_route
from game.rules.player_rat import Move, PlayerRat
from game.rules.purpose import FREE, Purpose
from game.rules.rivals import Opponent, Race, rival_for
from game.rules.state import State, TooManyStates, Turn
from game.rules.trail import light

COUNTDOWN_MS = 3000
HINT_MOVES = 4

_NEAR_PAR = 1.5  # Where the cheese cannot be missed, the second star is for moves within this many times par.


class Ending(Enum):
    ESCAPED = "escaped"
    CAUGHT = "caught"
    OUT_OF_TIME = "out of time"
    BEATEN = "beaten"  # The other rat of a race got out first.
    GAVE_UP = "gave up"


def fair_time_limit(par: int, fog: bool) -> int:
    """Seconds enough to find a path of `par` moves with some wrong turns, rounded up to five."""
    return min(MAX_TIME_LIMIT, 5 * ceil((10 + par * (1.2 if fog else 0.45)) / 5))


def find_hint(maze: Maze, moves: Moves, state: State, progress: Progress = quietly) -> list[int]:
    """Where the next few moves of a best route end; nothing if the level cannot be won from `state`."""
    route, rules = best_route(maze, moves, state, progress=progress), Rules(maze, moves)
    blocks = []
    for direction in route.moves[:HINT_MOVES] if route else ():
        if turn := rules.move(state, direction):
            state = turn.state
            blocks.append(state.rat)
    return blocks


class PlayRun:
    score_name, par_name = N_("Moves"), N_("Par")

    def __init__(self, level: Level, *, purpose: Purpose = FREE, race: Race | None = None) -> None:
        level.maze.survey()
        self.level = level
        self.purpose = purpose
        self.race = race
        self.rules = Rules(level.maze, level.moves or Moves())
        self.moves = self.rules.moves
        self._ground = Ground(self.rules)
        two_players = race is not None and race.opponent is Opponent.FRIEND
        self.players = [PlayerRat(self.rules) for _ in range(2 if two_players else 1)]
        self.rival = rival_for(race, self.rules)
        self.seen = bytearray(len(level.maze.tiles)) if level.fog else None
        self.countdown_ms = COUNTDOWN_MS if race else 0
        self.elapsed_ms = 0
        self.paused = False
        self.hinted = False
        self.idea_shown = self.place_shown = False  # The level's own hints, which come before any moves.
        self.gave_up = False
        self.par: int | None = None
        self.winnable: bool | None = None  # None until a search has told.
        self.revision = 0
        self._light((level.maze.start,))

    @property
    def stage(self) -> str:
        return self.purpose.stage(self.level.maze)

    @property
    def player(self) -> PlayerRat:
        return self.players[0]

    @property
    def played(self) -> list[Direction | None]:
        return [move.direction for move in self.player.moves]

    @property
    def score(self) -> int:
        """What is held against par."""
        return len(self.player.moves)

    @property
    def tiles(self) -> bytes | bytearray:
        """Without what the player has taken or unlocked."""
        return self._ground.tiles(self.player.state)

    @property
    def ending(self) -> Ending | None:
        if self.player.escaped:
            return Ending.ESCAPED
        if self.players[-1].escaped or (self.rival and self.rival.escaped):
            return Ending.BEATEN
        if self.gave_up:
            return Ending.GAVE_UP
        if self.player.caught:
            return Ending.CAUGHT
        return Ending.OUT_OF_TIME if self.remaining_ms == 0 else None

    @property
    def over(self) -> bool:
        """Being caught is not the end, since it costs one undo."""
        return self.ending not in (None, Ending.CAUGHT)

    @property
    def half_done(self) -> bool:
        return bool(self.score) and not self.over

    @property
    def live(self) -> bool:
        """Moves count."""
        return not (self.paused or self.countdown_ms or self.ending)

    @property
    def timed(self) -> bool:
        return bool(self.level.time_limit or self.race)

    @property
    def remaining_ms(self) -> int | None:
        return max(0, self.level.time_limit * 1000 - self.elapsed_ms) if self.level.time_limit else None

    @property
    def cheese_missed(self) -> int:
        return len(self.rules.cheeses) - self.player.state.cheese.bit_count()

    @property
    def cheese_is_optional(self) -> bool:
        return bool(self.rules.cheeses) and not self.level.maze.shut_hole

    @property
    def stars(self) -> int:
        """One for escaping, a second for all the cheese or else for coming near par, a third for par."""
        if self.ending is not Ending.ESCAPED:
            return 0
        moves, par = self.score, -1 if self.par is None else self.par
        if self.cheese_missed or (not self.cheese_is_optional and moves > par * _NEAR_PAR):
            return 1
        return 3 if moves <= par else 2

    @property
    def secret(self) -> bool:
        """A look at the whole maze, with the clock stopped, would spoil the run."""
        return bool(self.timed or self.level.fog) and not self.over

    @property
    def can_undo(self) -> bool:
        return (
            bool(self.player.moves) and not self.race and self.ending in (None, Ending.CAUGHT, Ending.ESCAPED)
        )

    def tick(self, ms: int) -> None:
        """The clock waits for the first move, except in a race."""
        if self.live and (self.race or self.elapsed_ms or self.score):
            self.set_clock(self.elapsed_ms + ms)
        elif not self.paused:
            self.countdown_ms = max(0, self.countdown_ms - ms)

    def set_clock(self, elapsed_ms: int) -> None:
        self.elapsed_ms = elapsed_ms
        if self.rival:
            self.rival.run_until(elapsed_ms)

    def move(self, direction: Direction | None, player: int = 0) -> Turn | None:
        turn = self.players[player].move(Move(direction, self.elapsed_ms)) if self.live else None
        if turn:
            self._light(turn.route)
            self.revision += 1
        return turn

    def undo(self) -> None:
        """Take back a move. The clock and what has been seen stay as they are."""
        if self.can_undo:
            self.player.undo()
            self.revision += 1

    def reveal(self) -> bool:
        """Show the level's idea, and the next time its place. False if it has no such hint left."""
        if self.level.hint and not self.idea_shown:
            self.idea_shown = True
        elif self.level.hint_at and not self.place_shown:
            self.place_shown = True
        else:
            return False
        return True

    def again(self) -> Self:
        """A new attempt, which knows the par, the explored map and any hint that is still needed."""
        run = type(self)(self.level, purpose=self.purpose, race=self.race)
        run.par, run.winnable, run.seen, run.revision = self.par, self.winnable, self.seen, self.revision
        if self.ending is not Ending.ESCAPED:
            run.idea_shown, run.place_shown = self.idea_shown, self.place_shown
        return run

    def note_par(self, route: Route | None) -> None:
        self.winnable = route is not None
        self.par = route.par if route else None

    def find_par(self, progress: Progress = quietly) -> None:
        with suppress(TooManyStates):
            self.note_par(best_route(self.level.maze, self.moves, progress=progress))

    def _light(self, blocks: tuple[int, ...]) -> None:
        if self.seen is not None:
            for block in blocks:
                light(self.seen, self.level.maze, block, self.level.fog)
