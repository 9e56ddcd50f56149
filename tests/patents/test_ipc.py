import pytest

from bipat.patents import ipc


@pytest.mark.parametrize(
    ("written", "code"),
    [
        ("A61K   9/20", "A61K 9/20"),
        ("A61K 31/00", "A61K 31/00"),
        ("G06F015/00", "G06F 15/00"),
        ("7A 01B  45/00   A", "A01B 45/00"),
        ("C07C  69/716       20060101ALI20051220RMJP", "C07C 69/716"),
        ("a61k9/20 (2006.01)", "A61K 9/20"),
        ("G06F 1516", "G06F 15/16"),
        ("E03C  104", "E03C 1/04"),
        ("C07D40304", "C07D 403/04"),
        ("H01L 213065", "H01L 21/3065"),
        ("A61K", "A61K"),
        ("0205", None),
        ("L01J531:80", None),
        ("7", None),
        ("", None),
    ],
)
def test_one_spelling(written, code):
    assert ipc.normalise(written) == code


def test_classes_are_distinct_and_keep_their_order():
    assert ipc.classes(["G06F015/00", "0205", "A61K 9/20", "G06F 15/00"]) == [
        "G06F 15/00",
        "A61K 9/20",
    ]
