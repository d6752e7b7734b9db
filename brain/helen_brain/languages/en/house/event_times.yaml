# When an event is, and how long. The days and the clock times themselves are in `time.yaml`.
expansion_rules:
  length: "(for|lasting [for]|that lasts) [about] {duration}"
  length_before_a_title: "{duration} [long] (meeting|appointment|event|call|session|lesson|class|slot)"
  all_day: "[for] (all|[the] (whole|entire|full)) day [long]"
  repeats: "[for] (every|each) [other] (<weekday>|day|weekday|week|weekend|fortnight|month|year|{part}|{month}|{duration})|recurring|repeating|repeats|on <weekday>s|weekdays|(daily|weekly|monthly|yearly|annually) {end}"
  weekday: monday|tuesday|wednesday|thursday|friday|saturday|sunday
  delay: in [about] {duration} [time]

  joint: to|till|til|until|through [to]|thru|and|(ending|finishing|and ending|and finishing|and ends|that ends) [at]
  between: between
  bare_ordinal: "{ordinal}"
  before_a_range: "[starting|running] (from|between)"
  no_side: to|and|for|by|on|at|about|around|in
  # "Ten to twelve" is a range, and is also 11:50.
  may_be_minutes: "[at] (5|10|20|25) {end}"
  only_minutes: "[a] quarter {end}"
  at_minutes: at (5|10|20|25) to
  bound: "({before}|{after})"

  before_a_day: "[starting|scheduled|planned|booked] [for|on|of|by|from] [the (day|date) of|(next|this) week on] [the|this] [coming]"
  marks_a_day: for|on|this|next
  after_a_day: as|at|from|to|on|in|with|for|between|until|till|after|before|what|please|all|morning|afternoon|evening|night|{number}
  part: "[in the|at|this] {part}"
  before_a_clock: "[starting|beginning|that starts] (at|around|from|by) [about|around]"
  weakly_before_a_clock: for
  plain_clock: am|pm|oclock
  month: "[for|in|during] [[the] rest of] [the] ({which} month|month [of {month}])|(in|during|for) {month}"
  rest_of_the_day: "(for|of) [the rest of] the day|[the] rest of (the day|today)"
  # Words that are left in a title, and show that its time was not understood.
  about_time: (until|till|til|at|from|after|before) {number}|am|pm|oclock|tomorrow|{duration}|(next|this) (week|month|year)

lists:
  before: {values: [before|until|till]}
  after: {values: [after]}
  part: {values: [morning|afternoon|evening|night]}
  which: {values: [{in: this|current, out: 0}, {in: next|following, out: 1}]}
  month: {values: [january|february|march|april|may|june|july|august|september|october|november|december]}
