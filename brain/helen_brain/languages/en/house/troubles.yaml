lists:
  # The states in which a sensor says that what it watches has gone wrong.
  failing: {values: [failed|failure|failing|error|fault|faulted|degraded|critical|unhealthy]}

responses:
  danger: "{{ name | capital }} reports {{ {'moisture': 'a leak', 'carbon_monoxide': 'carbon monoxide', 'safety': 'a danger', 'problem': 'a problem', 'tamper': 'tampering'}.get(kind, kind) }}."
  failing: "{{ name | capital }} reads {{ state }}."
  batteries: "Low on charge: {{ names }}."
  more: There {{ 'is 1 more fault' if count == 1 else 'are ' ~ count ~ ' more faults' }}.
  silent: "Unavailable: {{ names }}."
  none_seen: Nothing that is exposed to Assist reports a fault. I can't see anything else.
