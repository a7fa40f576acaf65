"""The geocoder over a timetable, and the stops' own names and codes."""

from collections import defaultdict
from collections.abc import Sequence

from db.addresses import Houses
from db.landmarks import Landmark
from db.transit import Network
from domains.shared.places.addresses import AddressBook
from domains.shared.places.geocoder import Geocoder
from domains.shared.places.namesakes import group
from domains.shared.places.place import NEAR_M, Place
from domains.shared.places.stops import Stops, stops_of
from domains.shared.places.survey import survey


class Places(Geocoder):
    def __init__(
        self,
        network: Network,
        landmarks: Sequence[Landmark] = (),
        on_demand: Sequence[int] = (),
        houses: Sequence[Houses] = (),
    ) -> None:
        self._network, patterns, stops = network, network.patterns.values(), stops_of(network, on_demand)
        self.stop_names = stops.names
        headsigns = [
            (each.headsign, each.stops[-1], each.trip_count) for each in patterns if each.stops[0] != each.stops[-1]
        ]
        # The sample has its own areas, and its few stops would misplace real towns.
        is_sample = all(feed.is_sample for feed in network.feeds.values())
        landmarks = [landmark for landmark in landmarks if not landmark.is_sample]
        places, containers = survey(stops, landmarks, network.areas, headsigns, with_towns=not is_sample)
        self._smallest = self._smallest_places(places)
        coded = self._coded_places(stops, places)
        super().__init__(
            places, containers, AddressBook((row for row in houses if not row.is_sample), landmarks, stops)
        )
        self.by_code = {code: self.numbers[place.name] for code, place in coded.items()}
        self._by_value = {code.lstrip("0"): number for code, number in self.by_code.items()}

    def spoken(self, name: str) -> str:
        return self[name].spoken

    def spoken_stop(self, stop: int) -> str:
        return self._network.stops[stop].tts_name or self.stop_names[stop].spoken

    def holding(self, stop: int) -> Place | None:
        """The feed's smallest place that holds a stop."""
        return self._smallest.get(stop)

    def with_code(self, digits: str) -> int | None:
        """Riders drop and add leading zeros."""
        return self._by_value.get(digits.lstrip("0"))

    @staticmethod
    def _smallest_places(places: Sequence[Place]) -> dict[int, Place]:
        own = (place for place in places if not place.is_imported)
        by_size = sorted(own, key=lambda place: (place.kind == "corner", -len(place.stops), place.kind != "street"))
        return {stop: place for place in by_size for stop in place.stops}

    def _coded_places(self, stops: Stops, places: list[Place]) -> dict[str, Place]:
        """Adds a place for a stop that is known only by its street, and for a code that far-apart stops share."""
        sharing, coded = defaultdict(list), dict[str, Place]()
        for stop in stops.ids.tolist():
            if code := stops.all[stop].code:
                sharing[code.lstrip("0")].append(stop)
        for ids in sharing.values():
            # Codes that differ only in leading zeros are one code to a rider.
            codes = sorted({stops.all[stop].code or "" for stop in ids})
            code, meant = codes[0], []
            for near in stops.apart(ids, NEAR_M):
                place = self._smallest.get(near[0])
                if not place or place.kind == "street" or not place.stops.issuperset(near):
                    places.append(
                        place := stops.place(f"stop {code}", "landmark", near, said_as=self.spoken_stop(near[0]))
                    )
                meant.append(place)
            if len(meant := list(dict.fromkeys(meant))) > 1:
                places.append(group(f"stop number {code}", meant))
            coded |= dict.fromkeys(codes, places[-1] if len(meant) > 1 else meant[0])
        return coded
