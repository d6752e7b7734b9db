# Set phrases, and the plain command that each `means`. A `hint` only suggests a wish, so it is offered.
intents:
  Idiom:
    data:
      - sentences: ["(close|shut) <some_lights>", "stop {the:which} <some_lights>", "shut {name} {one_light:lights}"]
        slots: {means: "turn off {which} {name} {lights} {in} {place}"}
      - sentences: open <some_lights>
        slots: {means: "turn on {name} {lights} {in} {place}"}
      - sentences: "[<we>] (do not|no longer) (need|want) [any] <some_lights> [on] [anymore|any (more|longer)]"
        slots: {means: "turn off {name} {lights} {in} {place}"}
      - sentences: "([there is] no [more|need (for|of)]|enough (of|with)|[i am] done with) [the] <lights> <where>"
        slots: {means: "turn off the lights {in} {place}", hint: true}
      - sentences: "(lights|([shed] some|a little [bit of]|a bit of|any) (<lights>|brightness|illumination)) (<where>|[for [<the>]] {room:place})"
        slots: {means: "turn on the lights {in} {place}", hint: true}
      - sentences: "<we> do not (want|like) ((it|[the] <lights>) (so|this|that|too) {too_bright:way}|{too_bright:way} lights)"
        slots: {means: "turn the lights {way}"}
      - sentences: "<i_am> [a bit|really|so] (scared|afraid|frightened) (of|in) the dark"
        slots: {means: turn on the lights, hint: true}
      - sentences: "go {of_light:rest}"
        slots: {means: "turn the lights {rest}", hint: true}
      - sentences: ["give (me|us) [some] (light|lights)", "light (it|(the|this) (room|place)) up"]
        slots: {means: turn on the lights}
      - sentences: "replace [the] {colour:old} [<lights>] with {colour} [<lights>]"
        slots: {means: "set the lights to {colour}"}
      - sentences: "([see|use] [a] (different|another|new) <colour_word>|<colour_word> change) <where>"
        slots: {means: "change the colour of the lights {in} {place}"}
      - sentences: "{colour} (<colour_word>|mode)"
        slots: {means: "set the lights to {colour}", hint: true}
      - sentences:
          - "<if_only> {this_room} (was|were) [a (bit|little)] {of_light:rest} <where>"
          - "go {colour:rest} ({in} {place}|(with|on) the <lights>)"
        slots: {means: "turn the lights {in} {place} {rest}", hint: true}
      - sentences: "<if_only> [{name}] {any_light:lights} <where> (was|were) {rest}"
        slots: {means: "turn {name} {lights} {in} {place} {rest}", hint: true}
      - sentences: "(how|what) about {doing:verb} {rest}"
        slots: {means: "{verb} {rest}", hint: true}
      - sentences: "(make|<i_want>) {this_room} [to be] [really|very|completely|totally] dark <where>"
        slots: {means: "turn off the lights {in} {place}", hint: true}

      - sentences: "power {thing} down"
        slots: {means: "turn off {thing}"}
      - sentences: "{verb} {thing} some [more]"
        slots: {means: "{verb} {thing} a bit"}
      - sentences: "(set|change|turn) {thing} two {colour}"  # as a recogniser may write "to"
        slots: {means: "set {thing} to {colour}"}
      - sentences: ["(turn|switch) of {thing}", "(turn|switch) {thing} of", "{many_lights:thing} of"]
        slots: {means: "turn off {thing}"}
      - sentences: "{extreme} {thing}"
        slots: {means: "set {thing} to {extreme}"}
      - sentences:
          - "<i_want> {thing} [to be] [turned|switched|set|changed] {way}"
          - "<i_want> {thing} [to be] {moved:way} [{rest}]"
          - "(make sure|ensure) [that] {thing} (is|are) [turned|switched] {on_or_off:way}"
        slots: {means: "turn {thing} {way} {rest}"}
      - sentences: "(make sure|ensure) [that] {thing} (is|are) {secured}"
        slots: {means: "{secured} {thing}"}
      - sentences:
          - "(can|could) {thing} be (changed|set|made|turned|switched) {rest}"
          - "<i_want> {this_room:thing} [to be] {rest}"
          - "<i_want> [{thing}] {volume} [to be] {rest}"
        slots: {means: "set {thing} {volume} {rest}"}
      - sentences: "([it is|its] time to|help me|slowly|gently|gradually|completely) {rest}"
        slots: {means: "{rest}"}
      - sentences: "in <the> {place} {verb} {rest}"
        slots: {means: "{verb} {rest} in {place}", hint: true}
      - sentences: ["<to_scene> {rest} scene", "<to_scene> scene {rest}"]
        slots: {means: "activate {rest} scene"}

      - sentences: "{arming:verb} [<the>] (alarm|house|system)"
        slots: {means: "{verb} the security system"}
      - sentences: "lock (up [the house]|(everything|the house) [up]|all)"
        slots: {means: lock all the locks}
      - sentences: "unlock (everything|[it] all|[<the>] [whole|entire] (house|home))"
        slots: {means: unlock all the locks}
      - sentences: unlock|let (me|us) in
        slots: {means: unlock the door}

      - sentences: "(send|return) {thing} (home|back [home]|[back] <to_base>)"
        slots: {means: "dock {thing}"}
      - sentences: "(put|get) {thing} back (on|in|to) [the|its] (base|dock|charger)"
        slots: {means: "dock {thing}"}
      - sentences: "{engaging:verb} {thing} lock"
        slots: {means: "{verb} {thing} lock"}
      - sentences: "draw {the:which} [{name}] {drawn:thing}"
        slots: {means: "close {which} {name} {thing}", hint: true}
      - sentences: "make it {number:rest} in {place}"
        slots: {means: "set the temperature in {place} to {rest}", hint: true}
      - sentences: "(start|begin) <cleaning> [{rest}]"
        slots: {means: "vacuum {rest}"}
      - sentences: stop <cleaning>
        slots: {means: stop the vacuum}
      - sentences: "(turn|switch) ({playback:verb};{on_or_off:way})"
        slots: {means: "{verb} music {way}"}

      - sentences: ["[<it_is>] <too> loud <where> <so_turn_it>", "<it_is> loud {in} {place} <so_turn_it>"]
        slots: {means: "volume down {in} {place}"}
      - sentences: "[{name}] {sound} <where> (is|are) <too> {too_loud:way} <so_turn_it>"
        slots: {means: "turn {name} {sound} {in} {place} {way}"}
      - sentences:
          - "[<it_is>] <too> {too_hot:way} <where> <so_turn_it>"
          - "<it_is> {too_hot:way} {in} {place} <so_turn_it>"
          - "<i_am> <too> {too_hot:way} [[in] here]"
          - "<i_am> {felt:way} [[in] here]"
          - "<it_is> {unbearable:way} [[in] here]"
        slots: {means: "turn the temperature {way} {in} {place}", hint: true}
      - sentences: "(preheat|boil) the {heated:thing}"
        slots: {means: "turn on the {thing}", hint: true}
      - sentences: water the (garden|lawn|grass)
        slots: {means: turn on the sprinklers, hint: true}
      - sentences: "{watering:way} watering [the (garden|lawn|grass)]"
        slots: {means: "turn {way} the sprinklers"}
      - sentences: <for_coffee>
        slots: {means: turn on the coffee machine, hint: true}
      - sentences: <for_coffee>
        slots: {means: turn on the coffee maker, hint: true}
      - sentences: "(start|begin|do) [<the>|a] (house|home|floor) (cleaning|clean[ ]up)"
        slots: {means: start the vacuum, hint: true}
      - sentences: "(get|set|have) {thing} (going|running|started|(turned|switched) on) [{in} {place}]"
        slots: {means: "enable {thing} {in} {place}", hint: true}
      - sentences: ["{on_or_off:way} [turn] [the] {everyday:thing} [turn]", "{everyday:thing} {on_or_off:way} turn"]
        slots: {means: "turn {way} the {thing}", hint: true}
      - sentences: "switch [the] {everyday:thing}"
        slots: {means: "toggle the {thing}", hint: true}
      - sentences: ["(turn|switch|set|put) {thing} (to|in) the {on_or_off:way} position", "toggle {thing} {on_or_off:way}"]
        slots: {means: "turn {way} {thing}"}
      - sentences: "(make sure|ensure) [that] {thing} (is|are) set (to|at) {rest}"
        slots: {means: "set {thing} to {rest}"}
      - sentences: ["{thing} should be set (to|at) {rest}", "<i_want> {thing} (to be [at]|at) {number:rest} {degrees}"]
        slots: {means: "set {thing} to {rest} {degrees}"}
      - sentences: "{number:rest} {degrees}"
        slots: {means: "set the temperature to {rest} {degrees}", hint: true}
      - sentences: "{conditioning:way} <the> {room:place}"
        slots: {means: "turn on the {way} in {place}", hint: true}

  # What people say as they come and go, and what a scene or script for it is often called.
  Occasion:
    data:
      - sentences: "(i am|we are) [back] home|(i am|we are) back"
        slots: {names: [welcome home, welcome, arrive home, arriving home, coming home, i am home]}
      - sentences: "(i am|we are) (leaving [[the] (house|home)]|going out|heading out)"
        slots: {names: [leaving, leave home, leaving home, goodbye, away]}
      - sentences: "(i am|we are) (going|off) to (bed|sleep)|[it is] (time for bed|bed[ ]time)|good[ ]night"
        slots: {names: [bedtime, good night, night]}
  # What follows a device's name.
  Addressed:
    data:
      - sentences: ["(return|go|head|come) (home|[back] <to_base>|back [home])", "[back] <to_base>", "dock [yourself]|go charge"]
        slots: {means: "dock {thing}"}
      - sentences: "[start|begin|go [and]] (<cleaning>|clean|mowing|mow) [(the|my) [whole] (house|floor[s]|lawn|grass)|up]"
        slots: {means: "start {thing}"}
      - sentences: "[start|go [and]] (<cleaning>|clean|vacuum) {rest}"
        slots: {means: "clean {rest} with {thing}"}
      - sentences: "{bidden:verb} [<cleaning>|mowing|playing|[the] (song|track|music)]"
        slots: {means: "{verb} {thing}"}
      - sentences: "(turn|switch) {on_or_off:way}"
        slots: {means: "turn {way} {thing}"}

  # "set the thermostat to eco", "switch the TV to HDMI 2".
  Mode:
    data:
      - sentences: >-
          (set|change|switch|turn|put|adjust) [the (<colour_word>|mode) of] {thing} [mode|source|input|<colour_word>]
          (to|into) {mode} [mode]

expansion_rules:
  where: "[{in} {place}|{hereabouts:place}]"
  some_lights: "([{name}] {many_lights:lights}|[<the>] {one_light:lights}) [{in} {place}]"
  if_only: i wish|if only|it would be (nice|good|great|better) if
  to_scene: (change|switch|transition|set) [over] to
  to_base: to [the|its|your|his|her] [home|charging|docking] (base|dock|charger|station|base station|home)
  telling: tell|ask|have|get|make
  to: to
  cleaning: cleaning|vacuuming|hoovering
  for_coffee:
    - "(make|brew|prepare|start|fix|get) [me|us] <coffee>"
    - "<i_want> <coffee>|[its|it is] (coffee time|time for <coffee>)"
  coffee: "[a|an|some|<the>] [cup of|pot of] [{word}] (coffee|espresso|latte|cappuccino)"
  it_is: (its|(it|this|that|(this|the) room) is) [getting]
  i_am: (i am|we are|i feel) [feeling|getting]
  too: "[way|far|much|still|really|a (bit|little [bit])] (too|so|very|really|quite|pretty|a (bit|little)|kind of)"
  so_turn_it: "[[so] [(can|could) you] (turn|lower) (it|them) [up|down] [a bit]]"
  # "Heat" is also a word for the thermostat.
  to_a_mode: to heat
  scene_padding: the|mode
  # "Bedroom 2" is likelier a name that the house lacks than a brightness.
  bare_number: "{number}"
  level: (to|by|up|down|speed|brightness|temperature) {number}

lists:
  thing: {wildcard: true}
  name: {wildcard: true, most: 3}
  place: {wildcard: true}
  rest: {wildcard: true}
  mode: {wildcard: true, most: 5}
  in: {values: [in]}
  the: {values: [<the>|all]}
  hereabouts: {values: [here|upstairs|downstairs]}
  this_room: {values: [it|(the|this) room]}
  one_light: {values: [light|lamp]}
  any_light: {values: ["<lights>|<lamp>"]}
  doing: {values: [{in: turning|switching|putting, out: turn}, {in: making, out: make}, {in: dimming, out: dim}]}
  many_lights: {values: [lights]}
  of_light: {values: [brighter|dimmer|darker|less bright|not so bright]}
  volume: {values: [volume]}
  verb: {values: [dim|brighten|lower|raise|turn|switch|make|set]}
  bidden: {values: [start|stop|pause|unpause|resume|play|next|previous|skip|mute|unmute|open|close|shut|lock|unlock]}
  everyday: {values: ["tv|fan|ac|lights"]}
  engaging: {values: [{in: engage, out: lock}, {in: disengage, out: unlock}]}
  drawn: {values: ["(curtain|blind|shade|drape)[s]"]}
  watering: {values: [{in: start|begin, out: "on"}, {in: stop, out: "off"}]}
  degrees: {values: ["degrees [celsius|fahrenheit]|celsius|fahrenheit"]}
  conditioning: {values: [{in: heat, out: heating}, {in: cool, out: ac}]}
  arming: {values: [arm|disarm]}
  playback: {values: [shuffle|repeat]}
  heated: {values: [oven|kettle]}
  on_or_off: {values: [on|off]}
  way: {values: [on|off|up|down]}
  sound: {values: ["music|tv|television|radio|speaker[s]|volume|sound|song"]}
  moved: {values: [{in: dimmed|lowered|reduced|decreased, out: down}, {in: brightened|raised|increased, out: up}]}
  extreme: {values: [{in: max out|maximi(se|ze), out: maximum}, {in: minimi(se|ze), out: minimum}]}
  secured: {values: [{in: "lock[ed]", out: lock}, {in: "close[d]|shut", out: close}]}
  too_bright: {values: [{in: bright, out: down}, {in: dark|dim, out: up}]}
  too_loud: {values: [{in: loud|high, out: down}, {in: quiet|soft|low, out: up}]}
  too_hot: {values: [{in: hot|warm, out: down}, {in: cold|chilly|freezing, out: up}]}
  felt: {values: [{in: hot|boiling|roasting, out: down}, {in: cold|chilly|freezing, out: up}]}
  unbearable: {values: [{in: boiling, out: down}, {in: freezing, out: up}]}
  # A first word that sounds like one of these is taken for it, and the order is offered.
  often_misheard: {values: [turn|switch|set|change|lock|run|dim|brighten|increase|decrease|reduce|lower|skip|pause|close|start]}
