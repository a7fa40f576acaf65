# Model-written.
time_now:
  follows_up: true
  examples:
    - what time is it
    - what's the time right now
    - do you have the time
    - current time please
    - I haven't got my watch on, what time do you make it
    - is it five o'clock yet
    - what hour is now
    - what does your clock say
