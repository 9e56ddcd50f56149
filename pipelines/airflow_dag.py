"""An Airflow DAG with a task for each job of `build.yaml`. Copy both files to the DAGs folder.

Airflow's Python needs nothing of bipat. These environment variables say what to run:

    BIPAT_INPUTS    the inputs, quoted as for a shell
    BIPAT_OPTIONS   the options of every job, such as `--out /data/corpus --conf cluster.yaml`
    BIPAT_COMMAND   default: `bipat`
    BIPAT_SCHEDULE  default: Thursdays, after the EPO has published
"""

import os
import shlex
import subprocess
from datetime import UTC, datetime, timedelta
from pathlib import Path

import yaml
from airflow.sdk import DAG, chain, task
from airflow.sdk.exceptions import AirflowFailException

NO_USE_RETRYING = {2: "bad usage or settings", 3: "validation refused the corpus"}


def words(variable: str, default: str = "") -> list[str]:
    return shlex.split(os.environ.get(variable, default))


@task
def run(job: str) -> None:
    inputs = words("BIPAT_INPUTS") if job == "ingest" else []
    command = [*words("BIPAT_COMMAND", "bipat"), "run", job, *inputs, *words("BIPAT_OPTIONS")]
    code = subprocess.run([*command, "--json"]).returncode
    if code in NO_USE_RETRYING:
        raise AirflowFailException(NO_USE_RETRYING[code])
    if code:  # without the command, which may hold a secret
        raise RuntimeError(f"the job {job} failed")


@task
def succeeded() -> None:
    """Airflow judges a run by its last tasks, and the report is also written after a failure."""


with DAG(
    "bipat_build",
    schedule=os.environ.get("BIPAT_SCHEDULE", "0 2 * * 4"),
    start_date=datetime(2025, 1, 1, tzinfo=UTC),
    catchup=False,
    max_active_runs=1,
    default_args={"retries": 1, "retry_delay": timedelta(minutes=10)},
):
    jobs = yaml.safe_load(Path(__file__).with_name("build.yaml").read_bytes())["jobs"]
    tasks = [
        run.override(
            task_id=job["name"],
            trigger_rule="all_done" if job.get("after_refusal") else "all_success",
        )(job["name"])
        for job in jobs
    ]
    chain(*tasks)
    chain(tasks, succeeded())
