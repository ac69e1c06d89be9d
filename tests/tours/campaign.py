def tour(game):
    game.choose("Campaign")
    yield game.pose("campaign")
