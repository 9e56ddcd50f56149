"""Measures a command with all its processes: Spark's JVM and Python workers are not waited for."""

import os
import platform
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

BIPAT = [str(Path(sys.executable).with_name("bipat"))]


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    peaks: Counter[str]  # bytes of memory: the "command", its "JVM", and the largest "worker"
    output: str

    @property
    def peak_bytes(self) -> int:
        return max(self.peaks["command"], self.peaks["worker"])

    def __str__(self) -> str:
        return f"{self.seconds:7.1f} s {self.cpu_seconds:7.1f} CPU s"


def family_of(root: psutil.Process) -> list[psutil.Process]:
    try:
        return [root, *root.children(recursive=True)]
    except psutil.Error:
        return []


def measure(command: Sequence[str | Path]) -> Cost:
    cpu: dict[int, float] = {}
    peaks, started = Counter[str](), time.monotonic()
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as err:
        root = psutil.Popen([str(word) for word in command], stdout=out, stderr=err)
        while True:
            for process in family_of(root):
                with suppress(psutil.Error):  # it has ended
                    is_jvm = Path(process.exe()).name == "java"
                    kind = "JVM" if is_jvm else "command" if process is root else "worker"
                    # Hadoop starts a short-lived `chmod` for each file that it writes.
                    cpu[process.pid] = sum(process.cpu_times()[: 4 if is_jvm else 2])
                    peaks[kind] = max(peaks[kind], process.memory_info().rss)
            with suppress(psutil.TimeoutExpired, subprocess.TimeoutExpired):
                code = root.wait(min(0.25, 0.01 + (time.monotonic() - started) / 50))
                break
        seconds = time.monotonic() - started
        out.seek(0)
        err.seek(0)
        if code:
            raise SystemExit(f"{command} failed:\n{err.read()[-3000:]}")
        return Cost(seconds, sum(cpu.values()), peaks, out.read())


def hardware() -> str:
    memory = psutil.virtual_memory().total / 2**30
    load = os.getloadavg()[0]
    return f"{os.cpu_count()} cores, {memory:.0f} GiB, {platform.machine()}, load {load:.1f}"
