"""Drives the replay page in headless Chromium.

usage: python replay.py BINARY    (needs Playwright, and chromium on PATH or in $CHROMIUM)
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

HOSTILE = '</script><b>"&'
UNIT = 48


class Replay(unittest.TestCase):
    binary = None

    @classmethod
    def setUpClass(cls):
        playwright = sync_playwright().start()
        cls.addClassCleanup(playwright.stop)
        chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
        cls.browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-quic"])
        cls.addClassCleanup(cls.browser.close)

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.page = self.browser.new_page()
        self.addCleanup(self.page.close)
        self.complaints = []
        self.page.on("console", lambda message: self.complaints.append(message.text))
        self.page.on("pageerror", lambda error: self.complaints.append(str(error)))
        self.requests = []
        self.page.on("request", lambda request: self.requests.append(request.url))

    def tearDown(self):
        self.assertEqual(self.complaints, [])
        self.assertEqual(self.requests, [self.page.url], "the page must be self-contained")

    def hoofprint(self, *arguments):
        environment = {**os.environ, "LANGUAGE": "en"}
        run = subprocess.run(
            [self.binary, *arguments], cwd=self.folder, env=environment, capture_output=True, text=True
        )
        self.assertNotEqual(run.returncode, 2, run.stderr)
        return run.stdout

    def open(self, *arguments):
        self.hoofprint(*arguments, "-o", "replay.html")
        self.page.goto((self.folder / "replay.html").as_uri())

    def route_shown(self):
        """The cells that the board numbers, in the order of their numbers."""
        numbers = self.page.locator(".live .number").evaluate_all(
            "all => all.map(e => [+e.textContent, +e.getAttribute('x'), +e.getAttribute('y')])"
        )
        return [[int(x // UNIT) - 1, int(y // UNIT) - 1] for _, x, y in sorted(numbers)]

    def scrub_to(self, frame):
        self.page.locator("#position").fill(str(frame))

    def test_stepping_and_scrubbing_end_on_the_answer(self):
        question = ["tour", "0,0", "--to", "3,2", "--board", "4x3", "--strategy", "naive"]
        answer = json.loads(self.hoofprint(*question, "--format", "json"))
        self.open(*question)
        self.page.click("#forward")
        self.page.keyboard.press("ArrowRight")
        self.assertEqual(len(self.route_shown()), 2)
        self.page.click("#back")
        self.assertEqual(self.route_shown(), [[0, 0]])
        expect(self.page.locator(".live .score")).to_have_count(2)

        # The last step is drawn from the events alone, and the frame after it from the answer.
        last = int(self.page.get_attribute("#position", "max"))
        for frame in (last - 1, last):
            self.scrub_to(frame)
            self.assertEqual(self.route_shown(), answer["route"])
            backtracks = self.page.locator("[data-counter=backtracks] dd")
            expect(backtracks).to_have_text(str(answer["stats"]["backtracks"]))
        self.assertGreater(answer["stats"]["backtracks"], 0)
        self.page.keyboard.press("Home")
        self.assertEqual(self.route_shown(), [])

    def test_algorithms_play_side_by_side_on_a_phone(self):
        self.page.set_viewport_size({"width": 360, "height": 700})
        self.open("compare", "paths", "--algo", "bfs,astar", "--lang", "zh")
        expect(self.page.locator(".panel h2")).to_have_text(["bfs", "astar"])
        self.page.select_option("#speed", "1000")
        self.page.click("#play")
        expect(self.page.locator(".sentence")).to_contain_text(["最短路径：6 步"] * 2)
        self.assertLessEqual(self.page.evaluate("document.documentElement.scrollWidth"), 360)

    def test_a_long_search_is_capped_and_says_so(self):
        self.open("tour", "0,0", "--board", "8", "--strategy", "naive", "--max-steps", "100000")
        expect(self.page.locator(".notice")).to_contain_text("capped")
        self.page.keyboard.press("End")
        expect(self.page.locator(".sentence")).to_contain_text("Undecided")

    def test_the_stages_of_auto_are_replayed(self):
        question = ["tour", "--closed", "--board", "14", "--piece", "antelope"]
        self.open(*question)
        last = int(self.page.get_attribute("#position", "max"))
        for frame in (last // 2, last - 1, last):
            self.scrub_to(frame)
        self.assertEqual(self.route_shown(), json.loads(self.hoofprint(*question, "--format", "json"))["route"])

    def test_labels_stay_text(self):
        (self.folder / "graph.txt").write_text(f"{HOSTILE}\tx\nx\ty\n")
        self.open("path", HOSTILE, "y", "--graph", "graph.txt")
        self.page.keyboard.press("ArrowRight")
        expect(self.page.locator(".sentence")).to_contain_text(HOSTILE)
        expect(self.page.locator(".labels text").first).to_have_text(HOSTILE)
        expect(self.page.locator("b")).to_have_count(0)


if __name__ == "__main__":
    Replay.binary = os.path.abspath(sys.argv.pop(1))
    unittest.main()
