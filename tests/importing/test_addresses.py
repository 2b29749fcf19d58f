"""Links are only rewritten here: nothing is asked."""

import pytest

from pnp.core.findings import Problem
from pnp.importing.web.addresses import download_address, ending_of

SHEETS = "https://docs.google.com/spreadsheets/"


@pytest.mark.parametrize(
    ("link", "ending", "asked"),
    [
        ("d/1aB_c-9/edit#gid=42", ".csv", "d/1aB_c-9/export?format=csv&gid=42"),
        ("d/ID/edit?gid=7#gid=7", ".tsv", "d/ID/export?format=tsv&gid=7"),
        ("d/ID/edit?gid=7#gid=8&range=A1:B2", ".csv", "d/ID/export?format=csv&gid=8"),
        ("d/ID/edit?usp=sharing&gid=0", ".csv", "d/ID/export?format=csv&gid=0"),
        ("d/ID/edit?usp=sharing", ".csv", "d/ID/export?format=csv"),
        ("u/0/d/ID/htmlview#gid=3", ".csv", "d/ID/export?format=csv&gid=3"),
        ("d/ID/", ".csv", "d/ID/export?format=csv"),
        ("d/ID/edit?resourcekey=0-k#gid=42", ".xlsx", "d/ID/export?format=xlsx&resourcekey=0-k"),
        ("d/ID/export?format=csv&gid=5", ".ods", "d/ID/export?format=ods"),
        ("d/ID/export?format=csv&gid=5&range=A1:C9", ".csv", "d/ID/export?format=csv&gid=5&range=A1%3AC9"),
        ("d/e/2PACX-1/pubhtml", ".csv", "d/e/2PACX-1/pub?output=csv"),
        ("u/1/d/e/ID/pubhtml?gid=9&single=true", ".csv", "d/e/ID/pub?gid=9&single=true&output=csv"),
        ("d/e/ID/pubhtml#gid=9", ".xlsx", "d/e/ID/pub?output=xlsx"),
        ("d/e/ID/pub?gid=9&single=true&output=csv", ".tsv", "d/e/ID/pub?gid=9&single=true&output=tsv"),
        ("d/ID/gviz/tq?tqx=out:csv&sheet=Cards", ".csv", "d/ID/gviz/tq?tqx=out:csv&sheet=Cards"),
    ],
)
def test_a_link_to_a_google_sheet_becomes_its_export(link, ending, asked):
    assert download_address(SHEETS + link, ending) == SHEETS + asked


def test_any_other_address_is_asked_as_it_is():
    other = "https://docs.google.com.example/spreadsheets/d/ID/edit?gid=1"
    assert download_address(other + "#x", ".csv") == other
    assert download_address(" http://a.example/мои карты%2B.csv?é=1\n", ".csv") == (
        "http://a.example/%D0%BC%D0%BE%D0%B8%20%D0%BA%D0%B0%D1%80%D1%82%D1%8B%2B.csv?%C3%A9=1"
    )


@pytest.mark.parametrize(
    "address",
    [
        *(
            "file:///cards.csv",
            "ftp://a.example/x",
            "data:,a",
            "a.example/x.csv",
            "http://",
            "http://[x",
            "http://a:b/",
        ),
        *("http://a.example/\x1b[2J", "http://me:secret@a.example/", SHEETS + "d/ID/edit"),
    ],
)
def test_what_is_never_asked(address):
    with pytest.raises(Problem) as refused:
        download_address(address, ".yaml")
    assert (
        refused.value.code == "address"
        and refused.value.message.isprintable()
        and "secret" not in refused.value.message
    )


def test_the_kind_of_file_for_a_new_game():
    links = ["d/ID/edit#gid=1", "d/ID/export?format=ods", "d/e/ID/pub?output=tsv"]
    assert [ending_of(SHEETS + link) for link in links] == [".csv", ".ods", ".tsv"]
    assert [ending_of(SHEETS + link, wants_workbook=True) for link in links] == [".xlsx", ".ods", ".xlsx"]
    assert ending_of("http://a.example/Cards.XLSX?dl=1") == ".xlsx"


@pytest.mark.parametrize(
    ("link", "asked"),
    [
        ("drive.google.com/file/d/1a_B-c/view?usp=sharing", "drive.google.com/uc?export=download&id=1a_B-c"),
        (
            "drive.google.com/file/u/1/d/ID/edit?resourcekey=k",
            "drive.google.com/uc?export=download&id=ID&resourcekey=k",
        ),
        ("drive.google.com/open?id=ID", "drive.google.com/uc?export=download&id=ID"),
        ("www.dropbox.com/scl/fi/x/a%20b.csv?rlkey=k&dl=0", "www.dropbox.com/scl/fi/x/a%20b.csv?rlkey=k&dl=1"),
        ("dropbox.com/s/x/a.csv", "www.dropbox.com/s/x/a.csv?dl=1"),
        ("github.com/me/game/blob/main/blob/a.csv?plain=1#L2", "raw.githubusercontent.com/me/game/main/blob/a.csv"),
    ],
)
def test_a_page_that_shows_a_file_becomes_the_file(link, asked):
    assert download_address(f"https://{link}", ".csv") == f"https://{asked}"


@pytest.mark.parametrize(
    "link",
    [
        "drive.google.com/drive/folders/ID",
        "github.com/me/game/releases/download/v1/a.csv",
        "github.com.example/me/game/blob/main/a.csv",
        "a.example/s/x/a.csv?dl=0",
    ],
)
def test_a_link_that_only_looks_like_such_a_page_is_left_alone(link):
    assert download_address(f"https://{link}", ".csv") == f"https://{link}"
