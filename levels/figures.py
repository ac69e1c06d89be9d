"""Prints the greedy player's table in docs/campaign.md: `python levels/figures.py`."""

from game.directions import Moves
from game.puzzles import greedy
from game.rules.par import best_route
from game.storage import campaign


def main() -> None:
    print("| Room | Level | Par | Greedy | Par, 8 |")
    print("|---|---|--:|--:|--:|")
    for stage in campaign.stages():
        level = stage.level
        if not level.maze.has_stack_rules:
            result, eight = greedy.play(level.maze, Moves()), best_route(level.maze, Moves.parse("8"))
            score = result.moves if result.ending == "won" else result.ending
            cells = stage.room.name, level.name, level.par, score, eight and len(eight.moves)
            print("|", " | ".join(map(str, cells)), "|")


if __name__ == "__main__":
    main()
