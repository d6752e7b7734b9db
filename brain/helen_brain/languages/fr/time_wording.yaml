responses:
  # A voice reads "1 minute" as "un minute".
  amount: "{{ amount | replace('1', 'un' if unit == 'day' else 'une') if count == 1 else amount }}"
  time: >-
    {{ {0: 'minuit', 1: 'une heure', 12: 'midi'}.get(hour, hour ~ ' heures') }} {{ minute or '' }}
  date_pattern: "EEEE d{% if day == 1 %}'er'{% endif %} MMMM{% if year %} y{% endif %}"
  day: >-
    {{ {-1: 'hier', 0: "aujourd'hui", 1: 'demain', 2: 'après-demain'}.get(ahead, name if 0 < ahead < 7 else 'le ' ~ name) }}
  moment: "{{ day }} à {{ time }}"
  from_now: dans {{ length }}
