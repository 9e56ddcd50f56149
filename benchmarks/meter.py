"""Measures a command with all its processes: Spark's JVM and Python workers are not waited for."""

import os
import platform
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

BIPAT = [str(Path(sys.executable).with_name("bipat"))]


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_bytes: int  # of the largest Python process
    output: str

    def __str__(self) -> str:
        return f"{self.seconds:7.1f} s {self.cpu_seconds:7.1f} CPU s"


def measure(command: Sequence[str | Path]) -> Cost:
    cpu: dict[int, float] = {}
    peak, started = 0, time.monotonic()
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as err:
        root = psutil.Popen([str(word) for word in command], stdout=out, stderr=err)
        while True:
            with suppress(psutil.Error):
                for process in [root, *root.children(recursive=True)]:
                    cpu[process.pid] = sum(process.cpu_times()[:2])
                    if process.name() != "java":
                        peak = max(peak, process.memory_info().rss)
            with suppress(psutil.TimeoutExpired, subprocess.TimeoutExpired):
                code = root.wait(min(0.25, 0.01 + (time.monotonic() - started) / 50))
                break
        seconds = time.monotonic() - started
        out.seek(0)
        err.seek(0)
        if code:
            raise SystemExit(f"{command} failed:\n{err.read()[-3000:]}")
        return Cost(seconds, sum(cpu.values()), peak, out.read())


def hardware() -> str:
    memory = psutil.virtual_memory().total / 2**30
    load = os.getloadavg()[0]
    return f"{os.cpu_count()} cores, {memory:.0f} GiB, {platform.machine()}, load {load:.1f}"
