"""The functions `run`, `advise`, `evaluate` and `check`. Each imports its libraries when called."""

import logging
from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from corral.advice.answers import Advice, LogAdvice, PolicyValue
from corral.core.errors import UserError
from corral.core.schema import unknown
from corral.report.results import Results

if TYPE_CHECKING:  # `import corral` should not wait for pandas
    import pandas as pd

LOG_KEYS = {"ignore", "categorical", "missing", "decimal", "case", "header"}


def run(
    study: str | PathLike[str] | Mapping[str, Any],
    jobs: int | None = 1,
    seed: int | None = None,
    out: str | PathLike[str] | None = None,
    *,
    runs: int | None = None,
    horizons: Iterable[int] | None = None,
    checkpoints: int | None = None,
    paired: bool | None = None,
    progress: bool = True,
) -> Results:
    """Run a study, and return its tables.

    Runs of built-in algorithms are kept in a store, so a later call plays only those that are new.
    So are those of your own class, if it sets `self_contained = True`.

    Args:
        study: The path of a study file, the name of a bundled study, or a dict with a study's
            keys. In a dict, the `kind` of an environment, a base or a master may be a class.
        jobs: How many processes to use. None or -1 takes one for each core.
        seed: A root seed, in place of the study's own, whose default is 0.
        out: A folder for the tables and figures. With None, no such files are written.
        runs: A number of runs, in place of the study's.
        horizons: Horizons, in place of the study's.
        checkpoints: At how many rounds to record each run, for curves, in place of the study's.
        paired: Whether all learners meet the same random numbers, in place of the study's.
        progress: Whether to show a progress bar.

    Raises:
        ValueError: If the study, its data or one of your classes has a fault.

    Example:
        >>> import corral
        >>> results = corral.run({
        ...     "runs": 4,
        ...     "horizons": [100, 400, 1600],
        ...     "environment": {"kind": "bernoulli", "losses": [0.2, 0.8]},
        ...     "base_sets": {"band": [{"kind": "fixed", "arm": 1, "label": "stubborn"}]},
        ... }, progress=False)
        >>> results.fits[["learner", "exponent"]].round(2)
                  learner  exponent
        0  alone:stubborn       1.0
    """
    from corral.report.running import run_study
    from corral.study.loading import named_study

    name, loaded = named_study(
        study, runs, horizons, seed=seed, checkpoints=checkpoints, paired=paired
    )
    folder = None if out is None else Path(out).expanduser()
    results = run_study(name, loaded, jobs, folder, progress, loaded.needs_a_new_process)
    if results.left_out:
        logging.getLogger("corral").warning("%s.", results.left_out)
    return results


def advise(
    path: "str | PathLike[str] | pd.DataFrame",
    label: str | int | None = None,
    *,
    action: str | int | None = None,
    reward: str | int | None = None,
    loss: str | int | None = None,
    propensity: str | float | None = None,
    shuffles: int | None = None,
    rows: int | None = None,
    seed: int = 0,
    jobs: int | None = 1,
    out: str | PathLike[str] | None = None,
    progress: bool = True,
    **keys: Any,
) -> Advice | LogAdvice:
    """Rank `corral.auto` and each of its models, on a labelled CSV file or on a bandit log.

    With a `label`, it simulates bandit feedback: a learner names a class for each row, and is told
    only whether it was right. It returns an `Advice`. Without one, it replays the learners on a
    log, and returns a `LogAdvice`. A column is given by its name, or by its number from 1.

    Args:
        path: The file. A log may also be a DataFrame, or in Vowpal Wabbit's format.
        label: The column of classes.
        action: A log's column of actions. By default it is the one called action.
        reward: Its column of rewards, in [0, 1].
        loss: Or else its column of losses, in [0, 1]. By default it is the one called loss.
        propensity: Its column of the played actions' probabilities. By default it is the one called
            propensity. A number such as 0.5 is the propensity of every row.
        shuffles: How many shuffled passes over a labelled file each learner makes. By default that
            is 20, or as few as 4 if the file is long.
        rows: How many of its rows a pass plays. By default it plays them all.
        seed: The root seed.
        jobs: How many processes to use. None or -1 takes one for each core.
        out: A folder for the ranking, its figure and the study. With None, no files are written.
        progress: Whether to show a progress bar.
        keys: Any keys of the environment `csv`, such as `ignore=["id"]`. A log takes `ignore`,
            `categorical`, `missing`, `decimal`, `case` and `header`.

    Raises:
        ValueError: If the file has a fault, or is too large.
    """
    from corral.advice import files, labelled, replay
    from corral.advice.evidence import as_evidence
    from corral.data.logs import read_log
    from corral.report import folder

    file = Path(path).expanduser() if isinstance(path, str | PathLike) else None
    columns = action, reward, loss, propensity
    data: replay.ReplayedLog | labelled.LabelledFile
    if label is None:
        extra = set(keys) - LOG_KEYS
        if shuffles:
            extra.add("shuffles")
        if rows:
            extra.add("rows")
        if extra:
            raise UserError(f"{min(extra)} does not apply to a log; for labelled data, give label")
        data = replay.ReplayedLog(as_evidence(read_log(path, *columns, **keys)), seed)
    elif not file or any(each is not None for each in columns):
        raise UserError("give either a file and its label, or a log and its columns")
    else:
        data = labelled.LabelledFile(file, {"label": label} | keys, shuffles, rows, seed)
    if out is not None:  # after the file is read, and before the slow work
        folder.prepare(Path(out).expanduser(), folder.ADVICE_FILES, [file] if file else [])
    answer = data.advice(jobs, progress)
    if out is not None:
        files.write(Path(out).expanduser(), answer, file)
    return answer


def evaluate(
    log: "str | PathLike[str] | pd.DataFrame",
    policy: Callable[[dict[str, Any]], Any],
    *,
    action: str | int | None = None,
    reward: str | int | None = None,
    loss: str | int | None = None,
    propensity: str | float | None = None,
    seed: int = 0,
    **keys: Any,
) -> PolicyValue:
    """Estimate the mean loss that a policy would have had, from a log of another policy's play.

    The answer has the fields `loss`, `low` and `high`, which are a doubly robust estimate and its
    95% interval, and `rows`. If the log has rewards, a loss is 1 minus the reward.

    Args:
        log: A file or a DataFrame. Its columns and the other keywords are those of `advise`.
        policy: A function of one row's features, as a dict that lacks the missing ones. It returns
            an action as the log writes it, or a dict from actions to their chances. The actions on
            offer are in `row["allowed"]`, and any candidates in `row["candidates"]`.
        seed: It decides how the rows are split, to fit a model of the losses.

    Raises:
        ValueError: If the log has a fault, or holds too little of what the policy would play.

    Example:
        >>> import corral, numpy, pandas
        >>> age, action = numpy.random.default_rng(0).integers([80, 2], size=(5000, 2)).T
        >>> log = pandas.DataFrame({"age": age, "action": action, "loss": (age > 40) != action})
        >>> value = corral.evaluate(log, lambda row: int(row["age"] > 60), propensity=0.5)
        >>> value.low < 0.25 < value.high  # it errs from 41 to 60
        True
    """
    from corral.advice.evidence import as_evidence
    from corral.advice.policies import value_of
    from corral.data.logs import read_log

    if extra := set(keys) - LOG_KEYS:
        raise UserError(unknown("keyword", min(extra), sorted(LOG_KEYS)))
    if not callable(policy):
        raise UserError(
            "the policy should be a function of a row's features, such as lambda row: 0"
        )
    return value_of(
        as_evidence(read_log(log, action, reward, loss, propensity, **keys)), policy, seed
    )


def check(kind: str | type, environment: Mapping[str, Any] | None = None, **options: Any) -> None:
    """Try your environment, base or master in some short runs, and say what is wrong with it.

    Args:
        kind: The class, or  "file.py:Class".
        environment: For a base or a master, the environment to try it in, as a study gives one.
            By default that is three Bernoulli arms.
        options: The options of the class.

    Raises:
        ValueError: If it has a fault. The message lists all that were found.

    Example:
        >>> import corral
        >>> class Leaky:
        ...     arms = 2
        ...     def observe(self): return None
        ...     def loss(self, action): return 1.5
        ...     def regret(self): return 0.0
        >>> try:
        ...     corral.check(Leaky)
        ... except ValueError as error:
        ...     print(str(error).partition(",")[0])
        Leaky gave the loss 1.5 in round 1
    """
    from corral.checking.conformance import faults_of

    if faults := faults_of(kind, options, environment):
        raise UserError("\n".join(faults))
