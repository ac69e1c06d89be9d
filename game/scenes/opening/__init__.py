"""Mazes that the player brings or picks."""
