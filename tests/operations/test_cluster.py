"""A standalone master and two workers. They see neither the checkout nor an installed bipat."""

import os
import shlex
import shutil
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import psutil
import pytest

from tests.operations.processes import (
    WATCHED,
    call,
    free_port,
    running,
    wait_for_job,
    wait_for_port,
)
from tests.support import EXAMPLES, ROOT, rows

pytestmark = pytest.mark.slow
LOOPBACK = {"SPARK_LOCAL_IP": "127.0.0.1"}


@pytest.fixture(scope="module")
def cluster(installed, tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("cluster"), free_port()
    (pyspark,) = installed.glob("lib/*/site-packages/pyspark")
    call("cp", "-al", pyspark, folder / "spark")
    environment = os.environ | LOOPBACK | {"SPARK_HOME": str(folder / "spark")}
    hide = "".join(
        f"mount -t tmpfs none {shlex.quote(str(path))} && " for path in [ROOT, installed]
    )

    def daemon(name, *arguments):
        blind = ["unshare", "-rm", "sh", "-c", f'{hide} exec "$@"', "sh"]
        java = [folder / "spark" / "bin" / "spark-class", f"org.apache.spark.deploy.{name}"]
        options = ["--host", "127.0.0.1", "--webui-port", free_port(), *arguments]
        return stack.enter_context(running(*blind, *java, *options, env=environment, cwd=folder))

    with ExitStack() as stack:
        url = f"spark://127.0.0.1:{port}"
        daemon("master.Master", "--port", port)
        wait_for_port(port)
        workers = [
            daemon("worker.Worker", "--cores", 1, "--memory", "1g", "--work-dir", folder / n, url)
            for n in "ab"
        ]
        yield url, workers


@pytest.fixture(scope="module")
def submit(cluster, installed, tmp_path_factory):
    """The spark-submit line of docs/operations.md."""
    folder = tmp_path_factory.mktemp("shipped")
    pack = [Path(sys.executable).with_name("venv-pack"), "--prefix", installed]
    call(
        *pack,
        "--exclude",
        "*/pyspark/jars/*",
        "--compress-level",
        1,
        "--output",
        folder / "bipat.tar.gz",
    )
    call(installed / "bin" / "bipat", "jars", folder / "jars")
    pythons = [f"PYSPARK_DRIVER_PYTHON={installed}/bin/python", "PYSPARK_PYTHON=./bipat/bin/python"]
    options = ["--master", cluster[0], "--archives", f"{folder}/bipat.tar.gz#bipat"]
    command = [
        "env",
        f"PATH={installed}/bin:{os.environ['PATH']}",
        *pythons,
        "spark-submit",
        *options,
    ]
    small = {
        "spark.executor.cores": 1,
        "spark.executor.memory": "1g",
        "spark.driver.host": "127.0.0.1",
    }
    settings = [f"spark.jars={folder}/jars", *(f"spark.conf.{k}={v}" for k, v in small.items())]
    ours = ["--conf", "cluster", "--json", *(f"--set={setting}" for setting in settings)]
    return lambda script, *arguments: [*command, ROOT / script, *arguments, *ours]


@pytest.fixture
def inputs(tmp_path):
    return shutil.copytree(EXAMPLES, tmp_path / "in")


def executors(workers):
    children = (child for worker in workers for child in psutil.Process(worker.pid).children())
    return [child for child in children if child.name() == "java"]


def test_a_build_survives_the_loss_of_an_executor(
    cluster, submit, inputs, example_corpus, tmp_path
):
    corpus = tmp_path / "corpus"
    command = submit("pipelines/build.py", inputs, "--out", corpus)
    with running(*command, **WATCHED, env=os.environ | LOOPBACK) as build:
        wait_for_job(build, "align")
        time.sleep(3)
        victim, _ = executors(cluster[1])
        victim.kill()
        said = build.stdout.read()
        assert build.wait() == 0, said
    assert "Lost executor" in said
    assert '"outcome": "published"' in said
    assert rows(corpus) == rows(example_corpus)


def test_one_job_can_be_submitted(submit, inputs, example_corpus, tmp_path):
    corpus = tmp_path / "corpus"
    call(*submit("jobs/ingest.py", inputs, "--out", corpus), env=os.environ | LOOPBACK)
    assert rows(corpus, "sections") == rows(example_corpus, "sections")
