"""Time publishing and the marking page for 2,000 simulated answers, a tenth with an image."""

import io
import random
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from autograder.course.loading import get_packaged_course, load_homework
from autograder.course.written import read_written_questions
from autograder.gradebook.store import ResultStore
from autograder.models.assignment import Assignment
from autograder.models.results import Result, Student
from autograder.models.submission import ParsedSubmission
from autograder.reports.publishing import publish_results
from autograder.submissions.written_answers import ExtractedText, add_written_answers

STUDENT_COUNT = 2000
# Marks an answer, moves on, and waits for the layout.
TIME_STEP = """() => {
  const start = performance.now();
  for (const key of ["1", "Enter"]) {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  }
  document.body.offsetHeight;
  return performance.now() - start;
}"""


def save_class(store):
    [question] = read_written_questions(load_homework(get_packaged_course(), "hw2_one_hot"))
    store.save_assignment(Assignment("hw", "Simulated", [], 0, question, simulated=True))
    for index in range(STUDENT_COUNT):
        text, files = rf"{question.model_answer} So $\hat\beta_1 = {index}$.", {}
        if index % 10 == 0:  # noise does not compress: 90 kB, as a screenshot takes
            noise = Image.frombytes("L", (300, 300), random.Random(index).randbytes(90_000))
            noise.save(buffer := io.BytesIO(), "PNG")
            text, files = f"{text} ![](plot.png)", {"plot.png": buffer.getvalue()}
        result = Result(Student(f"s{index}"), "graded", score=0)
        work = ParsedSubmission((), modules=files)
        store.save_result(add_written_answers(result, ExtractedText({"written": text}, ""), work))


def time_page(path):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(offline=True)
        start = time.perf_counter()
        page.goto(path.as_uri())
        page.wait_for_selector("#answer p")
        print(f"open: {time.perf_counter() - start:.1f} s, {path.stat().st_size / 1e6:.0f} MB")
        steps = [page.evaluate(TIME_STEP) for _ in range(100)]
        print(f"mark and move on: median {statistics.median(steps):.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        store = ResultStore(Path(directory))
        save_class(store)
        for label in ("first publishing", "publishing again"):
            start = time.process_time()
            publish_results(store)
            print(f"{label}: {time.process_time() - start:.1f} s of CPU")
        time_page(store.path / "written.html")
