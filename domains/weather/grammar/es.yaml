# How people ask about the weather in Spanish, under the English that the parser knows. `_` means nothing.
_:
  - (cuánto|cuánta|cuántos|qué tan|qué tanto|qué tanta|mucho|mucha|muchos|bastante|demasiado|poco|más|fuerte|fuertes|tanto)
  - (estaba|estado|haciendo|hacer|estar|haber|ser|anda|pinta|se ve|sigue|seguir|todavía|tenemos|dice|dicen)
  - (llevar|llevarme|llevo|traer|sacar|usar|cargar|ponerme|pongo|hace falta|conviene|debería|recomienda|cree|checar|chequear)
  - (probabilidad|probabilidades|posibilidad|posibilidades|riesgo|porcentaje|nivel|velocidad|reporte|informe|condiciones)
  - "[la] (ciudad|zona|área) de"
  - (bajar|baja|subir|sube|llegar a|a cuánto|cuánto (es|son|sería) [eso])
  - (vigente|vigentes|activa|activas|en vigor|cayendo|caer|cae|todo el día|durante|por el día|durante el día)
will:
  - (va a|van a|vaya a|irá a|vamos a tener|voy a|tendremos|va a haber|va a hacer|va a estar)
  - (hará|habrá|estará|será|caerá|se espera|se esperan|se pronostica|necesitaré)
was: [(estuvo|hizo|hubo|fue|pasado)]
rained: [(llovió|ha llovido)]
snowed: [(nevó|ha nevado)]
later: [(más tarde|al rato|más al rato|luego)]
of: [(de|del)]
for: [(para|para el)]
from: [desde]
through: [hasta]
in: [(en|por|cerca de)]
i mean: ["me (refería|refiero) [a|al]"]
weather:
  - (clima|el tiempo|del tiempo|qué tiempo|buen tiempo|estado del tiempo|meteorología)
  - cómo (está|estará|va a estar|amaneció|amanece|va a amanecer|pinta) el día
  - cómo está (afuera|fuera)
  - cómo (viene|va|amaneció|amanece) el (tiempo|clima)
  - (buen|bonito|lindo) día (hace|hará)
  - (estará|va a estar) (bonito|lindo|feo|agradable) [el día]
  - (hará|va a hacer|hace) (buen|mal) (día|tiempo)
forecast: ["(pronóstico|pronósticos|previsión|predicción) [del tiempo|del clima|meteorológico|meteorológica]"]
# The weather is only a cause here, and "el tiempo" is time.
because of the weather:
  - (por|por culpa de|a causa de|debido a|con) (la lluvia|la nieve|la tormenta|la niebla|el viento|el clima|el mal tiempo)
  - (debido al|por culpa del|a causa del|por) (clima|mal tiempo)
travel time: ["[el|del] tiempo (de viaje|del viaje|de recorrido|de trayecto)"]
time: ["el tiempo (de|del) (espera|vuelo|llegada|escala|conexión)"]
temperature:
  - (temperatura|temperaturas|cuántos grados|sensación térmica)
  - a (cuánto|cuántos grados|qué temperatura) (estamos|está)
how cold: [(frío|fría|fresco|fresca|frescos|helando|helar|helada|heladas|bajo cero|refrescar|enfriar|frente frío)]
how hot: [(calor|caluroso|calurosa|caliente|cálido|templado|calentar)]
degrees: [grados]
the high: ["[temperatura|temperaturas] (máxima|máximas)", temperatura más alta]
the low: ["[temperatura|temperaturas] (mínima|mínimas)", temperatura más baja]
a coat:
  - (abrigo|chaqueta|chamarra|suéter|sudadera|campera|chompa|abrigarme|abrigarse|me abrigo)
  - (qué me pongo|qué ropa|cómo me visto|cómo vestirme)
rain: [(lluvia|lluvias|llover|llueve|llueva|lluvioso|llovizna|lloviznar|aguacero|aguaceros|chubascos|precipitación|precipitaciones)]
will rain: [lloverá, "(va a caer|caerá) agua"]
will it be raining: ["(estará|va a estar|seguirá|va a seguir) lloviendo"]
is it raining: [(lloviendo|lloviznando|chispeando)]
when will it stop raining:
  - "[cuándo|a qué hora] [va a] (deja|dejar|dejará|para|parar|parará) de llover"
  - (cuándo|a qué hora) [va a] (escampa|escampar|para la lluvia|parar la lluvia|se quita la lluvia)
snow: [(nieve|nevar|nieva|nevadas|nevada fuerte|aguanieve|hielo|ventisca|tormenta de nieve|lluvia helada)]
will snow: [nevará]
will it be snowing: ["(estará|va a estar|seguirá|va a seguir) nevando"]
is it snowing: [nevando]
when will it stop snowing: ["[cuándo|a qué hora] [va a] (deja|dejar|dejará|para|parar|parará) de nevar"]
umbrella: [(paraguas|sombrilla|impermeable|capa de agua)]
thunderstorms: ["(tormenta|tormentas) [eléctrica|eléctricas]", (truenos|tronadas|rayos|relámpagos|granizo)]
wind: [(viento|vientos|ventoso|ráfagas|brisa|ventarrón), (hace|haciendo|mucho) aire]
humidity: [(humedad|húmedo|húmeda|bochorno)]
sunny: [(soleado|despejado|despejar|el cielo), "(hace|hará|hacer|haber|habrá|hay|mucho) sol", "(saldrá|va a salir) el sol"]
cloudy: [(nublado|nublar|nubes|nuboso|niebla|neblina)]
weather warnings:
  - (alerta|alertas|aviso|avisos|advertencia|advertencias|vigilancia) (del tiempo|del clima|de mal tiempo|por mal tiempo)
  - (alerta|alertas|aviso|avisos|advertencia|advertencias) (meteorológica|meteorológicas|meteorológico|meteorológicos|climática|climáticas)
  - (alerta|alertas|aviso|avisos|advertencia|vigilancia) (de|por) (tormenta|tormentas|nieve|calor|frío|viento|inundación|tornado|huracán)
  - (tornado|tornados|huracán|huracanes|ciclón|inundación|inundaciones|tiempo severo|tormenta tropical)
alerts: [(alerta|alertas|aviso|avisos|advertencia|advertencias)]
sunset: [(se pone el sol|se mete el sol|puesta del sol|puesta de sol|oscurece|anochece|atardecer)]
sunrise: [(sale el sol|salida del sol|hora amanece)]
air quality: [(calidad del aire|polen|índice uv|rayos uv|marea|mareas|presión atmosférica|visibilidad)]
celsius: ["[grados] (centígrados|celsius)", kilómetros por hora]
fahrenheit: ["[grados] (fahrenheit|farenheit|farenjeit)", millas por hora]
outside: [(afuera|en la calle|por aquí|por acá|donde estoy|en mi zona|en mi área|en mi ciudad|en esta zona)]
downtown: [el centro]
at my destination: [(en mi destino|en el destino|a donde voy|adonde voy|donde voy)]
when i arrive:
  - (cuando|para cuando) [yo] (llegue|lleguemos|aterrice|aterricemos)
  - (al llegar|al aterrizar|a mi llegada)
airport: [aeropuerto]
the next day: ["[el|al] (día siguiente|siguiente día|día después)", un día después]
the day before: ["[el] (día anterior|día antes)"]
try again: ["(intente|intenta|inténtelo|intentar|pruebe|prueba) (de nuevo|otra vez)", "(vuelva|vuelve) a intentar"]
another city: [(otra ciudad|otro lugar|otro sitio|otro pueblo|otra parte)]
the other one: [(el otro|la otra)]
when will: ["(cuándo|qué día|qué días) [va a]"]
right now: ["(ahora|ahorita) [mismo]", (en este momento|actual|actualmente)]
in the morning: [temprano]
overnight: ["(de|en la|por la) madrugada", durante la noche]
last night: [anoche]
last week: [la semana pasada]
rest of the day: ["(el resto|lo que queda) del día"]
this weekend: ["[este|el] (fin de semana|finde)"]
next weekend: [el próximo fin de semana, el fin de semana que viene]
this week: [(esta semana|la semana|semanal|extendido), "(el resto de|lo que queda de) la semana", "(los próximos|estos) días"]
the next 5 days: ["(los próximos|los siguientes) (3|4|5|6|7|10) días"]
next week: ["la (próxima|otra|siguiente) semana", "la semana (que viene|que entra|próxima|entrante)"]
