# Model-written, and not yet read by a native speaker.
is United one oh nine on time: ¿el United uno cero nueve está a tiempo?
what gate: ¿en qué puerta?
which gate does it arrive at: ¿a qué puerta llega?
has it left yet: ¿ya salió?
no thanks: no, gracias
UA 197: UA 197
why: ¿por qué?
what about 109: ¿y el 109?
no, Delta: no, de Delta
what's the status of flight eleven fifty two: ¿cuál es el estado del vuelo once cincuenta y dos?
one zero nine: uno cero nueve
JetBlue: JetBlue
is Alaska sixty one oh nine on time: ¿viene a tiempo el Alaska sesenta y uno cero nueve?
has United 303 landed: ¿ya aterrizó el 303 de United?
when did it leave: ¿a qué hora salió?
what about tonight: ¿y el de esta noche?
is American 182 on time: ¿el vuelo 182 de American va a tiempo?
when is the next flight: ¿cuándo sale el siguiente vuelo?
where is United two hundred: ¿dónde está el United doscientos?
is United 109 on time on March 20th: ¿el United 109 del 20 de marzo está a tiempo?
which gate: ¿cuál puerta?
is United 109 on time on February 30th: ¿el United 109 del 30 de febrero está a tiempo?
February 27th: el 27 de febrero
was it on time on Thursday: ¿salió a tiempo el jueves?
is United 106 on time: ¿el United 106 está en horario?
and a bus from downtown to the airport to catch it: ¿y un autobús del centro al aeropuerto para alcanzarlo?
is my flight on time: ¿mi vuelo está a tiempo?
I don't know: no sé
Boston: Boston
Denver: Denver
around seven in the morning: como a las siete de la mañana
the United one: el de United
is the flight from Boston to Denver delayed: ¿está retrasado el vuelo de Boston a Denver?
about 2: a eso de las dos
and the 7 pm one: ¿y el de las siete de la noche?
is the flight from San Francisco arriving in Pittsburgh at 5:30 pm on time: ¿viene a tiempo el vuelo de San Francisco que llega a Pittsburgh a las cinco y media de la tarde?
which terminal does it come in at: ¿a qué terminal llega?
what gate is the flight from Boston to Denver: ¿de qué puerta sale el vuelo de Boston a Denver?
I'm not sure: no estoy segura
United: United
is the flight from Boston to Narnia on time: ¿el vuelo de Boston a Narnia va a tiempo?
Denver at 12:45: a Denver, a las 12:45
is United 901 on time: el United 901 está a tiempo
is United 109 on time: el United 109 está a tiempo
is United 9999 on time: el United 9999 está a tiempo
is United 190 on time: el United 190 está a tiempo
is United 119 on time: el United 119 está a tiempo
the second one: el segundo
no: no
flights from Boston to Denver: vuelos de Boston a Denver
next bus from downtown to Oakland: el próximo autobús del centro a Oakland
what gate was that: ¿cuál era la puerta?
is United 105 on time: ¿el United 105 está a tiempo?
the next one: el siguiente
my brother's aboard, what time do I need to collect him: mi hermano viene a bordo, ¿a qué hora tengo que recogerlo?
what time should I drop her off: ¿a qué hora debo dejarla?
what time is that: ¿a qué hora es eso?
will it leave soon: ¿va a salir pronto?
is United 190, no sorry, 109 on time: ¿el United 190, no, perdón, 109 está a tiempo?
when does it land and what gate is it: ¿cuándo aterriza y en qué puerta?
is on time.: va a tiempo.
