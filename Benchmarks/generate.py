#!/usr/bin/env python3
"""Writes a seeded log of a beta fleet: about 500 events and 50 sessions for each recording."""

import argparse
import json
import random
from datetime import datetime, timedelta, timezone

# Name, width, height, safe area, and keyboard heights with and without the prediction bar.
DEVICES = [
    ("iPhone15,2", 393, 852, 34, (336, 291)),
    ("iPhone14,6", 375, 667, 0, (260, 216)),
    ("iPhone17,2", 440, 956, 34, (346, 301)),
    ("iPhone12,3", 375, 812, 34, (366.66666666666674, 335)),
    ("iPad14,3", 834, 1194, 20, (340, 285)),
    ("iPad13,8", 1024, 1366, 20, (403, 348)),
]
VIEWS = ["chat", "chat", "chat", "search", "login", "checkout", "profile", "compose"]
CAUSES = ["tapOutside", "tapOutside", "returnKey", "scroll", "interactiveDrag", "doneButton"]


class Recording:
    """One run of an app. About one session in fifty is laid out wrongly."""

    def __init__(self, number, rng, jitter, is_time_last):
        self.rng = rng
        self.jitter = jitter
        self.is_time_last = is_time_last
        name, self.width, self.height, self.safe_area, self.keyboards = rng.choice(DEVICES)
        system = rng.choice(["17.5", "18.1", "18.4", "26.0"])
        self.duration = 0.3833 if system == "26.0" else 0.25
        started = datetime(2026, 3, 1, tzinfo=timezone.utc) + timedelta(minutes=number * 7)
        self.header = {
            "kbrec": 1,
            "id": f"{rng.getrandbits(64):016X}",
            "startedAt": started.strftime("%Y-%m-%dT%H:%M:%SZ"),
            "source": "synthetic",
            "device": name,
            "os": system,
            "app": "Shop",
            "build": rng.choice(["5.2.0", "5.2.1", "5.3.0"]),
            "screen": [self.width, self.height],
            "safeArea": self.safe_area,
            "view": "chat",
        }
        self.time = 0.0
        self.lines = []

    def add(self, kind, rest=""):
        time, others = f'"time":{self.time:.3f}', f'"type":"{kind}"{rest}'
        self.lines.append(f"{{{others},{time}}}" if self.is_time_last else f"{{{time},{others}}}")

    def frame(self, top_from_bottom, height):
        left = f"{self.jitter.random() / 2:.7f}" if self.jitter else 0
        return f"[{left},{self.height - top_from_bottom},{self.width},{height}]"

    def move(self, verb, was_visible, visible, height, cause="", is_interrupted=False):
        def keys():
            begin, end = (self.frame(shown, height) for shown in (was_visible, visible))
            return f',"begin":{begin},"end":{end},"duration":{self.duration},"curve":7,"isLocal":true'

        self.add("willChangeFrame", keys())
        self.add("will" + verb, keys() + cause)
        self.time += 0.03 if is_interrupted else self.duration + self.rng.uniform(0.02, 0.27)
        if not is_interrupted:
            self.add("didChangeFrame", keys())
            self.add("did" + verb, keys())

    def measure(self, lift):
        self.time += 0.05
        self.add("layout", f',"name":"composer","frame":{self.frame(lift + 44, 44)},"rule":"hug"')

    def wait(self):
        self.time += 0.7 + self.rng.lognormvariate(2, 0.9)

    def session(self, is_finished):
        rng = self.rng
        self.time += 0.7 + rng.expovariate(1 / 30)
        if rng.random() < 0.1:
            self.add("geometry", f',"view":"{rng.choice(VIEWS)}"')
            self.time += 0.6
        height = rng.choice(self.keyboards)
        self.move("Show", 0, height, height)
        self.measure(self.safe_area if rng.random() < 0.015 else height)
        self.wait()
        height = self.interlude(height)
        if not is_finished:
            return
        cause = f',"cause":"{rng.choice(CAUSES)}"' if rng.random() < 0.8 else ""
        self.move("Hide", height, 0, height, cause)
        if rng.random() < 0.4:
            self.measure(height if rng.random() < 0.015 else self.safe_area)

    def interlude(self, height):
        """What sometimes happens while the keyboard is up. Returns its height afterwards."""
        draw = self.rng.random()
        new_height = self.rng.choice(self.keyboards)
        if draw < 0.05:  # The prediction bar comes or goes.
            self.move("Show", height, new_height, new_height)
        elif draw < 0.09:  # Focus moves to another field.
            self.move("Hide", height, 0, height, is_interrupted=True)
            self.move("Show", 0, new_height, new_height)
        elif draw < 0.12:
            self.add("background")
            self.wait()
            self.add("foreground")
            new_height = height
        else:
            return height
        self.wait()
        return new_height

    def take_lines(self):
        lines, self.lines = self.lines, []
        return lines


def write(out, options):
    rng = random.Random(options.seed)
    # A generator of its own, so that the log is otherwise the same.
    jitter = random.Random(options.seed) if options.unique_frames else None
    for number in range(options.recordings):
        recording = Recording(number, rng, jitter, options.time_last)
        header = json.dumps(recording.header, separators=(",", ":"))[1:-1]
        if options.document:
            out.write(("[" if number == 0 else ",") + "{" + header + ',"events":[\n')
        else:
            out.write('{"type":"recording",' + header + "}\n")
        separator = ",\n" if options.document else "\n"
        count = rng.randint(options.sessions * 4 // 5, options.sessions * 6 // 5)
        for index in range(count):
            recording.session(is_finished=index < count - 1 or rng.random() < 0.7)
            out.write((separator if index else "") + separator.join(recording.take_lines()))
        out.write("\n]}" if options.document else "\n")
    out.write("]\n" if options.document else "")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--recordings", type=int, default=2000)
    parser.add_argument("--sessions", type=int, default=50, help="in each recording, on average")
    parser.add_argument("--document", action="store_true", help="one JSON document, not JSON Lines")
    parser.add_argument("--unique-frames", action="store_true", help="shift each frame by under half a point")
    parser.add_argument("--time-last", action="store_true", help="write each event's time as its last key")
    options = parser.parse_args()
    with open(options.output, "w", encoding="utf-8") as out:
        write(out, options)


if __name__ == "__main__":
    main()
