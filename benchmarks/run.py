"""Runs the benchmarks and prints Markdown tables. Name some to run only those: `make bench ARGS=high`."""

import sys

import analysis
import bulk
import equities
import games
import histories
import omaha
import questions
import rows
import scoring
import small_calls

from handrank import _kernel

BENCHMARKS = {
    benchmark.__name__: benchmark
    for module in (scoring, small_calls, equities, analysis, questions, omaha, bulk, histories, rows, games)
    for benchmark in module.BENCHMARKS
}

if __name__ == "__main__":
    chosen = sys.argv[1:] or list(BENCHMARKS)
    if unknown := set(chosen) - set(BENCHMARKS):
        sys.exit(f"No benchmark is called {', '.join(unknown)}. Choose from {', '.join(BENCHMARKS)}.")
    print(f"Python {sys.version.split()[0]}, {_kernel.PATH} kernel")
    for name in chosen:
        BENCHMARKS[name]()
