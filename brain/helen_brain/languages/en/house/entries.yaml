# Orders for what holds a value: numbers, counters, selects, texts, dates and times, and a device's modes.
intents:
  Assign:
    data:
      - sentences: "(set|change|switch|turn|put|adjust|update|make|move) [the (value|option|mode|preset|text) (of|on|for)] {rest}"
  Pick:
    data:
      - sentences:
          - "(select|choose|pick|use|activate|enable|(turn|switch) on) [the] {value} [<mode>] (on|for|in|as|from) {thing}"
          - "(write|put) {value} (on|in) {thing}"
  # Of a select that is called a mode.
  Enter:
    data:
      - sentences:
          - "((switch|change|go) (to|into)|activate|enable) {value} mode"
          - "(set|change|switch) [the] mode to {value}"
          - "(set|put|switch) {thing} (to|in|into|on) {value} mode"
  Nudge:
    data:
      - sentences:
          - "{verb:sign} {thing} [by {amount}]"
          - "(turn|put|bump|move) ({way:sign} {thing}|{thing} {way:sign}) [[by] {amount}]"
      - sentences: "add {amount} (to|for) {thing}"
        slots: {sign: 1}
      - sentences: "(subtract|take [away]|remove|deduct) {amount} (from|off [of]|away from) {thing}"
        slots: {sign: -1}
      - sentences: "give {thing} <counted>"
        slots: {sign: 1}
  Reset:
    data:
      - sentences: "(reset|clear) {thing}"
  Amount:
    data:
      - sentences: ["{duration}", "[{minus}] {number} [more] [{unit}]", "(a|an|another) [{unit}]", "[the|its] {limit}"]

expansion_rules:
  onto: to [be|say|read]|into|in|on|at
  surely_onto: to [be|say|read]|into
  counted: "({number}|a|an|another) [more] {word:unit}"
  mode: mode|preset|setting|program[me]|option|speed|suction
  round_an_option: the|<mode>|value

lists:
  rest: {wildcard: true}
  thing: {wildcard: true, most: 7}
  value: {wildcard: true}
  amount: {wildcard: true, most: 4}
  unit: {wildcard: true, most: 2}
  minus: {values: [minus|negative]}
  verb:
    values:
      - {in: increase|increment|raise|boost|count up, out: 1}
      - {in: decrease|decrement|reduce|lower|count down, out: -1}
  way: {values: [{in: up, out: 1}, {in: down, out: -1}]}
  limit: {values: [{in: "max[imum]|highest", out: max}, {in: "min[imum]|lowest", out: min}]}
  # As Home Assistant writes them. A unit that is not here must be said as it is written.
  symbol:
    values:
      - {in: percent, out: "%"}
      - {in: "degree[s]", out: "°"}
      - {in: "[degree[s]] (celsius|centigrade|c)", out: "°C"}
      - {in: "[degree[s]] (fahrenheit|f)", out: "°F"}
      - {in: "amp[s]|ampere[s]", out: A}
      - {in: "volt[s]", out: V}
      - {in: "watt[s]", out: W}
      - {in: "kilowatt[s]", out: kW}
      - {in: "kilowatt hour[s]", out: kWh}
      - {in: "(litre|liter)[s]", out: L}
      - {in: "milli(litre|liter)[s]", out: mL}
      - {in: "gram[s]", out: g}
      - {in: "(kilo|kilogram)[s]", out: kg}
      - {in: "(metre|meter)[s]", out: m}
      - {in: "centi(metre|meter)[s]", out: cm}
      - {in: "milli(metre|meter)[s]", out: mm}
      - {in: "decibel[s]", out: dB}
  # What people call Home Assistant's modes.
  also_called:
    values:
      - {in: heating|warm, out: heat}
      - {in: cooling|cold|air conditioning, out: cool}
      - {in: "auto[matic]|heat and cool", out: heat_cool}
      - {in: automatic, out: auto}
      - {in: fan, out: fan_only}
      - {in: dehumidify|drying, out: dry}
      - {in: economy, out: eco}
  in_any_name: {values: [counter|count|chart|total|value|setting|select|selector|number|helper]}

responses:
  mode: mode
  at: at {{ when }}
