# Names of days, months and units come from babel. A date's pattern is in babel's notation.
responses:
  amount: "{{ amount }}"
  length_before_noun: "{% for count, unit in parts %}{{ count }}-{{ unit }} {% endfor %}"
  time: >-
    {{ hour % 12 or 12 }}:{{ '%02d' % minute }}
    {% if not minute and not hour % 12 %}{{ 'noon' if hour else 'midnight' }}
    {%- else %}in the {{ 'morning' if hour < 12 else 'afternoon' if hour < 18 else 'evening' }}{% endif %}
  date_pattern: "EEEE, MMMM d{% if year %}, y{% endif %}"
  day: "{{ {-1: 'yesterday', 0: 'today', 1: 'tomorrow'}.get(ahead, 'on ' ~ name) }}"
  moment: "{{ day }} at {{ time }}"
  from_now: in {{ length }}
  clock_line: "(Clock: {{ date }}, {{ time }}, {{ zone }})"
