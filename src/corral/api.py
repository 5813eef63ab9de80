"""Running a study from Python."""

import logging
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from corral.advice.answer import Advice
from corral.advice.on_a_log import LogAdvice
from corral.core.errors import UserError
from corral.output.results import Results

if TYPE_CHECKING:  # `import corral` should not wait for pandas, nor for the schema of a study
    import pandas as pd

    from corral.study.schema import Study

LOG_KEYS = {"ignore", "categorical", "missing", "decimal", "case"}
StudySource = str | PathLike[str] | Mapping[str, Any]


def run(
    study: StudySource,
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
    name, loaded = load(study, runs, horizons, seed=seed, checkpoints=checkpoints, paired=paired)
    specs = (spec for learner in loaded.learners for spec in learner.algorithms)
    apart = loaded.environment.needs_a_new_process or any(s.needs_a_new_process for s in specs)
    folder = None if out is None else Path(out).expanduser()
    results = carry_out(name, loaded, jobs, folder, progress, apart)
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
    propensity: str | int | None = None,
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
        path: The file. A log may also be a DataFrame, Parquet, or in Vowpal Wabbit's format.
        label: The column of classes.
        action: A log's column of actions. By default it is the one called action.
        reward: Its column of rewards, in [0, 1].
        loss: Or else its column of losses, in [0, 1]. By default it is the one called loss.
        propensity: Its column of the played actions' chances. By default it is called propensity.
        shuffles: How many shuffled passes over a labelled file each learner makes. By default that
            is 20, or as few as 4 if the file is long.
        rows: How many of its rows a pass plays. By default it plays them all.
        seed: The root seed.
        jobs: How many processes to use. None or -1 takes one for each core.
        out: A folder for the ranking, its figure and the study. With None, no files are written.
        progress: Whether to show a progress bar.
        keys: Any keys of the environment `csv`, such as `ignore=["id"]`. A log takes `ignore`,
            `categorical`, `missing`, `decimal` and `case`.

    Raises:
        ValueError: If the file has a fault, or is too large.
    """
    from corral.advice import files

    file = Path(path).expanduser() if isinstance(path, str | PathLike) else None
    folder, columns = (
        None if out is None else Path(out).expanduser(),
        (action, reward, loss, propensity),
    )
    if label is None:
        if extra := {*keys, *["shuffles"] * bool(shuffles), *["rows"] * bool(rows)} - LOG_KEYS:
            raise UserError(f"{min(extra)} does not apply to a log; for labelled data, give label")
        work = _on_a_log(path, columns, keys, seed, _count_of(jobs), progress)
    elif not file or any(each is not None for each in columns):
        raise UserError("give either a file and its label, or a log and its columns")
    else:
        work = _on_labels(file, {"label": label} | keys, shuffles, rows, seed, jobs, progress)
    if folder:
        files.prepare(folder, file)
    answer = work()
    answer.files.extend(files.write(folder, answer) if folder else ())
    return answer


def _on_labels(
    file: Path,
    keys: Mapping[str, Any],
    shuffles: int | None,
    rows: int | None,
    seed: int,
    jobs: int | None,
    progress: bool,
) -> Callable[[], Advice | LogAdvice]:
    """Read the file now, and leave the slow work for later."""
    from corral.advice.learners import deployment, winner
    from corral.advice.study import advice_study
    from corral.analysis.ranking import rank

    study, data, classes = advice_study(file, keys, shuffles, rows, seed)
    loaded, guessing = load(study, None, None)[1], float(data.means[0, 0].mean(axis=0).min())

    def work() -> Advice:
        results = carry_out(file.name, loaded, jobs, None, progress, apart=False)
        names = results.summary[["learner", "kind", "title"]]
        ranking = rank(results.regret, guessing).merge(names)
        ranking["title"] = ranking["title"].str.removesuffix(" alone")
        leaders, code = list(ranking.loc[ranking["leading"], "title"]), ""
        if leaders:
            code = deployment(winner(leaders), data.arms, max(1, data.features.shape[1] - 1))
        return Advice(ranking, data.horizon, guessing, study, [], code, classes)

    return work


def _on_a_log(
    source: Any,
    columns: tuple[Any, ...],
    keys: Mapping[str, Any],
    seed: int,
    jobs: int,
    progress: bool,
) -> Callable[[], Advice | LogAdvice]:
    from corral.advice.replaying import rank
    from corral.files.logs import read_log

    log = read_log(source, *columns, **keys)
    features, log = log.features(), replace(log, columns={}, named_rows=None)
    uniform = float(np.average(log.losses, weights=1 / log.propensities))

    def work() -> LogAdvice:
        ranking = rank(log, features, seed, jobs, progress)
        logged = float(log.losses.mean())
        return LogAdvice(
            ranking, len(log.arms), logged, uniform, log.actions, features.shape[1] or 1
        )

    return work


def _count_of(jobs: int | None) -> int:
    import joblib

    jobs = joblib.cpu_count() if jobs in (None, -1) else jobs
    if not (isinstance(jobs, int | np.integer) and jobs >= 1):
        raise UserError(f"jobs should be a whole number of at least 1, not {jobs!r}")
    return int(jobs)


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
    from corral.user_code.checks.conformance import faults_of

    if faults := faults_of(kind, options, environment):
        raise UserError("\n".join(faults))


def load(
    study: StudySource, runs: int | str | None, horizons: Iterable[Any] | None, **keys: Any
) -> tuple[str, "Study"]:
    """A study's name, and the study with the caller's values in place of its own."""
    from corral.study.loading import find_study, load_study

    if not isinstance(study, str | PathLike | Mapping):
        raise UserError(f"a study is a path, a bundled name or a dict, not {type(study).__name__}")
    source = study if isinstance(study, Mapping) else find_study(str(Path(study).expanduser()))
    sizes = {"runs": runs, "horizons": horizons}
    resize = {key: value for key, value in sizes.items() if value is not None}
    loaded = load_study(
        source, resize, **{key: each for key, each in keys.items() if each is not None}
    )
    return source.stem if isinstance(source, Path) else "study", loaded


def carry_out(
    name: str, study: "Study", jobs: int | None, out: Path | None, progress: bool, apart: bool
) -> Results:
    from tqdm import tqdm

    from corral.output import folder
    from corral.runs import store
    from corral.runs.planning import Plan
    from corral.runs.running import simulate
    from corral.tables.study_tables import study_tables

    jobs = _count_of(jobs)
    if out:
        folder.prepare(out, study)
    plan = Plan(study)
    with tqdm(
        total=sum(map(plan.rounds, plan.cells)),
        desc=name,
        bar_format="{l_bar}{bar}| {elapsed}<{remaining}",
        leave=False,
        disable=not progress,
    ) as bar:
        outcome = simulate(plan, store.default_folder(), jobs, apart, bar.update)
    tables = study_tables(name, study, outcome.rows)
    files = [out / each for each in folder.write(out, tables, study.title or name)] if out else []
    main = {each: tables[each] for each in ("regret", "summary", "fits", "claims")}
    return Results(**main, tables=tables, simulated=outcome.simulated, files=files)
