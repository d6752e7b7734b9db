# Days, periods and moments, for every skill. Of the forms that fit, the one that is written first wins.
intents:
  # Each form of a day is worked out by the function that its `form` names.
  Day:
    data:
      - sentences:
          - "[in] <span> (from|after|on) {origin}"
          - "[in] <span> (later|from now)"
          - "(in|after) [another] <span> [time]"
        slots: {form: counted, sign: 1}
      - sentences: ["<span> before {origin}", "<span> (ago|back)"]
        slots: {form: counted, sign: -1}
      - sentences: "[the] ({ordinal:nth}|{last:nth}) {weekday} (of|in) ({which} month|the month|{month})"
        slots: {form: nth_weekday}
      - sentences: "{integer:year} {month_in_figures:month} {integer:nth}"
        slots: {form: date}
      - sentences: "[{weekday:on_a}] {month} [the] <nth>"
        slots: {form: date}
      - sentences: "[{weekday:on_a}] [the] <nth> [of] {month}"
        slots: {form: date}
      - sentences: "{feast}"
        slots: {form: feast}
      - sentences: "[{weekday:on_a}] the ({ordinal:nth}|{twenty_second:nth}) [[of] {which} month]"
        slots: {form: day_of_month}
      - sentences: "[the|later] {near}"
        slots: {form: near}
      - sentences: ["{weekday} [of] next week", "next week [on] {weekday}"]
        slots: {form: weekday_next_week}
      - sentences: "[this] [{which}|coming] {weekday}"
        slots: {form: weekday}
  Year:
    data:
      - sentences: "{integer} [{integer}] {meridiem}"  # "March 5 10 30 pm"
      - sentences: "[in|of] ({which} year|{century} {integer:of_century}|{integer:year})"

  # Days are counted from today, or from this week's Monday.
  Period:
    data:
      - sentences: "next <weekend>"
        slots: {from_monday: true, first: 12, last: 13}
      - sentences: "<weekend>"
        slots: {from_monday: true, first: 5, last: 6}
      - sentences: "next week[s]"
        slots: {from_monday: true, first: 7, last: 13}
      - sentences: "(next|coming) {duration}"
        slots: {first: 0}
      - sentences: "week[s]"
        slots: {first: 0, last: 6}
      - sentences: ["this {part}", "{tonight:part}", later]
        slots: {first: 0, last: 0}

  Delay:
    data:
      - sentences: "for {duration}"
        slots: {may_be_a_clock_time: true}
      - sentences: "[in|after|for] [about] {duration} [from now|time|later]"
  Repeat:
    data:
      - sentences: "[every|from] {weekday:first} (to|through|thru|till) {weekday:last}"
      - sentences: "{repeat}"
      - sentences: "[every|each] school night[s]"
        slots: {repeat: [0, 1, 2, 3, 6], part: night}
      - sentences: "[every|each] week[ ]night[s]"
        slots: {repeat: [0, 1, 2, 3, 4], part: night}
      - sentences: "[every|each] {weekday} <another_day> [<another_day>] [<another_day>] [<another_day>] [<another_day>]"
        slots: {listed: true}
      - sentences: ["(every|each) {weekday}", "<weekday>s"]
        slots: {listed: true}
  # After a repeat.
  Except:
    data:
      - sentences: "<except> {repeat}|<except> {weekend:repeat}"
      - sentences: "<except> {weekday} [<another_day>] [<another_day>] [<another_day>]"
        slots: {listed: true}
  Sun:
    data:
      - sentences: "[{duration} {side}] {sun}"
      - sentences: "(when|as|once) {sun_does:sun}|{duration} {side} {sun_does:sun}"
  PartOfDay:
    data:
      - sentences: ["this {part}", "{tonight:part}"]
        slots: {today: true}
      - sentences: "(every|each) {part}"
        slots: {daily: true}
      - sentences: "[in the] {part}"
  Clock:
    data:
      - sentences: "(at|for) [oh|o] {duration:hundred_hours}"  # "at six hundred hours"
      - sentences: "({offset}|{integer:offset}|{duration:offset_seconds}) {way} <hour> <clock_end>"
      - sentences: "{half:offset} <hour> <clock_end>"
      - sentences: "{word:figures} {minute} <clock_end>"
      - sentences: "<hour> <clock_end>"
  # What may be added to an hour that was said before.
  RestOfClock:
    data:
      - sentences: "[{minute}] <clock_end>"

expansion_rules:
  repeating: (every|each) [other|2nd|second|3rd|third]|alternate
  span: "({duration}|({integer:count}|a) {months})"
  nth: "{ordinal:nth}|{integer:nth}|{twenty_second:nth}"
  weekday: monday|tuesday|wednesday|thursday|friday|saturday|sunday
  weekend: weekend[s]|week end
  another_day: "[and] <weekday>[s]"
  digit: 0|1|2|3|4|5|6|7|8|9
  hour: "[12] {named_time}|{word:figures}"
  clock_end: "[oclock] [{meridiem}]"
  except: (except|but not|but|apart from|other than) [for] [on|at]
  link: at|on|for|by|around|about|and|sharp|exactly

  before_a_period: "[for|on|over|during|at|in] [later] [[the] rest of] [the|this] [coming]"
  after_a_day: "[in the] {part}"

  # Where a phrase about when may be parted from a sentence. "Turn the fan on at 7" keeps its "on".
  opens: later|in|after|at|on|by|around|today|tonight|tomorrow|this|next|every|each|daily|everyday|<weekday>[s]
  cannot_open:
    - (on|by|around|at) (at|on|in|after|around|today|tonight|tomorrow|this|next|every|each)
    - (on|by) {sun}  # "turn on Sunset" names a scene
  cannot_close: at|on|for|by|and|about|around
  takes_a_day: (for|about|of|to|until|till|before|after|since|from) [the]
  counted_from_now: "{duration} from now"
  lasts_by_the_sun: "[on] for {duration} {side} ({sun}|{sun_does})"  # says how long, and not when
  opens_by_the_sun: "{duration} {side} ({sun}|{sun_does})|(when|as|once) {sun_does}"
  # In "set the volume at 10" and "keep it at 19" the number is a level.
  bare_number: "({at}|on|by) {number}"
  takes_a_level: set|keep|put|hold|leave|brightness|volume|speed|temperature|thermostat|oven
  has_its_level: to|{number}
  switched: on|off

lists:
  weekday:
    values:
      - {in: "monday[s]", out: 0}
      - {in: "tuesday[s]", out: 1}
      - {in: "wednesday[s]", out: 2}
      - {in: "thursday[s]", out: 3}
      - {in: "friday[s]", out: 4}
      - {in: "saturday[s]", out: 5}
      - {in: "sunday[s]", out: 6}
  month:
    values:
      - {in: "jan[uary]", out: 1}
      - {in: "feb[ruary]", out: 2}
      - {in: "mar[ch]", out: 3}
      - {in: "apr[il]", out: 4}
      - {in: may, out: 5}
      - {in: "jun[e]", out: 6}
      - {in: "jul[y]", out: 7}
      - {in: "aug[ust]", out: 8}
      - {in: "sep[t|tember]", out: 9}
      - {in: "oct[ober]", out: 10}
      - {in: "nov[ember]", out: 11}
      - {in: "dec[ember]", out: 12}
  month_in_figures:
    values: ["0<digit>|10|11|12"]
  century:
    values: ["19|20|21"]
  # "Twenty-second" is spelled as a length.
  twenty_second:
    values: [{in: 20s|22s, out: 22}]
  last:
    values: [{in: last, out: 0}]
  which:
    values: [{in: this, out: 0}, {in: next, out: 1}, {in: last, out: -1}]
  months:
    values: [{in: "month[s]", out: 1}, {in: "year[s]", out: 12}]
  near:
    values:
      - {in: day after tomorrow|day after tomorrow's, out: 2}
      - {in: tomorrow|tomorrow's|day after today, out: 1}
      - {in: today|today's, out: 0}
      - {in: yesterday|yesterday's|day before today, out: -1}
      - {in: day before yesterday, out: -2}
  origin:
    values: ["today|tomorrow|yesterday|[next] <weekday>"]
  # A month and a day, or days from Easter Sunday.
  feast:
    values:
      - {in: christmas eve, out: [12, 24]}
      - {in: "christmas [day]", out: [12, 25]}
      - {in: boxing day, out: [12, 26]}
      - {in: new year's eve, out: [12, 31]}
      - {in: "new year's [day]", out: [1, 1]}
      - {in: "[st|saint] valentine's [day]", out: [2, 14]}
      - {in: (st|saint) patrick's day, out: [3, 17]}
      - {in: "april fool's [day]", out: [4, 1]}
      - {in: bonfire night|guy fawkes night, out: [11, 5]}
      - {in: pancake day|shrove tuesday, out: -47}
      - {in: halloween, out: [10, 31]}
      - {in: good friday, out: -2}
      - {in: "easter [sunday]", out: 0}
      - {in: easter monday, out: 1}
  repeat:
    values:
      - {in: "(every|each) [single] day|everyday|daily", out: [0, 1, 2, 3, 4, 5, 6]}
      - {in: "[every|each] (week[ ]|work[ ]|working |school[ ])(day|days)|during the week", out: [0, 1, 2, 3, 4]}
      - {in: "(every|each) weekend|[the] weekends", out: [5, 6]}
  weekend:
    values: [{in: "[the] weekend", out: [5, 6]}]
  sun:
    values:
      - {in: "sun[ ]rise|sun[ ]up", out: sunrise}
      - {in: "sun[ ]set|sun[ ]down", out: sunset}
      - {in: dawn|daybreak|first light, out: dawn}
      - {in: dusk|nightfall, out: dusk}
  sun_does:
    values:
      - {in: the sun (rises|comes up), out: sunrise}
      - {in: the sun (sets|goes down), out: sunset}
      - {in: it gets light, out: dawn}
      - {in: it gets dark, out: dusk}
  side:
    values: [{in: after|past, out: 1}, {in: before, out: -1}]
  part:
    values:
      - {in: "morning[s]", out: morning}
      - {in: "afternoon[s]", out: afternoon}
      - {in: "evening[s]", out: evening}
      - {in: "night[s]", out: night}
  tonight:
    values: [{in: "tonight[s]", out: night}]
  # In minutes.
  named_time:
    values: [{in: noon|midday, out: 720}, {in: midnight, out: 1440}]
  meridiem:
    values: [{in: am, out: 0}, {in: pm, out: 720}]
  offset:
    values: [{in: half, out: 30}, {in: "[a] quarter", out: 15}]
  half:
    values: [{in: half, out: 30}]
  way:
    values: [{in: past|after, out: 1}, {in: to|till|before, out: -1}]
  minute:
    values: ["(0|1|2|3|4|5)<digit>"]
  at:
    values: [at|around]

responses:
  sun_unseen: I can't see when {{ event }} is, so I've set nothing. That needs Home Assistant's sun. Give me a time instead.
  sun_repeats: I can't repeat something at each {{ event }}, so I've set nothing. An automation in Home Assistant can.
  sun_too_far: I can't see the time of {{ event }} on that day, so I've set nothing. Give me a time instead.
