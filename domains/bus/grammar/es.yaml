# How riders ask about buses in Spanish, under the English that the parser knows. Names come from the database.
_:
  - (tomar|tomo|coger|cojo|agarrar|agarro|abordar|ir|irme|viajar|voy|vamos|va|van|andar|averiguar|preguntar|esperando|esperar)
  - (pasa|pasan|pase|pasará|viene|vienen|sale|salen|salga|saldrá|salir|llega|corre|queda)
  - (cuánto falta para [que pase|que llegue|que venga]|en cuánto [tiempo]|ocupo|favor|este)
  - (voy|ando|vengo|estoy) (tarde|retrasado|retrasada|atrasado|atrasada|con prisa|apurado|apurada)
  - (se me hace tarde|se me hizo tarde|tengo prisa)
  - (necesito ayuda|me ayuda|ayúdeme|ayudarme|me puede ayudar) (para|a|con)
  - "[en] la esquina de"
  - para (mi|el|un) viaje
  - (el cruce|la intersección) de
the: [(el|la)]
bus: ["[en|de|del] (autobús|bus|camión|guagua|ómnibus|colectivo|micro|buseta|transporte público)"]
buses: [(autobuses|buses|camiones|guaguas)]
bus schedule: ["(horario|horarios) (de|del|de los) (autobús|autobuses|bus|buses|camión|camiones|guagua|guaguas)"]
schedule the: ["(horario|horarios) [de|del|de la]"]
route: ["[de la] (ruta|línea) [número]"]
number: [número]
stop: ["(parada|paradero) [número]"]
stop at: ["(parada|paradero) (de|del|en)"]
bus stop: ["parada (de|del|de la) (autobús|bus|camión|guagua)"]
bus stop at: ["parada (de|del|de la) (autobús|bus|camión|guagua) (de|del|en)"]
ferry: [(ferry|transbordador|lancha)]
train: [tren]
tram: [(tranvía|tren ligero)]
subway: [(metro|subte)]
how many stops: [cuántas paradas]
this weekend: ["[los|en] (fines|fin) de semana"]
to book it: [(reservar|resérvelo|reservarlo|reserve)]


# Places
and: [(con|esquina|esquina con|esquina con la|esquina con el|cruce con|y la|y el|con la)]
downtown: ["[el] centro [de la ciudad]"]
airport: [aeropuerto]
zoo: [zoológico]
mall: [centro comercial]
library: [biblioteca]
university: [universidad]
museum: [museo]
stadium: [estadio]
station: [estación]
"* avenue": ["(avenida|av) *"]
"* street": ["calle *"]
"* boulevard": ["bulevar *"]
"* station": ["estación [de] *"]
"* terminal": ["terminal [de] *"]
"* hospital": ["hospital [de] *"]
"* university": ["universidad [de] *"]
"* library": ["biblioteca [de] *"]
"* museum": ["museo [de] *"]
"* park": ["parque [de] *"]
"* square": ["plaza [de] *"]
"* mall": ["(centro comercial|mall) [de] *"]
"* airport": ["aeropuerto [internacional] de *"]
1st: [primera avenida]
2nd: [segunda avenida]
3rd: [tercera avenida]
4th: ["cuarta [avenida]"]
5th: ["quinta [avenida]"]
6th: ["sexta [avenida]"]
7th: ["séptima [avenida]"]
8th: ["octava [avenida]"]
9th: ["novena [avenida]"]
10th: ["décima [avenida]"]
along: [por]
via: [(pasando por|que pase por|vía)]
near: ["(cerca|al lado|enfrente) (de|del)", "(junto|frente) (a|al)"]

# Ends and times
from:
  - (salgo|salimos|saliendo|salir|sale|salga|parto|partiendo|vengo) (de|del|desde)
  - (me subo|subo|subir|subirme|lo tomo|la tomo|tomarlo|lo agarro|lo cojo) en
  - (de|desde) (aquí|acá) (de|en)
im at: ["(estoy|estamos|ando|me encuentro|vivo) [aquí|acá|parado|parada|esperando] (en|por|cerca de|cerca del)"]
to:
  - (ir|voy|vamos|va|vaya|llego|me lleva|me lleve|lléveme|me dirijo|con destino) (a|al|para|pa|hasta|hacia)
  - (pa|pal|mi destino es)
  - (me bajo|bajo|bajar|bajarme|me deje|me deja) en
"does ^ the * go to": ["(el|la|la ruta|la línea) * (va|llega|me lleva) (a|al|hasta|para)", "(va|llega) (el|la) * (a|al|hasta)"]
"does ^ the * stop at": ["(el|la|la ruta|la línea) * (pasa por|para en)", "(pasa|para) (el|la) * (por|en)"]
"where ^ does the * go": ["(a dónde|adónde|hasta dónde|para dónde|por dónde) (va|llega|pasa) (el|la|la ruta|la línea) *"]
"not *": ["(de|del|desde|a|al) * no", "no (es|era) [de|del|a|al] *"]
arrive: [a más tardar, "[para] (llegar|llegando|que llegue)", "[para] estar (allí|allá|ahí)"]
arrive at: ["[para] (llegar|llegando|que llegue) (a|al)", "[para] estar en"]
leave before: ["(salir|saliendo|que salga|irme) antes de"]
after: ["(salir|saliendo|que salga) después de"]
first bus: ["(primer|primera) (autobús|bus|camión|guagua|salida|corrida)"]
first: [primer, "[el|la] más temprano"]
how early: ["(desde|a partir de) qué hora", "a qué hora (empieza|empiezan|comienza) [a pasar|a circular]"]
last bus: ["(último|última) (autobús|bus|camión|guagua|salida|corrida)"]
last: [(último|última)]
how late does: [hasta qué hora, "a qué hora (termina|deja de pasar|dejan de pasar)"]
the last: ["(el|la) (último|última)"]
the last one: ["(ese|esa|este|esta) (último|última)", "(el|la) (último|última) $"]

# Questions
next: [(próximo|próxima|próximos|siguiente)]
i missed it: ["[ya] se me (fue|pasó)", "(lo|la) perdí", "perdí (el|la) (autobús|bus|camión|guagua)", "(nunca|no) (llegó|pasó|vino)"]
which side: ["(de|en) qué lado [de la calle]"]
left something: ["(dejé|olvidé|perdí) (algo|mi bolsa|mi bolso|mi mochila|mi cartera|mi teléfono|mi celular|mis llaves)"]
the one after that:
  - (el|la) (que sigue|de después|que (viene|pasa|sale) después) [de ese|de esa]
  - (después de ese|después de esa|otro más|uno más|hay otro|hay otra)
later: ["[uno|una] (más tarde|después|más tardecito)", "(muy|demasiado) (temprano|pronto)", "no (lo|la) alcanzo", "no (llego|alcanzo)"]
earlier: ["[uno|una|algo] (anterior|antes|más temprano)", "(el|la) de antes", "(uno|una) más temprano", demasiado tarde, es muy tarde]
the way back: ["[de|del|el|la|para el|para la|viaje de] (regreso|vuelta)", "[para] (regresar|regresarme|volver|devolverme)"]
the other way: [al revés, "[en] [el|la] (sentido contrario|dirección contraria|otro sentido|otra dirección)", "para el otro lado"]
which buses stop here:
  - (qué|cuáles|cuál) (autobuses|buses|camiones|guaguas|rutas|líneas|autobús|bus|camión|guagua|ruta) (pasan|paran|pasa|para) [por aquí|aquí|por acá|acá]
  - (qué|cuáles) (autobuses|buses|camiones|guaguas|rutas|líneas) [hay]
which buses stop at:
  - (qué|cuáles|cuál) (autobuses|buses|camiones|guaguas|rutas|líneas|autobús|bus|camión|guagua|ruta) (pasan|paran|pasa|para) (por|en)
departures: ["[próximas] salidas"]
whats the stop number for: ["(número|código) de [la|esa|esta|mi] parada [de|del|en]", "qué número (tiene|es) [la|esa] parada [de]"]
how long does it take:
  - cuánto [tiempo] [se|me] (tarda|tardo|demora|dura|toma|hace) [el viaje|el recorrido|en llegar]
when does it arrive: ["(a qué hora|cuándo) (llego|llegaría|llegamos|llega allá|llega allí|llega ahí)", "a qué hora llega $"]
where do i catch it:
  - "[en] dónde (lo|la|me) (tomo|cojo|agarro|espero|subo|abordo|puedo tomar)"
  - (en qué parada|de dónde sale|dónde para|qué ruta es|cuál ruta es|qué número es)
  - a qué hora sale $
do i have to change:
  - (tengo que|hay que|necesito|debo) (transbordar|hacer transbordo|hacer trasbordo|cambiar de (autobús|bus|camión|guagua))
  - (es|va) directo
where do i get off: ["[en] dónde me (bajo|tengo que bajar)"]
next step: ["[el] (siguiente|próximo) (paso|tramo)", "y (luego|después) qué"]
previous step: ["[el] (paso|tramo) anterior"]
step by step: [paso a paso, paso por paso]
how often: ["cada (cuánto|cuándo|cuántos minutos|qué tiempo) [tiempo]", con qué frecuencia, qué tan seguido, "(pasa|pasan|viene) [muy] seguido"]
what time is it: ["qué (hora es|horas son)"]
the shortest ride: ["[el|un] (viaje|recorrido) más corto", "(uno|una) más (corto|corta)"]
less walking: ["(caminar|caminando|andar) (menos|poco|lo menos posible)", "no puedo caminar mucho", menos caminata]
i walk slowly: ["(camino|ando) [muy] (despacio|lento|lenta)"]
with a wheelchair: ["(uso|voy en|ando en|estoy en|con) [una|mi] silla de ruedas"]
with a bike: ["(llevo|voy con|traigo|con) [una|mi|la] (bicicleta|bici)"]
can i bring a bike: ["(puedo|se puede) (subir|ir|viajar) con [una|mi|la] (bicicleta|bici)"]
who do i call: ["a quién (llamo|puedo llamar)", "teléfono de la (compañía|empresa|agencia) [de autobuses]"]
no preferences: [sin preferencias]
fewest changes: ["[con] menos (transbordos|trasbordos|cambios)"]
avoiding: [(evitando|evitar|evite)]
faster: ["[el|la|lo|uno|una] más (rápido|rápida)", "(tarda|demora) (mucho|demasiado)", (exprés|expreso)]
no transfers: ["(sin|no quiero) [hacer] (transbordo|transbordos|trasbordo|trasbordos|transbordar|cambios|cambiar)", "(uno|una) (directo|directa)"]
fare: ["cuánto (cuesta|vale|cobra|cobran|es) [el pasaje|el boleto]", (tarifa|tarifas|pasaje|precio)]
is the transfer free: ["[el|los] (transbordo|trasbordo|transbordos) (es|son) (gratis|gratuito|gratuitos)", "cuánto (cuesta|vale) (el|un) (transbordo|trasbordo)"]
for seniors: ["[para] [los|las] (adultos mayores|personas mayores|jubilados|ancianos)", "[para|de] [la] tercera edad"]
for children: ["[para] [los|un|una] (niño|niña|niños)"]
for students: ["[para] [los|un] (estudiante|estudiantes)"]
with a disability: ["[para] [personas] con discapacidad", "[para] discapacitados"]
discount: [(descuento|descuentos)]
operate: [(circula|circulan|funciona|funcionan|opera|operan|hay servicio)]
operate on sunday: ["(pasa|pasan) los domingos"]
operate on saturday: ["(pasa|pasan) los sábados"]
operate this weekend: ["(pasa|pasan) [los|en] (fines|fin) de semana"]
on weekdays: [(entre semana|días laborables|de lunes a viernes)]
on holidays: ["[los|en] [días] (festivos|feriados)"]
what stops does: ["(qué|cuáles) paradas (hace|tiene)", "cuáles son las paradas [de|del|de la]"]
on demand: ["[servicio|transporte] (a demanda|bajo demanda|a pedido)"]
northbound: ["(hacia el|en dirección|dirección|rumbo al) norte"]
southbound: ["(hacia el|en dirección|dirección|rumbo al) sur"]
eastbound: ["(hacia el|en dirección|dirección|rumbo al) este"]
westbound: ["(hacia el|en dirección|dirección|rumbo al) oeste"]
stroller: [(carriola|cochecito)]
wheelchair: [(silla de ruedas|sillas de ruedas|rampa|accesible)]
bike: ["[admite|admiten|acepta|lleva|llevar] [mi|la|una] (bicicleta|bicicletas|bici)"]
any route: ["(cualquier|otra) (ruta|línea)", "cualquier [otro|otra] (autobús|bus|camión|guagua)"]
anywhere: ["[a|en] (cualquier (lugar|parte|lado)|donde sea)"]
to catch my flight: ["para (alcanzar|tomar|llegar a|no perder) (mi|el|ese) (vuelo|avión)"]
when i land: ["cuando (aterrice|aterricemos|llegue (mi|el) (vuelo|avión))", al aterrizar]
back to the bus: ["(volver|volvamos|regresar) (al|a los) (autobús|autobuses|bus|buses|camión)"]

# Live buses
any delays:
  - "[viene|va|está|anda|vienen|van|están] (retrasado|retrasada|atrasado|atrasada|demorado|demorada|retrasados|atrasados)"
  - (viene|va|está|anda|llega|vienen|van) (tarde|a tiempo|a la hora|en hora|puntual)
  - "[con|trae|lleva] (retraso|retrasos|atraso|demoras)"
  - (cancelaron|cancelado|cancelada|cancelaciones|se canceló)
where is my bus:
  - "[por|en] dónde (viene|va|anda|está) (mi|el|la) (autobús|bus|camión|guagua)"
  - "[por] dónde (viene|anda)"
  - "[por] dónde (va|está) $"
  - (ya viene [cerca]|ya pasó|ya se fue|ya mero llega|a cuántas paradas (está|viene)|qué tan lejos (está|viene)|le falta mucho|cuánto le falta)
"where is the *": ["[por] dónde (viene|anda|está) (el|la|la ruta) *"]
where is: ["dónde (está|queda)"]
any detours: ["(desvío|desvíos|desviación|desviaciones|desviado|desviada)", "(avisos|aviso|alertas|alerta|cambios de servicio|cambios en el servicio)", "[algún] (cambio|cambios) (en la|de) ruta"]
any problems: ["(problema|problemas)"]
closed: [(cerrada|cerrado|cerradas|cerraron|clausurada)]
tell me more: [(dígame más|dime más|cuénteme más|siga|continúe|el siguiente aviso)]
details: ["[más] (detalles|detalle)", más información, por qué $]
