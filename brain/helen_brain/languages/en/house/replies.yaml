# What the house says. `name` is one or more devices, as `label` or a group's label words them, and `many` is whether
# that takes a plural verb. A reply with no full stop gets its capital and its stop from the code.
grammar:
  plural_names: true  # "the Fairy Lights are on"

responses:
  not_why: I can't tell why. {{ fact }}
  # Naming devices
  label: >-
    {% set first = name.lower().split(" ")[0] -%}
    {{ "the " if domain not in ("person", "scene", "script") and first not in ("the", "my", "our")
       and not first.endswith(("'s", "’s")) }}{{ name }}{% if area %} in the {{ area }}{% endif %}
  with_kind: "{{ name }} (the {{ domain.replace('input_boolean', 'switch').replace('_', ' ') }})"
  others: "{{ count }} others"
  group_in_place: the {{ place }} {{ kinds }}
  group_in_house: all {{ count }} {{ kinds }} in the house
  rest_of_group: the other {{ count }} {{ kinds }} in the {{ place or "house" }}
  other_kind: "{{ noun }}s"
  automation: your automation

  # No house
  not_set_up: No house is set up yet. Run helen house connect to link Home Assistant.
  unreachable: I can't reach Home Assistant at the moment.
  token_refused: Home Assistant refused my access token. Run helen house connect with a new one.

  # Asking back
  which_of_few: Do you mean {{ names | listed("or") }}?
  which_of_many: Which one? I know {{ count }}, such as {{ name }}.
  which_room: In which room?
  lights_or_device: The {{ said }} lights, or the {{ domain.replace("_", " ") }}?
  switch_what: What should I turn {{ act }}?
  which_colour: Which colour?
  which_change: On, off, brighter, dimmer or another colour?
  to_what: To what?
  which_time: On which day, and at what time?
  which_item: Which item?
  okay: Okay.

  # Finding nothing to act on
  unknown: I don't know any {{ said }} in this house.
  guessed: I don't know any {{ said }}.
  no_battery: I have no battery reading for the {{ said }}.
  none_of_kind: I don't know of any {{ kinds }} in the {{ place or "house" }}.
  not_in_place: I don't know {{ name }} in {{ "the " ~ place if place else "this room" }}.
  nothing_left: That leaves nothing to change.
  move_what: I changed nothing. Tell me what to {{ act }}, such as all the blinds.
  no_player: I don't know of any players in {{ "the " ~ place if place else "this room" }}.
  no_searching_player: >-
    I don't know of a player{{ " in the " ~ place if place else " in this room" if here }} that can look for music.
  nothing_paused: Nothing is paused. Tell me what to play.
  nothing_playing: Nothing is playing.
  no_room_vacuum: I don't know of a vacuum that can clean a single room.
  left_out: I did nothing about "{{ said }}". Ask me that on its own.
  muddled: I didn't follow all of that, so I changed nothing.
  one_at_a_time: I changed nothing. Ask me for the part now and the part later, one at a time.

  # Proposals and refusals
  cost: That will {{ deeds | listed }}{{ " " ~ when if when }}.
  offer: I can {{ deeds | listed }}{{ " " ~ when if when }}.
  automation_cost: That runs an automation of yours
  warning_unknown: "{{ deed }}, which I can't tell is harmless"
  warning_way_in: "{{ deed }}, which can open a way in"
  warning_protected: "{{ deed }}, which is protected"
  refusal_unknown: >-
    I can't rule out that {{ name }} would open a way in, so I won't from this room.
    To allow it, mark it as trusted in helen.toml, or {{ remedy }}.
  refusal_way_in: I don't unlock, open or disarm anything from this room. To allow it, {{ remedy }} in helen.toml.
  refusal_protected: "I don't use {{ name }} from this room: that is protected. To allow it, {{ remedy }} in helen.toml."
  allow_room: set may_unlock to true for this room
  allow_device: give this device a room where may_unlock is true
  skipped: I did nothing about {{ name }}.
  ask_again: That now needs your yes, so ask me again.

  # What a device cannot do
  no_action: "I can't {{ deed }}: it has no such action"
  no_toggle: "I can't toggle {{ name }}: it doesn't report its state, so say which way"
  no_setting: "I can't change the {{ setting }} of {{ name }}: it has none"
  unsupported_setting: "I can't set the {{ setting }} of {{ name }}: it has no such setting"
  no_option: "I can't set {{ name }} to {{ option }}: it has no such setting"
  out_of_range: "I can't set {{ name }} to {{ amount }}: it goes from {{ low }} to {{ high }}"
  no_current_value: I can't tell the {{ setting }} of {{ name }}, so give me a value
  dim_while_off: I can't dim {{ name }} while it's off
  no_dimming: "I can't change the brightness of {{ name }}: it only switches on and off"
  unknown_colour: I can't make {{ name }} {{ colour }}
  only_white: "I can't change the colour of {{ name }}: it only shines white"
  no_warmth: "I can't change the warmth of {{ name }}: it has only one"
  would_be_louder: Going to {{ percent }}% would turn {{ name }} up, so I left it as it is
  would_be_quieter: Going to {{ percent }}% would turn {{ name }} down, so I left it as it is
  would_open: Going to {{ percent }}% would open {{ name }} further, so I left it as it is
  need_temperature: I need a temperature for {{ name }}
  large_nudge: That would change {{ name }} by {{ degrees }} degrees, so I left it. To set it, say "to {{ degrees }}"
  secret: "I don't say or set {{ name }} by voice: it is a password"
  too_long: "That is too long for {{ name }}: it takes {{ most }} characters"
  needs_date: "I can't set {{ name }} to that: it takes a day, with no time"
  needs_time: "I can't set {{ name }} to that: it takes a time, with no day"
  needs_datetime: "I can't set {{ name }} to that: it takes a day and a time"
  read_only: "I can't change {{ name }}: it is read-only"
  has_item: "{{ name }} already has {{ item }} on it"
  no_item: I can't find {{ item }} on {{ name }}
  no_search: "I can't look for music on {{ name }}: it has no search"
  no_music: I couldn't find {{ title }} on {{ name }}

  # What came of it
  already: "{{ name }} {{ 'are' if many else 'is' }} already {{ state }}"
  sent: Sent the command to {{ name }}
  still_asking: Still asking {{ name }}
  failed: "I couldn't {{ deed }}: {{ reason }}"
  lost: I lost Home Assistant before I could check {{ name }}
  withdrawn: Home Assistant no longer lets me use {{ name }}.
  automation_started: Started your automation.
  automation_sent: Sent to your automation.
  automation_failed: "I couldn't run that: {{ reason }}."
  intent_failed: Home Assistant couldn't do that.
  later_without_house: A command for later was due, but no house is set up.
  later_unreadable: I couldn't read a house command that was stored for now, so I left it.

  # Answers
  is: "{{ name }} {{ 'are' if many else 'is' }} {{ state }}"
  is_not: "{{ name }} {{ 'are' if many else 'is' }} not {{ state }}"
  yes: Yes, {{ fact }}.
  no: No, {{ fact }}.
  all_are: Yes, they're all {{ state }}.
  none_is: None of them is {{ state }}.
  nobody_is: Nobody is {{ state }}.
  count: "{{ count }} of {{ total }}: {{ name }}."
  assumed: That's as far as Home Assistant knows.
  at_zone: at {{ zone }}
  at_level: at {{ percent }}%
  value: "{{ name }} {{ 'are' if many else 'is' }} {{ amount }}"
  amount: >-
    {{ value }}{{ " degrees" if unit in ("°C", "°F", "°") else "%" if unit == "%" else " " ~ unit }}
  battery: "{{ name }} has {{ percent }}% of its battery left"
  humidity: "{{ name }} reads {{ percent }}% humidity"
  temperature: "{{ name }} reads {{ degrees }} degrees"
  goal: "{{ name }} is set to {{ degrees }} degrees"
  humidity_goal: "{{ name }} is set to {{ percent }}% humidity"
  goal_range: "{{ name }} is set to between {{ low }} and {{ high }} degrees"
  paused_on: >-
    {{ name }} {{ "are" if many else "is" }} paused on {{ title }}{{ " by " ~ artist if artist }}
  playing: >-
    {{ name }} {{ "are" if many else "is" }} playing {{ title }}{{ " by " ~ artist if artist }}

  # Look-ups
  no_reading: I have no {{ setting }} reading for {{ name }}.
  attribute: the {{ attribute }} of {{ name }} is {{ amount }}
  unsaid: "That leaves {{ count }} more."
  all_secure: >-
    every {{ "lock that I can see is locked" if locks }}{{ ", and every " if locks and others }}
    {{- "door and window that I can see is closed" if others }}
  unsure: "I can't be sure: {{ fact }}."
  no_locks: I can't see any locks.
  nothing_on: Nothing that I can see is on.
  which_player: Tell me which player, such as {{ name }}.
  lists: You have {{ entries | listed }}.
  on_list: Yes, {{ name }} has {{ item }} on it.
  not_on_list: No, {{ name }} doesn't have {{ item }} on it.
  no_event: I can't find "{{ said }}" in the calendar.
  part_of_day: "{{ day }} in the {{ 'evening' if part == 'night' else part }}"
  unread: "I couldn't read {{ name }}: {{ reason }}."
  list: "On {{ name }}: {{ entries | listed }}."
  empty_list: There's nothing on {{ name }}.
  more: "{{ count }} more"
  clock: '{{ hour % 12 or 12 }}:{{ "%02d" % minute }} {{ "am" if hour < 12 else "pm" }}'
  event: '{{ title }}{{ " " ~ day if day }}{{ " at " ~ time if time }}'
  agenda: You have {{ entries | listed }}{{ " " ~ day if day }}.
  empty_agenda: There's nothing in the calendar {{ day or "for then" }}.
  weather: It's {{ degrees ~ " degrees and " if degrees is not none }}{{ sky }}{{ " in " ~ place if place }}.
  forecast: >-
    {{ day | capital }}{{ " in " ~ place if place }}: {{ sky }}
    {%- if high is not none %}, {{ "between " ~ low ~ " and " if low != high }}{{ high }} degrees{% endif %}
    {%- if chance %}, with a {{ chance }}% chance of {{ "snow" if snow else "rain" }}{% endif %}.
  no_forecast: I have no forecast.
  no_forecast_then: I have no forecast{{ " in " ~ place if place }} for then.
  no_weather: I don't have the weather for {{ place }}{{ ", only for " ~ known | listed if known }}.
  home: home

# A change: before it is made, once it is read back, and where the device was so beforehand.
to_do:
  on: turn on {{ name }}
  off: turn off {{ name }}
  open: open {{ name }}
  close: close {{ name }}
  lock: lock {{ name }}
  unlock: unlock {{ name }}
  arm: arm {{ name }}
  disarm: disarm {{ name }}
  start: start {{ name }}
  stop: stop {{ name }}
  pause: pause {{ name }}
  resume: resume {{ name }}
  next: skip ahead on {{ name }}
  previous: go back on {{ name }}
  mute: mute {{ name }}
  unmute: unmute {{ name }}
  shuffle: shuffle {{ name }}
  shuffle_off: turn off shuffle on {{ name }}
  repeat: repeat the track on {{ name }}
  repeat_off: turn off repeat on {{ name }}
  press: press {{ name }}
  dock: send {{ name }} home
  clean: clean with {{ name }}
  brighten: brighten {{ name }}
  dim: dim {{ name }}
  warmer: make {{ name }} warmer
  cooler: make {{ name }} cooler
  volume_up: turn {{ name }} up
  volume_down: turn {{ name }} down
  set: set {{ name }} to {{ value }}
  set_volume: set the volume of {{ name }} to {{ percent }}%
  set_position: set {{ name }} to {{ percent }}% open
  set_humidity: set {{ name }} to {{ percent }}% humidity
  set_range: set {{ name }} to between {{ low }} and {{ high }} degrees
  set_tilt: tilt {{ name }} to {{ percent }}% open
  set_part: set the {{ setting }} of {{ name }} to {{ value }}
  set_fan: set the fan of {{ name }} to {{ value }}
  play: play {{ title }} on {{ name }}
  add_item: add {{ item }} to {{ name }}
  remove_item: take {{ item }} off {{ name }}
  complete_item: tick off {{ item }} on {{ name }}
  add_event: add {{ title }} to {{ name }} for {{ day }} at {{ time }}
  add_long_event: add {{ title }} to {{ name }} {{ when }}
  clear_list: take everything off {{ name }}
  clear_ticked: take the ticked items off {{ name }}
  read: read {{ name }}
  notify: send "{{ message }}" to {{ name }}
done:
  on: Turned on {{ name }}
  off: Turned off {{ name }}
  open: Opened {{ name }}
  close: Closed {{ name }}
  lock: Locked {{ name }}
  unlock: Unlocked {{ name }}
  arm: Armed {{ name }}
  disarm: Disarmed {{ name }}
  start: Started {{ name }}
  stop: Stopped {{ name }}
  pause: Paused {{ name }}
  resume: Resumed {{ name }}
  next: Skipped ahead on {{ name }}
  previous: Went back on {{ name }}
  mute: Muted {{ name }}
  unmute: Unmuted {{ name }}
  shuffle: Turned on shuffle on {{ name }}
  shuffle_off: Turned off shuffle on {{ name }}
  repeat: Turned on repeat on {{ name }}
  repeat_off: Turned off repeat on {{ name }}
  press: Pressed {{ name }}
  dock: Sent {{ name }} home
  clean: Started {{ name }}
  brighten: Brightened {{ name }}
  dim: Dimmed {{ name }}
  warmer: Made {{ name }} warmer
  cooler: Made {{ name }} cooler
  volume_up: Turned {{ name }} up
  volume_down: Turned {{ name }} down
  set: Set {{ name }} to {{ value }}
  set_volume: Set the volume of {{ name }} to {{ percent }}%
  set_position: Set {{ name }} to {{ percent }}% open
  set_humidity: Set {{ name }} to {{ percent }}% humidity
  set_range: Set {{ name }} to between {{ low }} and {{ high }} degrees
  set_tilt: Tilted {{ name }} to {{ percent }}% open
  set_part: Set the {{ setting }} of {{ name }} to {{ value }}
  set_fan: Set the fan of {{ name }} to {{ value }}
  play: Playing {{ title }} on {{ name }}
  notify: Sent "{{ message }}" to {{ name }}
  add_item: Added {{ item }} to {{ name }}
  remove_item: Took {{ item }} off {{ name }}
  complete_item: Ticked off {{ item }} on {{ name }}
  add_event: Added {{ title }} to {{ name }} for {{ day }} at {{ time }}
  add_long_event: Added {{ title }} to {{ name }} {{ when }}
  clear_list: Took everything off {{ name }}
  clear_ticked: Took the ticked items off {{ name }}
already:
  on: on
  off: off
  open: open
  close: closed
  lock: locked
  unlock: unlocked
  arm: armed
  disarm: disarmed
  start: running
  stop: stopped
  pause: paused
  resume: playing
  mute: muted
  unmute: unmuted
  dock: home
  brighten: at full brightness
  dim: at the lowest brightness
  warmer: at the warmest
  cooler: at the coolest
moving:
  opening: Opening {{ name }}
  closing: Closing {{ name }}
  locking: Locking {{ name }}
  unlocking: Unlocking {{ name }}
  arming: Arming {{ name }}
  disarming: Disarming {{ name }}
reasons:
  jammed: it jammed
  unavailable: it's unavailable
  error: it reports an error
  needs_yes: that needs your yes, so ask me again
  needs_code: it needs a code
  no_action: it has no such action
  timeout: it didn't respond
  unfinished: it did not finish
  unanswered: it did not answer
  empty_answer: it gave no answer
  rejected: Home Assistant didn't accept that for it
  unauthorized: Home Assistant didn't allow it
  unknown_error: Home Assistant reported an error
  message: "{{ message }}"
  status: Home Assistant answered with status {{ status }}
  silent: Home Assistant did not answer
  dropped: the link to Home Assistant dropped
  no_trigger: no automation has that sentence any more

# Words for Home Assistant's values and Helen's own. One that is not here is said as it is written.
states:
  unknown: not reporting
  not_home: away
  heat: set to heat
  cool: set to cool
  heat_cool: set to heat and cool
kinds:
  switch: switches
skies:
  clear-night: clear
  partlycloudy: partly cloudy
  fog: foggy
  hail: hailing
  lightning: stormy
  lightning-rainy: stormy with rain
  snowy-rainy: sleety
  windy-variant: windy and cloudy
  exceptional: extreme
settings: {away: away mode, range: temperature range, moment: time}
colours: {}
options: {heat_cool: heat and cool}
