responses:
  # A voice reads "1 Minute" as "eins Minute".
  amount: >-
    {% if count == 1 and unit == 'day' %}{{ 'einem' if dative else 'ein' }} Tag
    {% elif count == 1 %}{{ amount | replace('1', 'einer' if dative else 'eine') }}
    {% else %}{{ amount }}{{ 'n' if dative and unit == 'day' else '' }}{% endif %}
  time: "{{ hour }}{% if minute %}:{{ '%02d' % minute }}{% endif %} Uhr"
  date_pattern: "EEEE, d. MMMM{% if year %} y{% endif %}"
  day: "{{ {-1: 'gestern', 0: 'heute', 1: 'morgen', 2: 'übermorgen'}.get(ahead, 'am ' ~ name) }}"
  moment: "{{ day }} um {{ time }}"
  from_now: in {{ length }}
