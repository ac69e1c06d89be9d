"""Results in the formats that autograders read: Gradescope's `results.json`, and JUnit XML."""

import json
from collections.abc import Callable, Sequence
from typing import NamedTuple
from xml.etree import ElementTree


class Case(NamedTuple):
    maze: str
    passed: bool
    reason: str
    details: str = ""  # Several lines, for the student.
    seconds: float = 0


def gradescope(cases: Sequence[Case]) -> str:
    tests = [
        {
            "name": case.maze,
            "score": int(case.passed),
            "max_score": 1,
            "status": "passed" if case.passed else "failed",
            "output": case.details or case.reason,
        }
        for case in cases
    ]
    seconds = round(sum(case.seconds for case in cases))
    # What a program printed must never be shown as HTML.
    formats = {"test_output_format": "text", "test_name_format": "text"}
    return json.dumps({"execution_time": seconds, **formats, "tests": tests}, indent=1)


def junit(cases: Sequence[Case]) -> str:
    totals = {"tests": str(len(cases)), "failures": str(sum(not case.passed for case in cases))}
    root = ElementTree.Element("testsuites", totals)
    suite = ElementTree.SubElement(root, "testsuite", totals, name="maze-rat", errors="0", skipped="0")
    for case in cases:
        test = ElementTree.SubElement(
            suite, "testcase", classname="maze-rat", name=case.maze, time=f"{case.seconds:.3f}"
        )
        if not case.passed:
            ElementTree.SubElement(test, "failure", message=case.reason).text = case.details or case.reason
    ElementTree.indent(root)
    # In ASCII it survives any terminal's encoding.
    return ElementTree.tostring(root, "unicode").encode("ascii", "xmlcharrefreplace").decode()


REPORTS: dict[str, Callable[[Sequence[Case]], str]] = {"gradescope": gradescope, "junit": junit}
