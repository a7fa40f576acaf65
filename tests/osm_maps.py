"""Writes small OpenStreetMap files for tests."""

from xml.etree.ElementTree import Element, SubElement, tostring

from db.geo import distance_m

_DEGREES_PER_M = 1 / distance_m(0, 30, 1, 30)
# Blocks of 100 m, on the equator so that they are square:
#   g h i
#   d e f
#   a b c
GRID = {name: (100 * (number % 3), 100 * (number // 3)) for number, name in enumerate("abcdefghi")}


def at(east_m, north_m):
    return round(north_m * _DEGREES_PER_M, 7), round(30 + east_m * _DEGREES_PER_M, 7)


def osm_xml(ways, nodes=GRID, node_tags=None, relations=(), *, first_id=1, ways_first=False):
    """`ways` is like {"abc": tags}, a way through nodes a, b and c; a node that is not in `nodes` is left out.

    A relation is (tags, [(role, member), ...]), where a member is a way's or a node's name.
    """
    names = dict.fromkeys([*nodes, *(node for way in ways for node in way), *ways])
    ids = {name: str(first_id + number) for number, name in enumerate(names)}

    def element(kind, id, tags, **attributes):
        made = Element(kind, attributes, id=id)
        made.extend(Element("tag", k=key, v=value) for key, value in tags.items())
        return made

    points, lines, root = [], [], Element("osm", version="0.6")
    for name, position in nodes.items():
        lat, lon = (f"{degrees:.7f}" for degrees in at(*position))
        points.append(element("node", ids[name], (node_tags or {}).get(name, {}), lat=lat, lon=lon))
    for name, tags in ways.items():
        lines.append(element("way", ids[name], tags))
        lines[-1].extend(Element("nd", ref=ids[node]) for node in name)
    root.extend(lines + points if ways_first else points + lines)
    for number, (tags, members) in enumerate(relations, 1):
        root.append(relation := element("relation", str(number), tags))
        for role, member in members:
            SubElement(relation, "member", type="way" if member in ways else "node", ref=ids[member], role=role)
    return tostring(root)


def street(name="", highway="residential", **tags):
    return {"highway": highway, **({"name": name} if name else {}), **tags}
