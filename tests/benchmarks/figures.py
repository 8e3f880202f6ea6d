"""What the benchmarks that run whole programs share."""
import sys
from statistics import median

SKIPPED = 77


def skip(reason):
    print("Skipped:", reason)
    sys.exit(SKIPPED)


def alternate(rounds, *probes):
    """The median of each. They take turns, so that a busy moment falls on all of them."""
    samples = [[probe() for probe in probes] for _ in range(rounds)]
    return [median(column) for column in zip(*samples)]


def report(work, cost, baseline, baseline_cost, unit="ms"):
    print(f"{work}: {cost:.1f} {unit}\n  {baseline}: {baseline_cost:.1f} {unit}; "
          f"the ratio is {cost / baseline_cost:.3f}", flush=True)
