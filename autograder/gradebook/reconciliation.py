"""Fold the marks that the marking page saved into a student's typed `Mark`."""

from collections.abc import Sequence

from autograder.gradebook.ledger import Adjustment, Mark, Snapshot, compute_answer_digest
from autograder.gradebook.saved_marks import (
    LATE_DAYS,
    REVIEW,
    QuestionMarks,
    SavedMark,
    merge_marks,
)

_SCORE_PREFIX = "score="


def format_score_id(score: float | None) -> str:
    """Return the word that records, among a decision's `seen_ids`, the score that it adjusts."""
    return f"{_SCORE_PREFIX}{score if score is None else float(score)}"


def list_digests(snapshot: Snapshot) -> dict[str, str]:
    """Return the digest of what is marked, for each value of a saved sheet's `question` column."""
    return {
        **snapshot.answer_digests,
        REVIEW: compute_answer_digest(f"{snapshot.work_digest} {snapshot.has_score}"),
        LATE_DAYS: compute_answer_digest(snapshot.work_digest),
    }


def _take_typed_marks(key: str, mark: Mark, name: str, digest: str) -> list[SavedMark]:
    """Remove the typed numbers for `name` from `mark`, and return them as the page knows them."""
    typed, location = [], mark.locations.get(name, "")
    if (points := mark.numbers.pop(name, None)) is not None:
        typed.append(
            SavedMark(key, name, f"typed:{points}", "", digest, points, points, location=location)
        )
    if (points := mark.stale_numbers.pop(name, None)) is not None:
        typed.append(SavedMark(key, name, f"stale:{points}", "", "", points, points))
    return typed


def _add_decision(mark: Mark, marks: QuestionMarks, snapshot: Snapshot) -> None:
    if (decision := marks.accepted) and decision.points is not None:
        adjustment = Adjustment(decision.points, marks.comment)
        seen_scores = {x for x in decision.seen_ids if x.startswith(_SCORE_PREFIX)}
        # A regrade may since have given the points that the decision makes up for.
        if decision.points and seen_scores - {format_score_id(snapshot.score)}:
            mark.stale_adjustments.append(adjustment)
        else:
            mark.adjustments.append(adjustment)
            mark.seen_reason_ids.update(x for other in marks.current for x in other.seen_ids)
    mark.stale_adjustments += [Adjustment(x.points or 0, x.comment) for x in marks.outdated]


def apply_saved_marks(
    key: str, mark: Mark, saved: Sequence[SavedMark], snapshot: Snapshot
) -> dict[str, QuestionMarks]:
    """Update `mark`, and return the marks of each question that has any, typed or saved."""
    marks_by_question = {}
    for name, digest in list_digests(snapshot).items():
        candidates = [x for x in saved if x.question == name]
        candidates += _take_typed_marks(key, mark, name, digest)
        if not candidates:
            continue
        marks = marks_by_question[name] = merge_marks(candidates, digest)
        if name == REVIEW:
            _add_decision(mark, marks, snapshot)
        elif marks.accepted and marks.accepted.points is not None:
            mark.numbers[name] = marks.accepted.points
        elif not marks.has_conflict:
            for outdated in marks.outdated:
                if outdated.points is not None:
                    mark.stale_numbers[name] = outdated.points
    return marks_by_question
