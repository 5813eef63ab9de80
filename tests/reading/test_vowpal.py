"""Vowpal Wabbit's lines, against the installed package's own parser."""

import functools
from collections import Counter

import numpy as np
import pytest
import vowpalwabbit
from hypothesis import given, settings
from hypothesis import strategies as st

import corral
from corral.data.logs import read_log

CONSTANT = 11650396  # the feature that Vowpal Wabbit adds to every line
BITS = 30


@pytest.fixture
def read(tmp_path):
    def call(text, reward=None, loss=None, **keys):
        (tmp_path / "log.txt").write_text(text)
        return read_log(tmp_path / "log.txt", None, reward, loss, None, **keys)

    return call


@functools.cache
def parser():
    return vowpalwabbit.Workspace(f"--cb_explore 9 --quiet -b {BITS} --sparse_weights")


def lines(values, labels):
    names = st.sampled_from(["a", "b", "city", "é", "x-1", "#c", "0", "1", "07", "7", ""])
    words = st.lists(st.tuples(names, st.sampled_from(values)).map("".join), max_size=5)
    spaces = st.sampled_from(["", "u", "v", "user:2", "u:0.5"])
    parts = st.tuples(spaces, words, st.sampled_from([" ", "  ", "\t"]))
    features = st.lists(parts.map(lambda p: p[2].join([p[0], *p[1]])), min_size=1, max_size=3)
    tags = st.sampled_from([" ", " tag", " 'tag ", " 2"])
    return st.tuples(st.sampled_from(labels), tags, features).map(
        lambda each: f"{each[0]}{each[1]}|{'|'.join(each[2])}"
    )


VALUES = ["", ":2", ":-0.5", ":1e-2", ":0", ":+.5", ":3.", ":1E3"]
ODD_VALUES = [":north", ":east", ":1x", ":", ":nan", ":NaN", ":inf", ":1_0", ":1,5", ":e5", ":a:b"]
LABELS = ["1:0:0.5", "3:1:0.25", "2:0.5:1", "1:0:0.5 2", "1 3:1:0.5 2"]
ODD_LABELS = ["1:0:0.5 2:1:0.5", "1", "1:0", "0:0:0.5", "1:0:0.5 x"]


def check_against(line, log):
    workspace = parser()
    example = workspace.parse(line)
    costs = example.get_label(vowpalwabbit.LabelType.CONTEXTUAL_BANDIT).costs
    (played,) = [each for each in costs if each.probability]
    assert log.actions[log.arms[0]] == str(played.action)
    assert (log.losses[0], log.propensities[0]) == (played.cost, played.probability)
    assert sorted(log.actions) == sorted(str(each.action) for each in costs)
    theirs, ours = Counter(), Counter()
    for index, value in example.iter_features():
        theirs[index % 2**BITS] += value
    del theirs[CONSTANT]
    workspace.finish_example(example)
    for key, value in next(log.records()).items():
        if isinstance(value, str):
            key, value = f"{key}={value}", 1
        space, _, name = key.rpartition("^")
        name, _, text = name.partition("=")
        word = f"{name}:{text}" if text else name
        alone = workspace.parse(f"|{space} {word}")
        ours[next(alone.iter_features())[0] % 2**BITS] += value
        workspace.finish_example(alone)
    for index in {*ours, *theirs}:
        assert ours[index] == pytest.approx(theirs[index], abs=1e-3)


@given(lines(VALUES, LABELS))
def test_a_usual_line_is_read_as_vowpal_wabbit_reads_it(tmp_path_factory, line):
    (file := tmp_path_factory.getbasetemp() / "usual.vw").write_text(line)
    check_against(line, read_log(file, None, None, "cost", None))


@settings(max_examples=200)
@given(lines(4 * VALUES + ODD_VALUES, 3 * LABELS + ODD_LABELS))
def test_any_line_is_read_as_vowpal_wabbit_reads_it_or_refused(tmp_path_factory, line):
    (file := tmp_path_factory.getbasetemp() / "any.vw").write_text(line)
    try:
        log = read_log(file, None, None, "cost", None)
    except ValueError as error:
        assert "line 1" in str(error)
    else:
        check_against(line, log)


def test_actions_keep_their_numbers_and_features_their_names(read):
    first = "2:-1:0.5 'tag|u a b:2 |v:0.5 a:4 | :2 :3 city:north"
    log = read(f"{first}\n\n1:0:0.25 3 | c\n3:0:1 | c")
    assert (log.actions, list(log.arms_below(3))) == (["1", "2", "3"], [1, 0, 2])
    assert (list(log.losses), list(log.offers.counts())) == ([0, 1, 1], [3, 2, 3])
    assert next(log.records()) == {"u^a": 1, "u^b": 2, "v^a": 2, "0": 2, "1": 3, "city": "north"}
    assert next(read(first, ignore=["u", "v^a", "0", "1"]).records()) == {"city": "north"}
    line = "1:1:1 |u:2 city:north city:east | city:north city:east"
    check_against(line, read(line))


def test_a_table_of_times_between_bars_is_no_such_log(read):
    text = "time|action|loss|propensity\n10:15:00|a|0|0.5\n10:16:30|b|1|0.5\n"
    assert read(text).actions == ["a", "b"]


def test_each_of_300_features_has_a_place_of_its_own(read):
    log = read("".join(f"{1 + k % 2}:1:0.5 | f{k}\n" for k in range(300)))
    assert np.array_equal(log.features(), np.eye(300))


def test_costs_that_are_all_0_raise_a_question_that_can_be_answered(read):
    text = "1:0:0.5 | a\n2:0:0.5 | b\n"
    with pytest.raises(ValueError, match=r"success or a failure\? Pass --loss cost"):
        read(text)
    assert list(read(text, loss="cost").losses) == [0, 0]
    assert list(read(text, reward="cost").losses) == [1, 1]
    with pytest.raises(ValueError, match=r"line 3.*-1 does not fit"):
        read(text + "1:-1:0.5 | a\n1:1:0.5 | a\n")


def test_a_policy_names_actions_as_the_lines_do(tmp_path):
    text = "".join(f"{1 + k % 2}:{k % 2}:0.5 | x:{k}\n" for k in range(200))
    (tmp_path / "a.vw").write_text(text)
    assert corral.evaluate(tmp_path / "a.vw", lambda row: 1 + 0 * row["x"]).loss == pytest.approx(0)
    assert corral.evaluate(tmp_path / "a.vw", lambda row: 2).loss == pytest.approx(1)
