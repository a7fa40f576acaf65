# The screen's words in other languages, by their English.
"From": {es: "Desde", cmn: "出发地"}
"To": {es: "Hasta", cmn: "目的地"}
"Day": {es: "Día", cmn: "日期"}
"Time": {es: "Hora", cmn: "时间"}
"Airline": {es: "Aerolínea", cmn: "航空公司"}
"Flight": {es: "Vuelo", cmn: "航班"}
"Flight status": {es: "Estado del vuelo", cmn: "航班动态"}
" to ": {es: " a ", cmn: " 至 "}
"Scheduled for {times}": {es: "Horario previsto: {times}", cmn: "原定 {times}"}
"Leaves from": {es: "Salida:", cmn: "出发："}
"Arrives at": {es: "Llegada:", cmn: "到达："}
"terminal": {es: "terminal", cmn: "航站楼"}
"gate": {es: "puerta", cmn: "登机口"}
"Diverted to {airport}": {es: "Desviado a {airport}", cmn: "备降 {airport}"}
"No news": {es: "Sin noticias", cmn: "暂无消息"}
"Scheduled": {es: "Programado", cmn: "计划中"}
"On time": {es: "A tiempo", cmn: "准点"}
"Delayed": {es: "Retrasado", cmn: "延误"}
"Departed": {es: "Ya salió", cmn: "已起飞"}
"Landed": {es: "Aterrizó", cmn: "已降落"}
"Arrived": {es: "Llegó", cmn: "已到达"}
"Cancelled": {es: "Cancelado", cmn: "已取消"}
"Diverted": {es: "Desviado", cmn: "已备降"}
