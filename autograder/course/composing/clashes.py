"""Rename the answers and variables that would overwrite one another in a composed lesson."""

import ast
import itertools
import re
from dataclasses import dataclass, field

from autograder.checks.syntax import find_bound_names
from autograder.course.composing.planning import Plan
from autograder.course.loading import MARKER
from autograder.course.markup import FENCED_BLOCK, Section
from autograder.course.variables import (
    analyze_cell,
    find_imported_names,
    make_unique_name,
    parse_cell,
    rename_in_code,
    rename_in_prose,
    trace_definitions,
)


@dataclass
class _Variable:
    """One definition of a name, and the cells that read that definition."""

    homework: str
    name: str
    definition: str  # the source of the statements that bind it
    cell_indices: list[int] = field(default_factory=list)  # in the composed lesson


def _rename_in_section(text: str, old: str, new: str, cell_indices: set[int] | None = None) -> str:
    """Rename in the prose, and in the Python cells at `cell_indices` (default: all of them)."""
    pieces, offset, counter = [], 0, itertools.count()
    for block in FENCED_BLOCK.finditer(text):
        code = block[3]
        if block[2].startswith("python") and (
            cell_indices is None or next(counter) in cell_indices
        ):
            code = re.sub(rf"(?m)^(# *ANSWER:? *){old} *$", rf"\g<1>{new}", code)
            code = rename_in_code(code, old, new)
        pieces += [rename_in_prose(text[offset : block.start()], old, new)]
        pieces += [text[block.start() : block.start(3)], code, text[block.end(3) : block.end()]]
        offset = block.end()
    return "".join([*pieces, rename_in_prose(text[offset:], old, new)])


class ClashResolver:
    """Holds the `texts` of a plan's sections, with each clashing name replaced by `name_2`."""

    def __init__(self, plan: Plan) -> None:
        self.texts = {section: plan.resolve_text(section) for section in plan.sections}
        self.renamed_answers: dict[str, dict[str, str]] = {x.name: {} for x in plan.homeworks}
        self._used_names = set(re.findall(r"\w+", "\n".join(self.texts.values())))
        self._cells: list[tuple[Section, int, str]] = [
            (section, index, cell)
            for section, text in self.texts.items()
            for index, cell in enumerate(plan.get_homework(section).list_cells(text))
        ]
        answers = [
            (section.homework, name)
            for section, text in self.texts.items()
            for name in MARKER.findall(text)
        ]
        self._rename_variables(answers)
        self._rename_answers(answers)

    def _reserve_name(self, name: str) -> str:
        new_name = make_unique_name(name, self._used_names)
        self._used_names.add(new_name)
        return new_name

    def _rename_answers(self, answers: list[tuple[str, str]]) -> None:
        for index, (homework, name) in enumerate(answers):
            if any(name == earlier for _, earlier in answers[:index]):
                new_name = self.renamed_answers[homework][name] = self._reserve_name(name)
                for section, text in self.texts.items():
                    if section.homework == homework:
                        self.texts[section] = _rename_in_section(text, name, new_name)

    def _trace_variables(self, homework: str) -> list[_Variable]:
        indices = [i for i, (section, *_) in enumerate(self._cells) if section.homework == homework]
        indices.sort(key=lambda index: self._cells[index][0].line)  # the order of its own lesson
        sources = [self._cells[index][2] for index in indices]
        definers = {(reader, name): definer for reader, name, definer in trace_definitions(sources)}
        variables: dict[tuple[int | None, str], _Variable] = {}
        for position, source in enumerate(sources):
            usage = analyze_cell(source)
            for name in sorted(usage.free | usage.bound):
                variable = variables.get((definers.get((position, name)), name))
                if name in usage.bound and not variable:
                    nodes = [x for x in parse_cell(source).body if name in find_bound_names(x)]
                    variable = _Variable(homework, name, "\n".join(map(ast.unparse, nodes)))
                if variable:
                    variable.cell_indices.append(indices[position])
                    variables[position, name] = variable
        return list({id(variable): variable for variable in variables.values()}.values())

    def _rename_variables(self, answers: list[tuple[str, str]]) -> None:
        # Imports move to the top and answers are graded at the end, so neither may be rebound.
        reserved = set(answers) | {
            (section.homework, name)
            for section, _, cell in self._cells
            for name in find_imported_names(cell)
        }
        last_indices = {section.homework: i for i, (section, *_) in enumerate(self._cells)}
        variables = [x for homework in last_indices for x in self._trace_variables(homework)]
        variables = [x for x in variables if (x.homework, x.name) not in reserved]

        def overwrites_variable(later: _Variable, earlier: _Variable) -> bool:
            if later.name != earlier.name or later.definition == earlier.definition:
                return False
            # A function reads its globals when it is called, in any later cell of its lesson.
            is_shared = len(earlier.cell_indices) > 1 and later.homework != earlier.homework
            end = last_indices[earlier.homework] if is_shared else max(earlier.cell_indices)
            return min(later.cell_indices) < end

        reserved_names = {name for _, name in reserved}
        unchanged: list[_Variable] = []
        for variable in sorted(variables, key=lambda x: min(x.cell_indices)):
            if variable.name in reserved_names or any(
                overwrites_variable(variable, x) for x in unchanged
            ):
                self._rename_variable(variable)
            else:
                unchanged.append(variable)

    def _rename_variable(self, variable: _Variable) -> None:
        new_name = self._reserve_name(variable.name)
        cells = [self._cells[index] for index in variable.cell_indices]
        for section in {section for section, *_ in cells}:
            indices = {index for owner, index, _ in cells if owner == section}
            text = self.texts[section]
            self.texts[section] = _rename_in_section(text, variable.name, new_name, indices)
