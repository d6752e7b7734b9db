intents:
  # Where one word of `thing` is a state.
  State:
    data:
      - sentences: (did|have|has) (<who>|anyone|someone) [securely|properly] {secured:state} {thing}
        slots: {form: is}
      - sentences: "(is|are|has) {thing} [back|gone back|returned] (at|on|in|to) [its|the] (base|dock|charger|charging station)"
        slots: {form: is, state: docked}
      - sentences: (is|are) there {thing}
        slots: {form: any}
      - sentences:
          - (did|have) <who> (turn[ed]|switch[ed]) {thing}
          - (did|have|has) (<who>|someone|anyone) (leave|left) {thing}
          - (is|are) [not] {thing}
          - (check|see|what is) (if|whether|that) [<we> (have|left)] {thing}
          - do <we> have {thing}
          # A recogniser often hears "is the" as one of these. Answering changes nothing, so it is safe.
          - (here is|his|as|has) {thing}
        slots: {form: is}
      - sentences: (which|what|list [all] [the]) [of] {thing}
        slots: {form: which}
      - sentences: how many {thing}
        slots: {form: count}
  Measure:
    data:
      - sentences: how {measured_by:setting} (is|are) [it] [{thing}]
      - sentences: how (hot|warm) is the water
        slots: {setting: temperature, thing: the water heater}
      - sentences: how many degrees is it [{thing}]
        slots: {setting: temperature}
  Reading:
    data:
      - sentences: >-
          (what (is|are)|{bare}|how is|check) [[the] [current] {status} of] {thing} [{goal}]
          [reading|doing|status|like|at the moment|currently]
      - sentences: did <we> forget to (lock|close|shut|(turn|switch) off) {thing}
      - sentences: (is|are) {thing} {goal} {number} [degrees|percent]
  NowPlaying:
    data:
      - sentences:
          - >-
            (what [is]|which) [the] [(name|title|artist) of] [the|this] [current] [<tune>] [[that] is] [this|that]
            [currently|now] playing <where>
          - who is [the artist of] (the|this) [current] <tune> [that is] playing <where>
          - (what|which) <tune> is (this|that|on) <where>
          - what is [the name of] (this|the current) <tune> [called] <where>
          - (who (sings|is singing) this [song]|what am i listening to) <where>
  Battery:
    data:
      - sentences:
          - <what_is> the (battery [<level>]|charge level) (of|on|in|for) <owner>
          - how much (battery|charge) [<level>] (is [there] [left] (on|in) <owner>|(does|has) <owner> (have|got) [left])
          - how charged is <owner>
          - <what_is> <owner> battery (<level> [at|doing]|at|doing)
      # "The best battery" names nothing of ours.
      - sentences: <what_is> [{ours}|the] {thing} battery
  Who:
    data:
      - sentences: "{who:form} {zone}"
  Where:
    data:
      - sentences: where (is|can i find) [<the>] {thing}
      - sentences: is [<the>] {thing}
        slots: {form: is}

expansion_rules:
  who: <we>|you
  what_is: (what|how) is|check
  tune: song|track|music|album|artist|tune|podcast
  where: "[(on|in) {thing}]"
  level: level|percentage|status|charge
  owner: "[{ours}|{the:ours}] {thing}"
  question_word: which|what|how|who|where|when
  either: or
  that_are: (that|which) are
  alarm: alarm|house|system
  no_subject: a|an|about|on|in
  about: about
  specific: the|it
  reading_of: the [current] (temperature|humidity) (of|on|in) <the> {device}
  not_at_home:
    - sun|moon|earth|planet|star[s]|universe|space|core|surface|atmosphere|ocean|sea|lake|river|desert|sahara|arctic
    - antarctic|pole[s]|north|south|east|west|world|country|city|town|area|uk|us|usa|states|body|blood|flame|lava
    - morning|afternoon|evening|night|day|week|weekend|summer|winter|cpu|gpu|server|disk[s]|drive[s]
  # "Visible light" is no device.
  also_a_phenomenon: light|heat
  round_a_zone: in|at|on|<the>|yet
  home: "[back] home|house"
  # "Door lock" is one noun, unless nothing else gives the state that is asked about.
  noun_or_state: door lock

lists:
  thing: {wildcard: true}
  device: {wildcard: true, most: 2}
  zone: {wildcard: true}
  bare: {values: [what]}
  ours: {values: [my|our]}
  the: {values: [the]}
  status: {values: [state|status|value|reading]}
  goal: {values: [set (to|at|for)]}
  padding: {values: [is|are|there|still|currently|left|turned|switched|securely|been|already|up|properly]}
  unsaid: {values: [is|are|it|inside]}
  outdoors: {values: [outside|outdoor]}
  secured: {values: [{in: "lock[ed]", out: locked}, {in: "close[d]|shut", out: closed}]}
  state:
    values:
      - off|opening|closing|playing|paused|armed|disarmed|docked|returning|mowing|idle|jammed
      - {in: cleaning|vacuuming|hoovering, out: cleaning}
      - {in: on|running, out: on}
      - {in: "open[ed]", out: open}
      - {in: "close[d]|shut", out: closed}
      - {in: "lock[ed]", out: locked}
      - {in: "unlock[ed]", out: unlocked}
  # These are tried last, since they are more often something else.
  seldom_a_state: {values: [on|lock]}
  measured_by:
    values:
      - {in: hot|cold|warm|cool, out: temperature}
      - {in: humid, out: humidity}
      - {in: bright, out: brightness}
      - {in: loud, out: volume}
      - {in: open, out: position}
  who:
    values:
      - {in: "is [there] (anyone|anybody|someone|somebody)", out: any}
      - {in: is (everyone|everybody), out: all}
      - {in: who is, out: which}
      - {in: how many (people|persons) are, out: count}

responses:
  what_is: what is
  is: is
