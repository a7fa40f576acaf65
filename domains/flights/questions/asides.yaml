# Model-written.
ground:
  examples:
    - what ground transportation is there in Denver
    - how do I get from the Atlanta airport into the city
    - can I rent a car at the airport in Phoenix
    - is there limousine service in Boston
    - are there hotel shuttles at Orlando airport
    - is there a train from O'Hare into Chicago
    - rental cars in Dallas
    - once I land in Seattle what are my choices for getting into town
    - I'll need a car when I get there
    - from airport of Miami to the center how I can go
    - nobody's picking me up in Baltimore, are there cabs
    - ground transport please
    - is there an airport van from downtown Pittsburgh
    - can I get an Uber at the Nashville airport
    - which car hire firms are at Tampa
    - list the airport transfers in Philadelphia
    - what ground transportation is available in Boston
    - how do I get downtown from the Denver airport
    - is there a shuttle from the Dallas airport
    - can I rent a car in Miami
    - are there taxis at the Seattle airport
    - ground transportation in Atlanta
    - is there a car rental at the airport
ground fares:
  examples:
    - how much is a taxi from LaGuardia to Manhattan
    - what does a limo cost from the San Francisco airport
    - how much is a cab from the airport in Chicago
    - what's the cab fare from the airport in Denver
    - how expensive is a rental car in Boston
    - what do they charge for the airport shuttle
distance:
  examples:
    - how far is the Denver airport from downtown
    - how many miles from Logan to the city
    - is the Pittsburgh airport a long way out of town
    - how far is the Atlanta airport from the city
    - what's the distance from the airport to downtown Dallas
airports:
  examples:
    - which airports does New York have
    - what's the airport in Cincinnati called
    - is there more than one airport in Houston
    - list the airports around Los Angeles
    - which airport is closest to the center of Washington
    - does Santa Fe have an airport
    - what airport do I use for Napa
    - in Chicago how many airport there is
    - airports serving Dallas
    - I can never remember the name of the small airport in Milan
    - what airports are in Chicago
    - which airport serves Denver
    - what's the name of the airport in Boston
    - how many airports does Washington have
    - what's the closest airport to San Jose
    - list the airports in New York
    - which airport should I fly into for Dallas
cities:
  examples:
    - what city is Dulles in
    - what cities does Delta serve
    - which cities can I fly to from Pittsburgh
    - where does Southwest fly
    - what city is that airport near
codes:
  examples:
    - what does fare code Y mean
    - what is class Q
    - explain restriction AP57
    - what does the abbreviation UA stand for
    - what's EWR
    - what is the difference between fare codes B and M
    - my ticket says QX, what's that
    - define booking class F
    - what means this letter J
    - which airline has the code B6
    - what does basic economy mean
    - what does the meal code SD stand for
    - I don't understand those letters after the fare
    - what does fare code Q mean
    - what is fare class M
    - what does that code mean
    - what does DL stand for
    - what airport is ORD
    - explain fare code H
    - what does that restriction mean
    - what airline is AA
