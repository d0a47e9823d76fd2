"""Games and their files when a disk is full, a bot fails or another program plays on."""

import errno
import os

import pytest

from support.games import table_of
from support.sittings import Hosted
from vlastovka.runtime import IllegalMove, RuleFault, Scenario
from vlastovka.runtime.app.refusal import Refused
from vlastovka.runtime.app.rooms import Rooms
from vlastovka.runtime.bots.lineup import Lineup
from vlastovka.runtime.engine.referee import Referee
from vlastovka.runtime.files import WriteError, load_game
from vlastovka.runtime.sitting import Notes


def full_disk(descriptor):
    raise OSError(errno.ENOSPC, "No space left on device")


def new_board():
    return Scenario(table_of("tic-tac-toe")).start(0)


def test_a_bot_waits_for_room_on_the_disk_and_the_players_are_told(tmp_path, monkeypatch):
    hosted = Hosted(tmp_path, "tic-tac-toe")
    client = hosted.start(bots=[1])
    (room,) = hosted.host.rooms.open.values()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        hosted.let_bots_move()
        waiting = client.ask("scene")
        assert ("No space left" in waiting["unsaved"], waiting["fault"]) == (True, "")
        assert (client.seated()[0].ask("scene")["unsaved"], room.sitting.game.to_act) == ("…", (1,))
    room.let_a_bot_move()
    assert (client.ask("scene")["unsaved"], load_game(room.file.path).to_act) == ("", (2,))


@pytest.mark.parametrize(
    "failure", [RuleFault("It loops."), MemoryError(), KeyError("x"), IllegalMove("No.")], ids=repr
)
def test_any_failure_of_a_bot_is_told_and_an_undo_clears_it(tmp_path, monkeypatch, failure):
    def fail(lineup):
        raise failure

    hosted = Hosted(tmp_path, "tic-tac-toe")
    client = hosted.start(bots=[2])
    client.play("mark a1")
    with monkeypatch.context() as patch:
        patch.setattr(Lineup, "next_move", fail)
        hosted.let_bots_move()
    scene = client.ask("scene")
    assert (bool(scene["fault"]), scene["thinking"]) == (True, False)
    client.change("undo")
    client.play("mark b2")
    hosted.let_bots_move()
    assert len(client.ask("scene")["moves"]) == 7


def test_of_two_servers_the_later_one_is_refused_and_catches_up(tmp_path):
    device = Rooms(tmp_path).start(new_board(), None, Notes())
    first, second = device.room, Rooms(tmp_path).device(device.token).room
    first.play((1, "mark a1"))
    with pytest.raises(Refused) as refusal:
        second.play((1, "mark b2"))
    assert (refusal.value.key, second.sitting.referee.history()) == ("stale", [(1, "mark a1")])
    written = first.file.path.stat()
    second.play((2, "mark b2"))
    os.utime(first.file.path, ns=(written.st_atime_ns, written.st_mtime_ns))  # a memory stick's clock is coarse
    first.catch_up()
    both = [(1, "mark a1"), (2, "mark b2")]
    assert first.sitting.referee.history() == Referee(load_game(first.file.path)).history() == both


def test_a_restart_that_cannot_be_stored_leaves_the_game_with_its_file(tmp_path, monkeypatch):
    def fail(path, content):
        raise WriteError("The disk is full.")

    rooms = Rooms(tmp_path)
    device = rooms.start(new_board(), None, Notes())
    monkeypatch.setattr("vlastovka.runtime.app.rooms.write_atomically", fail)
    with pytest.raises(WriteError):
        rooms.restart(device.room, new_board())
    device.room.play((1, "mark a1"))
    assert Rooms(tmp_path).device(device.token).room.sitting.referee.history() == [(1, "mark a1")]
