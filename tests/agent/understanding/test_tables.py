import pytest

from agent.understanding import tables


@pytest.fixture
def squares(tmp_path, monkeypatch):
    monkeypatch.setenv("WAYLINE_CACHE", str(tmp_path))

    @tables.kept_on_disk("pytest")
    def square(number):
        square.made.append(number)
        return {"square": number**2}

    square.made = []
    return square


def test_a_table_is_made_once_for_each_argument(squares):
    assert [squares(each)["square"] for each in (2, 3, 2, 3)] == [4, 9, 4, 9]
    assert squares.made == [2, 3]


def test_it_is_made_again_for_another_version_of_the_library(squares, monkeypatch):
    squares(2)
    monkeypatch.setattr(tables, "version", lambda library: "newer")
    squares(2)
    assert squares.made == [2, 2]


def test_a_file_that_was_cut_short_is_made_again(squares, tmp_path):
    squares(2)
    [path] = (tmp_path / "tables").iterdir()
    path.write_bytes(path.read_bytes()[:-3])
    assert squares(2) == {"square": 4}


def test_a_cache_that_cannot_be_written_is_no_error(squares, tmp_path):
    (tmp_path / "tables").touch()
    assert squares(2) == {"square": 4}
