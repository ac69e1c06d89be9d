"""All that `tests/fixtures/v1` holds: a per-user folder of format version 1, never to be written again."""

from dataclasses import replace
from pathlib import Path

from game.directions import Direction
from game.rules.purpose import ModeName, Purpose
from game.rules.rivals import Opponent
from game.storage.records import Best, Record, Records
from game.storage.settings import Settings
from tests.storage.runs import ITEMS, LOOPS, WAY_OUT, playing, racing, walked, watching

FOLDER = Path(__file__).parents[1] / "fixtures" / "v1"
LOOPS_KEY = "42613ed2de786020@4"


def _watched(run, ms):
    run.tick(ms)
    run.finish_work()
    return run


def _reversed():
    run = _watched(watching("bfs", interval_ms=40), 1000)
    run.play(reverse=True)
    return _watched(run, 130)


def _predicted():
    run = watching("stack", quiz=True)
    for guess in (Direction.E, Direction.E, Direction.N):
        run.quiz.answer(run.tracks[0].solver, guess)
        run.seek(run.step + 1)
    run.quiz.mistake = "Not north: that is a wall."
    return run


def _hinted_and_paused():
    run = walked(playing(ITEMS, purpose=Purpose(ModeName.CAMPAIGN, "sewer.sample")), "E E E E wait E")
    run.undo()
    run.hinted = run.paused = True
    return run


def _given_up():
    run = walked(playing(replace(LOOPS, maze=replace(LOOPS.maze, thin=True), code="17H4-000G"), "8"), "E SE")
    run.gave_up = True
    return run


RUNS = {
    "saves/slot-1.save": lambda: _watched(watching("stack"), 1100),
    "saves/slot-2.save": lambda: _watched(watching("astar", "tremaux", "greedy", rule="8-strict"), 1600),
    "saves/slot-3.save": _reversed,
    "saves/slot-4.save": _predicted,
    "saves/slot-5.save": _hinted_and_paused,
    "saves/slot-6.save": lambda: walked(racing(Opponent.SOLVER), "S S S S"),
    "saves/slot-7.save": lambda: walked(racing(Opponent.GHOST), "E E S"),
    "saves/slot-8.save": lambda: walked(walked(racing(Opponent.FRIEND), "E E"), "S", player=1),
    "saves/auto.save": _given_up,
    f"ghosts/{LOOPS_KEY}.save": lambda: walked(playing(), WAY_OUT),
}

# No field in the file has its default, so one that is no longer read will show.
SETTINGS = Settings(
    campaign_moves="8",
    rows=12, cols=34, generator="caves", seed=56, walls=41, loops=5, mud=10, unchecked=True,
    start_row=2, start_col=3, exit_row=11, exit_col=30,
    moves="8-strict", order="N,NE,E,SE,S,SW,W,NW", solver="astar", interval=40, fog=4, time_limit=-1,
    theme="contrast", steering_help="numpad", language="zh", text_size=120, reduced_motion=True,
    fullscreen=True, panel=False, effects_volume=30, music_volume=0, muted=True,
    keys={"hint": "j"}, recent=("mazes/迷宫.txt",),
)  # fmt: skip

RECORDS = Records(
    {
        "cellar.first-crumbs@4": Record(3, True, Best(0, 21, True), Best(0, 5230, True)),
        "cellar.two-barrels@8": Record(1, False, Best(1, 14, False), Best(1, 3900, False)),
        LOOPS_KEY: Record(2, False, Best(0, 17, False), Best(0, 4250, False)),
    },
    frozenset({"cellar.first-crumbs", "cellar.two-barrels", "cellar.wine-racks"}),
    opened=frozenset({"cellar", "pantry"}),
)
