# What is offered for an order that the grammar missed.
intents:
  Item:
    data:
      - sentences:
          - (<we> [have] (bought|got)|cross out|scratch|strike) [the] {item} (off|from|on) <a_list>
          - <we> [have] bought [the] {item}
        slots: {act: tick}
      - sentences:
          - <we> (are|am|have run|ran|are running) [nearly|almost|all] (out of|low on) {item}
          - <we> need [to buy] (more|some) {item}|<we> need to buy {item}
          - (pop|ad|at|had|and|jot|note|chuck|throw|bung|include|get) [down] {item} (to|on|onto|in) <a_list>
          - "{item} (to|on|onto) <a_list>"
        slots: {act: add}

expansion_rules:
  a_list: <the> [{list}] list
  shopping: shopping|grocery
  # Nothing on a menu does these.
  no_order: rename|delete|buy a|order a|repair|fix|install|replace|pair|update|reset|schedule|flash|blink
  of_light: light|like|lies|line[s]|lice|dark|darker|bright|brighter|brighten|dim|black|lamb[s]
  # Without one of these, nothing is offered that opens a way in or is protected.
  opening: open[ed]|opening|unlock[ed]|unlatch[ed]|unbolt[ed]|raise[d]|let [{word}] {word} (in|out)
  # Words that point to an action.
  to_on: on|lit|going|start|fire|wake|some light|boil|brew
  to_off: off|turn of|switch of|out|kill|cut|stop|shut|enough|lose|rid
  to_dim: dim|dimmer|down|lower|less|softer|darker
  to_brighten: brighter|brighten|up|more
  to_open: open|up|raise|let
  to_close: close[d]|shut|down|draw|lower|drop
  to_lock: lock[ed]|bolt|secure
  to_unlock: unlock[ed]|open
  to_arm: arm|set|on
  to_up: up|louder|blast|crank|warm|warmer|more|higher|chill off
  to_down: down|quieter|cool|cooler|less|lower
  to_pause: pause|hold|stop|freeze
  to_resume: resume|carry on|continue|unpause
  to_start: start|going|clean|run|do|go|on
  to_dock: home|back|dock|away|stop
  to_activate: activate|run|start
  to_press: press|push|hit

lists:
  item: {wildcard: true, most: 5}
  list: {wildcard: true, most: 2}
  value_of:
    values:
      - {in: percent|volume|degrees|number, out: number}
      - {in: colour, out: colour}
  only_if_cued: {values: [unlock, lock, arm]}

menus:
  light: [percent, colour, "on", "off", dim, brighten]
  switch: ["on", "off"]
  input_boolean: ["on", "off"]
  humidifier: ["on", "off"]
  water_heater: [degrees, "on", "off"]
  fan: [percent, "on", "off", up, down]
  cover: [percent, close, open]
  valve: [close, open]
  lock: [lock, unlock]
  alarm_control_panel: [arm]
  climate: [degrees, up, down, "on", "off"]
  media_player: [volume, pause, resume, up, down, "on", "off"]
  vacuum: [start, dock]
  lawn_mower: [start, dock]
  scene: [activate]
  script: [activate]
  button: [press]
  input_button: [press]
  number: [number]
  input_number: [number]

responses:
  group: the {{ place ~ " " if place }}{{ noun }}
  lights: lights
  add: add {{ item }} to {{ name }}
  tick: tick off {{ item }} on {{ name }}
  percent: set {{ name }} to {{ number }}%
  volume: set the volume of {{ name }} to {{ number }}%
  degrees: set {{ name }} to {{ number }} degrees
  number: set {{ name }} to {{ number }}
  colour: set {{ name }} to {{ colour }}
  "on": turn on {{ name }}
  "off": turn off {{ name }}
  dim: dim {{ name }}
  brighten: brighten {{ name }}
  open: open {{ name }}
  close: close {{ name }}
  lock: lock {{ name }}
  unlock: unlock {{ name }}
  arm: arm {{ name }}
  up: turn {{ name }} up
  down: turn {{ name }} down
  pause: pause {{ name }}
  resume: resume {{ name }}
  start: start {{ name }}
  dock: dock {{ name }}
  activate: activate {{ name }}
  press: press {{ name }}
