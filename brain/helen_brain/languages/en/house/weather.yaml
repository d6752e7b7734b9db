# Each is matched without its days, and without "outside".
intents:
  Weather:
    data:
      - sentences:
          - "[<asking>] [the] [current|local] <weather> <will_be> <where>"
          - (is it [(going|supposed) to] [be]|will it [be]|(will there be|is there (going to be|a chance of)) [any]) {sky} <where>
          - (do|will|should) <we> (need|<take>) [to <take>] (a|an|my) {garment:sky} [with me] <where>
          - "((can|could|should|shall) <we>|is it (ok|okay|safe|a good day|dry enough) to) <outdoor_job> <where>"
      - sentences: "[<asking>] [the] [current|local] {name} <weather> <will_be> <where>"
      - sentences: (what (is|will) the (temperature|high|low)|how (hot|cold|warm) (is|will) it|what is it like) <will_be> <where>
        slots: {may_be_indoors: true}

expansion_rules:
  topic: weather|forecast|{sky}|{garment}|temperature|high|low|cool|it like|<outdoor_job>
  outdoor_job: (hang|put|peg|dry) [out] <the> (washing|laundry|clothes|sheets) [out|on the line] [to dry]
  asking: what (is [about]|will|does)|how (is|will)|check|get
  weather: weather [forecast|report]|forecast
  will_be: "[[going to] be|look|looking|doing] [like]"
  where: "[(in|for|at) [the] {place}] [like]"
  take: take|bring|wear
  outside: outside|outdoors|out there
  presently: "[right] now|currently|at the moment"
  here: here
  local: here|home|town|(my|this) area|my (city|town|location)
  ahead: forecast|will|going to|umbrella|<outdoor_job>

lists:
  name: {wildcard: true, most: 3}
  place: {wildcard: true}
  sky:
    values: ["(rain|snow)[ing|y]|sunny|cloudy|overcast|windy|stormy|foggy|hot|cold|warm|chilly|freezing|nice out"]
  garment: {values: [umbrella|raincoat|jacket|coat]}
