"""Time featurelab against stock otter, in the same environment, on the same cores, in one run.

Run `uv run python tests/benchmark/run.py [PART...]` on an idle Linux machine.
"""

import argparse
import csv
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
from joblib import cpu_count
from realistic import write_realistic_class

FEATURELAB = [sys.executable, "-P", "-m", "autograder"]
OTTER = Path(sys.executable).with_name("otter")
CLASS_SIZE, HANG_COUNT = 200, 5
EXAMPLE = "hw2_one_hot"
LIGHTEST = "hw3_rank"  # where the engine's own cost shows most
SELECTION = ["hw2:q1,q2", "hw3:q1", "hw4:q1", "hw5:q1,q2", "hw6:q1,q5", "hw7:q3-q5"]


class Benchmark:
    def __init__(self, directory, seed):
        self.directory, self.seed = directory, seed
        self.course = directory / "course"
        self.course.mkdir()
        self.time_featurelab("init", self.course)
        self.build_seconds = self.time_featurelab("build")
        self.names = sorted(path.name for path in (self.course / "dist").iterdir())

    def make_directory(self):
        return Path(tempfile.mkdtemp(dir=self.directory))

    def time_command(self, *command, **options):
        started = time.perf_counter()
        options = {"cwd": self.course, "capture_output": True, "text": True} | options
        process = subprocess.run(list(map(str, command)), check=False, **options)
        if process.returncode:
            raise RuntimeError(f"{command} failed:\n{process.stdout}{process.stderr}")
        return time.perf_counter() - started

    def time_featurelab(self, *arguments, **options):
        return self.time_command(*FEATURELAB, *arguments, **options)

    def simulate_class(self, name, student_count):
        directory = self.make_directory()
        options = ["--students", student_count, "--out", directory, "--seed", self.seed]
        self.time_featurelab("simulate", name, *options)
        return directory, sorted(directory.glob("*.ipynb"))

    def time_grading(self, name, class_directory):
        """Return the seconds for a whole `grade` command, and each student's score."""
        output_directory = self.make_directory()
        seconds = self.time_featurelab("grade", name, class_directory, "--out", output_directory)
        with open(output_directory / "grades.csv", encoding="utf-8") as file:
            return seconds, {row["student"]: float(row["score"]) for row in csv.DictReader(file)}

    def time_otter(self, name, notebooks):
        """Return otter's seconds for each notebook with one process a core, and its scores."""

        def run_otter(path):
            directory, archive = self.make_directory(), self.course / "dist" / name
            command = [OTTER, "run", "-a", archive / "autograder.zip", "-o", directory, path]
            self.time_command(*command, cwd=directory)
            tests = json.loads((directory / "results.json").read_bytes())["tests"]
            return path.stem, sum(test.get("score", 0) for test in tests)

        started = time.perf_counter()
        with ThreadPoolExecutor(cpu_count()) as pool:
            scores = dict(pool.map(run_otter, notebooks))
        return (time.perf_counter() - started) / len(notebooks), scores

    def measure_classes(self):
        print(f"{'ms a submission':<20}{'clean':>8}{'otter':>8}{'gain':>8}")
        gains = []
        for name in self.names:
            directory, notebooks = self.simulate_class(name, CLASS_SIZE)
            seconds, scores = self.time_grading(name, directory)
            otter_seconds, otter_scores = self.time_otter(name, notebooks[: 2 * cpu_count()])
            assert otter_scores.items() <= scores.items()
            gains.append(otter_seconds * CLASS_SIZE / seconds)
            ours, theirs = 1000 * seconds / CLASS_SIZE, 1000 * otter_seconds
            print(f"{name:<20}{ours:>8.0f}{theirs:>8.0f}{gains[-1]:>8.1f}")
        print(f"geometric mean gain: {statistics.geometric_mean(gains):.1f}")

    def measure_realistic(self):
        directory, notebooks = self.simulate_class(LIGHTEST, CLASS_SIZE)
        clean, clean_scores = self.time_grading(LIGHTEST, directory)
        (realistic, scores), (hanging, _) = (
            self.time_grading(LIGHTEST, write_realistic_class(notebooks, self.make_directory(), n))
            for n in (0, HANG_COUNT)
        )
        assert scores == clean_scores
        print(
            f"{LIGHTEST}: clean {clean:.1f} s; realistic {realistic:.1f} s, "
            f"{realistic / clean:.2f} of that; with {HANG_COUNT} hangs {hanging:.1f} s, "
            f"{hanging / realistic:.2f} of that"
        )

    def measure_cold_start(self):
        directory, notebooks = self.simulate_class(EXAMPLE, 1)
        root = self.make_directory()
        shutil.unpack_archive(self.course / "dist" / EXAMPLE / "autograder.zip", root / "source")
        shutil.copytree(directory, root / "submission")
        rounds = [
            (self.time_featurelab("gradescope", root), self.time_otter(EXAMPLE, notebooks)[0])
            for _ in range(3)
        ]
        ours, otter = map(min, zip(*rounds, strict=True))  # other load only ever adds time
        print(f"one notebook on Gradescope: {ours:.1f} s; otter {otter:.1f} s; {ours / otter:.2f}")

    def measure_peak_memory(self, *arguments):
        """Return the seconds, and the peak MB of all the command's processes, sharing counted."""
        started, peak = time.perf_counter(), 0
        command = [*FEATURELAB, *map(str, arguments)]
        with psutil.Popen(command, stdout=subprocess.DEVNULL, cwd=self.course) as process:
            while process.poll() is None:
                try:
                    processes = [process, *process.children(recursive=True)]
                    peak = max(peak, sum(member.memory_full_info().pss for member in processes))
                    process.wait(0.5)
                except psutil.Error:  # the wait timed out, or a child ended during the measurement
                    continue
        assert process.returncode == 0
        return time.perf_counter() - started, peak / 2**20

    def measure_scale(self):
        for student_count in (CLASS_SIZE, 10 * CLASS_SIZE):
            directory, notebooks = self.simulate_class(LIGHTEST, student_count + 1)
            late_path = notebooks[-1].rename(self.make_directory() / notebooks[-1].name)
            results = self.make_directory()
            command = ["grade", LIGHTEST, directory, "--out", results]
            first, peak = self.measure_peak_memory(*command)
            late_path.rename(notebooks[-1])
            rerun = self.time_featurelab(*command)
            rows = "".join(f"{path.stem},{i},A,\n" for i, path in enumerate(notebooks))
            (book := results / "book.csv").write_text(f"Student,ID,Section,{LIGHTEST} (1)\n{rows}")
            options = ["--out", results / "filled.csv", "--auto-only", "--no-scale"]
            export = self.time_featurelab("export", results, book, *options)
            print(
                f"{student_count} of {LIGHTEST}: {1000 * first / student_count:.0f} ms each, "
                f"peak {peak:.0f} MB; rerun after one late file {rerun:.1f} s, "
                f"{rerun / first:.3f} of the first; export {export:.1f} s"
            )

    def measure_commands(self):
        solution = self.course / "dist" / EXAMPLE / "solution.ipynb"
        print(f"build, all seven: {self.build_seconds:.1f} s")
        for arguments in (
            ["--help"],
            ["list"],
            ["build", EXAMPLE],
            ["verify", EXAMPLE],
            ["check", solution],
            ["compose", "small", "hw2:q1"],
            ["compose", "large", *SELECTION],
        ):
            label = " ".join(Path(argument).name for argument in arguments[:2])
            print(f"{label}: {self.time_featurelab(*arguments):.1f} s")
        # A library that this Python lacks forces an environment of its own.
        with open(self.course / "requirements.txt", "a", encoding="utf-8") as file:
            file.write("tabulate\n")
        variables = os.environ | {"XDG_CACHE_HOME": str(self.make_directory())}
        first, second = (self.time_featurelab("check", solution, env=variables) for _ in range(2))
        print(
            f"check, building the environment with empty caches: {first:.0f} s; then {second:.1f} s"
        )


def main():
    parts = ["classes", "realistic", "cold_start"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", help=f"{', '.join(parts)} (the default), scale, commands"
    )
    parser.add_argument("--seed", type=int, default=11)
    options = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PATH"] = f"{OTTER.parent}{os.pathsep}{os.environ['PATH']}"  # for otter's kernel
    with tempfile.TemporaryDirectory() as directory:
        benchmark = Benchmark(Path(directory), options.seed)
        for part in options.parts or parts:
            getattr(benchmark, f"measure_{part}")()


if __name__ == "__main__":
    main()
