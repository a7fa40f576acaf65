"""The geocoder: what a city's places are called, and which of them some words name.

`survey` makes places from stops, maps and towns, `Geocoder` finds them, and `read_places` is a
parser's reader of them.
"""
