# A question's lead-in, fillers, day and place are lifted out. What is left must be one of these sentences, which is why
# "what time does the shop close" is left alone.
intents:
  Now:
    data:
      - sentences:
          - "[is] <what> [{be}] <about> [{be}]"
          - "<about> [is what|it is|{be} <what> [{be}]]"
      - sentences: ["how (late|early) (is it|it is)", "what time (do you have|have you [got])"]
        slots: {subject: time}
  # Nothing is lifted out of these.
  Idiom:
    data:
      - sentences:
          - time check|how is the time|what is your [current] time
          - what (does it say|is) on <clock>
          - what [does|is] <clock> (say|says|saying|read|reads|reading|show|shows|showing|at)
          - what time (<clock> (is|says|shows)|does <clock> (say|show)|do you make it|you (have|got))
          - <is_it> am or pm
          - "<is_it> [after|past|before|almost|nearly|already|still] <at> [{yet}]"
        slots: {subject: time}
      - sentences: "<is_it> {weekdays} [today]"
        slots: {subject: date}
      - sentences:
          - what [is] [{describing}] ((next|following) (day|date)|(day|date) after today) [is]
          - what is tomorrow on the calendar
        slots: {subject: date, day: tomorrow}
  OfADay:
    data:
      - sentences: ["[{fall}] <what> [{be}] <about> [{fall}]", "<about> (on|for|of)"]
  # "What is Christmas" and "when is tomorrow" are no questions about the calendar, but their opposites are.
  OfARelativeDay:
    data:
      - sentences: ["what {be}", is what]
        slots: {subject: date}
  OfANamedDay:
    data:
      - sentences: when (is|was)
        slots: {subject: date}
  Zone:
    data:
      - sentences:
          - "[{lie}] <what> [{lie}] [[the] name of] [my|our|your] [{describing}] <zone> [{lie}]"
          - "[my|our] [{describing}] <zone> [that] [{lie}] [like] [<what> [{lie}] [like]]"
        slots: {subject: zone}

  # `needs` is what the name must be, for the words to be taken for a place at all.
  Place:
    data:
      - sentences: "(is|does) {text:place} (in|on|use|have) (the|a) {word} [{word}] {zone:before}"
        slots: {needs: known}
      - sentences: "[{frame:before}] <in> [the] {text:place} [{clock_word}] [{frame:after}]"
        slots: {needs: in}
      - sentences: "[{frame:before}] [over|out|up|down] (on|at|for|of) [the] {text:place} [{clock_word}] [{frame:after}]"
        slots: {needs: well_known}
      - sentences: "[{frame:before}] {text:place} {clock_word} [{frame:after}]"
        slots: {needs: well_known}
      - sentences: "[{frame:before}] {text:place} [{frame:after}]"
        slots: {needs: zone}
  LacksPlace:
    data:
      - sentences: "what ({subject} is it|is the {subject}) in [the]"
  Shift:
    data:
      - sentences: ["(in|after) {duration} [from now|time]", "{duration} (from now|later)"]
        slots: {sign: 1}
      - sentences: "{duration} ago"
        slots: {sign: -1}

  # These are matched whole, after the lead-in.
  Convert:
    data:
      - sentences:
          - "(if|when) it is <at> <source> <what_time> [in|on] {text:target}"
          - "<what_time> [in|on] {text:target} ((if|when) (it|the time) is|at) <at> <source>"
          - "<what_time> [in|on] {text:target} (if|when) the time in {text:source} is <at>"
        slots: {surely_places: true}
      - sentences: "(convert|change|what is|what time is) <at> <source> (to|in|into) {text:target}"
  Difference:
    data:
      - sentences:
          - "<difference> (between|from) {text:target} (and|to) {text:source}"
          - "<difference> (with|to|in|for) {text:target} [from {text:source}]"
          - "convert {text:source} time (to|into) {text:target}"
          - "how (many hours|far) (ahead or behind|ahead|behind) [of] [us] is {text:target} [(from|of|than) {text:source}]"
  UntilHour:
    data:
      - sentences: "how (long|much longer|many (hours|minutes)) [is it|is left] (until|till|to) [it is] {text:hour}"
  UntilDay:
    data:
      - sentences:
          - "how (many [more] (days|{weeks:in_weeks}|{sleeps:in_sleeps})|long|much longer) <remain> (until|till|to|before) [it is] {text:day}"
          - "how many [more] (days|{weeks:in_weeks}) <remain> for {text:day}"
          - "how (far [away|off]|many days away) is {text:day} [from (now|today)]"
  FallsOn:
    data:
      - sentences: "(is|does|will) {text:day} [be|fall|land] (on [a]|a) {weekday} [this year]"
  IsToday:
    data:
      - sentences: ["is it {text:day} today", "is today {text:day}"]
  DaysIn:
    data:
      - sentences: how many days ([are there|are] in (this|the) {span}|does this {span} have)
      - sentences: how many [more] days [are there|are] (left|remain|remaining) [in|of] (this|the) {span}
        slots: {are_left: true}
  SunTime:
    data:
      - sentences: "(when|what time) (is [the]|does|will) {sun} [be] [{text:day}]"
      - sentences: "(what is [the] {sun} time|{sun} time|what is the time of {sun}) [{text:day}]"
      - sentences: "how (long|much longer) [is it] (until|till|to|before) {sun} [{text:day}]"
        slots: {how_long: true}
  Weekend:
    data:
      - sentences: "is (it|today) (the|a) {is_weekend} [yet|today]"
  LeapYear:
    data:
      - sentences: "is (it|this [year]|{integer:year}) a leap year"
  Week:
    data:
      - sentences: ["<what> week [number|of the year] is (it|this)", "what is the week ([number] today|number)"]
  OtherMonth:
    data:
      - sentences: "<what> [month] (is|was) [it] {step} month"
  ClocksChange:
    data:
      - sentences: "when (do|will) the clocks [next] change [next]"

expansion_rules:
  # Without one of these, nothing else here is tried.
  keyword:
    - "{subject}|{weekdays}|{duration}|<zone>|clock[s]|watch|late|early|week|weekend|workday|months|years"
    - today|tomorrow|yesterday|when|until|till|long|days|hours|ahead|behind|convert|am|pm|oclock|noon|midnight|yet|already
    - "{sun}|weeks|sleeps|far|longer|minutes"
  lead_in:
    - (look up|search for|find|check|say|tell|give|get|show|read|state|provide|display|share|remind) [me|us] [of|with]
    - (do you|you) [happen to] (have|got)|have you [got]|[happen to] have|got|(can|could|may) (i|we) (get|have)
    - (i|we) [really|just] (need|want|would like|(must|have to|wish to) know)
    - "[some|the] (info|information) (on|about)"
    - hear|see|help me with|if (you|someone) know|are you going to
  afterthought: do you know|(can|could) you tell me|tell me|let me know|i wonder
  filler:
    - "[right|just|as of] now|currently|presently|at present|as we speak"
    - (at the|[at|right] this) [very] (moment|minute|second|instant)|at this time
    - exactly|precisely|again|set to|locally|at home|where (i am|we are)|[over|around|in] here|over there
    - (in|for) (my|our|this|the local) [current] (area|location|city|<zone>)
    - (on|by) <clock>
  hours_24: "[in] military [time|format]|in 86400s (time|format|clock)"
  falling: do|does|did|on|of
  past: was|did
  future: will|would|be
  # Too little to be a question, without a place.
  vague: "[the] (day|month|year)|what (time|day|year)|[what is] <zone>"
  vague_after_a_lead_in: time|the day
  vague_with_a_day: "[the] day|[what] time [for]"
  # "What time is it in X" is about a place. "What is time in X" and "the date in the X" may not be.
  article: the
  it: it
  is: is
  time_itself: is time
  no_place_start: my|your|our|that|a|an|another|{number}|{ordinal}|<being>|<what>
  no_place_word: "{subject}|{duration}|is|morning|afternoon|evening|night|january|february|march|april|may|june|july|august|september|october|november|december"
  a_country_too: us
  this_house: "here|us|me|home|(my|our|local) [local] [time|<zone>|location]"
  # A loosely worded question is about the present only if it has no other words than these.
  plain:
    - <filler>|<description>|<what>|<clock>|{of_the_present}|{ordinal}|how|where|do you know|lost track of|no idea
    - is|it|are|am|we|i|you|have|has|got|get|getting|do|does|be|a|of|on|in|at|to|into|and|or|then|there|like|sort|kind
    - still|yet|already|roughly|about|far|looking|saying|say|living|make|out|these days|anyway|even|really|reached
  of_an_event: (it|i) (on|in|at|out|there){end}|do (i|we)|have (i|to)|(get|getting) (in|there|out)|(got|have) time|time to|how is
  now: it|today[s]|we|you|now|<clock>|lost track of|{start}what is the

  which_span: (this|next|last) (year|month)
  remain: "[is it|are there|is there|have we got|do we have] [are|is] [left|to go|remain|remaining]"
  what: what|which
  zone: time[ ](zone|zones)
  clock: (the|your) (clock|watch)
  about: "[{describing}] {subjects}"
  is_it: is (it|today)|(if|whether) (it|today) is
  in:
    - "[over|out|up|down|like] [there] in [the (city|town|country|nation|<zone>) of]"
    - (for|of) the (city|town|country|nation|<zone>) of|according to
    - (if|when) (i|we|you) [am|are|was|were|go|went|travel|traveled|travelled|move|moved|live|lived|fly|flew] (in|to)
  at: "{word:hour} [{integer:minute}] [{half_of_day}]"
  source: "[[in|on] {text:source}]"
  what_time: what (time (is it|is that|(will|would) it be)|is the time|will the time be)
  difference: "[what is] [the] (time|<zone>) difference"
  being: is|it|this|was|will|would|be|going to|supposed to|(are we|we are|am i|i am|are you) [in|on]
  description: the|current|present|exact|precise|local|correct|right|actual|full|applicable|proper
  lying: "<being>|do|does|should|fall[s]|under|use[s|d]|have|has|follow[s]|lie[s]|located|belong[s]|apply|applies|called|info|information|to|in|on|for|of|i|we|they"

lists:
  subject:
    values:
      - {in: "time [of [the] day]|hour|hour and minute|hours and minutes", out: time}
      - {in: "[calendar] (date|day)|day of [the] (week|month)|weekday", out: date}
      - {in: month, out: month}
      - {in: year, out: year}
  of_the_present:
    values:
      - {in: "time [of [the] day]|hour|oclock|late|early|morning|afternoon|evening|lunchtime", out: time}
      - {in: "date|day|today[s]|(of|in) the week|month|year|(mon|tues|wednes|thurs|fri|satur|sun)day", out: date}
      - {in: january|february|march|april|may|june|july|august|september|october|november|december, out: date}
  subjects: {repeat: "[and [the]] {subject}"}
  describing: {repeat: <description>}
  be: {repeat: <being>}
  fall: {repeat: "<being>|do|does|did|fall[s]|land[s]|on|for|of"}
  lie: {repeat: <lying>}
  frame: {repeat: "<lying>|<description>|<what>|<zone>|{subject}|and|name|that|like|how late|how early|you|got"}
  weekdays: {repeat: "[or] [a] (monday|tuesday|wednesday|thursday|friday|saturday|sunday)"}
  zone:
    values: [<zone>]
  clock_word:
    values: ["time|[time] <zone>"]
  yet:
    values: [yet|already]
  half_of_day:
    values: ["oclock|[oclock] (am|pm|in the (morning|afternoon|evening))"]
  span:
    values: [month, year]
  weeks:
    values: [weeks]
  sleeps:
    values: [sleeps]
  weekday:
    values: [monday|tuesday|wednesday|thursday|friday|saturday|sunday]
  sun:
    values:
      - {in: "sun[ ]rise|the sun (rise[s]|come[s] up)", out: sunrise}
      - {in: "sun[ ]set|sundown|the sun (set[s]|go[es] down)", out: sunset}
      - {in: "dawn|it get[s] light", out: dawn}
      - {in: "dusk|it get[s] dark", out: dusk}
  named_hour:
    values: [midnight|noon|midday]
  is_weekend:
    values: [{in: weekend, out: true}, {in: "weekday|work[ ]day", out: false}]
  step:
    values: [{in: next, out: 1}, {in: last, out: -1}]

responses:
  where: Where?
  no_such_day: There's no such day in my calendar.
  unknown_place: I don't know a place called {{ name | title | replace('The ', 'the ') }}. Try a large city near it.
  # `ahead` is in days, and is none for a question that names no day.
  answer: >-
    {{ note }}
    {% if shift or (ahead and of_time) %}{{ 'It will be' if (shift or ahead) > 0 else 'It was' }}
    {%- elif ahead is none or (is_near and not ahead) %}It's
    {%- elif is_near and ahead in (1, -1) %}{{ 'Tomorrow is' if ahead > 0 else 'Yesterday was' }}
    {%- else %}{{ 'That was' if ahead < 0 else "That's" }}{% endif %}
    {{ (readings | listed).removesuffix('.') }}.
  reading: "{{ time }}{{ ' on ' if time and day else '' }}{{ day }}{{ ' in ' ~ place if place else '' }}"
  own_zone: "This house keeps {{ city }} time: {{ zone }}."
  in_zone: "{{ place }} is on {{ zone }}"
  zones: "{{ note }} {{ zones | listed | capital }}.{% if lead %} That's {{ lead }} here.{% endif %}"
  lead: "{% if seconds %}{{ length }} {{ 'ahead of' if seconds > 0 else 'behind' }}{% else %}level with{% endif %}"
  this_house: this house
  which_place: "That depends on which you mean: {{ places | listed('or') }}."
  difference: "{{ target }} is {{ lead }} {{ source }}"
  converted: "{{ time }}{{ ' the next day' if days > 0 else ' the day before' if days < 0 else '' }} in {{ place }}"
  conversion: "{{ source }} is {{ targets | listed }}."
  until_day: >-
    {% if days > 0 %}It's {{ length }} until {{ day }}.{% elif days %}That was {{ length }} ago.{% else %}That's today.{% endif %}
  until_hour: It's {{ length }} until {{ name }}.
  sleeps: "{{ count }} sleep{{ 's' if count != 1 else '' }}"
  falls_on: "{{ 'Yes' if is_right else 'No' }}, that's {{ day }}."
  sun: >-
    {% if how_long and left %}It's {{ left }} until {{ event }}, {{ moment }}.
    {% else %}{{ event | capital }} {{ 'is' if left else 'was' }} {{ moment }}.{% endif %}
  days_in: "{{ name }} has {{ length }}{{ ' left after today' if are_left else '' }}."
  is_today: "{{ 'Yes' if is_right else 'No' }}, it's {{ day }}."
  leap_year: "{{ 'Yes' if is_leap else 'No' }}, {{ year }} is {{ '' if is_leap else 'not ' }}a leap year."
  week: It's week {{ week }}.
  other_month: "{{ 'Next month is' if step > 0 else 'Last month was' }} {{ month }}."
  clocks_change: The clocks go {{ 'forward' if forward else 'back' }} on {{ day }}.
  clocks_stay: The clocks don't change in this time zone.
