"""The wording of feedback, shared by the terminal, Gradescope and the feedback pages."""

import textwrap

from autograder.checks.hint_text import HINT_PREFIX, split_hints
from autograder.models.assignment import Assignment, WrittenQuestion
from autograder.models.points import round_points
from autograder.models.results import PersonalData, QuestionResult, Result
from autograder.models.rubric import parse_rubric

# The note of a grader error is for staff alone: it may quote a hidden test or the reference.
NOT_A_ZERO = "This is not a zero, and it says nothing about your work. Tell your instructor."
WAIVED = "This question was waived: everyone gets its full points."
UNDER_REVIEW = "A person will look at this submission before its score is final."
BEYOND_PUBLIC = (
    "Your answer passes the public check, which covers only small examples. "
    "Make a small input of the kind that a failed case names, and work out its result by hand."
)


def format_points(number: float | None) -> str:
    """Format points without float noise or a needless `.0`. None is empty."""
    return "" if number is None else str(round_points(number))


def get_written_title(assignment: Assignment, question: WrittenQuestion) -> str:
    number = assignment.written_questions.index(question) + 1
    return f"Written answer {number}" if assignment.further_written else "Written answer"


def describe_rubric_problem(question: WrittenQuestion) -> str:
    """Return what staff should know of a rubric that lacks points or does not add up."""
    rubric = parse_rubric(question.rubric)
    if question.has_unknown_points:
        return (
            f"An otter zip does not record the points of its manual question `{question.name}`. "
            "Enter them in the results directory's `written.md`, and run `grade` again."
        )
    if rubric.items and rubric.total != question.points:
        return (
            f"The rubric items of `{question.name}` add up to {rubric.total}, but the question "
            f"has {question.points} points (`written_points`). No mark exceeds that."
        )
    return ""


def explain_score(question: QuestionResult) -> str:
    """Explain a score that would otherwise surprise the student."""
    if question.waived:
        return WAIVED
    # A typed value has no inputs, and its check looks only at its form.
    is_function = question.code.startswith(("def ", "@"))
    is_surprising = question.public_passed and question.score < question.points
    return BEYOND_PUBLIC if is_surprising and is_function else ""


def get_failed_example(question: QuestionResult) -> str:
    """Return the public check's failure without its hints, if that adds to the feedback."""
    is_useful = question.public_passed is False and question.outcome not in ("passed", "blank")
    text = split_hints(question.public_message)[1] if is_useful else ""
    return "" if text == question.message else text


def render_review(result: Result) -> str:
    return " ".join([UNDER_REVIEW, *result.review]) if result.review else ""


def render_feedback_text(result: Result) -> str:
    """Return all that a student is told about the autograded questions."""
    if result.status == "grader-error":
        return f"Not graded: the grader failed. {NOT_A_ZERO}"
    if result.score is None:
        return f"Not graded: {result.note}"
    width = max((len(_format_label(question)) for question in result.questions), default=0)
    questions = "\n".join(render_question_text(question, width) for question in result.questions)
    total = f"Score: {format_points(result.score)}/{format_points(result.out_of)}"
    return "\n\n".join(filter(None, [render_review(result), result.first_error, questions, total]))


def render_debrief_text(personal: PersonalData) -> str:
    return "\n\n".join(debrief.text for debrief in personal.debriefs)


def _format_label(question: QuestionResult) -> str:
    return f"{question.name}  {format_points(question.score)}/{format_points(question.points)}  "


def render_question_text(question: QuestionResult, label_width: int = 0) -> str:
    """Return a question's name and score, with the hints and reasons aligned beside them."""
    label = _format_label(question).ljust(label_width)
    failed = [case for case in question.cases if case.outcome != "passed"]
    reasons = [f"{case.label}: {case.message}" for case in failed]
    if question.message:
        reasons.insert(0, ("blank: " if question.outcome == "blank" else "") + question.message)
    lines = [*(HINT_PREFIX + hint for hint in question.hints), *(reasons or [question.outcome])]
    if example := get_failed_example(question):
        lines += ["The public check fails too:", textwrap.indent(example, "  ")]
    text = "\n".join([*lines, explain_score(question)]).strip()
    return label + textwrap.indent(text, " " * len(label)).lstrip()
