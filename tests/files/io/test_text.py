"""Bytes become the very text that was written, or are refused."""

import json
import random

import pytest

from hotstove.files.io.sheets import split_rows
from hotstove.files.io.text import NotText, decode, text_of

WESTERN = ["José Peña", "Ñ", "ÉÉÉ", "O\u2019Neil", "½", "Zoë™", "A\u00d7B", "JOSÉ", "“Pudge”"]
OTHERS = ["Dvořák", "王貞治", "⚾ Sox", "Иванов", "Nguyễn Văn", "김하성", "coding: cp1252 é"]


def texts(names):
    rng = random.Random(1)
    for _ in range(100):
        some = rng.sample(names, rng.choice([1, 2, 5]))
        yield "\n".join(some)
        yield json.dumps({"name": " ".join(some)}, ensure_ascii=False, separators=(",", ":"))
        rows = ["Al Abel"] * rng.choice([0, 3, 2000]) + some
        yield "Name,AB,H\n" + "".join(f"{name},500,130\n" for name in rows)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_unicode_is_never_mistaken(encoding):
    for text in texts(WESTERN + OTHERS):
        decoded = decode("x", text.encode(encoding))
        assert (decoded.text, decoded.is_unicode) == (text, True)


def test_windows_text_is_read_and_is_known_not_to_be_unicode():
    for text in texts(WESTERN):
        decoded = decode("x", text.encode("cp1252"))
        assert (decoded.text, decoded.is_unicode) == (text, False)


def test_another_encoding_is_read_when_it_is_named():
    content = "Šťastný".encode("cp1250")  # Windows-1252 has no letter where its ť is.
    with pytest.raises(NotText, match=r"team\.csv is not text in UTF-8, UTF-16 or Windows-1252"):
        text_of("team.csv", content)
    assert text_of("team.csv", content, "cp1250") == "Šťastný"


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", " "])
def test_rows_are_split_at_any_separator(separator):
    text = 'Games\r\n\r\nDate~Away~Home\r\n4/5~"Boston, MA"~DET\r\n4/6~MIA~CHN\r\n'
    assert list(split_rows("x", text.replace("~", separator))) == [
        (1, ["Games"]),
        (3, ["Date", "Away", "Home"]),
        (4, ["4/5", "Boston, MA", "DET"]),
        (5, ["4/6", "MIA", "CHN"]),
    ]
