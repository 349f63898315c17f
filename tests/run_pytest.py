"""Runs pytest and reports in TAP, so that Meson counts and shows each case."""

import os
import sys

from requirements import MissingTool, TOOLS_REQUIRED


class TapReporter:
    def __init__(self, output):
        self.output = output
        self.reports = {}
        self.count = 0

    def write(self, line):
        print(line, file=self.output, flush=True)

    def write_case(self, name, reports):
        self.count += 1
        case = f"{self.count} {name.replace('#', '')}"
        if any(report.failed for report in reports):
            self.write(f"not ok {case}")
        elif skipped := [report for report in reports if report.skipped]:
            self.write(f"ok {case} # SKIP {skipped[0].longreprtext.splitlines()[0]}")
        else:
            self.write(f"ok {case}")

    def pytest_collectreport(self, report):
        if not report.passed:
            self.write_case(report.nodeid, [report])

    def pytest_runtest_logreport(self, report):
        self.reports.setdefault(report.nodeid, []).append(report)

    def pytest_runtest_logfinish(self, nodeid):
        self.write_case(nodeid, self.reports.pop(nodeid, []))

    def pytest_sessionfinish(self):
        self.write(f"1..{self.count}")


def main():
    try:
        import pytest
    except ImportError:
        if TOOLS_REQUIRED:
            raise MissingTool("pytest")
        print("1..0 # SKIP pytest is not installed")
        return 0

    # Standard output is for TAP alone; pytest's own account goes to standard error.
    output = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    reporter = TapReporter(output)
    status = pytest.main(sys.argv[1:], plugins=[reporter])
    skipped_whole_file = status == pytest.ExitCode.NO_TESTS_COLLECTED and reporter.count
    return 0 if skipped_whole_file else status


if __name__ == "__main__":
    sys.exit(main())
