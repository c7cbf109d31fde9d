"""Feed arbitrary bytes to all the code that reads a child's replies and compares their values.

Run `uv run --with atheris python tests/fuzz.py -max_total_time=120 -timeout=5`.
"""

import io
import json
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from autograder.checks.codec import encode_value
from autograder.checks.decorators import Probe
from autograder.grading.hints import compute_signature, is_same_result
from autograder.grading.scoring import compare_results
from autograder.runtime import replies
from autograder.runtime.channel import encode_reply
from autograder.runtime.protocol import HiddenSuite, Job
from autograder.sandbox.connection import Child
from autograder.sandbox.probing import ProbePlan, ProbeResult
from autograder.sandbox.runner import ReplyCollector

EXPECTED = [
    encode_value(value)
    for value in (
        1.5,
        "a",
        None,
        {"a", 1},
        np.eye(2),
        {"a": [1, "b"], (1, 2): np.arange(2)},
        pd.Series([1, 2], ["a", "b"]),
        pd.DataFrame({"a": [1.5], 2: ["b"]}),
    )
]
PROBES = [Probe(print, view, 1e-6, 1e-8) for view in (None, lambda value: [value])]
CASE_PREFIX = [["ReadyForProbes", []], ["Step", ["case", "q1", 0]]]


def collect_run(data):
    job = Job((), questions={"q1": ["f"]}, functions=["f"], checks={"q1": b""})
    collector = ReplyCollector(job, ProbePlan(HiddenSuite({}, {}), {"q1": 1}), timeout=1)
    collector.collect_replies(Child(io.BytesIO(data), io.BytesIO()))
    run = collector.finish_run()
    for result in run.results.values():
        compute_signature([result])
        for expected in EXPECTED:
            compare_results(PROBES[0], result, ProbeResult("value", expected))
            is_same_result(PROBES[1], result, ProbeResult("value", expected))
    json.dumps([run.errors, run.code, run.checks], ensure_ascii=False).encode()
    return run


def fuzz_replies(data):
    collect_run(data)
    prefix = "".join(f"{json.dumps(line)}\n" for line in CASE_PREFIX).encode()
    collect_run(prefix + b'["ProbeReturned", [' + data + b"]]\n")


if __name__ == "__main__":
    import atheris

    for name, module in list(sys.modules.items()):
        for owner in [module, *vars(module).values()] if name.startswith("autograder") else []:
            for function in list(getattr(owner, "__dict__", {}).values()):
                if hasattr(function, "__code__") and function.__module__ == name:
                    atheris.instrument_func(function)
    samples = [json.dumps(value).encode() for value in EXPECTED] + [
        encode_reply(replies.CellFailed("x")),
        encode_reply(replies.AnswerMissing("f", "blank", "x")),
        encode_reply(replies.LimitExceeded("disk")),
        encode_reply(replies.CheckFinished("q1", [None, "x"])),
    ]
    with tempfile.TemporaryDirectory() as corpus:
        for i, sample in enumerate(samples):
            Path(corpus, str(i)).write_bytes(sample)
        atheris.Setup([*sys.argv, corpus], fuzz_replies)
        atheris.Fuzz()
