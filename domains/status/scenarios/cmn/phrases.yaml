# Model-written, and not yet read by a native speaker.
is United one oh nine on time: 美联航幺零九准点吗？
what gate: 哪个登机口？
which gate does it arrive at: 到达的登机口是哪个？
has it left yet: 已经起飞了吗？
no thanks: 不用了，谢谢
UA 197: UA197
why: 为什么？
what about 109: 那109呢？
no, Delta: 不是，是达美
what's the status of flight eleven fifty two: 查一下一一五二航班的状态
one zero nine: 一零九
JetBlue: 捷蓝航空
is Alaska sixty one oh nine on time: 阿拉斯加航空六一零九准时吗？
has United 303 landed: 美联航303降落了吗？
when did it leave: 它是几点起飞的？
what about tonight: 今晚的呢？
is American 182 on time: 美国航空182正点吗？
when is the next flight: 下一班是什么时候？
where is United two hundred: 美联航200现在在哪里？
is United 109 on time on March 20th: 3月20号的美联航109准点吗？
which gate: 几号登机口？
is United 109 on time on February 30th: 二月三十号的美联航109准点吗？
February 27th: 二月二十七号
was it on time on Thursday: 上周四准点吗？
is United 106 on time: 联合航空106会准时吗？
and a bus from downtown to the airport to catch it: 那从市中心到机场坐什么公交车能赶上？
is my flight on time: 我的航班准点吗？
I don't know: 不知道
Boston: 波士顿
Denver: 丹佛
around seven in the morning: 早上七点左右
the United one: 美联航的那班
is the flight from Boston to Denver delayed: 从波士顿到丹佛的航班延误了吗？
about 2: 大概两点
and the 7 pm one: 那晚上七点的那班呢？
is the flight from San Francisco arriving in Pittsburgh at 5:30 pm on time: 从旧金山起飞、下午五点半到达匹兹堡的航班准点吗？
which terminal does it come in at: 它到哪个航站楼？
what gate is the flight from Boston to Denver: 波士顿飞丹佛的航班在哪个登机口？
I'm not sure: 我不太确定
United: 美联航
is the flight from Boston to Narnia on time: 从波士顿到Narnia的航班准点吗？
Denver at 12:45: 丹佛，十二点四十五分
is United 901 on time: 美联航901准点吗
is United 109 on time: 美联航109准点吗
is United 9999 on time: 美联航9999准点吗
is United 190 on time: 美联航190准点吗
is United 119 on time: 美联航119准点吗
the second one: 第二个
no: 不是
flights from Boston to Denver: 从波士顿到丹佛有哪些航班
next bus from downtown to Oakland: 下一班从市中心到Oakland的公交车
what gate was that: 刚才那个登机口是几号？
is United 105 on time: 美联航105准时吗？
the next one: 下一班
my brother's aboard, what time do I need to collect him: 我哥哥在飞机上，我几点去接他？
what time should I drop her off: 我应该几点送她？
what time is that: 那是几点？
will it leave soon: 快起飞了吗？
is United 190, no sorry, 109 on time: 美联航190，不对，109准点吗？
when does it land and what gate is it: 什么时候降落，在哪个登机口？
is on time.: 目前准点。
