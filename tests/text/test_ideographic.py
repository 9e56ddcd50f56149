import pytest

from bipat.text.sentences import segment_documents
from tests.patents.reading import Rows

PROSE = "液剤が溶液である場合、溶媒としては、メタノール、エタノール及び第３"


def sentences(paragraphs, lang="ja"):
    return segment_documents([paragraphs], lang, [False]).sentences.to_pylist()


@pytest.mark.parametrize(
    "marked",
    [
        "条件（以下、温度と記す。なお、加熱も含む。）を用いる。|軸は回る。",
        "轴(见图1。)转动。|(此时，省略标记。)|如图3所示。",
        "「弁は開く。軸は回る。」と記す。|ａ）弁を開く。|終わる。",
        "他走了。|“你好吗？！”|她问。",
        "軸は，１．５回転する．|弁は開く．",
        "按此方法合成.|下面是a.氨基酸和No.5的例子。",
        "括弧（が閉じない。|軸は回る。",
    ],
)
def test_sentences(marked):
    assert sentences([marked.replace("|", "")]) == marked.split("|")


@pytest.mark.parametrize(
    ("paragraphs", "joined"),
    [
        (["記憶部と、", "算出部と、", "を備える装置。"], True),
        (["容器としては、袋体", "、トレイがある。"], True),
        ([PROSE, "級ブタノールがある。"], True),
        (["技术领域", "本发明涉及一种泵。"], False),
        (["用于对包含于人造草坪的填充材料进行重复利用的筛选方法及筛选装置", "技术领域"], False),
        (["图1示出了泵；", "图2示出了阀。"], False),
        (["将化合物溶于水中，搅拌两小时，其活性在感染后第3天通过MTT方法确定", "表2"], False),
    ],
)
def test_cut_sentences_are_joined(paragraphs, joined):
    assert sentences(paragraphs) == (["".join(paragraphs)] if joined else paragraphs)


@pytest.mark.parametrize(("office", "lang"), [("cnipa", "zh"), ("jpo", "ja")])
def test_real_descriptions_give_whole_sentences(office, lang, data):
    sections = Rows(data / "patents" / office).sections
    descriptions = [row["paragraphs"] for row in sections if row["section"] == "description"]
    found = [text for paragraphs in descriptions for text in sentences(paragraphs, lang)]
    assert len(found) > 1000
    assert [text for text in found if text[0] in "、，。）」を"] == []
    unclosed = [text for text in found if text.count("（") > text.count("）")]
    assert len(unclosed) <= 1  # one author forgot a bracket
