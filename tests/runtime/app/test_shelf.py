"""The saved games on the start page."""

import json

from support.app import Client
from support.sittings import Hosted


def shelf_of(hosted):
    return hosted.ask("sets", language="en")["saves"]


def test_every_save_is_listed_and_can_be_renamed_deleted_and_brought_back(tmp_path):
    hosted = Hosted(tmp_path, "tic-tac-toe")
    for _ in range(14):
        hosted.start().play("mark a1")
    file = shelf_of(hosted)[0]["file"]
    hosted.ask("rename", file=file, name=" Sunday ")
    assert [(each["own"], each["players"], each["moves"]) for each in shelf_of(hosted)[:2]] == [
        ("Sunday", 2, 1),
        ("", 2, 1),
    ]
    client = Client(hosted, hosted.ask("resume", file=file)["token"])
    hosted.ask("delete", file=file)
    assert (len(shelf_of(hosted)), client.post("scene")[0]) == (13, 404)
    hosted.ask("restore", file=file)
    assert (len(shelf_of(hosted)), len(client.ask("scene")["moves"])) == (14, 8)


def test_an_exported_game_is_imported_with_its_bots_and_a_damaged_one_is_refused(tmp_path):
    here, there = Hosted(tmp_path / "here", "tic-tac-toe"), Hosted(tmp_path / "there", "kuhn-poker")
    here.start(bots=[2]).play("mark b2")
    text = here.ask("export", file=shelf_of(here)[0]["file"])["text"]
    assert "cut short" in there.post("add", name="a.json", text=text[:-9])[1]["problem"]
    damaged = json.dumps(json.loads(text) | {"sitting": {"bots": "all"}})
    assert "damaged" in there.post("add", name="a.json", text=damaged)[1]["problem"]
    client = Client(there, there.ask("resume", **there.ask("add", name="../a.json", text=text))["token"])
    there.let_bots_move()
    assert (len(shelf_of(there)), len(client.ask("scene")["moves"])) == (1, 7)


def test_playing_again_keeps_the_setup_and_so_does_the_earlier_game(tmp_path):
    hosted = Hosted(tmp_path, "cerna-vlastovka")
    client = hosted.start(players=2, bots=[2], keeper=True, variants=["exploration"])
    client.play("move nela utesy")
    client.change("restart")
    client.play("move nela utesy")
    saves = [json.loads(path.read_bytes()) for path in tmp_path.glob("*.json")]
    setups = [(each["sitting"]["bots"], each["sitting"]["keeper"], each["options"]["variants"]) for each in saves]
    assert setups == [([2], True, ["exploration"])] * 2
    assert [each["progress"] for each in shelf_of(hosted)] == ["Day 1"] * 2


def test_a_start_that_is_sent_twice_makes_one_game(tmp_path):
    hosted = Hosted(tmp_path, "tic-tac-toe")
    assert hosted.start(once="a").token == hosted.start(once="a").token != hosted.start(once="b").token


def test_a_campaign_goes_on_from_the_shelf(tmp_path):
    hosted = Hosted(tmp_path, "cerna-vlastovka")
    campaign = hosted.ask("choices", language="en")["campaigns"][0]
    client = hosted.start(campaign=campaign["id"], scenario=campaign["first"])
    while not (scene := client.ask("scene"))["outcome"]:
        client.play(scene["moves"][-1]["move"])
    later = Hosted(tmp_path, "cerna-vlastovka")
    (saved,) = shelf_of(later)
    assert saved["scenario"].startswith(campaign["name"])
    client = Client(later, later.ask("resume", file=saved["file"])["token"])
    assert client.ask("scene")["outcome"]["next"] == client.change("restart")["subtitle"]
    assert [each["scenario"].partition(":")[0] for each in shelf_of(later)] == [campaign["name"]] * 2


def test_opposite_steps_of_difficulty_exclude_each_other(tmp_path):
    variants = Hosted(tmp_path, "cerna-vlastovka").ask("choices", language="en")["variants"]
    steps = {each["id"]: each for each in variants if each["difficulty"]}
    pairs = {(id_, other) for id_, each in steps.items() for other in each["conflicts"] if other in steps}
    assert pairs
    assert all((other, id_) in pairs and steps[id_]["difficulty"] != steps[other]["difficulty"] for id_, other in pairs)
