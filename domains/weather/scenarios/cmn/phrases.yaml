# Model-written, and not yet read by a native speaker.
what's the weather like: 天气怎么样？
what about Sunday: 那星期天呢？
and in Boston: 波士顿呢？
in the evening: 晚上呢
and here: 那这边呢？
no thanks: 不用了，谢谢
do I need an umbrella: 我需要带伞吗？
and tomorrow: 明天呢？
how windy and humid will it be: 风会有多大，湿度是多少？
the day after: 再往后一天呢？
how cold is it: 现在有多冷？
what's that in Celsius: 换成摄氏是多少度？
how windy is it in Denver: 丹佛风大不大？
weather in Tokyo today: 东京今天的天气
tomorrow: 明天
and in Pittsburgh: 那匹兹堡呢？
today: 今天
what was the weather yesterday: 昨天天气怎么样？
what about March 20th: 三月二十号呢？
February 30th: 2月30日
Friday: 礼拜五
what's the weather: 天气如何？
what time is sunset: 太阳几点下山？
what's the forecast for the weekend: 周末的天气预报是什么？
and the rest of the week: 这周剩下的几天呢？
when will it rain: 什么时候会下雨？
flights from Boston to Denver tomorrow: 明天从波士顿到丹佛有哪些航班
will it rain in Denver: 丹佛会下雨吗
will it reign in Denver: 丹佛会下语吗
next bus to Oakland: 下一班去Oakland的公交车
how cold is it downtown: 市中心有多冷
from Squirrel Hill: 从Squirrel Hill出发
rain in Squirrel Hill: Squirrel Hill下雨
what's the weather in Boston and Denver tomorrow: 波士顿和丹佛明天天气怎么样？
yes: 好的
is it raining: 在下雨吗？
what's the weather tomorrow: 明天天气怎么样？
In Pittsburgh: 匹兹堡
in the afternoon: 下午呢
This is: 这是
what's the weather in Portland tomorrow: 明天波特兰天气怎么样？
Maine: 缅因州
no, the other one: 不是，另一个
Paris: 巴黎
I meant the one in Texas: 我说的是德州的那个
is it raining in Oakland: Oakland在下雨吗？
Oakland, CA: 加州的奥克兰
what about O'Hare: 奥黑尔机场呢？
what's the weather in Texas: 德州天气怎么样？
and in Narnia: 那Narnia呢？
Bostn: Bostn
weather in Boston: 波士顿的天气
weather in Austin: 奥斯汀的天气
the second one: 第二个
is United 109 on time on Wednesday: 星期三的美联航109准点吗？
what's the weather there: 那边天气怎么样？
and when I land: 我落地的时候呢？
what gate is it: 登机口是几号？
will it be cold there: 那里会冷吗？
next bus from downtown to McKeesport: 下一班从市中心到McKeesport的公交车
will it be raining when I get there: 我到的时候会下雨吗？
tell me how snowy it is there: 告诉我那边雪大不大
Denver: 丹佛
