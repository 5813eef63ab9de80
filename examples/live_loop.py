"""CORRAL in your own loop, over actions of any type, saved and restored on the way."""

import pickle
import random

import corral


class Always:
    def __init__(self, section):
        self.section = section

    def propose(self, context):
        return self.section

    def update(self, feedback):
        pass


class Learns:
    """A built-in base proposes numbers. This one turns them into sections."""

    def __init__(self, sections):
        self.sections = sections
        self.base = corral.make_base("linucb", arms=2, dimension=2, horizon=5000, seed=1)

    def propose(self, context):
        return self.sections[self.base.propose(context)]

    def update(self, feedback):
        self.base.update(feedback)


readers = random.Random(0)
master = corral.Corral([Always("news"), Always("sport"), Learns(["news", "sport"])], 5000, seed=0)
for t in range(5000):
    fan = readers.random() < 0.5
    section = master.propose([float(fan), float(not fan)])
    clicked = readers.random() < (0.8 if fan == (section == "sport") else 0.2)
    master.update(0.0 if clicked else 1.0)
    if t == 2500:
        master = pickle.loads(pickle.dumps(master))

print("Probabilities of news, sport and LinUCB:", master.probabilities.round(2))
