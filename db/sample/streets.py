"""The sample streets: a schematic map, written out as OpenStreetMap XML and read by the real importer."""

import csv
import tomllib
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

from sqlalchemy import Connection

INGREDIENTS = ("corners.csv", "streets.toml", "streets.py")


def store(connection: Connection, source_id: int) -> None:
    # Imported late: nearly every start finds the sample already there.
    from osmium.io import FileBuffer

    from db.importers.progress import no_progress
    from db.importers.streets import store_extract
    from db.importers.streets.extract import Extract

    store_extract(connection, source_id, Extract(FileBuffer(sample_osm(), "osm"), no_progress))


def sample_osm() -> bytes:
    plan = tomllib.loads(Path(__file__).with_name("streets.toml").read_text(encoding="utf-8"))
    stops = csv.DictReader(Path(__file__).with_name("corners.csv").read_text(encoding="utf-8").splitlines())
    corners = {stop["corner"]: (stop["lat"], stop["lon"]) for stop in stops} | plan["corners"]
    root, ids = Element("osm", version="0.6"), count(1)

    def add(kind: str, tags: Mapping[str, str], **attributes: str) -> Element:
        element = SubElement(root, kind, attributes, id=str(next(ids)))
        element.extend(Element("tag", k=key, v=value) for key, value in tags.items())
        return element

    def node(point: tuple[object, object], tags: Mapping[str, str]) -> str:
        return add("node", tags, lat=str(point[0]), lon=str(point[1])).attrib["id"]

    nodes = {name: node(point, {}) for name, point in corners.items()}
    for name, tags in plan["landmarks"].items():
        node(tags.pop("at"), tags | {"name": name})
    ways = [([nodes[corner] for corner in tags.pop("through").split()], tags) for tags in plan["streets"]]
    for name, tags in plan["neighborhoods"].items():
        ring = [node(point, {}) for point in tags.pop("outline")]
        ways.append(([*ring, ring[0]], tags | {"name": name, "place": "neighbourhood"}))
    for refs, tags in ways:
        add("way", tags).extend(Element("nd", ref=ref) for ref in refs)
    return bytes(tostring(root))
