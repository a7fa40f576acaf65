"""One forecast answers them all, so each of the others only says which part of it is told."""

from agent.dialogue.question import Question
from domains.weather.answers import answer
from domains.weather.frame import WeatherFrame

GENERAL = Question("general", answer=answer)
FORECAST = Question[WeatherFrame]("forecast")
TEMPERATURE = Question[WeatherFrame]("temperature")
COAT = Question[WeatherFrame]("coat")
RAIN = Question[WeatherFrame]("rain")
UMBRELLA = Question[WeatherFrame]("umbrella")
SNOW = Question[WeatherFrame]("snow")
THUNDER = Question[WeatherFrame]("thunder")
WIND = Question[WeatherFrame]("wind")
HUMIDITY = Question[WeatherFrame]("humidity")
SKY = Question[WeatherFrame]("sky")
WARNINGS = Question[WeatherFrame]("warnings")
UNSUPPORTED = Question[WeatherFrame]("unsupported")
