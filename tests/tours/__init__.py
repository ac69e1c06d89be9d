"""A module for each part of the game. Its `tour(game)` starts at the menu, and names each screen."""
