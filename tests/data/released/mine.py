class Mine:
    def __init__(self, arms, rng, step=1):
        self.arms, self.rng, self.step = arms, rng, step

    def propose(self, context):
        return self.step * self.rng.integers(2) % self.arms

    def update(self, feedback):
        pass
