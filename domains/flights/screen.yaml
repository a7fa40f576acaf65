# The screen's words in other languages, by their English.
"Results": {es: "Resultados", cmn: "结果"}
"Flights": {es: "Vuelos", cmn: "航班"}
"From": {es: "Desde", cmn: "出发地"}
"To": {es: "Hasta", cmn: "目的地"}
"Day": {es: "Día", cmn: "日期"}
"Which": {es: "Cuál", cmn: "方式"}
"Leaving": {es: "Salida", cmn: "出发"}
"Arriving": {es: "Llegada", cmn: "到达"}
"Back": {es: "Regreso", cmn: "返程"}
"Airline": {es: "Aerolínea", cmn: "航空公司"}
"Passengers": {es: "Pasajeros", cmn: "乘客人数"}
"Cabin": {es: "Clase", cmn: "舱位"}
"Stops": {es: "Escalas", cmn: "经停"}
"any": {es: "cualquiera", cmn: "不限"}
"Flights from here": {es: "Vuelos desde aquí", cmn: "从这里出发的航班"}
"Flights to here": {es: "Vuelos hasta aquí", cmn: "到这里的航班"}
"Book this one": {es: "Reservar este", cmn: "预订这一班"}
"How much is this one?": {es: "¿Cuánto cuesta este?", cmn: "这一班多少钱？"}
"Via": {es: "Vía", cmn: "途经"}
"{start} to {end}": {es: "{start} a {end}", cmn: "{start} 至 {end}"}
"{flight} at {time}": {es: "{flight}, {time}", cmn: "{time} 的 {flight}"}
" and ": {es: " y ", cmn: " 和 "}
"nonstop": {es: "sin escalas", cmn: "直飞"}
"1 stop": {es: "1 escala", cmn: "经停 1 次"}
"{n} stops": {es: "{n} escalas", cmn: "经停 {n} 次"}
", next day": {es: ", al día siguiente", cmn: "，次日"}
", another day": {es: ", otro día", cmn: "，非当日"}
"coach": {es: "clase turista", cmn: "经济舱"}
"business": {es: "clase ejecutiva", cmn: "商务舱"}
"first": {es: "primera clase", cmn: "头等舱"}
"from ${fare}": {es: "desde ${fare}", cmn: "${fare} 起"}
"${fare} each": {es: "${fare} por persona", cmn: "每人 ${fare}"}
"Total: ${total}": {es: "Total: ${total}", cmn: "总价：${total}"}
"Total for {n} passengers: ${total}": {es: "Total para {n} pasajeros: ${total}", cmn: "{n} 位乘客总价：${total}"}
"Itinerary {reference}, {status}": {es: "Itinerario {reference}, {status}", cmn: "行程 {reference}，{status}"}
"Itinerary, not yet held": {es: "Itinerario, aún sin reservar", cmn: "行程，尚未预订"}
"held": {es: "reservado", cmn: "已预订"}
"cancelled": {es: "cancelado", cmn: "已取消"}
