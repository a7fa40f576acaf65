"""Feeds from zip files, folders and URLs."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from db.errors import DataError
from db.importers.gtfs import import_gtfs
from tests.feeds import feed, write_zip


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    archive = write_zip(tmp_path / "served.zip", feed()).read_bytes()
    pages = {"/feed.zip": archive, "/cut.zip": archive[:100], "/page": b"<html>".ljust(len(archive))}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path not in pages:
                return self.send_error(404)
            self.send_response(200)
            self.send_header("Content-Length", str(len(archive)))
            self.end_headers()
            self.wfile.write(pages[self.path])

    with HTTPServer(("127.0.0.1", 0), Handler) as httpd:
        threading.Thread(target=httpd.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{httpd.server_port}"
        httpd.shutdown()


def test_a_url_is_downloaded_with_progress(town, server):
    reports = []
    summary = import_gtfs(town.engine, f"{server}/feed.zip", progress=lambda *report: reports.append(report))
    finished = {label: done == total for label, done, total in reports}
    assert summary.trips == 1
    assert all(finished.values())
    assert {"Downloading", "stop_times.txt", "Saving trips"} <= finished.keys()


@pytest.mark.parametrize(("path", "message"), [("/gone", "404"), ("/cut.zip", "broke off"), ("/page", "not a zip")])
def test_a_failed_download_says_why(town, server, path, message):
    with pytest.raises(DataError, match=message):
        import_gtfs(town.engine, server + path)


@pytest.mark.parametrize("inside", ["", "export/gtfs"])
def test_a_folder(town, tmp_path, inside):
    folder = tmp_path / "unpacked" / inside
    folder.mkdir(parents=True)
    for name, text in feed().items():
        (folder / name).write_text(text)
    assert import_gtfs(town.engine, tmp_path / "unpacked").stop_times == 3


def test_a_zip_made_by_the_macos_finder(town):
    files = {f"My Feed/gtfs/{name}": text for name, text in feed().items()}
    clutter = {"__MACOSX/stop_times.txt": b"\0\5", "__MACOSX/My Feed/gtfs/._stops.txt": b"\0\5"}
    assert town.load(clutter | files).summary.stop_times == 3


def test_two_feeds_in_one_zip_are_not_chosen_between(town):
    with pytest.raises(DataError, match=r"several data sets \(bus, rail\)"):
        town.load({f"{mode}/{name}": text for mode in ("bus", "rail") for name, text in feed().items()})


def test_missing_and_damaged_files(town, tmp_path):
    path = tmp_path / "feed.zip"
    with pytest.raises(DataError, match="No such file"):
        import_gtfs(town.engine, path)
    archive = write_zip(path, feed()).read_bytes()
    path.write_bytes(archive[:-50])
    with pytest.raises(DataError, match="cut short"):
        import_gtfs(town.engine, path)
    path.write_bytes(archive.replace(b"B Street", b"X Street"))
    with pytest.raises(DataError, match=r"stops\.txt, which seems damaged"):
        import_gtfs(town.engine, path)
