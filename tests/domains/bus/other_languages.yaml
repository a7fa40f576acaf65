# Model-written sentences, and some of what each must be taken to mean.
- es: oiga, ¿qué camión me lleva de Oakland al centro?
  cmn: 请问从Oakland去市中心坐几路车？
  means: [origin=Oakland, destination=downtown]
- es: ando en Shadyside y tengo que llegar al aeropuerto en bus
  cmn: 我人在Shadyside，想坐巴士去飞机场
  means: [origin=Shadyside, destination=the airport]
- es: ¿a qué horas pasa la 71B por Highland Park?
  cmn: 71B什么时候经过Highland Park？
  means: [route=71B, origin=Highland Park]
- es: de Homestead pa' Oakland a las seis y cuarto de la tarde
  cmn: 傍晚六点一刻从Homestead到Oakland
  means: [origin=Homestead, destination=Oakland, 'time=18:15']
- es: necesito la guagua desde Bloomfield el sábado
  cmn: 礼拜六我要从Bloomfield搭公车
  means: [origin=Bloomfield, date=2026-03-07]
- es: ¿cuál es la última corrida del centro a Kennywood?
  cmn: 市中心到Kennywood最晚一班是几点？
  means: [origin=downtown, destination=Kennywood, timing=last]
- es: el primer camión de mañana de Oakland a Homestead
  cmn: 明天从Oakland到Homestead最早的车
  means: [origin=Oakland, destination=Homestead, timing=first]
- es: ¿cómo llego al hospital Mercy en autobús?
  cmn: 坐公交怎么去Mercy医院？
  means: [destination=Mercy Hospital]
- es: el bus que sale de la estación Negley
  cmn: 从Negley站出发的公交
  means: [origin=Negley Station]
- es: estoy en Butler y la calle 40 esperando el bus
  cmn: 我在Butler街和40街路口等公交
  means: [origin=Butler and 40th]
- es: salgo de Oakland y necesito llegar a Carnegie Mellon a más tardar a las diez
  cmn: 我从Oakland走，十点之前得赶到卡内基梅隆大学
  means: [origin=Oakland, destination=Carnegie Mellon, timing=arrive]
- es: un autobús de Swissvale al centro dentro de veinte minutos
  cmn: 二十分钟后从Swissvale到市区的车
  means: [origin=Swissvale, destination=downtown, 'time=08:20']
- es: el P1 desde el centro
  cmn: 从市中心坐P1
  means: [route=P1, origin=downtown]
- es: de Ouclan a Homsted en autobús
  cmn: 从奥克兰到霍姆斯特德的公交车
  as_recognized: true
  means: [origin=Oakland, destination=Homestead]
- es: el bus de Sheidisaid a Queniwud
  cmn: 从谢迪赛德到肯尼伍德的公交车
  as_recognized: true
  means: [origin=Shadyside, destination=Kennywood]
- es: estoy en la parada 7045
  cmn: 我在7045号站
  means: [origin=Forbes and Murray]
- es: quisiera ir a la Universidad de Pittsburgh en camión
  cmn: 我想坐公交去匹兹堡大学
  means: [destination=the University of Pittsburgh]
- es: me subo en Greenfield y me bajo en Oakland
  cmn: 我在Greenfield上车，在Oakland下车
  means: [origin=Greenfield, destination=Oakland]
- es: ¿va con retraso el 54?
  cmn: 54路是不是晚点了？
  means: [query=live]
- es: ¿dónde anda el 61C?
  cmn: 61C路现在到哪了？
  means: [query=whereabouts]
- es: ¿la 28X pasa por Oakland?
  cmn: 28X经不经过Oakland？
  means: [query=serves]
- es: ¿hasta dónde llega la ruta 67?
  cmn: 67路开往哪里？
  means: [query=route]
- es: ¿cuáles rutas paran en Fifth y Craig?
  cmn: Fifth和Craig路口有哪几路车？
  means: [query=routes]
- es: no alcanzo ese, ¿hay otro más tarde?
  cmn: 这班我赶不上，有晚一点的吗？
  means: [query=later]
  follows_a_ride: true
- es: ¿no hay uno más temprano?
  cmn: 有没有再早一些的？
  means: [query=earlier]
  follows_a_ride: true
- es: ¿y para regresarme?
  cmn: 那回程怎么坐？
  means: [query=back]
  follows_a_ride: true
- es: ¿cuánto dura el viaje?
  cmn: 路上要多长时间？
  means: [query=duration]
  follows_a_ride: true
- es: ¿y a qué hora llega?
  cmn: 几点能到？
  means: [query=arrival]
  follows_a_ride: true
- es: ¿dónde lo agarro?
  cmn: 我在哪儿上车？
  means: [query=boarding]
  follows_a_ride: true
- es: ¿tengo que cambiar de camión?
  cmn: 中间需要换乘吗？
  means: [query=changes]
  follows_a_ride: true
- es: ¿cuánto sale el pasaje?
  cmn: 车票多少钱？
  means: [query=fare]
  follows_a_ride: true
- es: ¿puedo subir con mi bici?
  cmn: 可以带自行车上车吗？
  means: [query=bikes]
  follows_a_ride: true
- es: ¿pasa seguido?
  cmn: 这路车多长时间来一趟？
  means: [query=frequency]
  follows_a_ride: true
- es: ¿hay algún cambio en la ruta hoy?
  cmn: 今天有没有改道？
  means: [query=alerts]
  follows_a_ride: true
- es: ¿ya viene cerca?
  cmn: 车快到了没有？
  means: [query=whereabouts]
  follows_a_ride: true
- es: mejor hasta Kennywood
  cmn: 改去Kennywood吧
  means: [destination=Kennywood]
  follows_a_ride: true
- es: ¿y como a las tres de la tarde?
  cmn: 下午三点左右呢？
  means: ['time=15:00']
  follows_a_ride: true
- es: ¿y los domingos?
  cmn: 星期天也有吗？
  means: [date=2026-03-08]
  follows_a_ride: true
- es: no, yo estoy en Oakland
  cmn: 不是，我是从Oakland上车
  means: [origin=Oakland]
  follows_a_ride: true
- es: me sirve cualquier ruta
  cmn: 坐哪一路都可以
  means: [query=any_route]
  follows_a_ride: true
