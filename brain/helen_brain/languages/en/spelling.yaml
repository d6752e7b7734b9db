# How English is brought to one spelling. The tables are plain phrases, since templates are spelled by them.
number_words: true
thousands: ","

phrases:
  "%": percent
  per cent: percent
  "&": and
  "+": plus
  "-": minus
  "−": minus
  "°": degrees
  "°c": degrees celsius
  "°f": degrees fahrenheit
  "½": 1/2
  "¼": 1/4
  "¾": 3/4
  "⅓": 1/3
  "⅔": 2/3
  a.m: am
  a.m.: am
  p.m: pm
  p.m.: pm
  p m: pm
  a m: am
  o clock: oclock
  o k: ok
  a hundred: one hundred
  a thousand: one thousand
  a million: one million
  a couple: two
  a couple of: two
  a fortnight: two weeks
  wanna: want to
  gonna: going to
  gotta: have to
  # Slips of typing.
  can u: can you
  could u: could you
  pls: please
  plz: please
  tommorow: tomorrow
  tommorrow: tomorrow
  tomorow: tomorrow
  calender: calendar
  # Contractions, also without the apostrophe where that makes no other word.
  what's: what is
  whats: what is
  what s: what is
  how's: how is
  hows: how is
  when's: when is
  whens: when is
  where's: where is
  wheres: where is
  who's: who is
  whos: who is
  it's: it is
  that's: that is
  thats: that is
  there's: there is
  theres: there is
  here's: here is
  he's: he is
  she's: she is
  let's: let us
  lets: let us
  i'm: i am
  im: i am
  you're: you are
  youre: you are
  we're: we are
  they're: they are
  theyre: they are
  what're: what are
  i've: i have
  ive: i have
  you've: you have
  we've: we have
  they've: they have
  i'd: i would
  id like: i would like
  you'd: you would
  we'd: we would
  it'd: it would
  that'd: that would
  i'll: i will
  you'll: you will
  we'll: we will
  it'll: it will
  that'll: that will
  what'll: what will
  don't: do not
  dont: do not
  doesn't: does not
  doesnt: does not
  didn't: did not
  didnt: did not
  isn't: is not
  isnt: is not
  aren't: are not
  arent: are not
  wasn't: was not
  wasnt: was not
  weren't: were not
  werent: were not
  hasn't: has not
  hasnt: has not
  haven't: have not
  havent: have not
  hadn't: had not
  can't: can not
  cant: can not
  cannot: can not
  won't: will not
  wont: will not
  wouldn't: would not
  wouldnt: would not
  couldn't: could not
  couldnt: could not
  shouldn't: should not
  shouldnt: should not
  mustn't: must not
  needn't: need not

after_numbers:
  1 half: 1/2
  1 3rd: 1/3
  2 3rds: 2/3
  1 quarter: 1/4
  3 quarters: 3/4
  a degree and a half: 1.5 degrees
  half a degree: 0.5 degrees
  half of a degree: 0.5 degrees
  a half degree: 0.5 degrees
  a quarter of a degree: 0.25 degrees
  by point: by 0 point
  for point: for 0 point
  to point: to 0 point
  another hour: another 1 hour
  another minute: another 1 minute
  another day: another 1 day
  another week: another 1 week

after_lengths:
  second: 2nd

decimal_point: [point, dot]
spoken_zero: [oh, o]  # "seven oh five"

# What is added to a whole number or a length: "nineteen and a half".
fractions:
  1/2: [and a half, and half, and 1/2, 1/2]
  1/4: [and a quarter, and 1/4, 1/4]
  3/4: [and 3/4, 3/4]
  1/3: [and a 3rd, and 1/3, 1/3]
  2/3: [and 2/3, 2/3]
measures: [degrees, degree, percent]  # "twenty degrees and a half"
clock_words: [past, an hour, a minute]  # "at 6 and half past 7" holds no 6.5

# Lengths of time, by the seconds in each unit.
units:
  604800: [week, weeks]
  86400: [day, days, d]
  3600: [hour, hours, hr, hrs, h]
  60: [minute, minutes, min, mins, m]
  1: [second, seconds, sec, secs, s]
abbreviations: [d, hr, hrs, h, min, mins, m, sec, secs, s]  # only after a number
amounts:
  1: [a, an]
  1/2: [half, a half, half a, half an, half of a, half of an, a half an]
  1/4: [quarter, a quarter, quarter of an, a quarter of an, quarter of a, a quarter of a]
no_lengths: [second timer, second alarm, second reminder, second 1, second for, second time, second opinion]
of_a: [of an, of a, an]
and: [and]
more: [more, extra]
after_a_length: [please, thanks, thank, timer, called, named, for, from]  # "an hour twenty, please"
