# `kind` is timer, alarm, reminder, later or watch. A reply about one timer has its `left`; about any other kind, its `when`.
responses:
  noun: "{{ 'scheduled command' if kind == 'later' else kind }}{{ '' if count == 1 else 'es' if kind == 'watch' else 's' }}"
  title: >-
    {% if kind == 'later' %}command to {{ name }}
    {% elif kind == 'watch' %}watch to tell you {{ name }}
    {% elif kind == 'reminder' or name.startswith('to ') %}{{ kind }} {{ name }}
    {% else %}{{ name or length_before_noun }} {{ kind }}{% endif %}
  title_by_room: "{{ room }} {{ title }}"
  title_by_place: "{{ ['first', 'second', 'third', 'fourth', 'fifth'][place] }} {{ title }}"
  option: the {{ title }}{{ where }} {% if kind != 'timer' %}{{ when }}{% elif has_twin %}with {{ left }} left{% endif %}
  more: "{{ count }} more"
  repeat: at {{ time }} {{ on_days }}
  on_days: >-
    {% if days | length == 7 %}every day{% elif days == [0, 1, 2, 3, 4] %}on weekdays{% elif days == [5, 6] %}at weekends
    {% else %}on {{ names | map('replace', 'day', 'days') | list | listed }}{% endif %}
  repeat_from: "{{ repeat }}, starting {{ first }}"
  cycle: "{{ 'at ' ~ time if time else '' }} {{ how }}, next due {{ next }}"
  every_second: every {{ length.removeprefix('1 ') if ' and ' not in length else length }} {{ on_days if names | length < 7 else '' }}
  every_day: every {{ cycle.count }} days {{ on_days if names | length < 7 else '' }}
  every_week: "{% if cycle.count == 2 %}every other week{% else %}every {{ cycle.count }} weeks{% endif %} {{ on_days }}"
  every_month: >-
    {% set ending = {1: 'st', 2: 'nd', 3: 'rd'}.get(cycle.nth if cycle.nth < 20 else cycle.nth % 10, 'th') %}
    on the {{ cycle.nth ~ ending if cycle.nth else 'last' }}
    {{- ' ' ~ names[0] if cycle.counts_weekdays else '' if cycle.nth else ' day' }}
    {% if cycle.count == 1 %}of every month{% else %}every {{ cycle.count }} months{% endif %}
  every_year: every year on {{ month }} {{ cycle.nth }}
  bounded: >-
    {{ repeat }}{{ ', for the last time ' ~ last if last else '' }}{{ ', but not ' ~ skipped if skipped else '' }}
  run_of_days: from {{ first.removeprefix('on ') }} to {{ last.removeprefix('on ') }}

  # Setting.
  started_timer: "{{ (name ~ ' timer' if name else 'timer') | capital }} set for {{ length }}{{ where }}."
  started_alarm: >-
    {{ title | capital }} set {{ 'to ring' if when.startswith(('in ', 'every ')) else 'for' }}
    {{ when.removeprefix('at ').removeprefix('on ') }}{{ where }}.
  started_reminder: >-
    {% if name.startswith('for ') %}I'll give the reminder {{ name }}{{ where or ' here' }} {{ when }}.
    {% else %}I'll remind you{{ where }} {{ name ~ ' ' if name else '' }}{{ when }}.{% endif %}
  for_someone: for {{ person }} {{ name }}
  started_watch: I'll tell you {{ name }}.
  play_later: play {{ music }} in 1 hour
  bell_instead: I can't play {{ music }} there, so it will ring as usual.
  bell_if_it_fails: If that won't play, it rings as usual.
  started_later: I'll {{ name }} {{ when }}.
  ask: >-
    {% if kind == 'timer' %}For how long?
    {% elif has_day or (cycle and (cycle.unit == 'day' or cycle.nth is not none)) %}At what time?
    {% elif cycle %}On which day, and at what time?
    {% elif kind == 'alarm' %}For what time?{% else %}When shall I remind you?{% endif %}
  ask_unit: "{{ count }} minutes, or {{ count }} seconds?"
  ask_length: "{{ longer }}, or {{ shorter }}?"
  one_at_a_time: Let's take those one at a time; I've set none yet. Start with one. {{ question }}
  unclear: I didn't follow all of that, so I've set nothing. {{ question }}
  how_to: >-
    Just say "{{ {'timer': 'set a timer for 10 minutes', 'alarm': 'set an alarm for 7 in the morning',
    'reminder': 'remind me to take the bins out at 8'}[kind] }}".
  withdrawn: All right, I've changed nothing.

  # Limits.
  too_long: The longest timer I can set is {{ length }}.
  too_short: The shortest I can set is 1 second.
  too_far: I can only set things up to a year ahead.
  too_many: I can keep {{ count }} timers, alarms and reminders at once. Cancel one first.
  passed: That time has already passed.
  long_reminder: That's too long for a reminder. I can keep one of up to {{ count }} characters.
  other_repeat: >-
    I can't repeat it that way, so I've set nothing. You can say, for example, "every day at 8", "every 4 hours", "every
    other Tuesday" or "on the 1st of every month".
  no_speaker: >-
    I have no speaker {{ where }}, so I've set nothing. {% if others %}I can ring {{ others }}.{% endif %}
  several_speakers: I ring in one room only, so I've set nothing. Ask for it {{ others }}.
  speaker_away: I can't reach the speaker {{ where }} just now, so I've set nothing.
  not_saved: I couldn't save that, so nothing has changed.

  # What is set.
  status_of_timer: The {{ title }}{{ where }} {{ 'is paused with' if is_paused else 'has' }} {{ left }} left.
  status: You have {% if counts %}{{ counts | listed }}{{ ':' }} {% endif %}{{ entries }}.
  entry: >-
    {% if kind == 'timer' %}the {{ title }}{{ where }} {{ 'paused ' if is_paused else '' }}with {{ left }} left
    {% else %}{{ 'the' if has_twin or (kind == 'alarm' and name) else 'an' if kind == 'alarm' else 'a' }}
    {{ title }}{{ where }} {{ when }}{% endif %}
  none_set: You have no {{ nouns | listed('or') }}.
  none_fits: I found no such {{ noun }}. {{ status }}
  which: "Which one: {{ options }}?"
  say_which: I cancelled nothing. Tell me what to cancel, such as "cancel the timer".
  list_changed: One of those has just finished, so I've changed nothing.
  unknown_exception: I can't tell which to leave out, so I've changed nothing. {{ status }}
  no_others: There are no others, so I've changed nothing.
  timers_only: >-
    I can only {{ 'add or take time on' if verb == 'add' else verb }} timers. You can change or cancel the others.
  nothing_rang: Nothing has just rung.
  nothing_ringing: Nothing is ringing. Say "cancel it" to cancel {{ option }}.
  none_skipped: No {{ noun }} is skipped{{ ' then' if has_days else '' }}. {{ status }}
  none_then: No such {{ noun }} is due to ring then, so I've changed nothing. {{ status }}

  # Changing.
  gone: That has already finished.
  finished: The {{ title }} has already finished.
  stopped: Stopped {{ 'the ' ~ title if count == 1 else 'them' }}. {{ status }}
  cancelled: Cancelled {{ what }}.
  skipped: The {{ title }}{{ where }} won't ring {{ days }}. It next rings {{ next }}.
  unskipped: The {{ title }}{{ where }} will ring {{ days }} after all.
  snoozed: Snoozed for {{ length }}.
  restarted: Restarted the {{ title }}.
  paused: The {{ title }} is {{ 'already ' if was_paused else '' }}paused with {{ left }} left.
  resumed: The {{ title }} is {{ '' if was_paused else 'already ' }}running, with {{ left }} left.
  too_little_left: The {{ title }} has only {{ left }} left, so I've left it as it is.
  added: "{{ 'Took off' if is_less else 'Added' }} {{ length }}. {{ status }}"

  # Falling due.
  ringing: >-
    {% if kind == 'timer' %}Your {{ title }} is done.
    {% else %}{% if kind == 'alarm' %}It's {{ time }}. {% endif %}This is your {{ title }}.{% endif %}
  missed: I missed your {{ title }}. It was due {{ when }}.
  command_missed: I missed the time to {{ name }}, {{ when }}, so I haven't done it.
  watch_ended: You asked me to tell you {{ name }}. I haven't seen that in a week, so I've stopped watching.
  command_interrupted: I was restarted as I tried to {{ name }}, so it may not have happened.
  command_not_saved: I didn't {{ name }}, because I couldn't save my records.
  command_failed: Something went wrong when I tried to {{ name }}.

  # For the audit.
  deed: >-
    {{ {'later': 'Schedule', 'add': 'Change the time on', 'unskip': 'Stop skipping'}.get(verb, verb | capital) }}
    {% if titles %}the {{ titles | join(' and the ') }}{% else %}a timer that has finished{% endif %}
