"""Families of environments, by the `kind` that a study calls them."""

from corral.environments.bait import Bait
from corral.environments.bernoulli import Bernoulli
from corral.environments.instance import Family
from corral.environments.labelled import Digits

ENVIRONMENTS: dict[str, type[Family]] = {
    "bait": Bait,
    "bernoulli": Bernoulli,
    "digits": Digits,
}
