# Questions about several devices, about where one is, and about how a reading compares.
intents:
  Survey:
    data:
      - sentences:
          - "(what|which|how many) {things} (<exist>|(is|are) <in_a_place>)"
          - "(list|name|what are) [all [of]] <the> {things} [<in_a_place>]"
          - "(is|are) there (a|an|any) {things} <in_a_place>"
        slots: {aspect: listing}
      - sentences:
          - "(what|which) [{devices}] (is|are) <still> (on|running) <where>"
          - "(is|are) [there] (anything|any {devices}) <still> (on|running) <where>"
          - "how many {devices} are <still> (on|running) <where>"
        slots: {aspect: "on"}
      - sentences:
          - "(what|which) [{devices}] (is|are) <still> <silent> <where>"
          - "(is|are) [there] (anything|any {devices}) <still> <silent> <where>"
        slots: {aspect: silent}
      - sentences:
          - "[in] (what|which|how many) <rooms> (have|has|still have|is|are) [got] [<the>|a|an|any|their] {things} <still> {state}"
          - "where (is|are) [there] [<the>|a|any] {things} <still> {state}"
        slots: {aspect: rooms}
      - sentences:
          - "(what|which) <rooms> is [the] {extreme} <where>"
          - "(what|which|where) is the {extreme} <rooms> <where>"
          - "where is it [the] {extreme} <in_a_place>"
        slots: {aspect: extreme}
      - sentences:
          - "where is {things} [located]"
          - "[in] (what|which) (<rooms>|floor) is {things} [located] [in|on]"
        slots: {aspect: room}
      - sentences:
          - "(is [there] <someone>|who is [it|that|knocking]) (at|by|in|outside|on) {place}"
          - "who is (knocking|ringing [the [door]bell])|check the {place} to see who is there"
          - "(check|see|look) (who is|if <someone> is) (at|by|in|outside) {place}"
        slots: {aspect: presence}
      - sentences:
          - "is [there] [any] (motion|movement) [being] [detected] (at|by|in|outside|on) {place}"
          - "is [<the>] {place} occupied"
        slots: {aspect: motion}
  Comparison:
    data:
      - sentences: >-
          [is|are] {thing} [is|are|reads] [still|now|currently] {than:form} [{minus}] {number} [{unit}] [{spot}]
  # `thing` ends in the option.
  Option:
    data:
      - sentences: "(is|are) {thing} [mode]"
  # With no verb.
  Terse:
    data:
      - sentences:
          - "[current] ({thing} (status|state|temperature|humidity)|(status|state|temperature|humidity) (of|in) {thing})"
          - "{thing} (is|are) {goal} what"

expansion_rules:
  exist: "(are there|do <we> have|have <we> got|can you (see|control)) <where>"
  in_a_place: "(in|on the) {place}|{floor:place}"
  where: "[<in_a_place>] [at the moment|currently]"
  still: "[are|is] [still|currently] [left|turned|switched]"
  silent: unavailable|offline|unreachable|not (responding|reporting)
  rooms: room[s]|area[s]
  someone: anyone|anybody|someone|somebody
  goal: set to|set at
  before_an_option: set|to|on|in|at|still|currently|is
  status: status|state
  a_door: door|gate|porch
  of_warmth: warmer|hotter|colder|cooler

lists:
  things: {wildcard: true, most: 5}
  thing: {wildcard: true, most: 9}
  place: {wildcard: true, most: 4}
  spot: {wildcard: true, most: 4}
  floor: {values: [upstairs|downstairs|here]}
  devices: {values: ["[smart] (device|appliance|thing)[s]"]}
  goal: {values: [set (to|at)]}
  minus: {values: [minus]}
  state: {values: ["on|off|locked|unlocked|playing|closed|open"]}
  extreme:
    values:
      - {in: warmest|hottest, out: highest temperature}
      - {in: coldest|coolest, out: lowest temperature}
      - {in: most humid|dampest, out: highest humidity}
      - {in: least humid|driest, out: lowest humidity}
  than:
    values:
      - {in: "above|over|(more|higher|greater|warmer|hotter) than", out: above}
      - {in: "below|under|(less|lower|colder|cooler) than", out: below}
      - {in: at least, out: at_least}
      - {in: at most, out: at_most}
      - {in: at, out: at}
  unit:
    values:
      - {in: percent, out: "%"}
      - {in: "degree[s]", out: "°"}
      - {in: "[degree[s]] (celsius|centigrade|c)", out: "°C"}
      - {in: "[degree[s]] (fahrenheit|f)", out: "°F"}
      - {in: "watt[s]", out: W}
      - {in: "kilowatt[s]", out: kW}
      - ppm

responses:
  listing: "I can see {{ count }}: {{ name }}."
  all_report: Everything that I can see is reporting.
  rooms: >-
    {{ rooms | length }} {{ "room" if rooms | length == 1 else "rooms" }}: {{ rooms | listed }}.
  so: Yes.
  not_so: No.
  set_to: set to {{ option }}
  room: "{{ name }} {{ 'are' if many else 'is' }} in the {{ room }}{{ ', ' ~ floor if floor }}"
  no_room: "{{ name }} {{ 'have' if many else 'has' }} no room in Home Assistant"
  extreme: The {{ rooms | listed }}, of the {{ count }} that I have a reading for.
  only_one: I have a reading for only one room.
  sensor_at: "{{ place }} motion sensor"
  cannot_see: I can't see who is there.
  status_of: the status of {{ thing }}
  what_is: what is {{ rest }}
