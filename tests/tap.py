"""Runs a file's unittest cases and reports each one to Meson."""
import os
import sys
import unittest


class Result(unittest.TestResult):
    def startTest(self, test):
        super().startTest(test)
        self.seen = len(self.errors), len(self.failures)

    def stopTest(self, test):
        faults = self.errors[self.seen[0]:] + self.failures[self.seen[1]:]
        for _, trace in faults:
            print(trace, file=sys.stderr)
        skips = [f"# SKIP {reason}" for skipped, reason in self.skipped if skipped is test]
        print("not ok" if faults else "ok", self.testsRun, test.id().split(".")[-1], *skips,
              flush=True)


def skip_all(reason):
    """A missing program is a failure in CI, which installs them all."""
    print(f"1..0 # SKIP {reason}")
    sys.exit(1 if os.environ.get("CI") else 0)


def main():
    """Arguments, if any, are parts of the names of the tests to run."""
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{part}*" for part in sys.argv[1:]] or None
    suite = loader.loadTestsFromModule(sys.modules["__main__"])
    print(f"1..{suite.countTestCases()}", flush=True)
    result = suite.run(Result())
    for test, trace in result.errors:
        if not isinstance(test, unittest.TestCase):
            print(trace, file=sys.stderr)
    sys.exit(0 if result.wasSuccessful() else 1)
