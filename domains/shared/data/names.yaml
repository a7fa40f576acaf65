# What the table of cities lacks. States and provinces are by GeoNames' codes; the US's are the airports' own.
regions:
  CA: {
    01: Alberta, 02: British Columbia, 03: Manitoba, 04: New Brunswick, 05: Newfoundland, 07: Nova Scotia, 08: Ontario,
    09: Prince Edward Island, 10: Quebec, 11: Saskatchewan, 12: Yukon, 13: Northwest Territories, 14: Nunavut
  }
  GB: {ENG: England, SCT: Scotland, WLS: Wales, NIR: Northern Ireland}
  AU: {02: New South Wales, 04: Queensland, 05: South Australia, 06: Tasmania, 07: Victoria, 08: Western Australia}
region_aliases:
  United States: [US, USA, America, United States of America]
  United Kingdom: [UK, Britain, Great Britain]
  Netherlands: [Holland]
  Türkiye: [Turkey]
  Czechia: [Czech Republic]
  South Korea: [Korea]
  United Arab Emirates: [UAE]
  British Columbia: [BC]
  Washington: [Washington State]
  New York: [New York State, upstate New York]
# By the name in the table.
city_aliases:
  New York: [New York City, NYC, NY, the Big Apple]
  Los Angeles: [LA]
  San Francisco: [SF, SFO, San Fran, the Bay Area]
  Washington: [DC]
  Philadelphia: [Philly]
  Las Vegas: [Vegas]
  Atlanta: [ATL]
  Chicago: [Chi-town]
  Salt Lake City: [Salt Lake]
  Kuala Lumpur: [KL]
  Rio de Janeiro: [Rio]
  Mumbai: [Bombay]
  Bengaluru: [Bangalore]
  Kolkata: [Calcutta]
  Ho Chi Minh City: [Saigon]
  Kyiv: [Kiev]
  Köln: [Cologne]
  Frankfurt am Main: [Frankfurt]
  Québec: [Quebec City]
  Sevilla: [Seville]
