# How people ask about flights in Spanish, under the English that the parser knows. Names come from the database.
_:
  - (viajar|viajo|viajamos|viaje|viajes|ir|irme|irnos|voy|vamos|va|van|tomar|conseguir|averiguar|preguntar|ocupo)
  - (disponible|disponibles|disponibilidad|opciones|todos|todas|solo|sólo|solamente|únicamente|favor|sea|sean|tenga|tengan|haya)
  - (prefiero|preferiría|preferimos|de preferencia|preferiblemente|me interesa|interesa|ando buscando|estaba buscando|ofrece|ofrecen)
  - (busca|busque|búsqueme|búscame|buscarme|encuéntreme|enséñeme|muestre|listar|revisar|checar|chequear|cotizar|ciudad de)
  - (necesito ayuda|me ayuda|ayúdeme|ayudarme|me puede ayudar) (para|a|con)
  - (de vacaciones|por trabajo|de negocios|cómo está)
  - (llamo para|llamaba para|hablo para|me urge|(va|vamos|van) a ser|poner|no hay)
the: [el]
next week: [la próxima semana, la semana que viene]
next month: [el próximo mes, el mes que viene]
the end of the month: ["[a] (fin|finales) de mes"]
flights: ["(vuelos|aviones) [de avión]", viajes en avión]
flight: [(vuelo|avión|viaje en avión)]
flight number: ["vuelo (número|no)"]
fly: [(volar|volando|vuela|vuelan|vuele|volamos|en avión|por avión)]
plane tickets: ["(boleto|boletos|pasaje|pasajes|billete|billetes|tiquete|tiquetes|ticket|tickets) (de avión|aéreo|aéreos)"]
tickets: [(boleto|boletos|pasaje|pasajes|billete|billetes|tiquete|tiquetes|asiento|asientos|lugares|plazas)]
airport: [aeropuerto]
airports: [aeropuertos]
airlines: [(aerolíneas|líneas aéreas|compañías aéreas)]
airline: [(aerolínea|línea aérea|compañía aérea)]
"* airlines": ["(aerolínea|línea aérea) *"]

# Places
from:
  - (salgo|salimos|saliendo|salir|sale|salen|salga|salgan|parto|partiendo|con salida|despega|despegue) (de|del|desde)
  - (estoy en|estamos en|vivo en|origen|el origen es|procedente de|procedentes de)
to:
  - (ir|irme|voy|vamos|va|van|vaya|vayan|viajar|viajo|con destino|me dirijo) (a|al|para|pa|hasta|hacia)
  - (pa|destino|mi destino es|con destino|visitar)
via:
  - "[con|que haga|que hagan|haciendo|hacer|que tenga] [una] (escala|escalas|conexión|parada) en"
  - (vía|pasando por|que pase por|que pasen por|que pare en)
not via: ["sin [hacer] (escala|escalas|conexión) en", "(sin pasar|que no pase) por"]
anywhere: ["cualquier (lugar|parte|lado|destino|ciudad)", donde sea]
not: [(menos|excepto|salvo|no es|no con|no en|que no sea|que no sean|evitar), "cualquiera (menos|excepto|salvo)", "no quiero (volar|viajar|ir)"]
anything but: ["cualquier (aerolínea|otra) (menos|excepto|salvo|que no sea)"]
what about: ["(y si|qué tal si|y qué hay de)"]
and what about from: ["y (de|desde)"]
"not *": ["* no (puedo|podemos|me conviene|me queda bien)"]
make it: ["[mejor] que (sea|sean)", "(cámbielo|cámbialo|cámbiemelo|póngalo|ponlo|hágalo|páselo|cambiarlo) (a|al|para|en)"]

# Days and times
leaving: [(salir|salgo|salimos|saliendo|sale|salen|salga|salgan|salida|con salida|despegue|despega|partir|me voy|nos vamos)]
leaving before: ["(salir|saliendo|que salga|irme) antes de"]
leaving after: ["(salir|saliendo|que salga) después de"]
arriving: ["[para|que] (llegar|llegando|llegue|lleguen|aterrice|aterrizar)", "(llega|llegan|llegada|con llegada)", "[para] estar (allí|allá|ahí)"]
arriving in: ["[para|que] (llegar|llegando|llegue|lleguen|llegan) (a|al)", "[para] estar en", "(aterrice|aterrizar) en"]
coming back:
  - "[de|con|para] (regreso|vuelta|retorno)"
  - "[para] (regresar|regresarme|regresando|regresamos|regresaría|regrese|volver|volviendo|vuelvo|volvemos|devolverme)"
  - (el|la|del|para el|para la|viaje de|el de) (regreso|vuelta)
return flights: ["(vuelo|vuelos) de (regreso|vuelta)"]
outbound: ["(la|para la|el de) ida"]
outbound flights: ["(el|los) (vuelo|vuelos) de ida"]
early in the morning: ["[muy|bien] temprano (en|por) la mañana", "(en|por) la mañana temprano", "a primera hora [de la mañana]", tempranito]
in the morning: [(matutino|matutinos|mañanero)]
mid morning: [a media mañana]
mid afternoon: [a media tarde]
late afternoon: ["(al final|a última hora) de la tarde"]
late at night: ["[muy] tarde (en|por) la noche", a última hora de la noche]
midday: ["(al|a|como al|cerca del|alrededor del) mediodía"]
daytime: [(de día|durante el día|diurno)]
red eye: [(nocturno|nocturnos)]
after lunch: ["después (de comer|del almuerzo|de almorzar|de la comida)"]
around: [(como|tipo|cerca de|por ahí de)]
or later: [(en adelante|o más tarde|o después)]
or earlier: [(o antes|o más temprano)]
weekdays: [(entre semana|de lunes a viernes|días laborables|días hábiles)]
every day: [(todos los días|diario|diarios|a diario)]
the same day: ["[el|ese] mismo día"]
the next day: ["[al|el] (día siguiente|siguiente día|otro día por la mañana)", un día después, al otro día]
the day before: ["[el] día anterior", "(un|el) día antes"]
a week later: ["una semana (después|más tarde)"]

# Narrowing
first class: ["primera clase", en primera]
business class: ["[clase] (ejecutiva|business|preferente)", clase de negocios]
economy: ["[clase] (turista|coach)", "(clase|en) económica", económica]
premium economy: ["[clase] (turista|económica) premium"]
one way: ["[solo|sólo|nada más|nomás] [de] ida [solamente|nada más]", "[viaje] (sencillo|sencillos)", "de una [sola] vía"]
round trip: ["[de] ida y (vuelta|regreso)", "[viaje] (redondo|redondos)"]
nonstop:
  - (directo|directos|directa)
  - (sin|no quiero|que no haga|que no tenga|que no hagan) [hacer] (escala|escalas|paradas|parar)
no connections: ["(sin|no quiero) [hacer] (conexión|conexiones|transbordo|transbordos|cambiar de avión|cambio de avión)"]
with stops: ["con (escala|escalas)"]
connecting: ["con (conexión|conexiones|transbordo)"]
one stop: ["(una|una sola|1) (escala|parada)"]
stops: [(escala|escalas)]
with a meal: ["(con|que den|que sirvan|que incluya) (comida|alimentos)"]
meal: [(comida|comidas|alimentos)]
breakfast: [desayuno]
lunch: [almuerzo]
dinner: [cena]
snack: [(refrigerio|merienda|bocadillo|botana)]
turboprop: [(turbohélice|avión de hélice)]
refundable: [(reembolsable|reembolsables|sin restricciones|con reembolso)]
cheapest:
  - "[el|la|lo|los] [más] (barato|barata|baratos|baratas|económico|económicos)"
  - (más económica|más baja|más bajo|más bajas|menos caro|mejor precio|menor precio|de bajo costo|oferta|ofertas|cuesta menos|cueste menos)
most expensive: ["más (caro|cara|caros|alta|costoso)"]
earliest: ["(el|lo) más temprano [posible]", "[el] que (sale|salga) (primero|más temprano)", primer]
earliest flight: ["el vuelo [que sale|que salga] más temprano"]
earliest arrival: ["que (llega|llegue) (primero|más temprano|antes)$"]
latest: ["(el|lo) más tarde [posible]", "[el] que (sale|salga) (más tarde|al último)"]
last flight: ["[el] último (vuelo|avión)", "el vuelo [que sale|que salga] más tarde"]
shortest: ["más (corto|rápido|cortos|rápidos)", "(tarde|dure|tarda|dura) menos"]
longest: ["más (largo|lento)"]
smallest: ["más (pequeño|chico)"]
largest: [más grande]
fewest stops: [menos escalas]
closest: ["más (cercano|cerca)"]
under: ["[por|de|a|en] menos de", "(por debajo de|más barato que)", "(cueste|cuesten) menos de"]
at most: ["[como] máximo [de]", "(no más de|que no pase de|a lo mucho|cuando mucho)", "presupuesto [es] de"]
more than: [más de]
at least: [(al menos|por lo menos|como mínimo)]
dollars: [(dólares|dólar)]
people: [(personas|pasajeros|adultos|viajeros|pasajeras)]
one person: ["[para] (una|un) [sola|solo] (persona|pasajero|adulto)", "(solo|nada más|nomás|solo para) (yo|mí)", "(voy|viajo|yo) (solo|sola)"]
2 people: ["(somos|seríamos|seremos|vamos|viajamos) 2 [personas]", "para 2 [personas]", "(mi esposa|mi esposo|mi pareja) y yo"]
3 people: ["(somos|seríamos|vamos|viajamos) 3 [personas]", "para 3 [personas]"]
4 people: ["(somos|seríamos|vamos|viajamos) 4 [personas]", "para 4 [personas]"]
party of: [(somos|seríamos|seremos|familia de|grupo de)]
any airline: ["(cualquier|cualquier otra|todas las) (aerolínea|aerolíneas|línea aérea|compañía)", "(no importa|no me importa|me da igual|da igual) la aerolínea", la aerolínea que sea]
any class: [cualquier clase, "(no importa|no me importa|me da igual) la clase"]
any day: ["cualquier (día|fecha)", el día que sea]
any time: ["[a] cualquier (hora|horario)", "(no importa|no me importa|me da igual) la hora", "[a] la hora que sea"]
any number of stops: ["con o sin (escala|escalas)", "no [me] (importa|importan) [hacer|las|si tiene|si hace] (escala|escalas)"]
any price: [cualquier precio, no importa el precio]

# Questions
how much:
  - "[en|a] cuánto [me] (cuesta|cuestan|costaría|vale|valen|sale|salen|saldría|es|son|está|están|sería|cobran)"
  - (qué precio tiene|qué precio tienen|a cómo está|a cómo están|a cómo sale|cuánto)
fares: [(tarifa|tarifas|precio|precios|costo|costos)]
airfares: ["(tarifa|tarifas) (aérea|aéreas)"]
which airlines: ["(qué|cuál|cuáles) [son las|es la] (aerolínea|aerolíneas|línea aérea|líneas aéreas|compañía|compañías)", "quién (vuela|opera)"]
the most flights: ["(tiene|con) más vuelos"]
what type of aircraft: ["(qué|cuál) [es el] (tipo|modelo|clase) de (avión|aeronave)", "(qué|en qué) (avión|aeronave) (es|usa|usan|se usa)"]
how many seats: ["(cuántos|cuántas) (asientos|pasajeros|personas) [caben|tiene|lleva]", capacidad]
how many: [(cuántos|cuántas)]
which airports: ["(qué|cuál|cuáles|cuántos) (aeropuerto|aeropuertos)"]
where does it leave: ["de (dónde|qué aeropuerto|cuál aeropuerto) sale", "a (qué|cuál) aeropuerto llega"]
which cities: ["(qué|cuáles) (ciudad|ciudades|destinos)"]
what time does it arrive: ["(a qué hora|cuándo) (llega|llego|llegaría|llegamos|aterriza)"]
what time does it leave: ["(a qué hora|cuándo) (sale|despega)"]
flight schedule: ["(horario|horarios) de [los] (vuelo|vuelos)"]
how long does it take: ["cuánto [tiempo] [se|me] (dura|tarda|demora|toma|hace)"]
how long: ["cuánto [tiempo] (duran|tardan|demoran)", "cuántas horas [son|dura|de vuelo]", cuánto tiempo, duración]
how many stops: ["cuántas (escalas|paradas|conexiones) [hace|tiene]"]
does it stop: ["(hace|tiene) [alguna] (escala|escalas|paradas)", "[en] dónde (hace escala|para|es la escala)"]
is it nonstop: ["[ese] es [un vuelo] (directo|sin escalas)"]
is it a red eye: ["es [un] [vuelo] (nocturno|de noche)"]
does it serve a meal: ["(dan|sirven|incluye|tiene|ofrecen|hay) (comida|de comer|alimentos)"]
what meals: ["qué (comida|comidas) [dan|sirven|hay]", "qué (dan|sirven) de comer"]
is it refundable: ["(es|son) (reembolsable|reembolsables)", "(tiene|hay|dan) (reembolso|devolución)", "(devuelven|reembolsan|regresan) el dinero"]
which days: ["qué días [de la semana]"]
what classes: ["(qué|cuáles) clases"]
restrictions: [(restricciones|condiciones)]
restriction: [restricción]
what is restriction: ["qué (es|significa) la restricción"]
fare code: ["código de [la] tarifa", clase tarifaria]
fare codes: ["códigos de (tarifa|tarifas)"]
code: [(código|abreviatura|sigla|siglas)]
explain: ["qué (significa|significan|quiere decir)", (explique|explíqueme)]
explain fare code y: ["qué (significa|quiere decir|es) (el código de tarifa|la tarifa|la clase) (y|ye|i griega)"]
ground transportation: ["transporte (terrestre|por tierra)", "qué transporte", "(transporte|traslado|traslados) (del|desde el|en el) aeropuerto"]
rental car: ["(rentar|alquilar|renta de|alquiler de) [un] (auto|autos|carro|carros|coche|coches)", "(auto|carro|coche) (de alquiler|de renta|rentado)"]
limousine: [(limusina|limusinas)]
taxi: [(taxi|taxis)]
how far: ["(qué tan lejos|a qué distancia|a cuántas millas) [está|queda]", distancia]

# What was last said
that flight: ["(ese|este) vuelo"]
that one: ["(de|con) (ese|este)", "(ese|este) $"]
those: ["(esos|estos) [vuelos]", "de (esos|estos|ellos)"]
which one: [cuál]
more: [(más|otros|los demás|qué más|qué otros|siga|continúe), "[el|los] (siguiente|siguientes)", el que sigue, "(hay|tiene) (otro|otros|más)"]
other flights: ["(otros|más) (vuelos|opciones)", otra opción]
read them: [(léalos|léelos|léamelos|léemelos|dígamelos|dímelos|léalos todos|dígame todos), "[quiero] (oírlos|escucharlos) [todos]"]
later: ["[uno|algo|nada] (más tarde|más tardecito)", "(muy|demasiado) temprano", "uno después", "[hay] (uno|otro|un vuelo) (más tarde|después)"]
earlier: ["[uno|algo|nada] más temprano", "(uno|algo|nada) antes", "(es muy|demasiado) tarde", un vuelo más temprano]
the first one: [el primero de la lista]
the second flight: [el segundo vuelo]
the third flight: [el tercer vuelo]
to catch it: ["para (alcanzarlo|tomarlo|no perderlo)"]
on time: [(a tiempo|puntual)]
delayed: [(retrasado|demorado|atrasado)]
