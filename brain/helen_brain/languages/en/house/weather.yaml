# A question about the weather may have its words in any order. It is read without the words that say when.
# It needs one of these, and each of its other words must be padding, or part of one place's name.
intents:
  Subject:
    data:
      - sentences: "weather|forecast[s]|meteorological|(conditions|climate) like"
      - sentences:
          - (need|needs|<take>|wear|wearing|put on|pack|get away with|for) [to <take>|to wear] [a|an|my|our|some|their] [warm|big|winter] {garment}
      - sentences: <outdoor_job>
        slots: {garment: rain}
      - sentences: "{sky}"
        slots: {needs: it}
      - sentences: "{measure:sky}"
        slots: {needs: outside}
      - sentences: it like
        slots: {needs: outside}

expansion_rules:
  topic: weather|forecast[s]|meteorological|conditions|climate|{sky}|{garment}|{measure}|it like|<outdoor_job>
  outdoor_job: (hang|put|peg|dry) [out] <the> (washing|laundry|clothes|sheets) [out|on the line] [to dry]
  take: take|bring|carry
  asks:
    - what|how|when|is|are|will|do|does|should|shall|can|could|any|check|get|look up|read|<i_want>|hear|see|if|whether
    - chance[s]
  terse:
    - "[<few_words>] [current] (weather|forecast) [forecast|report|update|conditions] [outside] [(in|for) <few_words>]"
    - "[current] (temperature outside|outside temperature)"
  # With a word such as "hot" or "snow", one of these shows that the sky is meant.
  it: it|sky|there|chance[s]|<we>|expect[ed]|due|forecast|coming|<outside>|when
  # The temperature is a room's, and "is it cold?" may be anything's, unless one of these or a day is said.
  outside: outside|outdoors|out there|out {end}|<ahead>
  ahead: forecast|will|going to|gonna|expect[ed]|predicted|supposed|chance[s]|due|later|soon|coming|next|the (high|low) {end}
  presently: now|currently|current|at the moment
  for_an_outing: (to|for|on) (work|school|the (school run|office|park|walk|way))|for (a|an) {word}|while shopping|with (me|us)|or not|the kids|the children
  padding:
    - get away with|look up|<outdoor_job>|<for_an_outing>|<presently>|<outside>|<asks>|weather|forecast[s]|meteorological|{sky}|{garment}|{measure}
    - <the>|a|an|<we>|me|us|you|it|there|to|of|for|in|at|on|and|or|be|being|like|look[s]|looking|about|out|up|all|some|much
    - report|update|condition[s]|climate|prediction[s]|data|info|information|status|rundown|outlook|type|kind|local|likely
    - need[s]|<take>|wear[ing]|put on|pack|able|getting|have|having|doing|good|bad|day|too|very|that|again|know
    - stop[ping]|start[ing]|end|ease off|clear up|still|stay|over|above|below|under|{number}|degrees|celsius|fahrenheit|index|speed
    - sky|ok|okay|safe|enough|dry|fine|here|home|town|area|city|location|this|their|big|winter|tell|am|time|long|strong|any
  before_a_place: in|for|at|of|near|around
  after_a_place: "[current] (weather|forecast)"
  article: <the>|a|an|any|good|bad
  here: here|inside|indoors
  no_town: <household_name>|room|house|oven|celsius|fahrenheit|kelvin
  # What no forecast tells.
  beyond: record|average|usually|normally|typically|alert[s]|warning[s]|was|did|has|why|app|channel|song|movie|station|sound[s]
  asks_for_warnings: >-
    (is|are) there [a|any] ([<few_words>] (weather|storm|flood|wind|snow|heat|uv|smog|tornado) (alert|warning)[s]|(tornado[es]|hurricane[s]) (coming|due|expected)) [{text}]
  in_a_place: in {name}
  of_heat: temperature[s]|temp|hot|cold|warm|chilly|humid[ity]|wind|it like
  not_weather: sales|stock[s]|market|budget|revenue|financial|economic|traffic|pollen|solar|energy|shipping|surf
  when: when|what time|how long
  stops: stop[ping]|end|ease off|clear up|how long
  of_a_sequel: <the>|any|{sky}|{measure}
  days: "{duration}"

lists:
  # Any other word after "in" starts the name of a place, even "Nice" or "Long Island".
  name: {wildcard: true, most: 1, except: [the, my, our, a, an, this, me, here, town, celsius, fahrenheit, degrees, coming]}
  sky:
    values:
      - {in: "rain[ing|y]|shower[s]|drizzle|drizzling|pour[ing]", out: rain}
      - {in: "snow[ing|y]|sleet", out: snow}
      - {in: "sunny|sunshine|cloudy|overcast|foggy|fog|stormy|storm[s]|thunder[storm[s]]|nice [out]", out: sky}
      - {in: "windy|breezy", out: wind}
      - {in: "freeze|freezing|frost[y]|icy", out: frost}
  measure:
    values:
      - {in: "high[s]|highest|hottest|warmest|maximum|how (hot|warm)", out: high}
      - {in: "low[s]|lowest|coldest|minimum|how (cold|chilly)", out: low}
      - {in: "temperature[s]|temp|degrees|hot|cold|warm|chilly", out: temperature}
      - {in: "wind[s]", out: wind}
      - {in: "humid|humidity|muggy", out: humidity}
      - {in: uv, out: uv}
  garment:
    values:
      - {in: "umbrella[s]|brolly|raincoat[s]|rain (coat|jacket)|wellies|waterproof[s]", out: rain}
      - {in: "jacket[s]|coat[s]|jumper|sweater|gloves|scarf|hat|shorts|sandals", out: temperature}
      - {in: "sunscreen|sunblock|sun cream|sunglasses", out: sky}

responses:
  falls: >-
    {% if sure %}{{ what | capital }} is forecast{% elif possible %}{{ what | capital }} is possible
    {%- else %}No {{ what }} is forecast{% endif %}.
  frost: "{{ 'It may freeze' if freezes else 'It should stay above freezing' }}."
  high: The high {{ when }} is {{ degrees }} degree{{ "s" if degrees | abs != 1 }}.
  low: The low {{ when }} is {{ degrees }} degree{{ "s" if degrees | abs != 1 }}.
  bare: '{{ when[3:] if when.startswith("on ") else when }}'
  tonight: tonight
  starts: "{{ what | capital }} is forecast {{ when }}."
  stops: The {{ what }} should stop {{ when }}.
  dry_day: The next day with no {{ what }} forecast is {{ when[3:] if when.startswith("on ") else when }}.
  goes_on: "{{ what | capital }} is forecast until at least {{ when }}."
  none_ahead: No {{ what }} is forecast up to {{ when }}.
  at: "{{ day }} at about {{ time }}"
  wind: wind
  humidity: humidity
  uv: UV index
  figure_now: The {{ what }} is {{ figure }} now.
  figure_then: The {{ what }} {{ when }} will be up to {{ figure }}.
  no_warnings: I can't see weather warnings, only the forecast. Please check your weather service.
  no_figure: The forecast doesn't give the {{ what }}.
