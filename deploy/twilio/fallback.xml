<?xml version="1.0" encoding="UTF-8"?>
<!-- Save this as a TwiML Bin, and name it under "Primary handler fails". Twilio runs it when the webhook fails. -->
<Response>
  <Say>Our automated line is not available just now. Please hold for a person.</Say>
  <Dial>+14125550100</Dial>
</Response>
