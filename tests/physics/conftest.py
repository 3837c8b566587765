"""When only tests of this folder are run, the rows that they checked are printed as tables."""

from collections import defaultdict


def pytest_terminal_summary(terminalreporter, config):
    if not all("physics" in argument for argument in config.args):
        return
    tables = defaultdict(list)
    for outcome in "passed", "failed":
        for report in terminalreporter.getreports(outcome):
            for heading, row in report.user_properties:
                tables[heading].append(f"{row}  {outcome}")
    for heading, rows in tables.items():
        terminalreporter.write_line(f"\n{heading}", bold=True)
        terminalreporter.write_line("\n".join(rows))
