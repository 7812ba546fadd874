extends: [recommended-strict]
telemetry: "off"
rules:
  # Each route describes its refusals under "default", which this rule does not count.
  operation-4xx-response: "off"
