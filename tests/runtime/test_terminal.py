import errno
import os
import re
import shlex
import signal
import time
from itertools import islice
from pathlib import Path

import pytest

from support.games import HARBOUR_RUN, scenario_of, walk
from support.sets import islands, own_rules, run
from support.terminal import Terminal
from vlastovka.runtime.engine.referee import Referee
from vlastovka.runtime.files import SaveFile, load_game, save_game
from vlastovka.runtime.sitting import Sitting
from vlastovka.runtime.terminal.keyboard import Keyboard
from vlastovka.runtime.terminal.narrator import Narrator
from vlastovka.runtime.terminal.output import plain_console

PROMPT = "or help): "
WORKED_DAY = ("play", HARBOUR_RUN, "--scenario", "worked_day", "--seed", 1)


def test_the_first_screen_of_the_pirate_game(snapshot):
    with Terminal("play", "cerna-vlastovka", "--seed", 1, columns=80) as terminal:
        screen = terminal.read("nápověda): ")
    assert max(map(len, screen.split("\n"))) <= 80
    assert screen == snapshot


def test_numbers_why_undo_and_help(snapshot):
    with Terminal(*WORKED_DAY) as terminal:
        assert re.search(r"1 Torn Chart", terminal.read(PROMPT))
        assert "Effort 8" in terminal.type("1\n", PROMPT)
        assert "Effort 10" in terminal.type("undo\n", PROMPT)
        talk = [
            terminal.type(f"{line}\n", PROMPT) for line in ("undo", "why sail reef", "why 1", "99", "dance", "help")
        ]
    assert "".join(talk) == snapshot


@pytest.mark.parametrize("ending", ["quit\n", "\x04", signal.SIGINT])
def test_stopping_loses_nothing(ending):
    with Terminal(*WORKED_DAY) as terminal:
        terminal.read(PROMPT)
        terminal.type("board ada\n", PROMPT)
        if ending == signal.SIGINT:
            time.sleep(0.3)  # readline notices a signal only once it waits for a key
            terminal.process.send_signal(ending)
        farewell = terminal.type(ending if isinstance(ending, str) else "")
        assert terminal.process.wait() == 0
    path = Path(shlex.split(farewell.partition("--load")[2])[0])
    assert Referee(load_game(path)).history() == [(1, "board ada")]


@pytest.mark.parametrize("own", [[], ["mark c3"]])
def test_a_terminal_that_was_left_open_erases_no_move(tmp_path, own):
    path, beside = tmp_path / "game.json", tmp_path / "game-2.json"
    with Terminal("play", "tic-tac-toe", "--save", path, columns=500) as terminal:
        terminal.read(PROMPT)
        terminal.type("mark a1\n", PROMPT)
        run("play", "--load", path, input="mark b2\nmark a2\n")
        for move in own:
            assert f"Your game is now saved in {beside}." in terminal.type(f"{move}\n", PROMPT)
        farewell = terminal.type("quit\n")
    assert Referee(load_game(path)).history() == [(1, "mark a1"), (2, "mark b2"), (1, "mark a2")]
    assert shlex.split(farewell.partition("--load")[2]) == [str(beside if own else path)]
    assert (beside.exists() and Referee(load_game(beside)).history()) == (
        bool(own) and [(1, "mark a1"), (2, "mark c3")]
    )


def test_a_game_at_the_keyboard_outlasts_a_full_disk(tmp_path, monkeypatch, capsys):
    def full_disk(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    def typed():
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full_disk)
            yield "mark a1"
            assert "The game is not saved." in capsys.readouterr().out
        yield "quit"

    lines, file = typed(), SaveFile(tmp_path / "game.json")
    monkeypatch.setattr("builtins.input", lambda prompt: next(lines))
    Keyboard(Sitting(scenario_of("tic-tac-toe").start(0)), plain_console(), file).run()
    assert Referee(load_game(file.path)).history() == [(1, "mark a1")]


def test_undo_tells_whose_move_it_was_but_not_a_secret_one():
    output = run("play", "kuhn-poker", input="check\nbet\nundo\n").output
    assert "> undo\nTaken back: the last move that Player 2 made.\n" in output


def test_players_with_secrets_take_turns_at_the_screen():
    with Terminal("play", "kuhn-poker", "--seed", 1) as terminal:
        talk = terminal.read("not looking.") + terminal.type("\n", PROMPT) + terminal.type("bet\n", "your screen.")
        talk += terminal.type("\n", "not looking.") + terminal.type("\n", PROMPT)
    cards = [set(re.findall("Jack|Queen|King", screen)) for screen in talk.split("<cleared>")]
    assert [len(shown) for shown in cards] == [0, 1, 0, 1]
    assert cards[1] != cards[3]


def test_players_who_learn_different_things_hand_the_screen_over():
    options = ("--scenario", "worked_day", "--players", 2, "--variant", "private_knowledge", "--seed", 1)
    with Terminal("play", HARBOUR_RUN, *options) as terminal:
        assert "Hand the screen to" not in terminal.read(PROMPT)
        terminal.type("move bo cliffs\n", "your screen.")
        talk = terminal.type("\n", "not looking.") + terminal.type("\n", PROMPT)
        assert "Marsh Fever" not in talk
        assert "a call for help" in talk
        assert "no “marsh_fever”" in terminal.type("2 resolve marsh_fever\n", PROMPT)
        terminal.type(
            re.search(r"(\d+) Player 2", talk.rpartition("Hand the screen to")[2]).group(1) + "\n", "your screen."
        )
        assert "Player 2, press Enter" in terminal.type("\n", "not looking.")
        talk = terminal.type("\n", PROMPT)
        assert talk.index("<cleared>") < talk.index("Marsh Fever")
        talk = terminal.type("undo\n", PROMPT)
        assert talk.index("<cleared>") < talk.index("revealed something")


@pytest.mark.parametrize(
    ("moves", "warned"),
    [("board ada", False), ("move ada cliffs", True), ("scan di", True), ("move ada reef\nmove bo reef", False)],
)
def test_undo_says_when_it_crosses_a_reveal(moves, warned):
    output = run(*WORKED_DAY, "--variant", "exploration", input=f"{moves}\nundo\n").output
    assert ("revealed something" in output) == warned


def test_undoing_a_deal_or_a_showdown_crosses_a_reveal():
    assert "revealed something" in run(*WORKED_DAY, input="resolve torn_chart\nend_round\nundo\n").output
    assert "revealed something" in run("play", "kuhn-poker", input="bet\ncall\nundo\n").output
    assert "revealed something" not in run("play", "kuhn-poker", input="bet\nfold\nundo\n").output


def test_a_move_may_be_typed_with_the_names_on_the_screen(tmp_path):
    folder = islands(
        tmp_path,
        "texts: {en: {actions: {move: {word: stroll}}}, cs: {actions: {board: {word: nastup}}}}",
        ("name: Rock", "name: Žlutá skála"),
    )
    output = run("play", folder, input="Stroll cenek ZLUTA skála\nundo\nmove cy rock\nhelp\n").output
    assert "Walk (stroll)" in output
    assert "Get on (board)" in output
    assert output.count("Čeněk walks to Žlutá skála.") == 2
    assert "Taken back: Walk · Čeněk → Žlutá skála" in output


def test_the_last_move_can_be_taken_back():
    with Terminal("play", "tic-tac-toe") as terminal:
        terminal.read(PROMPT)
        for square in ("a1", "b1", "a2", "b2"):
            terminal.type(f"mark {square}\n", PROMPT)
        assert "Won by: Player 1" in terminal.type("mark a3\n", "finish: ")
        assert "Player 1 to move" in terminal.type("undo\n", PROMPT)


@pytest.mark.parametrize(
    ("arguments", "moves"),
    [
        (WORKED_DAY, "resolve torn_chart\n\n# a comment\nboard ada\nwhy sail harbour\nsail reef\nundo\nend_round\n"),
        (("play", "tic-tac-toe"), "\ufeffmark a1\r\n2 mark b2\r\n"),
        (("play", "connect-four"), "drop d\ndrop d\ndrop c"),
        (("play", "kuhn-poker", "--seed", 1), "check\nbet\ncall\n"),
    ],
    ids=["crew", "tic-tac-toe", "connect-four", "kuhn-poker"],
)
def test_piped_moves(arguments, moves, snapshot):
    result = run(*arguments, input=moves)
    assert result.exit_code == 0
    assert result.output == snapshot


def test_an_illegal_piped_move_names_its_line_and_keeps_what_came_before(tmp_path):
    result = run(*WORKED_DAY, "--save", tmp_path / "game.json", input="board ada\n\nsail harbour\nleave ada\n")
    assert result.exit_code == 1
    assert "line 3: sail harbour: The vehicle goes" in result.stderr
    assert Referee(load_game(tmp_path / "game.json")).history() == [(1, "board ada")]


def test_replay_tells_the_game_as_it_was_played(tmp_path):
    played = run(*WORKED_DAY, "--save", tmp_path / "game.json", input="board ada\nsail reef\nend_round\n")
    assert run("replay", tmp_path / "game.json").output == played.output


def test_names_stay_text(tmp_path):
    folder = islands(tmp_path, edit=("name: Ada", 'name: "::error::[red]x ##[y] :smile:"'))
    output = run("play", folder, input="board ada\n").output
    assert "[red]x" in output
    assert ":smile:" in output
    assert not re.search(r"^\s*::|##\[", output, re.MULTILINE)


ASKING = """
    phases: {talk: {}}
    actions: {pass: {does: end turn}}
    flow:
      players: 2
      round: |
        ask seats[1] for bid in 0..3
        if bid > 3 then offer talk to everyone
        win seats[1]
"""


def test_a_number_that_answers_a_question_is_typed_as_itself(tmp_path):
    with Terminal("play", own_rules(tmp_path, ASKING), "--save", tmp_path / "game.json") as terminal:
        terminal.read("or help): ")
        terminal.type("1\n", "to finish")
    assert Referee(load_game(tmp_path / "game.json")).history() == [(1, "pick 1")]


def test_an_answer_may_leave_out_pick():
    game = scenario_of("fellowship", "duel").start(1)
    while not game.view(game.to_act[0])["question"]:
        game.play(game.moves()[-1])
    seat, answer = game.to_act[0], game.moves()[0]
    narrator = Narrator(Sitting(game), plain_console())
    assert narrator.meant(answer.removeprefix("pick "), seat) == (answer, None)


def test_a_replay_of_an_unfinished_game_names_no_secret(tmp_path):
    game = scenario_of("fellowship", "duel").start(1)
    for _ in islice(walk(game, 1), 4):
        pass
    save_game(game, tmp_path / "game.json")
    assert Referee(game).history()
    assert "\n> " not in run("replay", tmp_path / "game.json").output


def test_a_piped_move_may_name_what_only_its_mover_sees(tmp_path):
    rules = """
        kinds:
          card: {section: cards}
          seat: {zones: {hand: {type: card, seen: owner}}}
        phases: {turn: {}}
        flow:
          players: 2
          setup: put cards in seats[1].hand
          round: offer turn to seats[1]
        actions:
          sell: {params: {card: {type: card, from: me.hand}}, does: "win [me]"}
    """
    (own_rules(tmp_path, rules) / "cards.yaml").write_text("cards: {ham: {name: Šunka}}", "utf-8")
    result = run("play", tmp_path, input="why sell Šunka\n1 Sell sunka\n")
    assert result.exit_code == 0 and "That move is allowed." in result.output
