# Questions in any wording. A word that is neither neutral nor a measure must tell of the thing that answers.
intents:
  NeedsItem:
    data:
      - sentences:
          - "(do|will) <we> [still] need [to (buy|get)] [any|some|more] <item>"
          - "are <we> out of <item>"
          - "(is|are) <item> [already|still] on there"
          - "(did|has|have) <someone> (add[ed]|put down) <item> [already|yet]"

expansion_rules:
  item: "{item}"
  asks: what|which|when|where|who|how|is|are|has|have|do|does|did|will|am|can|any|anything
  # Reasons, advice, instructions and culprits are in no state.
  no_look_up:
    - why|how (do|can|should|would|could) (<we>|you)|how to|what if|what (does|do) {text} (do|mean) {end}
    - (anyone|anybody|someone|somebody|who is) (at|by|outside) <the> [{word}] (door|gate)
    - what is {text} for {end}|who (left|turned|switched|set|opened|closed|locked|unlocked|changed|put|added|did)
  why: why
  amiss: down|broken|wrong|offline|failing|failed|faulty|not working|amiss|playing up
  about_here: "[right now|at the moment|today|at home|(in|with|around) the (house|lab|home lab|homelab)]"
  anything_wrong:
    - (is [there] (anything|something)|what [else] is|anything|has anything) [gone] <amiss> <about_here>
    - (is (everything|it all|all)|are all systems|everything) (ok|okay|all right|alright|fine|working|up|healthy|well|good) <about_here>
    - "[are there] any (problems|faults|issues|errors) <about_here>"
  past: was|were|did|been|ago|earlier|overnight|last (night|week|month|year|time)|used to
  # In the past tense, but about how things stand.
  still_so:
    - (did|have|has) (<someone>|the kids) (leave|left|lock|close|shut|forget|remember|turn|switch|add|put)
    - did [the|my] <few_words> finish|been (left|up|running)
  next_time: next|will|due|coming up|first
  in_a_room: what is the {item} in the {name}
  ours: <the>
  of_any: any|anything|anywhere|which|all|every
  in_or_out: (in|out|home) [yet|now] {end}
  before_a_name: <the>|in|at|of|is|are
  no_name: i|am|pm|ok|will|have|would|is|can|should|do|(mon|tues|wednes|thurs|fri|satur|sun)day
  padding:
    - at the moment|at present|right now|so far|up to {end}|going on|[last] (run|happen) {end}|last {end}|by any chance|out of interest
    - for the night|before (bed|<we> go [out|to bed])|machine|(goes|go|going|put) out

  # Each subject has a rule that tells it by its words, and one for the other words that it may have.
  security: "[un]lock[ed]|secure[d]|open|shut|closed|bolted"
  of_security: <security>|close|safe|tight|properly|bolt|remember[ed]|forget|forgot|(door|window|lock|gate)[s]
  safe: lock|locked|secure[d]|shut|close[d]|bolted|safe
  unsafe: open|unlocked|not|forget|forgot[ten]
  which: which|what|how many
  only_shut: open|shut|close[d]
  left_on:
    - (leave|left|still|switched|turned) [anything|something|everything] (on|off|running)
    - (everything|all) [is|turned|switched] off|(anything|something) running|is anything on {end}|turn (everything|it all) off
  of_left_on: appliance[s]|device[s]|kid[s]|turn|switch|forget|forgot[ten]|remember[ed]|<lights>|<lamp>|(fan|plug)[s]

  lists: <which_lists>|need to buy|need from the (shop[s]|store|supermarket)|(shopping|grocery|to do) list
  which_lists: (what|which|how many) [other] lists
  shopping: shop[s]|shopping|store|supermarket|grocery|groceries|buy|need|pick up|the list
  chores: to do|todo|chore[s]|task[s]|job[s]
  of_lists: shop[s]|shopping|store|supermarket|grocery|groceries|buy|pick|todo|chore[s]|task[s]|job[s]|list[s]|item[s]|supposed

  weather: weather|forecast|rain[ing|y]|snow[ing|y]|frost[y]|umbrella
  weather_now: now|at the moment|currently|raining|snowing|doing
  beyond_a_forecast:
    - pollen|uv|tide[s]|sunrise|sunset|sun (rise|set|go down|come up)|air quality|moon|warning[s]|wind[y]|humid[ity]
    - pressure|visibility|usually|average|normally|typically|year|month|summer|winter|spring|autumn|indoors|inside|in here
  town:
    - (in|at|near|around|over|across|for|to) {name} {end}|(in|at|near|around|across) [the] {name}|{name} (weather|forecast)
    - "{start} (is|will|does) {name} (going|get|getting|have|having|be|see|expecting)"
  no_town:
    - morning|afternoon|evening|night|noon|lunch[time]|garden|yard|park|town|area|school|work|outside|outdoors|line|{number}
    - rain|snow|sun|sunshine|dry|freeze|clear|stop|change|forecast|weather|local|good|nice|bad|walk[ing]|run[ning]
    - shorts|hour[s]|{duration}|cold|hot|warm|wet|pm|oclock|pour|improve|hold|drive|swim|cycle|barbecue|picnic

  calendar:
    - (am|are) <we> (free|busy|available|booked)|calendar|diary|agenda|my (schedule|day|appointment[s]|meeting[s])
    - (when|what (day|time)) is {text} (birthday|anniversary|appointment|party|holiday|lesson|practice|meeting|flight)
    - (have <we> got|do <we> have) (anything|much|something) (on|planned)|what (have <we> got|do <we> have) [on] {end}
  of_calendars:
    - free|busy|available|book[ed]|calendar|diary|agenda|schedule[d]|day|appointment[s]|meeting[s]|event[s]|plan[s]|planned
    - happening|coming|next|first|upcoming|time|{number}|pm|oclock|noon|lunch[time]|morning|afternoon|evening|seeing|who

lists:
  item: {wildcard: true, most: 4}
  name: {wildcard: true, most: 2}
  neutral:
    values:
      - what|which|how|is|are|am|be|was|were|been|has|have|had|got|do|does|did|will|can|could|there|it|its|that|this|if|whether
      - the|my|our|a|an|any|some|all|every|everything|anything|something|anywhere|somewhere|else|thing[s]|i|we|you|me|us
      - of|in|on|off|at|to|for|from|with|by|and|or|not|up|out|about|now|currently|current|still|yet|already|just|really|again
      - house|home|place|here|like|look[s]|looking|doing|going|say[s]|saying|show[s]|showing|read[s]|check|see|tell|know|get
      - status|state|reading|value|level[s]|sensor[s]|set|leave|left|turned|switched|running|need[s]|enough|too|very|gone
      - anyone|anybody|someone|somebody|please|far|percent[age]|use[d]|using
  # What a question asks for. `measures` says which entities give it.
  measure:
    values:
      - {in: "healthy|health|ok|okay|all right|alright|fine|working|broken|degraded|failing|failed|fail|wrong|problem[s]|error[s]|fault[s]|faulty|stuck|online|offline|down|good|succeed[ed]|successful", out: health}
      - {in: "finished|finish|done|ready|complete[d]|progress|far along|ended", out: finished}
      - {in: "how long|how much (longer|time|runtime)|time (left|remaining)|runtime|remaining|until|till", out: time_left}
      - {in: "when|(what|which) (time|day|date)|due|collected", out: when}
      - {in: "how (much|many)", out: amount}
      - {in: "[how much] [free|disk] (space|storage)|how much room", out: space}
      - {in: "been (up|running) [for]|uptime", out: uptime}
      - {in: "[software|firmware] update[s] [available|waiting|pending]|up to date|updating", out: update}
      - {in: "[how] (full|empty)|topped up|[running] low [on]", out: fullness}
      - {in: "[how much] (charge|battery)|[how] charged|batteries|battery (level|life)", out: battery}
      - {in: "[how] (hot|cold|warm|cool|chilly|freezing)|temp|temperature[s]", out: temperature}
      - {in: "[how] (humid|damp|muggy)|humidity", out: humidity}
      - {in: "[how much] (power|electricity|energy)|[how many] (watts|kilowatts)|drawing|consuming|consumption|usage", out: power}
      - {in: "making|producing|generating|generated|produced", out: output}
      - {in: "air [quality]|[how] stuffy|co2", out: air}
      - {in: "[water] leak[s]|leaking|flood|flooded|flooding", out: leak}
      - {in: "watering|thirsty|moisture|[how] (wet|dry|moist)", out: moisture}
      - {in: "motion|movement|moving|occupied", out: motion}
      - {in: "plugged [in]|charging", out: plugged}
      - {in: "open|opened|shut|closed|ajar|latched", out: open}
      - {in: "locked|unlocked", out: locked}
      - {in: "how far|range", out: distance}
      - {in: "[how] windy|wind [speed]", out: wind}
      - {in: "how fast|speed", out: speed}
      - {in: "where|whereabouts|(back|got|get|come|arrived|at) home|back|away", out: whereabouts}
      - {in: "(anyone|anybody|someone|somebody|everyone|everybody|who is) (in|home|at home|back|around|out)|(house|place) empty|where is (everyone|everybody)", out: who_is_in}
  synonym:
    values:
      - {in: washing|washer|wash|laundry, out: washer}
      - {in: dryer|drier|tumble, out: dryer}
      - {in: dishwasher|dishes, out: dishwasher}
      - {in: fridge|refrigerator, out: fridge}
      - {in: bin|trash|garbage|rubbish|waste|refuse, out: bin}
      - {in: car|ev|vehicle, out: car}
      - {in: post|mail|mailbox|letterbox, out: post}
      - {in: solar|pv|panel, out: solar}
      - {in: ink|toner|cartridge, out: ink}
      - {in: plant|soil, out: plant}
      - {in: outside|outdoor|outdoors, out: outside}
      - {in: alarm|detector, out: alarm}
      - {in: sunset|sun setting, out: sunset}
      - {in: sunrise|sun rising, out: sunrise}
      - {in: traffic|commute|journey, out: commute}
      - {in: cost|price|rate|tariff, out: price}
  # Words of a name that say nothing of what it measures.
  in_any_name:
    values:
      - status|state|sensor|level|current|machine|operation|job|cycle|program[me]|mode|result|total|main|grid|household
      - next|last|collection|pickup|day|date|type|detected|detector|alarm|contact
  # After a name, these add nothing: "the Proxmox box".
  any_machine: {values: [box|server|host|node]}
  in_any_attribute: {values: [media|mode|name]}
  unsaid_attribute: {values: [token|code|password|key|secret|pin|id|latitude|longitude|picture|icon|friendly|class]}
  of_the_past: {values: [last|latest|previous]}
  of_the_future: {values: [next|collection|pickup|bin|due|forecast]}
  # Attributes that the house has its own wording for.
  setting_of:
    values:
      - {in: current_temperature, out: temperature}
      - {in: current_humidity, out: humidity}
      - {in: battery_level, out: battery}

# An entity gives a measure by its device class, unit or domain, by a word of a sensor's name, or in an attribute. Traits:
#   any_figure, any_moment, any_word: so does each state of that shape
#   survey: all that fit are said, and none need be named      of_a_room: a room's name will do
#   of_any_part: "Printer black toner" tells of the printer    needs_a_name, of_people, only_binary: as they say
measures:
  health:
    classes: [problem, connectivity, safety, running]
    words: [status, state, health, problem, error, fault, result, job, connectivity, connection, online]
    domains: [vacuum, lawn_mower, climate, water_heater, switch, light, fan, media_player, lock, cover, camera]
    traits: [needs_a_name]
  finished:
    classes: [running]
    words: [status, state, running, progress, remaining, finish, end, completion, time, phase]
    domains: [vacuum, lawn_mower, switch, timer, input_select, input_boolean]
    traits: [any_word, needs_a_name]
  time_left:
    words: [remaining, runtime, left, finish, end, completion, time, battery]
    traits: [needs_a_name]
    classes: [duration]
  when:
    classes: [timestamp, date]
    words: [time, day, date, collection, pickup, due, remaining, finish, end, completion]
    attributes: [finishes_at]
    traits: [any_moment, needs_a_name]
  amount: {traits: [any_figure], words: [count, remaining, usage, free]}
  space: {words: [volume, disk, storage, space, pool], traits: [needs_a_name]}
  uptime: {words: [uptime, boot], traits: [needs_a_name]}
  update: {domains: [update], classes: [update, firmware], traits: [survey, of_any_part]}
  fullness: {units: ["%"], classes: [volume, volume_storage, battery], words: [usage, fill, space], traits: [of_any_part]}
  battery: {classes: [battery], words: [battery, charge, soc], attributes: [battery_level]}
  temperature:
    {classes: [temperature], units: [°C, °F], words: [temperature, temp], attributes: [current_temperature], traits: [of_a_room]}
  humidity: {classes: [humidity], words: [humidity], attributes: [current_humidity], traits: [of_a_room]}
  power: {classes: [power, energy], units: [W, kW, kWh], words: [power, energy, electricity, consumption, usage, load, meter]}
  output: {classes: [power, energy], words: [power, energy, production, generation, output, yield], traits: [needs_a_name]}
  air:
    classes: [aqi, carbon_dioxide, pm25, pm10, volatile_organic_compounds]
    words: [co2, aqi, voc, quality]
    traits: [survey]
  leak: {classes: [moisture], words: [leak, flood], traits: [survey, only_binary]}
  moisture: {classes: [moisture], words: [moisture], traits: [of_any_part, needs_a_name]}
  motion: {classes: [motion, occupancy, presence], words: [motion, occupancy, presence], traits: [of_a_room]}
  plugged: {classes: [plug, battery_charging], words: [plug, plugged, cable, charging, charger, connected], traits: [needs_a_name]}
  open: {classes: [door, window, opening, garage_door], domains: [cover, valve], words: [door], traits: [needs_a_name]}
  locked: {classes: [lock], domains: [lock], words: [door, lock], traits: [needs_a_name]}
  distance: {classes: [distance], words: [range, distance], traits: [needs_a_name]}
  wind: {classes: [wind_speed], words: [wind, speed, gust]}
  speed: {classes: [speed, data_rate], words: [speed, download, upload], traits: [needs_a_name]}
  whereabouts: {domains: [person, device_tracker], words: [location], traits: [of_people, needs_a_name]}
  who_is_in: {domains: [person], traits: [of_people, survey]}
