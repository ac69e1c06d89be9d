import pygame


def tour(game):
    game.choose("More…", "Open a maze")
    yield game.pose("mazes")
    game.choose("Browse files…")
    yield game.pose("browser")
    game.tap("escape")
    game.choose("Enter a share code…")
    game.type("17H4-000G")
    game.tap("return")
    yield game.pose("code")
    game.tap("escape")
    pygame.scrap.put_text("Case 1\n1 0 0 0 1\n1 1 1 0 1\n0 1 1 1 0\n\nCase 2\n1 1 0\n0 1 0\n0 1 1")
    game.tap("ctrl+v")
    yield game.pose("confirming")
    game.choose("Yes, use it")
    yield game.pose("pasted")
    game.choose("Export or print…")
    yield game.pose("export")
