#!/usr/bin/env python3
"""Put the same tour questions to OR-Tools CP-SAT and to hoofprint, and print a Markdown table.

    pip install ortools
    cargo build --release
    python3 benches/cpsat.py target/release/hoofprint

CP-SAT runs with one worker on a circuit model, with its default settings and with lean ones (no
presolve, LP, probing or symmetry). Its time is that of the solve alone, without building the model.
hoofprint's is the time that it reports, which includes building the graph and verifying the tour.
Neither includes starting the process.
"""
import argparse
import json
import random
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from ortools.sat.python import cp_model

LEAPS = {"knight": (1, 2), "horse": (1, 2), "zebra": (2, 3), "giraffe": (1, 4), "antelope": (3, 4)}
LEAN = {"cp_model_presolve": False, "linearization_level": 0, "cp_model_probing_level": 0,
        "symmetry_level": 0}


@dataclass
class Question:
    width: int
    height: int
    piece: str = "knight"
    closed: bool = False
    start: tuple = None
    end: tuple = None
    blocked: frozenset = frozenset()

    def moves(self):
        """The cells that each free cell leads to."""
        a, b = LEAPS[self.piece]
        steps = [(sx * dx, sy * dy) for dx, dy in ((a, b), (b, a)) for sx in (1, -1) for sy in (1, -1)]
        free = {(x, y) for x in range(self.width) for y in range(self.height)} - self.blocked

        def is_move(x, y, dx, dy):
            hobbled = self.piece == "horse" and (x + int(dx / 2), y + int(dy / 2)) in self.blocked
            return (x + dx, y + dy) in free and not hobbled

        return {(x, y): [(x + dx, y + dy) for dx, dy in steps if is_move(x, y, dx, dy)]
                for x, y in sorted(free)}


def with_holes(side, share, seed, **rest):
    """A square board with some inner cells blocked, as many of each colour."""
    rng, inner = random.Random(seed), range(2, side - 2)
    colours = [[(x, y) for x in inner for y in inner if (x + y) % 2 == odd] for odd in (0, 1)]
    holes = [cell for cells in colours for cell in rng.sample(cells, round(share * len(cells)))]
    return Question(side, side, blocked=frozenset(holes), **rest)


def question_sets():
    cells = [(x, y) for y in range(9) for x in range(9)]
    return {
        "9x9, all 81 starts": [Question(9, 9, start=cell) for cell in cells],
        "9x9, a corner to 20 ends": [Question(9, 9, start=(0, 0), end=cell) for cell in cells[4::4]],
        "Closed 20x20": [Question(20, 20, closed=True)],
        "Closed 50x50": [Question(50, 50, closed=True)],
        "Closed 100x100": [Question(100, 100, closed=True)],
        "Closed 16x16 with holes, 20 boards": [with_holes(16, 0.25, n, closed=True) for n in range(20)],
        "Horse, closed 16x16 with holes, 20 boards":
            [with_holes(16, 0.12, n, piece="horse", closed=True) for n in range(20)],
        "Antelope, closed 14x14": [Question(14, 14, "antelope", closed=True)],
        "Refute closed 4x20": [Question(4, 20, closed=True)],
        "Refute giraffe, closed 8x13": [Question(8, 13, "giraffe", closed=True)],
        "Refute zebra, open 12x12": [Question(12, 12, "zebra")],
    }


def cpsat(question, settings, limit):
    """Returns the verdict and the seconds."""
    moves = question.moves()
    number = {cell: index for index, cell in enumerate(moves)}
    arcs = [(number[a], number[b]) for a in moves for b in moves[a]]
    if not question.closed:
        # One more node closes the tour.
        arcs += [(len(moves), number[cell]) for cell in moves if question.start in (None, cell)]
        arcs += [(number[cell], len(moves)) for cell in moves if question.end in (None, cell)]
    if not {node for arc in arcs for node in arc} >= set(number.values()):
        return "impossible", 0.0  # The circuit constraint would ignore a cell without arcs.
    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    model.add_circuit([(a, b, model.new_bool_var("")) for a, b in arcs])
    for name, value in {"num_workers": 1, "max_time_in_seconds": limit, **settings}.items():
        setattr(solver.parameters, name, value)
    began = time.perf_counter()
    status = solver.solve(model)
    verdicts = {cp_model.OPTIMAL: "found", cp_model.FEASIBLE: "found", cp_model.INFEASIBLE: "impossible"}
    return verdicts.get(status, "undecided"), time.perf_counter() - began


def hoofprint(question, binary, limit):
    """Returns the verdict and the seconds."""
    with tempfile.TemporaryDirectory() as folder:
        board = f"{question.width}x{question.height}"
        if question.blocked:
            board = Path(folder, "board.txt")
            board.write_text("".join(
                "".join(".#"[(x, y) in question.blocked] for x in range(question.width)) + "\n"
                for y in range(question.height)))
        words = [binary, "tour"]
        words += ["%d,%d" % question.start] if question.start else []
        words += ["--to", "%d,%d" % question.end] if question.end else []
        words += ["--closed"] if question.closed else []
        words += ["--board", board, "--piece", question.piece, "--timeout", str(limit), "--format", "json"]
        run = subprocess.run(words, capture_output=True, text=True)
    if not run.stdout:
        sys.exit(run.stderr)
    answer = json.loads(run.stdout)
    return answer["verdict"], answer["stats"]["seconds"]


def total(results, limit):
    """The seconds of a set, and "over " if it was cut short. It stops once it has used the limit."""
    verdicts, seconds = [], 0.0
    for verdict, took in results:
        verdicts.append(verdict)
        seconds += took
        if verdict == "undecided" and seconds >= limit:
            break
    return verdicts, seconds, "over " if "undecided" in verdicts else ""


def duration(seconds):
    return f"{seconds:.3g} s" if seconds >= 0.9995 else f"{seconds * 1e3:.3g} ms"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("binary", help="a release build of hoofprint")
    parser.add_argument("--limit", type=int, default=10, help="seconds for one question")
    args = parser.parse_args()
    print("| Questions | hoofprint | CP-SAT default | Ratio | CP-SAT lean | Ratio |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, questions in question_sets().items():
        ours, our_time, over = total((hoofprint(q, args.binary, args.limit) for q in questions), args.limit)
        row = [name, over + duration(our_time)]
        for settings in ({}, LEAN):
            theirs, seconds, over = total((cpsat(q, settings, args.limit) for q in questions), args.limit)
            for question, *verdicts in zip(questions, ours, theirs):
                if set(verdicts) == {"found", "impossible"}:
                    sys.exit(f"the solvers disagree on {question}")
            row += [over + duration(seconds), f"{over}{seconds / our_time:,.0f}"]
        print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
