"""The failures that people are told about in plain words, without a traceback."""


class UserError(Exception):
    """A wrong call or an unusable input file. The command stops with exit status 2."""


class CourseError(UserError):
    """A fault in a course's own files. The message starts with the file and line."""


class GraderError(Exception):
    """The grader, a hidden test or the reference failed. Never a student's zero."""


class UnreadableSubmissionError(Exception):
    """A submission holds nothing that can be graded. The message gives the cause."""
