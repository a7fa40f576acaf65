# The screen's words in other languages, by their English.
"Results": {es: "Resultados", cmn: "结果"}
"Route": {es: "Ruta", cmn: "线路"}
"From": {es: "Desde", cmn: "出发地"}
"To": {es: "Hasta", cmn: "目的地"}
"Day": {es: "Día", cmn: "日期"}
"Time": {es: "Hora", cmn: "时间"}
"Which": {es: "Cuál", cmn: "方式"}
"any": {es: "cualquiera", cmn: "不限"}
"leave at": {es: "salir a las", cmn: "出发时间"}
"arrive by": {es: "llegar antes de", cmn: "在此之前到达"}
"leave before": {es: "salir antes de", cmn: "在此之前出发"}
"first bus": {es: "primer autobús", cmn: "首班车"}
"last bus": {es: "último autobús", cmn: "末班车"}
"From here": {es: "Desde aquí", cmn: "从这里出发"}
"To here": {es: "Hasta aquí", cmn: "到这里"}
"Which buses stop here?": {es: "¿Qué autobuses paran aquí?", cmn: "哪些公交车在这里停？"}
"Where do I catch this one?": {es: "¿Dónde tomo este?", cmn: "这班车在哪里上？"}
"How long does this one take?": {es: "¿Cuánto tarda este?", cmn: "这班车要多久？"}
"Via": {es: "Por", cmn: "途经"}
"now": {es: "ahora", cmn: "现在"}
"From stop": {es: "Parada", cmn: "车站"}
"Rides on {day}": {es: "Viajes del {day}", cmn: "{day}的班次"}
"{start} to {end}": {es: "{start} a {end}", cmn: "{start} 至 {end}"}
"the {route} at {time}": {es: "el {route}, {time}", cmn: "{time} 的 {route}"}
"Get off at {stop}, {time}": {es: "Bájese en {stop}, {time}", cmn: "{time} 在 {stop} 下车"}
"Change to the {route} at {stop}, {time}": {es: "Cambie al {route} en {stop}, {time}", cmn: "{time} 在 {stop} 换乘 {route}"}
"Stay on as it becomes the {route} at {stop}, {time}": {es: "Siga a bordo: pasa a ser el {route} en {stop}, {time}", cmn: "无需下车，{time} 在 {stop} 改为 {route}"}
"Walk {walks}": {es: "Camine {walks}", cmn: "步行：{walks}"}
"{n} min before": {es: "{n} min antes", cmn: "上车前 {n} 分钟"}
"{n} min between": {es: "{n} min en el transbordo", cmn: "换乘时 {n} 分钟"}
"{n} min after": {es: "{n} min después", cmn: "下车后 {n} 分钟"}
"About every {n} min": {es: "Más o menos cada {n} min", cmn: "大约每 {n} 分钟一班"}
"Times are estimates": {es: "Las horas son aproximadas", cmn: "时间为估计值"}
"Phone the agency to arrange this ride": {es: "Llame a la agencia para reservar este viaje", cmn: "此班次需致电公交公司预约"}
"By the timetable": {es: "Según el horario", cmn: "按时刻表"}
"Live": {es: "En vivo", cmn: "实时"}
"Live: on time": {es: "En vivo: a tiempo", cmn: "实时：准点"}
"Live: {n} min late, due at {time}": {es: "En vivo: {n} min de retraso; horario: {time}", cmn: "实时：晚点 {n} 分钟，原定 {time}"}
"Live: {n} min early, due at {time}": {es: "En vivo: {n} min de adelanto; horario: {time}", cmn: "实时：提前 {n} 分钟，原定 {time}"}
