"""A recommender as an HTTP service. It needs Flask:  python examples/service.py state.db 8000

    POST /decide  {"context": {"age": 31, "city": "Oslo"}}  gives an id, an action and its chance
    POST /reward  {"id": 7, "reward": 1}
    GET  /log     gives the closed decisions as CSV, for corral.evaluate and corral advise

Each decision and reward is committed to SQLite before it is acknowledged, and the learner is saved
there from time to time. A saved learner goes on identically, so after a crash the service replays
the later events to it.
"""

import json
import pickle
import signal
import sqlite3
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import pandas as pd
from flask import Flask, request
from werkzeug.serving import make_server

import corral

SAVE_EVERY = 2000  # events
SCHEMA = """
PRAGMA locking_mode = EXCLUSIVE;  -- a second service on this file is refused
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
CREATE TABLE IF NOT EXISTS events (
    id INTEGER PRIMARY KEY,
    context TEXT, action INTEGER, probability REAL,  -- of a decision
    decision INTEGER, reward REAL  -- of a reward
);
CREATE TABLE IF NOT EXISTS saved (only INTEGER PRIMARY KEY, event INTEGER, state BLOB);
"""


def new_learner():
    # A decision with no reward after 1,000 further ones counts as not clicked. To drop such
    # decisions would teach the learner that everything is clicked.
    return corral.auto(arms=3, explore=0.05, most_open=1000, default_loss=1.0, log_size=0)


class Recommender:
    """A learner with a journal. A decision's public id is that of its event."""

    def __init__(self, path):
        self.lock = threading.Lock()
        self.store = sqlite3.connect(path, timeout=0, check_same_thread=False, isolation_level=None)
        self.store.executescript(SCHEMA)
        self.recover()
        self.save()

    def recover(self):
        """Load the saved learner, and replay the events that it has not met."""
        saved = self.store.execute("SELECT event, state FROM saved").fetchone()
        self.event = saved[0] if saved else 0
        self.learner, self.ids = pickle.loads(saved[1]) if saved else (new_learner(), {})
        later = self.store.execute("SELECT * FROM events WHERE id > ? ORDER BY id", [self.event])
        for self.event, context, action, _, id, reward in later.fetchall():
            if context is not None:
                decision = self.learner.decide(json.loads(context))
                if decision.action == action:
                    self.ids[self.event] = decision.id
                else:  # another release of corral made it, so its reward must go to no other action
                    self.learner.discard(decision.id)
            elif id in self.ids:
                self.learner.learn(self.ids.pop(id), 1 - reward)
        self.is_ahead = False  # whether the learner has met an event that the store lacks

    def save(self):
        still_open = set(self.learner.open)
        self.ids = {id: own for id, own in self.ids.items() if own in still_open}
        state = pickle.dumps((self.learner, self.ids))
        self.store.execute("REPLACE INTO saved VALUES (0, ?, ?)", [self.event, state])
        self.saved_at = self.event

    @contextmanager
    def turn(self):
        with self.lock:
            if self.is_ahead:
                self.recover()
            if self.event - self.saved_at >= SAVE_EVERY:
                self.save()
            yield

    def commit(self, *event):
        self.is_ahead = True
        cursor = self.store.execute("INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?)", event)
        self.event, self.is_ahead = cursor.lastrowid, False

    def decide(self, context):
        with self.turn():
            own_id, action, probability, _ = self.learner.decide(context)
            self.commit(json.dumps(context), action, probability, None, None)
            self.ids[self.event] = own_id
            return {"id": self.event, "action": action, "probability": probability}

    def log(self):
        query = """
            SELECT made.id, made.context, made.action, made.probability AS propensity, paid.reward
            FROM events made LEFT JOIN events paid ON paid.decision = made.id
            WHERE made.context IS NOT NULL ORDER BY made.id"""
        with self.turn():
            rows, still_open = pd.read_sql(query, self.store), set(self.learner.open)
            waiting = [id for id, own in self.ids.items() if own in still_open]
        # Later decisions are closed only if they were clicked, so they would flatter every policy.
        rows = rows[rows["id"] < min(waiting, default=self.event + 1)].reset_index(drop=True)
        contexts = pd.DataFrame([json.loads(each) or {} for each in rows["context"]])
        return contexts.join(rows[["action", "propensity", "reward"]].fillna(0), lsuffix=" feature")

    def reward(self, id, reward):
        if not (isinstance(reward, int | float) and 0 <= reward <= 1):
            raise ValueError(f"the reward must be a number from 0 to 1, not {reward!r}")
        with self.turn():
            try:
                self.learner.learn(self.ids[id], 1 - reward)
            except KeyError:
                raise KeyError(f"no decision with the id {id!r} is open") from None
            del self.ids[id]
            self.commit(None, None, None, id, reward)
            return {"rounds": self.learner.rounds}


def fields(*names):
    if set(request.json) != set(names):
        raise ValueError(f"the request must have exactly these keys: {', '.join(names)}")
    return [request.json[name] for name in names]


def app_for(recommender):
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = 2**20

    @app.post("/decide")
    def decide():
        return recommender.decide(*fields("context"))

    @app.post("/reward")
    def reward():
        return recommender.reward(*fields("id", "reward"))

    @app.get("/log")
    def log():
        return recommender.log().to_csv(index=False), {"Content-Type": "text/csv"}

    @app.errorhandler(KeyError)
    @app.errorhandler(OverflowError)
    @app.errorhandler(TypeError)
    @app.errorhandler(ValueError)
    def refuse(error):
        return {"error": str(error)}, 400

    return app


def main(path, port):
    try:
        recommender = Recommender(path)
    except sqlite3.Error as error:
        sys.exit(f"{path}: {error}. Its folder must exist, and no other service may be using it.")
    server = make_server("127.0.0.1", port, app_for(recommender), threaded=True)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    print(f"Listening on port {server.port}", flush=True)
    server.serve_forever()  # until it is interrupted
    with recommender.turn():
        recommender.save()  # this only spares the next start a replay


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
