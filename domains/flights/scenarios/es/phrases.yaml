# Written by a language model, and not yet read by a native speaker.
I'd like a one-way flight for 2 passengers in economy: quisiera un vuelo solo de ida para dos pasajeros en clase turista
Philly: de Filadelfia
LA, next Thursday: a Los Ángeles, el próximo jueves
can you find me a first class flight: ¿me puede buscar un vuelo en primera clase?
from Pittsburgh to NYC on the 9th of this month: de Pittsburgh a Nueva York el 9 de este mes
flights from Pittsburgh to Chicago on Thursday: vuelos de Pittsburgh a Chicago el jueves
morning: en la mañana
flights from Pittsburgh to New York tomorrow: ¿qué vuelos hay de Pittsburgh a Nueva York para mañana?
I don't mind: me da igual
'yes': sí
nonstop flights from Pittsburgh to Seattle before 4 am: vuelos sin escalas de Pittsburgh a Seattle antes de las 4 de la mañana
yes please: sí, por favor
flights from Pittsburgh to Seattle for under 25 dollars: vuelos de Pittsburgh a Seattle por menos de 25 dólares
'no': 'no'
nonstop flights from Pittsburgh to Seattle: vuelos sin escala de Pittsburgh a Seattle
what ground transportation is there: ¿qué transporte terrestre hay?
what about in Boston: ¿y en Boston?
which flight is the earliest: ¿cuál es el vuelo que sale más temprano?
fares from Pittsburgh to Boston: tarifas aéreas de Pittsburgh a Boston
what does fare code Y mean: ¿qué significa el código de tarifa Y?
flights from Pittsburgh to Boston on Friday: necesito vuelos de Pittsburgh para Boston el viernes
next bus from downtown to the airport: el próximo autobús del centro al aeropuerto
leaving from Oakland: saliendo de Oakland
what about flights on Saturday: ¿y qué vuelos hay el sábado?
the last flight from Pittsburgh to Boston on Friday: el último vuelo de Pittsburgh a Boston el viernes
and a bus from downtown to the airport to catch it: y un autobús del centro al aeropuerto para alcanzarlo
flights from Boston to Denver tomorrow: vuelos de Boston a Denver mañana
read them: léamelos
next: el siguiente
United 197 leaves: United 197 sale
the second one: el segundo
A connection: Una conexión
the last one: el último
that one: ese
There are: Hay
book a flight from Pittsburgh to Boston tomorrow morning: resérveme un vuelo de Pittsburgh a Boston mañana por la mañana
JetBlue 105 leaves: JetBlue 105 sale
from Pittsburgh: de Pittsburgh
book it: resérvelo
zzz qqq: zzz qqq
hold on: espere un momento
the total is: el total es
make it two people: que sea para dos personas
Shall I hold: Se lo reservo
goodbye: adiós
It's held,: Quedó reservado,
the first one: el primero
on Tuesday: el martes
flights from Pittsburgh to Boston on Thursday morning: vuelos de Pittsburgh a Boston el jueves en la mañana
book the second one: reserve el segundo
I want to book a round trip: quiero reservar un viaje de ida y vuelta
Pittsburgh: Pittsburgh
Boston: Boston
Thursday morning: el jueves por la mañana
Tuesday evening: el martes por la noche
I'll take that: me quedo con ese
I'd like to reserve a flight from Pittsburgh to Boston: me gustaría reservar un vuelo de Pittsburgh a Boston
book United 197 from Boston to Denver on Thursday and then on to Chicago on Friday and back on Sunday: reserve el United 197 de Boston a Denver el jueves, y luego a Chicago el viernes, y de regreso el domingo
I'll take the earliest: me quedo con el más temprano
book the first one: resérveme el primero
book JetBlue 104 from Pittsburgh to Boston tomorrow: quiero reservar el JetBlue 104 de Pittsburgh a Boston para mañana
add a leg: agregue otro tramo
Denver: Denver
the next day: al día siguiente
United 197: el United 197
drop the last leg: quite el último tramo
book JetBlue 105 from Pittsburgh to Boston on Thursday for two people: reserve el JetBlue 105 de Pittsburgh a Boston el jueves para dos personas
no, Friday: no, el viernes
make it first class: cámbielo a primera clase
three people: somos tres
I'd like to go on Sunday instead: mejor quiero irme el domingo
book JetBlue 105 from Pittsburgh to Boston on Thursday coming back Sunday: reserve el JetBlue 105 de Pittsburgh a Boston el jueves, regresando el domingo
JetBlue 102: el JetBlue 102
make it Saturday: que sea el sábado
the return: el de regreso
book JetBlue 105 from Pittsburgh to Boston on Thursday: resérveme el JetBlue 105 de Pittsburgh a Boston el jueves
how much is the way back in first class: ¿cuánto cuesta el regreso en primera clase?
can I pay by card: ¿puedo pagar con tarjeta?
book a flight from Pittsburgh to Boston on Thursday at 3 am: reserve un vuelo de Pittsburgh a Boston el jueves a las 3 de la madrugada
how much is JetBlue 104 from Pittsburgh to Boston tomorrow: ¿cuánto vale el JetBlue 104 de Pittsburgh a Boston mañana?
make it March 20: mejor el 20 de marzo
book a flight from Pittsburgh to Narnia on Friday morning: reserve un vuelo de Pittsburgh a Narnia el viernes por la mañana
book JetBlue 105: quiero reservar el vuelo 105 de JetBlue
Thursday: el jueves
not Thursday: el jueves no puedo
Friday: el viernes
book JetBlue 105 from Pittsburgh to Boston tomorrow coming back Sunday: reserve el JetBlue 105 de Pittsburgh a Boston mañana, con regreso el domingo
is it on time: ¿va a tiempo?
and a bus from Oakland to the airport to catch it: y un autobús de Oakland al aeropuerto para alcanzarlo
what gate: ¿en qué puerta?
flights from Pittsburgh to Boston tomorrow morning: vuelos de Pittsburgh a Boston mañana en la mañana
and coming back Sunday: ¿y para regresar el domingo?
is United 197 on time: ¿el United 197 está a tiempo?
book a flight from Pittsburgh to Boston for two people: quiero comprar dos boletos de avión de Pittsburgh a Boston
when is the next 61C from downtown to Homestead: ¿cuándo pasa el próximo 61C del centro a Homestead?
back to my booking: volvamos a mi reservación
Thursday at 4 pm: el jueves a las 4 de la tarde
next bus from Oakland to downtown: el próximo autobús de Oakland al centro
is JetBlue 105 on time tomorrow: ¿el JetBlue 105 de mañana está a tiempo?
yeah I guess: sí, supongo
yes on Friday: sí, el viernes
don't book it: no lo reserve
scratch that: borre eso
start over: empezar de nuevo
cancel that: cancele eso
book a round trip from Pittsburgh to Boston: quiero apartar un viaje redondo de Pittsburgh a Boston
yesterday: ayer
February 30th: el 30 de febrero
Thursday, coming back March 3: el jueves, y regreso el 3 de marzo
Sunday: el domingo
and then on to Denver the same day on United 197: y después a Denver el mismo día en el United 197
book JetBlue 105 from Pittsburgh to Boston today: reserve el JetBlue 105 de Pittsburgh a Boston para hoy
cancel my booking: quiero cancelar mi reservación
one two three four five six seven eight: uno dos tres cuatro cinco seis siete ocho
I don't have it: no lo tengo
flights from Pittsburgh to Boston: vuelos de Pittsburgh a Boston
'12345678': '12345678'
look up my booking: consultar mi reserva
morning flights from Pittsburgh to Chicago on Thursday: vuelos por la mañana de Pittsburgh a Chicago el jueves
on United: con United
what about Friday: ¿y el viernes?
any airline: cualquier aerolínea
nonstop flights from Pittsburgh to Seattle on Friday: vuelos sin escalas de Pittsburgh a Seattle el viernes
how much is it: ¿cuánto cuesta?
does it serve a meal: ¿dan comida?
how long does it take: ¿cuánto dura?
what about Saturday: ¿qué tal el sábado?
how long do those take: ¿cuánto duran esos vuelos?
earliest flight from Pittsburgh to Seattle: el vuelo más temprano de Pittsburgh a Seattle
the third one: el tercero
morning flights from Pittsburgh to Boston on Wednesday: vuelos en la mañana de Pittsburgh a Boston el miércoles
and coming back Friday: y de vuelta el viernes
and the outbound flights: ¿y los vuelos de ida?
flights from Pittsburgh to Boston on March 12th: vuelos de Pittsburgh a Boston el 12 de marzo
what about the way back: ¿y el regreso?
Tuesday: el martes
United flights from Pittsburgh to Chicago on Friday morning: vuelos de United de Pittsburgh a Chicago el viernes por la mañana
show me flights from Boston to Denver: muéstreme vuelos de Boston a Denver
flights from Pittsburgh to Chicago on Friday morning: vuelos de Pittsburgh a Chicago el viernes en la mañana
what about Boston to Denver: ¿y de Boston a Denver?
how much is it to fly from Pittsburgh to Denver: ¿cuánto cuesta volar de Pittsburgh a Denver?
in first class: en primera clase
the first nonstop flight from Pittsburgh to Seattle: el primer vuelo sin escalas de Pittsburgh a Seattle
anything later: ¿hay algo más tarde?
morning flights from Pittsburgh to Chicago: vuelos de Pittsburgh a Chicago por la mañana
anything but United: cualquiera menos United
the earliest flight from Pittsburgh to Seattle on Friday: el primer vuelo de Pittsburgh a Seattle el viernes
is that a red-eye: ¿es un vuelo nocturno?
are the tickets refundable: ¿los boletos son reembolsables?
which airline has the most flights to Atlanta: ¿qué aerolínea tiene más vuelos a Atlanta?
how many flights leave Boston on Sunday: ¿cuántos vuelos salen de Boston el domingo?
What is restriction at 14.: ¿Qué es la restricción ape 14?
Could you show me all of the flights from Pittsburgh to Boston on Friday morning: ¿Podría mostrarme todos los vuelos de Pittsburgh a Boston el viernes por la mañana?
Would you show me all of the flights from Pittsburgh to Boston on Friday morning: ¿Podrías mostrarme todos los vuelos de Pittsburgh a Boston el viernes por la mañana?
flights from Boston on Tuesday: vuelos desde Boston el martes
going to Dulles: voy a Dulles
going too dull is: voy a dales
I said to Dallas: dije a Dallas
I sit who and the last: dije hada las
may said calling new polish: mesa calle nuevo polis
flights from Atlanta: vuelos desde Atlanta
no, to Atlanta: no, a Atlanta
flights from Denver to Orlando on Tuesday: vuelos de Denver a Orlando el martes
flights from Denver to Orlando Saturday or Tuesday: vuelos de Denver a Orlando sábado o martes
flights from Boston to Timbuktu on Friday: vuelos de Boston a Timbuktu el viernes
Denver then: entonces a Denver
flights from Boston to Denver on February 30th: vuelos de Boston a Denver el 30 de febrero
March 5th: el cinco de marzo
flights from Boston to Denver yesterday: vuelos de Boston a Denver ayer
tomorrow: mañana
fly from Boston to Denver on March 9th and come back on March 5th: volar de Boston a Denver el 9 de marzo y volver el 5 de marzo
the 12th: el día 12
flights from Boston to Boston: vuelos de Boston a Boston
sorry, Miami: perdón, a Miami
flights from Boston to Miami on Zephyr Airlines: vuelos de Boston a Miami con la aerolínea Zephyr
flights from Pittsburgh to Denver: vuelos de Pittsburgh a Denver
the cheapist flight from Pits burg to Sea attle.: el buelo más varato de Pits burg a Siatel.
What's the fair for that one.: ¿Cuál es el presio de ese?
flights from Pittsburgh to Boston on gribbly zorkum: vuelos de Pittsburgh a Boston el gribeli zorcumento
no, on Friday: no, es el viernes
flights from Pittsburgh to Chicago on Friday: vuelos de Pittsburgh a Chicago el viernes
not Pittsburgh, Boston: no es Pittsburgh, es Boston
