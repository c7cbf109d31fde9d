"""Give the results of another course's otter zip their `manual` questions and answers.

The zip does not record these questions, so they are inferred from the class's notebooks. Their
points and rubrics come from `written.md` in the results directory, which the instructor edits.
"""

import hashlib
import re
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path

from autograder.course.written import MODEL_ANSWER_HEADING, read_marking_guides
from autograder.gradebook.store import ResultStore, read_record
from autograder.models.assignment import WrittenQuestion, get_written_name
from autograder.models.results import Result
from autograder.models.rubric import parse_rubric
from autograder.models.storage import serialize_record, write_atomically
from autograder.models.submission import ParsedSubmission
from autograder.submissions.notebook import split_script
from autograder.submissions.otter_questions import extract_manual_text, split_blocks
from autograder.submissions.written_answers import HandoutText, add_written_answers

SAMPLE_SIZE = 25
NOT_STORED = "> *[This work is not stored. Give its file to `grade` again to see the answer.]*"
GUIDE_TEMPLATE = """
# Model answer for `{name}`: {summary}

# Rubric

- {points} points: a complete and correct answer.
"""
_STATED_POINTS = re.compile(r"(?i)[(\[](\d+(?:\.\d+)?) *(?:point|pt|mark)s?[)\]]")


@dataclass(frozen=True)
class _InferredHandout:
    prompts: list[str] = field(default_factory=list)  # append-only: marks refer to their order
    sources: list[str] = field(default_factory=list)  # of the cells that most notebooks share


def _infer_handout(
    works: list[ParsedSubmission], test_names: set[str], previous: _InferredHandout
) -> _InferredHandout:
    """Take what at least half of `works` have, so that no student's own text counts as provided."""
    prompt_counts: Counter[tuple[str, int]] = Counter()  # by text and repetition
    source_counts: Counter[str] = Counter()
    for work in works:
        blocks, outside = split_blocks(work.cells)
        prompts = [block.prompt for block in blocks if block.is_manual(test_names)]
        prompt_counts.update((x, prompts[:index].count(x)) for index, x in enumerate(prompts))
        provided = [*outside, *(cell for block in blocks for cell in block.prompt_cells)]
        source_counts.update({cell.source for cell in provided})
    prompts = list(previous.prompts)
    for (prompt, repetition), count in prompt_counts.items():
        is_edited_copy = any(other and other in prompt for other in set(prompts) - {prompt})
        is_majority = 2 * count > len(works)
        is_common = is_majority or (2 * count == len(works) and not is_edited_copy)
        if is_common and prompts.count(prompt) <= repetition:
            prompts.append(prompt)
    sources = [x for x, count in source_counts.items() if count > 1 and 2 * count >= len(works)]
    return _InferredHandout(prompts, sorted({*previous.sources, *sources}) if prompts else [])


def _append_missing_guides(path: Path, prompts: list[str]) -> None:
    content = path.read_bytes() if path.exists() else b""
    guide_count = len(MODEL_ANSWER_HEADING.findall(content.decode("utf-8-sig", "replace")))
    for index, prompt in list(enumerate(prompts))[guide_count:]:
        stated = _STATED_POINTS.search(prompt)
        summary = " ".join(prompt.replace("#", "").split())[:70]
        name, points = get_written_name(index), stated[1] if stated else "?"
        content += GUIDE_TEMPLATE.format(name=name, summary=summary, points=points).encode()
    if prompts[guide_count:]:
        write_atomically(path, content.lstrip())


def _read_questions(path: Path, prompts: list[str]) -> list[WrittenQuestion]:
    _append_missing_guides(path, prompts)
    questions = []
    for index, (model_answer, text) in enumerate(read_marking_guides(path, len(prompts))):
        rubric, name = parse_rubric(text), get_written_name(index)
        question = WrittenQuestion(prompts[index], model_answer, text, rubric.total, name)
        questions.append(replace(question, has_unknown_points=not rubric.items))
    return questions


def _extract_answers(
    store: ResultStore, result: Result, handout: HandoutText, questions: list[WrittenQuestion]
) -> Result:
    record = store.find_work(result.student.key)
    if not (record and record.work):
        further = {question.name: NOT_STORED for question in questions[1:]}
        return replace(result, written=NOT_STORED, further_written=further)
    cells = (
        split_script(record.work.cells[0].source) if record.work.is_script else record.work.cells
    )
    text = extract_manual_text(cells, handout, questions)
    return add_written_answers(result, text, record.work)


def update_manual_questions(store: ResultStore) -> None:
    """Bring the stored questions and answers up to date, if `store` is for an otter zip."""
    if not (assignment := store.load_assignment()).zip_path:
        return
    path, keys = store.path / "manual_questions.json", store.list_keys()
    advice = "Restore it, or delete it and `written.md` to find the questions again."
    previous = read_record(_InferredHandout, path, advice) if path.exists() else _InferredHandout()
    records = map(store.find_work, keys[:: len(keys) // SAMPLE_SIZE + 1])
    works = [x.work for x in records if x and x.work and not x.work.is_script]
    inferred = _infer_handout(works, {x.name for x in assignment.questions}, previous)
    if not inferred.prompts:
        return
    write_atomically(path, content := serialize_record(inferred))
    questions = _read_questions(store.path / "written.md", inferred.prompts)
    handout = HandoutText(inferred.prompts, inferred.sources)
    handout_digest = hashlib.sha256(content).hexdigest()[:24]
    for result in store:
        digest = f"{handout_digest} {result.graded_from}"
        if result.score is not None and result.extracted_from != digest:
            updated = _extract_answers(store, result, handout, questions)
            store.save_result(replace(updated, extracted_from=digest))
    store.save_assignment(assignment.with_written_questions(questions))
