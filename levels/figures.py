"""Prints the tables of levels in docs/campaign.md: `python levels/figures.py`."""

from game.directions import Moves
from game.puzzles import greedy
from game.rules.par import best_route
from game.storage import campaign


def main() -> None:
    print("| Room | Level | Par | Greedy | Par, 8 |")
    print("|---|---|--:|--:|--:|")
    for stage in campaign.stages():
        level, eight = stage.level, campaign.moves_for(stage, "8")
        result = greedy.play(level.maze, Moves())
        route = best_route(level.maze, eight) if eight.diagonals else None
        score = result.moves if result.ending == "won" else result.ending
        cells = stage.room.name, level.name, level.par, score, len(route.moves) if route else ""
        print("|", " | ".join(map(str, cells)), "|")


if __name__ == "__main__":
    main()
