"""The example service, as a process on a local port, loses nothing that it has acknowledged."""

import importlib.util
import json
import socket
import sqlite3
import subprocess
import sys
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("advise")]

SERVICE = Path(__file__).parents[2] / "examples" / "service.py"


def start(state, **streams):
    return subprocess.Popen([sys.executable, SERVICE, state, "0"], text=True, **streams)


@contextmanager
def service(state):
    """Yield the process, its port and a function that posts to it. It ends by `kill -9`."""
    with start(state, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

        def post(route, **body):
            url, headers = f"http://127.0.0.1:{port}/{route}", {"Content-Type": "application/json"}
            asked = urllib.request.Request(url, json.dumps(body).encode(), headers)
            return json.load(opener.open(asked))

        try:
            port = int(process.stdout.readline().split()[-1])
            yield process, port, post
        finally:
            process.kill()


def ask(post, count):
    with ThreadPoolExecutor(4) as pool:
        return list(pool.map(lambda t: post("decide", context={"g": "abc"[t % 3]}), range(count)))


def test_it_survives_a_kill_a_second_copy_a_stale_reward_and_an_idle_connection(tmp_path):
    state, ids = tmp_path / "state.db", []
    with service(state) as (_, _, post):
        for _ in range(4):
            for t, each in reversed(list(enumerate(ask(post, 30)))):
                post("reward", id=each["id"], reward=int(each["action"] == t % 3))
                ids.append(each["id"])
        (waiting,) = ask(post, 1)
        with start(state, stderr=subprocess.PIPE) as second:
            assert "no other service" in second.stderr.read() and second.wait() == 1
    with service(state) as (process, port, post):
        with pytest.raises(urllib.error.HTTPError, match="400"):
            post("reward", id=ids[-1], reward=1)
        assert post("reward", id=waiting["id"], reward=0)["rounds"] == 121
        made = ask(post, 30)
        assert sum(each["action"] == t % 3 for t, each in enumerate(made)) > 22
        assert len({*ids, waiting["id"], *(each["id"] for each in made)}) == 151
        with socket.create_connection(("127.0.0.1", port)):
            process.terminate()
            assert process.wait(30) == 0
    counts = "SELECT count(context), count(reward), (SELECT event FROM saved) FROM events"
    assert sqlite3.connect(state).execute(counts).fetchone() == (151, 121, 272)


@pytest.fixture
def example():
    spec = importlib.util.spec_from_file_location("service", SERVICE)
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


def test_a_folder_that_does_not_exist_is_noticed_at_the_start(example, tmp_path):
    with pytest.raises(SystemExit, match="folder must exist"):
        example.main(tmp_path / "no" / "state.db", 0)


def test_a_replay_from_any_save_gives_the_same_learner_even_after_a_failed_write(example, tmp_path):
    example.SAVE_EVERY = 7
    first = example.Recommender(tmp_path / "state.db")
    for t in range(20):
        if t == 12:
            first.store.execute("PRAGMA query_only = ON")
            with pytest.raises(sqlite3.OperationalError):
                first.decide({"age": 1})
            first.store.execute("PRAGMA query_only = OFF")
        first.reward(first.decide({"age": t})["id"], t % 2)
    first.store.close()
    second = example.Recommender(tmp_path / "state.db")
    assert second.learner.rounds == 20 and not second.learner.open
    assert list(second.learner.predict({"age": 3})) == list(first.learner.predict({"age": 3}))


def test_its_log_ends_before_the_first_open_decision_and_stray_keys_are_refused(example, tmp_path):
    client = example.app_for(example.Recommender(tmp_path / "state.db")).test_client()
    made = [client.post("/decide", json={"context": {"age": t}}).json for t in range(4)]
    for t in 0, 1, 3:
        client.post("/reward", json={"id": made[t]["id"], "reward": t % 2})
    header, *rows = (line.split(",") for line in client.get("/log").text.splitlines())
    assert header == ["age", "action", "propensity", "reward"]
    assert [(int(row[0]), int(row[1]), float(row[3])) for row in rows] == [
        (t, made[t]["action"], t) for t in (0, 1)
    ]
    assert client.post("/decide", json={"context": {}, "allowed": [0]}).status_code == 400
