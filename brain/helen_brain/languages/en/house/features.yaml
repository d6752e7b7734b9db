# A device's further settings. `kind` is what is meant where no device is named.
intents:
  Feature:
    data:
      - sentences:
          - "(tilt|angle) [<slats> <of>] {thing} [slats] [to|at] <how_far>"
          - "<set> (<tilt> <of> {thing}|[{thing}] <tilt>) (to|at) <how_far>"
          - "{opened:value} (<tilt> [<of> {thing}]|{thing} <tilt>)"
          - "tilt {opened:value} {thing}"
        slots: {setting: tilt, kind: cover}
      - sentences:
          - "<start> <oscillation> [[<of>] {thing}]"
          - "(<start>|make|let|have|set|get) {thing} [to] <oscillation>"
          - "(turn|switch|set) (<oscillation> on [<of> {thing}]|{thing} <oscillation> [to] on)"
          - "oscillate {thing}"
        slots: {setting: oscillation, value: "on", kind: fan}
      - sentences:
          - "<stop> <oscillation> [[<of>] {thing}]"
          - "<stop> {thing} [from] <oscillation>|make {thing} stop <oscillation>"
          - "(turn|switch|set) (<oscillation> off [<of> {thing}]|{thing} <oscillation> [to] off)"
        slots: {setting: oscillation, value: "off", kind: fan}
      - sentences:
          - "<set> ([the] direction <of> {thing}|{thing} [direction]) (to|in|into) {turning:value}"
          - "(run|spin|make) {thing} [go|run|spin|turn] [in] {turning:value}"
        slots: {setting: direction, kind: fan}
      - sentences: "(reverse|change|switch|flip) ([the] direction <of> {thing}|{thing} direction)|reverse {thing}"
        slots: {setting: direction, value: other, kind: fan}
      - sentences:
          - "{switching:value} (away mode <of> {thing}|{thing} away mode)"
          - "(turn|switch) {thing} away mode {on_or_off:value}"
        slots: {setting: away, kind: water heater}
      - sentences: "<set> (<fan> <of> {thing}|{thing} <fan>) to {option:value}"
        slots: {setting: fan_mode, kind: thermostat}
      - sentences: "<set> ([the] swing [mode] <of> {thing}|{thing} swing [mode]) to {option:value}"
        slots: {setting: oscillation, kind: thermostat}
      - sentences:
          - >-
            (<set>|keep) [[the] [temperature] range <of>|the temperature (of|on|in)] (the temperature|{thing} [temperature]) [range]
            ([to] between {number:value} [<unit>] and|(to|at) {number:value} [<unit>] [to]) {number:upper} [<unit>]
        slots: {setting: range, kind: thermostat}
      - sentences:
          - "<set> {thing} (to|on) {conditioning:mode} [mode] (at|to|and) {number:value} [<unit>]"
          - "<set> {thing} to {number:value} [<unit>] [on|in|and] {conditioning:mode} [mode]"
        slots: {setting: temperature, kind: thermostat}
  Arm:
    data:
      - sentences:
          - "arm [{thing}] [in|for|to|as|on] [the] {armed:value} [mode]"
          - "<set> {thing} (to|in|on) arm[ed] {armed:value} [mode]"
          - "<set> [<the>] (alarm|security) system (to|in|on) {armed:value} [mode]"

expansion_rules:
  set: set|change|switch|turn|put|adjust
  start: start|enable|activate|(turn|switch) on
  stop: stop|disable|deactivate|(turn|switch) off
  of: of|on|for|in
  slats: "[the] (slats|louvres|louvers)"
  tilt: "<slats>|[the] tilt [position|angle]"
  how_far: "{number:value} [percent] [open]|{opened:value}"
  oscillation: "[the] (oscillation|oscillating|oscillate|swing [mode]|swinging|rotation|rotating|swivel[ling])"
  fan: "[the] fan (mode|speed)"
  unit: "{scale}|degrees"
  the_alarm: "[<the>] (alarm|house|system)"

lists:
  thing: {wildcard: true, most: 7}
  option: {wildcard: true, most: 3}
  opened: {values: [{in: "[fully] open", out: 100}, {in: "close[d]|shut", out: 0}, {in: "half[ ]way|half [open]", out: 50}]}
  turning: {values: [{in: "forward[s]", out: forward}, {in: "reverse|backward[s]", out: reverse}]}
  on_or_off: {values: [on|off]}
  switching: {values: [{in: <start>, out: "on"}, {in: <stop>, out: "off"}]}
  conditioning: {values: [{in: "heat[ing]", out: heat}, {in: "cool[ing]", out: cool}]}
  armed: {values: [away|night|vacation, {in: home|stay, out: home}, {in: holiday, out: vacation}]}
  scale:
    values:
      - {in: "[degrees] (celsius|centigrade|c)", out: "°C"}
      - {in: "[degrees] (fahrenheit|f)", out: "°F"}
