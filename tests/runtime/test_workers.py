"""Games in other processes and on a cluster, and what happens when either side dies."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing import active_children, get_all_start_methods
from types import SimpleNamespace

import psutil
import pytest

from support.playtests import simulated
from support.sets import run
from vlastovka.runtime.playtest import cluster, commands, workers

WORK = ("cerna-vlastovka", "--bot", "random", "--games", 24, "--seed", 7, "--variant", "moving_threats")
QUICK = ("tic-tac-toe", "--bot", "random", "--games", 300)
ENDLESS = ("tic-tac-toe", "--bot", "random", "--games", 10**8)
PATIENCE = 120  # seconds, after which a test that would hang fails


def program(start_method, *arguments, first=""):
    script = f"import multiprocessing; multiprocessing.set_start_method({start_method!r})\n{first}\n"
    return [sys.executable, "-c", script + "from vlastovka.compiler.cli import run; run()", *map(str, arguments)]


def after_the_first_games(monkeypatch, mishap):
    really, left = commands.play_into, [mishap]

    def play(workers, *rest):
        def watched(job, seeds):
            for part in workers(job, seeds):
                yield part
                while left:
                    left.pop()()

        really(watched, *rest)

    monkeypatch.setattr(commands, "play_into", play)


def assert_cut_short(result, cause):
    found = json.loads(result.stdout)
    assert (result.exit_code, result.stderr.count("\n"), cause in result.stderr) == (1, 1, True), result.stderr
    assert 0 < found["games"] == sum(found["wins"]) + found["undecided"]
    assert f"{found['games']:,} of the 100,000,000 games" in result.stderr


@pytest.mark.slow
def test_processes_give_the_same_result_as_one():
    assert simulated(*WORK, "--jobs", 2) == simulated(*WORK) != simulated(*WORK, "--seed", 8) | {"seed": 7}


def test_spawned_processes_give_the_same_result():
    command = program("spawn", "simulate", *QUICK, "--jobs", 2, "--format", "json")
    assert json.loads(subprocess.run(command, capture_output=True, check=True).stdout) == simulated(*QUICK)


@pytest.mark.parametrize(("platform", "processes"), [("win32", 61), ("linux", 256)])
def test_windows_gets_no_more_processes_than_it_allows(monkeypatch, platform, processes):
    asked = []
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(workers, "ProcessPoolExecutor", lambda count, **_: asked.append(count) or ThreadPoolExecutor(1))
    assert simulated(*QUICK, "--jobs", 256) == simulated(*QUICK)
    assert asked == [processes]


@pytest.mark.parametrize("end", ["terminate", "kill"])
@pytest.mark.parametrize("start_method", get_all_start_methods())
def test_workers_end_with_their_parent(start_method, end):
    tell = "from vlastovka.runtime.playtest import commands as c\n"
    tell += "c.play_into = lambda workers, job, seeds, _: [print(flush=True) for _ in workers(job, seeds)]"
    command = program(start_method, "simulate", *ENDLESS, "--jobs", 2, first=tell)
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as parent:
        parent.stdout.readline()
        children = psutil.Process(parent.pid).children(recursive=True)
        try:
            getattr(parent, end)()
            parent.communicate(timeout=PATIENCE)  # the pipe stays open while any of them lives
        except subprocess.TimeoutExpired:
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.kill()
            raise
    assert len(children) >= 2


def test_when_a_process_dies_the_games_so_far_are_reported(monkeypatch):
    after_the_first_games(monkeypatch, lambda: active_children()[0].kill())
    assert_cut_short(run("simulate", *ENDLESS, "--jobs", 2, "--format", "json"), "has died")


@contextmanager
def local_cluster(count):
    distributed = pytest.importorskip("distributed")
    options = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=count, **options) as found:
        yield found


@pytest.mark.slow
def test_a_cluster_gives_the_same_result():
    with local_cluster(2) as local:
        assert simulated(*WORK, "--cluster", local.scheduler_address) == simulated(*WORK)


@pytest.mark.slow
def test_a_run_outlives_the_only_worker_that_holds_its_job(monkeypatch):
    expected, told = simulated(*QUICK), []
    with local_cluster(1) as local:

        def start_another_when_told(text, err):
            told.append(text)
            local.scale(1)

        monkeypatch.setattr(cluster, "SECONDS_BETWEEN_LOOKS", 0.1)
        monkeypatch.setattr(cluster, "click", SimpleNamespace(echo=start_another_when_told))
        after_the_first_games(monkeypatch, lambda: local.scale(0))
        assert simulated(*QUICK, "--cluster", local.scheduler_address) == expected
    assert ["no workers left" in each for each in told] == [True]


@pytest.mark.slow
def test_when_the_scheduler_stops_the_games_so_far_are_reported(monkeypatch):
    with local_cluster(1) as local:
        after_the_first_games(monkeypatch, local.close)
        result = run("simulate", *ENDLESS, "--cluster", local.scheduler_address, "--format", "json")
    assert_cut_short(result, "The cluster has stopped")


@pytest.mark.slow
@pytest.mark.parametrize("lacking", ["scheduler", "worker"])
def test_a_cluster_without_the_package_is_told_so(lacking):
    script = f"""
import sys, distributed
cluster = distributed.LocalCluster(n_workers=1, host="127.0.0.1", dashboard_address="127.0.0.1:0")
with cluster, cluster.get_client() as client:
    run = client.run if {lacking == "worker"} else client.run_on_scheduler
    run(lambda: __import__("sys").modules.update(vlastovka=None))
    print(cluster.scheduler_address, flush=True)
    sys.stdin.read()
"""
    pytest.importorskip("distributed")
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as host:
        result = run("simulate", *QUICK, "--cluster", host.stdout.readline().decode().strip())
        host.communicate()
    assert (result.exit_code, result.output.count("\n")) == (1, 1), result.output
    assert lacking in result.output.partition("lacks this version of Vlaštovka")[0]


def test_without_dask_a_cluster_gets_a_hint(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = run("simulate", "tic-tac-toe", "--cluster", "tcp://127.0.0.1:1")
    assert (result.exit_code, result.output.count("\n"), "pip install" in result.output) == (1, 1, True)
