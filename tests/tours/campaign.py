from game.rules.par import best_route
from game.scenes.campaign.mode import enter
from game.storage import campaign
from game.storage.campaign import ROOM_BY_ID, Sight
from game.storage.records import Best, Record


def tour(game):
    game.choose("Campaign")
    yield game.pose("campaign")
    game.tap("return")
    yield game.pose("introduction")
    game.tap("escape")
    for room, count in (("workroom", 6), ("workshop", 7), ("cellar", 10), ("pantry", 4), ("cupboard", 1)):
        for stage in campaign.stages_in(ROOM_BY_ID[room])[:count]:
            hinted = stage.number == 4
            record = Record(3 - stage.number % 5 // 2, hinted, Best(0, 44, hinted), Best(0, 61_500, hinted))
            game.shell.profile.record(
                lambda old, name=stage.id, new=record: old.with_record(f"{name}@4", new).with_passed(name)
            )
    game.play_stage(campaign.stages()[3])
    game.walk(best_route(game.run.level.maze, game.run.moves).moves[:1])
    game.go_home()
    game.choose("Campaign")
    game.move_mouse(game.top.controls[3].rect.center)
    yield game.pose("campaign-under-way")
    game.go_home()
    game.shell.profile.record(lambda old: old.with_record("cellar.first-crumbs@4", record))
    game.choose("More…", "Open a maze", "Longer mazes")
    yield game.pose("longer-mazes")
    enter(game.shell, Sight.ENDING)
    yield game.pose("homecoming")
    game.tap("space")
    yield game.pose("ending")
