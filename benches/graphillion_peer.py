#!/usr/bin/env python3
"""Time Graphillion beside hoofprint on the same tour counts, and print a Markdown table.

    pip install graphillion
    cargo build --release
    python3 benches/graphillion_peer.py target/release/hoofprint

Both may use every core, and neither pays for starting up. Graphillion's speed hangs on the order
of the edges, so it gets two tries, with its own order and with rows along the board, and the
better one counts. Each try is a process of its own, under a time limit and a memory cap.
Needs a Unix system.
"""
import argparse
import json
import os
import resource
import subprocess
import sys
import time

LEAPS = {"knight": [(1, 2)], "king": [(0, 1), (1, 1)], "wazir": [(0, 1)]}

# Piece, width, height (never the shorter side), and whether the tours are closed.
CASES = [
    ("knight", 3, 100, True),
    ("knight", 5, 20, True),
    ("knight", 6, 6, True),
    ("knight", 6, 7, True),
    ("knight", 6, 8, True),
    ("knight", 7, 8, True),
    ("knight", 5, 5, False),
    ("knight", 6, 6, False),
    ("king", 7, 7, True),
    ("wazir", 12, 12, True),
]


def edges(piece, width, height, closed):
    """The move graph, row by row. For open tours a hub joins every cell, and closes them."""
    steps = {(sx * dx, sy * dy) for a, b in LEAPS[piece] for dx, dy in ((a, b), (b, a))
             for sx in (1, -1) for sy in (1, -1)}
    for y in range(height):
        for x in range(width):
            cell = y * width + x
            ends = [(y + dy) * width + x + dx for dx, dy in steps
                    if 0 <= x + dx < width and 0 <= y + dy < height]
            yield from ((cell, end) for end in sorted(ends) if end > cell)
            if not closed:
                yield cell, width * height


def count_with_graphillion(case, traversal, gigabytes):
    """Runs in the child process."""
    # Its idle threads spin by default, which slows it many times over if anything else runs.
    os.environ.setdefault("OMP_WAIT_POLICY", "passive")
    from graphillion import GraphSet

    resource.setrlimit(resource.RLIMIT_AS, (int(gigabytes * 1e9),) * 2)
    began = time.perf_counter()
    GraphSet.set_universe(list(edges(*case)), traversal=traversal)
    cycles = GraphSet.cycles(is_hamilton=True).len()
    seconds = time.perf_counter() - began
    print(json.dumps({"count": str(cycles if case[3] else 2 * cycles), "stats": {"seconds": seconds}}))


def run(command, seconds):
    """Returns (seconds, count), or a few words on why there is no count."""
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=seconds)
    except subprocess.TimeoutExpired:
        return f"over {seconds:g} s"
    if done.returncode != 0:
        is_memory = any(word in done.stderr for word in ("MemoryError", "bad_alloc"))
        return "out of memory" if is_memory else f"exit {done.returncode}"
    answer = json.loads(done.stdout)
    return answer["stats"]["seconds"], answer["count"]


def row(case, args):
    piece, width, height, closed = case
    ours = run([args.binary, "count", *["--closed"] * closed, "--board", f"{width}x{height}",
                "--piece", piece, "--format", "json"], args.seconds)
    if isinstance(ours, str):
        sys.exit(f"hoofprint gave no count for {case}: {ours}")
    tries = [run([sys.executable, __file__, "--child", json.dumps([case, traversal, args.gigabytes])],
                 args.seconds) for traversal in ("as-is", "greedy")]
    finished = [result for result in tries if not isinstance(result, str)]
    if any(count != ours[1] for _, count in finished):
        sys.exit(f"the counts for {case} differ: {ours} and {finished}")
    if finished:
        theirs, ratio = f"{min(finished)[0]:.3g} s", f"{min(finished)[0] / ours[0]:.0f}"
    else:
        theirs, ratio = " or ".join(sorted(set(tries))), "-"
    name = f"{piece} {width}x{height} {'closed' if closed else 'open'}"
    return f"| {name} | {ours[0]:.3g} s | {theirs} | {ratio} |"


def main():
    if sys.argv[1:2] == ["--child"]:
        return count_with_graphillion(*json.loads(sys.argv[2]))
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("binary", help="the hoofprint binary")
    parser.add_argument("--seconds", type=float, default=20, help="time limit for one try")
    parser.add_argument("--gigabytes", type=float, default=4, help="memory cap for Graphillion")
    args = parser.parse_args()
    print("| Tours | hoofprint | Graphillion | Times as long |\n|---|---|---|---|")
    for case in CASES:
        print(row(case, args), flush=True)


if __name__ == "__main__":
    main()
