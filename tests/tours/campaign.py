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
    for room, count in (("workroom", 8), ("workshop", 5), ("cellar", 4), ("attic", 2), ("greenhouse", 1)):
        for stage in campaign.stages_in(ROOM_BY_ID[room])[:count]:
            hinted = stage.number == 4
            record = Record(3 - stage.number % 5 // 2, hinted, Best(0, 44, hinted), Best(0, 61_500, hinted))
            game.shell.profile.record(
                lambda old, name=stage.id, new=record: old.with_record(f"{name}@4", new).with_passed(name)
            )
    game.shell.profile.change(campaign_moves="8-strict")
    game.play_stage(campaign.find("workroom.the-kitten"))
    game.tap("right")
    game.go_home()
    game.choose("Campaign")
    game.move_mouse(game.top.controls[3].rect.center)
    yield game.pose("campaign-under-way")
    game.shell.profile.change(campaign_moves="4")
    enter(game.shell, Sight.ENDING)
    yield game.pose("ending")
