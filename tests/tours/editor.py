from game.scenes.editor import editing
from game.storage import campaign


def tour(game):
    editing.edit(game.shell, campaign.longer_mazes()["garden.the-old-apple-tree"])
    yield game.pose("editor")
    game.choose("Size and rules…")
    yield game.pose("details")
