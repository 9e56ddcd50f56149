import pytest

from bipat.mt.model import Model
from tests.mt.toy import write_task
from tests.support import bipat


@pytest.fixture(scope="session")
def toy(tmp_path_factory):
    """A dataset of two tasks, which translate one word differently."""
    folder = tmp_path_factory.mktemp("toy")
    write_task(folder / "pumps", 1, "bearing")
    write_task(folder / "stores", 2, "warehouse")
    return folder


@pytest.fixture(scope="session")
def toy_model(toy, tmp_path_factory):
    out = tmp_path_factory.mktemp("trained") / "model"
    done = bipat("train", toy / "pumps", "--langs", "de-en", "--out", out)
    assert done.code == 0, done.err
    return Model(out)


@pytest.fixture(scope="session")
def claims(data):
    return data / "mt" / "claims-de-en"


@pytest.fixture(scope="session")
def moses_claims(claims, tmp_path_factory):
    out = tmp_path_factory.mktemp("imported") / "model"
    assert bipat("convert", claims / "tuned.ini", "--langs", "de-en", "--out", out).code == 0
    return Model(out)
