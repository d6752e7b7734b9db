# Repeats beyond days of the week. What is `kept` stays in the sentence, and says on which days.
intents:
  Cycle:
    data:
      - sentences:
          - "[on] [the] ({ordinal:nth}|{last:nth}) {weekday:kept} <of_each_month>"
          - <monthly> on the ({ordinal:nth}|{last:nth}) {weekday:kept}
          - every ({ordinal:nth}|{last:nth}) {weekday:kept} of the month
        slots: {unit: month, counts_weekdays: true}
      - sentences:
          - "[on] the <day_of_month> <of_each_month>"
          - <monthly> on the <day_of_month>
          - at the {end_of_month:nth} <of_each_month>
          - every {ordinal:nth} of the month
        slots: {unit: month}
      - sentences: <every> (other|2nd) {weekday:kept}
        slots: {unit: week, count: 2}
      - sentences: <every> (other|2nd) {unit}
        slots: {count: 2}
      - sentences: <every> (other|2nd) {part:kept}
        slots: {unit: day, count: 2}
      - sentences: <every> {duration}
      - sentences: <every> {integer:count} {unit}
      - sentences: "<every> {fixed:duration}|once {duration}|{adverb:duration} {after_an_adverb:kept}|{adverb:duration} {end}"
      - sentences: "(<every>|once a) {long_unit:unit}|{long_adverb:unit} {after_an_adverb:kept}|{long_adverb:unit} {end}"

expansion_rules:
  every: every|each
  of_each_month: "[of|in] (every|each) month"
  monthly: (every|each) month|monthly|once a month
  day_of_month: "{ordinal:nth} [day]|{last:nth} day"
  starting: (starting|beginning|from) [on|from]
  until: (until|till|through|up to|ending) [on]
  lasting: for [the next] {duration}
  repeats: every|each|daily|everyday|(mon|tues|wednes|thurs|fri|satur|sun|week|work|school )days|weekends|school nights
  # Left in a reminder's text, these show a repeat that was not understood.
  other_repeat:
    - (every|each) [{word}] ((minute|hour|day|week|month|year)[s]|{duration}|<weekday>|morning|evening|night)
    - (twice|{integer} times) ({duration}|daily|a (month|year))
  other_bound: until|till|except|starting|between {number}|from {number}
  weekday: monday|tuesday|wednesday|thursday|friday|saturday|sunday

lists:
  weekday:
    values: [<weekday>]
  part:
    values: [morning|afternoon|evening|night]
  last:
    values: [{in: last, out: 0}]
  end_of_month:
    values: [{in: end, out: 0}, {in: start|beginning, out: 1}]
  unit:
    values: [{in: day, out: day}, {in: week, out: week}, {in: "month[s]", out: month}]
  long_unit:
    values: [month, year]
  fixed:
    values:
      - {in: minute, out: 60}
      - {in: hour, out: 3600}
      - {in: week, out: 604800}
      - {in: fortnight, out: 1209600}
  adverb:
    values: [{in: hourly, out: 3600}, {in: weekly, out: 604800}, {in: fortnightly, out: 1209600}]
  long_adverb:
    values: [{in: monthly, out: month}, {in: yearly|annually, out: year}]
  # "The weekly shop" does not repeat.
  after_an_adverb:
    values: [on|at|to|about|that|from|starting|until|reminder|alarm]
