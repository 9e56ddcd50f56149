"""Real processes, on loopback."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

BIPAT = Path(sys.executable).with_name("bipat")
WATCHED = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}


def call(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


@contextmanager
def running(*command, **options):
    """Whatever it starts ends with it."""
    streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
    words = list(map(str, command))
    with subprocess.Popen(words, text=True, start_new_session=True, **streams) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def wait_for_job(build, job):
    """Of a build that was started with `--json` and `WATCHED`."""
    line = ""
    for line in build.stdout:
        if line.startswith("{") and json.loads(line).get("job") == job:
            return
    raise AssertionError(f"the build ended before {job}: {line}")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def wait_for_port(port):
    for _ in range(600):
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.2)
    raise TimeoutError(f"nothing listens on {port}")
