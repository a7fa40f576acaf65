# The screen's words in other languages, by their English.
"Day": {es: "Día", cmn: "日期"}
"Time": {es: "Hora", cmn: "时间"}
"Place": {es: "Lugar", cmn: "地点"}
"Weather in {place}": {es: "El tiempo en {place}", cmn: "{place} 的天气"}
"in {n} min": {es: "en {n} min", cmn: "{n} 分钟后"}
" or ": {es: " o ", cmn: " 或 "}
"From": {es: "Desde", cmn: "开始："}
"Until": {es: "Hasta", cmn: "结束："}
"Now": {es: "Ahora", cmn: "现在"}
"now": {es: "ahora", cmn: "现在"}
"morning": {es: "mañana", cmn: "上午"}
"afternoon": {es: "tarde", cmn: "下午"}
"evening": {es: "noche", cmn: "晚上"}
"night": {es: "noche", cmn: "夜间"}
"{n}% chance of precipitation": {es: "{n}% de probabilidad de precipitación", cmn: "降水概率 {n}%"}
"Wind": {es: "Viento", cmn: "风"}
"Humidity": {es: "Humedad", cmn: "湿度"}
"Dry": {es: "Seco", cmn: "无降水"}
"Clear": {es: "Despejado", cmn: "晴"}
"Partly cloudy": {es: "Parcialmente nublado", cmn: "多云间晴"}
"Mostly cloudy": {es: "Mayormente nublado", cmn: "多云"}
"Cloudy": {es: "Nublado", cmn: "阴"}
"Fog": {es: "Niebla", cmn: "雾"}
"Rain": {es: "Lluvia", cmn: "雨"}
"Snow": {es: "Nieve", cmn: "雪"}
"Sleet": {es: "Aguanieve", cmn: "雨夹雪"}
"Thunder": {es: "Tormentas", cmn: "雷雨"}
"Invented sample weather": {es: "Tiempo de muestra, inventado", cmn: "虚构的示例天气"}
"From the US National Weather Service": {es: "Del Servicio Meteorológico Nacional de EE. UU", cmn: "来自美国国家气象局"}
"Based on data from MET Norway (CC BY 4.0)": {es: "Basado en datos de MET Norway (CC BY 4.0)", cmn: "基于 MET Norway 的数据 (CC BY 4.0)"}
"Places from GeoNames (CC BY 4.0)": {es: "Lugares de GeoNames (CC BY 4.0)", cmn: "地名来自 GeoNames (CC BY 4.0)"}
"Mostly clear": {es: "Mayormente despejado", cmn: "大致晴朗"}
"Freezing rain": {es: "Lluvia helada", cmn: "冻雨"}
"Week": {es: "Semana", cmn: "本周"}
"Weekend": {es: "Fin de semana", cmn: "周末"}
