"""The steps that bring a saved master or base from any earlier format to the present one.

To change the format, add a step at the end of `STEPS`. A step works on plain data and names no
class, so that it stays right whatever becomes of the code. A field that is no longer stored needs
no step, since it is ignored.
"""

import copy
from collections.abc import Callable
from typing import Any

# A base has a "recipe" and a "state". A master has its state under "master", and its "bases" are
# brought up to date by themselves. `corral.auto` has its state under "auto", from format 5 on.
Saved = dict[str, Any]


def _fill_in_defaults(saved: Saved) -> None:
    """Add the floor of EXP3 and EXP4, and the kind of a `Corral`, which format 1 may lack."""
    if "master" in saved:
        saved.setdefault("kind", "corral")
        saved.setdefault("options", {})
    elif saved["recipe"]["kind"] in ("exp3", "exp4"):
        saved["state"].setdefault("floor", 0.0)


def _nest_parts(saved: Saved) -> None:
    """Put each part's fields in a dictionary of its own.

    Format 2 is flat: they lie under dotted paths, or among the fields of the part's owner.
    """
    if "master" in saved:
        state: Saved = {}
        for path, value in saved["master"].items():
            *parts, name = path.split(".")
            owner = state
            for part in parts:
                owner = owner.setdefault(part, {})
            owner[name] = value
        if "band" not in state:  # as `Corral` saved it
            state["band"] = _take(state, "thresholds drawn")
        saved["master"] = state
        return
    state, weights = saved["state"], "losses weights total rate"
    match saved["recipe"]["kind"]:
        case "bistro" | "bistro_plus":
            state["relaxation"] = _take(state, "rng rounds_left costs context arm chance")
        case "exp3":
            state["weights"] = _take(state, weights)
        case "exp4":
            columns = _take(state, weights)
            rows = zip(*columns.values(), strict=True)
            state["factors"] = [dict(zip(columns, row, strict=True)) for row in rows]


def _take(state: Saved, names: str) -> Saved:
    return {name: state.pop(name) for name in names.split()}


def _record_decisions(saved: Saved) -> None:
    """Give each band a decision, where format 3 has only the drawn base.

    The probabilities of an open round were the present ones.
    """
    if "master" in saved:
        state = saved["master"].get("master", saved["master"])  # audited CORRAL holds a master
        if chooser := state.get("chooser"):  # stochastic CORRAL, whose band missed the replays
            state["probabilities"] = chooser["probabilities"]
            state["band"]["drawn"] = state.pop("current")
        for master in filter(None, [state, chooser]):
            drawn = master["band"].pop("drawn")
            master["band"]["decision"] = {"drawn": drawn, "chances": master["probabilities"]}


def _allow_late_losses(saved: Saved) -> None:
    """Add the open decisions and the names of a base's features, which format 4 lacks."""
    if "master" in saved:
        desk: Saved = {"options": {}, "cases": {}, "log": [], "dice": None}
        saved["desk"] = desk | {"decided": 0, "oldest": 0}
        saved |= {"arms": None, "epoch": saved["horizon"], "proposed": None, "heard": None}
        saved["restarts"] = [0] * len(saved["bases"])
    else:
        saved["names"] = None


def _number_decisions(saved: Saved) -> None:
    """Give each decision a number, which was its id in format 5, and split its record."""
    if desk := saved.get("desk"):
        for id, (*fields, record) in desk["cases"].items():
            draw, proposals = record if "master" in saved else (_split_buffer(saved, record), [])
            desk["cases"][id] = id, (*fields, draw, proposals)
        desk["log"] = [(row[0], *row) for row in desk["log"]]
        desk |= {"held": {}, "dropped": 0, "seeded": True}


def _split_buffer(saved: Saved, buffer: Any) -> tuple[Any, ...]:
    """Read the features of an open decision of `auto`. Its old master's record is dropped."""
    row, sides = buffer[28 if saved["arms"] else 24 :], []
    for reader in saved["vectorisers"]:
        dense, row = row[: reader["width"] or 0], row[reader["width"] or 0 :]
        sides.append((dense, dense if reader["closed"] else 0 * dense, (), ()))
    return None, sides[0], None if saved["arms"] else sides[1]


def _add_forecast(saved: Saved) -> None:
    """Put the blend of `auto` in charge of a forecast, under a new master of the same age."""
    if "vectorisers" in saved:
        saved["places"] = [each["width"] or 0 for each in saved["vectorisers"]]
        for reader in saved["vectorisers"]:
            reader["numeric"] = {}
    is_base = "recipe" in saved and saved["recipe"]["kind"] == "auto"
    if state := saved["state"] if is_base else saved.get("auto"):
        blend, master = state.pop("blend"), state["master"]
        state["forecast"] = {"blend": blend, "lead": 10.0, "rounds": blend["scaler"]["count"]}
        state["forecast"] |= {"bayes": None, "waiting": None}
        bases = 5 if is_base or saved["arms"] else 4
        master |= dict.fromkeys(["band", "unmixed", "probabilities"])
        master["rates"] = 2.0 * (bases / master["tuned_to"]) ** 0.5
        state["context"] = state["context"] if is_base else None


def _loosen_readers(state: Any) -> None:
    """Let each scaler forget outliers, and let no empty context fix a form."""
    if isinstance(state, dict):
        if "scaler" in state:
            state["scaler"] |= dict.fromkeys(["lows", "highs", "strays"])
        if state.get("width") == 0:
            state |= {"width": None, "closed": False}
        state = list(state.values())
    if isinstance(state, list) and any(isinstance(each, dict) for each in state):
        for each in state:
            _loosen_readers(each)


def _serve_clicks(saved: Saved) -> None:
    """Make all the changes from format 5 to format 6."""
    _number_decisions(saved)
    _add_forecast(saved)
    _loosen_readers([saved.get(key) for key in ("state", "auto", "vectorisers")])


# The first leads from format 1 to format 2.
STEPS: list[Callable[[Saved], None]] = [
    _fill_in_defaults,
    _nest_parts,
    _record_decisions,
    _allow_late_losses,
    _serve_clicks,
]
FORMAT = len(STEPS) + 1


def upgrade(saved: Saved) -> Saved:
    """Return `saved` in the present format. What is given does not change."""
    if (found := saved.get("format")) not in range(1, FORMAT + 1):
        raise ValueError(
            f"this was saved in format {found}, and this release of corral reads formats 1 to "
            f"{FORMAT}: upgrade corral-bandits"
        )
    if found == FORMAT:
        return saved
    upgraded = {key: each if key == "bases" else copy.deepcopy(each) for key, each in saved.items()}
    for step in STEPS[saved["format"] - 1 :]:
        step(upgraded)
    return upgraded | {"format": FORMAT}
