# Model-written.
list:
  examples:
    - which calls are set
    - what call backs do I have
    - list my reminders
    - are you still going to call me
    - when will you be ringing me
    - did I set up an alert for that flight
    - I can't remember whether I asked for a call
    - do I have anything pending
    - I have some call waiting from you or no
    - read back the alerts on my number
    - how many reminders have I got
    - just checking that my call back is in place
    - do I have any call backs
    - what reminders do I have
    - list my call backs
    - when are you going to call me
    - is my call back set
    - what calls do I have scheduled
cancel:
  examples:
    - cancel the call back
    - don't call me
    - I don't need the reminder anymore
    - turn off the flight alert
    - delete all my reminders
    - never mind about ringing me
    - I'm already on the bus so no need to phone
    - stop the notifications
    - please no more call to me
    - take me off the call list for that flight
    - she's arrived, so you can forget that call
    - remove the one for the 5:30 bus
    - I changed my mind about being called
    - scratch that reminder
    - cancel my reminder
    - cancel that call
    - don't call me back
    - I don't need the call anymore
    - cancel all my call backs
    - please remove my alert
