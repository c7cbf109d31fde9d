"""Generate a homework's pool of variants from a key. One key always gives the same pool."""

import hashlib
import io
import json
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from autograder.checks.tables import select_variant
from autograder.course.variants.investigation import Investigation, Tables, Truth
from autograder.models.archives import build_zip
from autograder.models.errors import CourseError


@dataclass(frozen=True)
class Pool:
    build: str  # a digest of the tables, so that a corrected test does not change it
    truths: list[dict[str, Truth]]  # by variant, then by investigation; secret
    archive: bytes  # the zip of all tables, which students get

    @classmethod
    def from_files(cls, truth_content: bytes, archive: bytes) -> "Pool":
        return cls(**json.loads(truth_content), archive=archive)

    def serialize_truths(self) -> bytes:
        return json.dumps({"build": self.build, "truths": self.truths}).encode()

    def select_variant(self, student_id: str) -> int:
        return select_variant(student_id, self.build, len(self.truths))

    def read_tables(self, index: int) -> Tables:
        """Return a variant's tables exactly as the notebook loads them."""
        prefix = f"{self.build}/{index}/"
        with zipfile.ZipFile(io.BytesIO(self.archive)) as archive:
            paths = [path for path in archive.namelist() if path.startswith(prefix)]
            return {
                path[len(prefix) : -len(".csv")]: pd.read_csv(archive.open(path)) for path in paths
            }


def _convert_to_plain(name: str, truth: Truth) -> Truth:
    """Return `truth` as JSON gives it back, with NumPy's numbers and arrays as Python's."""
    try:
        return json.loads(json.dumps(truth, default=lambda value: value.tolist()))
    except (AttributeError, TypeError) as error:
        raise CourseError(f"{name}: the truth must hold numbers, text, lists and dicts.") from error


def generate_pool(investigations: Iterable[Investigation], key: str, variant_count: int) -> Pool:
    files: dict[str, bytes] = {}
    truths: list[dict[str, Truth]] = [{} for _ in range(variant_count)]
    for investigation in investigations:
        for index, variant_truths in enumerate(truths):
            seed = hashlib.sha256(f"{key} {investigation.name} {index}".encode()).digest()
            tables, truth = investigation.generate_variant(np.random.default_rng(list(seed)))
            variant_truths[investigation.name] = _convert_to_plain(investigation.name, truth)
            for name, table in tables.items():
                if (path := f"{index}/{name}.csv") in files:
                    raise CourseError(f"{investigation.name}: a second table named `{name}`.")
                files[path] = table.to_csv(index=False, lineterminator="\n").encode()
    build = hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:12]
    return Pool(build, truths, build_zip({f"{build}/{path}": files[path] for path in files}))
