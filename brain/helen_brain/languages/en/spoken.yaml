# How written text is said. A language without one of these tables leaves that to its voice.
spells_figures: true

words:
  about: about
  and: and
  by: by
  cubed: cubed
  divided_by: divided by
  dot: dot
  foot: foot
  is_greater: is greater than
  is_less: is less than
  less_than: less than
  link: the link
  minus: minus
  more_than: more than
  number: number
  of: of
  out_of: out of
  over: over
  per: per
  point: point
  port: port
  power: to the power of
  slash: slash
  squared: squared
  times: times
  to: to
  version: version

abbreviations:
  Mr.: Mister
  Mrs.: Missus
  Ms.: Miz
  Dr.: Doctor
  Prof.: Professor
  Mt.: Mount
  e.g.: for example
  E.g.: For example
  i.e.: that is
  I.e.: That is
  vs.: versus
  vs: versus
  approx.: approximately
  Approx.: Approximately
  etc: et cetera
  and/or: and or
  w/o: without
  w/: with
  N/A: not applicable
  C++: C plus plus
  "C#": C sharp
  °C: degrees Celsius
  °F: degrees Fahrenheit

# Those that carry meaning. Any other symbol is dropped rather than named.
signs:
  "<=": at most
  ">=": at least
  "!=": is not
  "==": equals
  "->": to
  "=>": to
  "≤": at most
  "≥": at least
  "≠": is not
  "→": to
  "&": and
  "@": at
  "+": plus
  "−": minus
  "×": times
  "÷": divided by
  "=": equals
  "≈": about
  "±": plus or minus
  "%": percent
  "°": degrees
  "√": the square root of
  "π": pi
  "∞": infinity

# Beside the international symbols. Each has CLDR's identifier, or its names for one and for many.
units:
  mi: length-mile
  yd: length-yard
  ft: length-foot
  ft²: area-square-foot
  sq ft: area-square-foot
  mcg: mass-microgram
  kgs: mass-kilogram
  lb: mass-pound
  lbs: mass-pound
  oz: mass-ounce
  fl oz: volume-fluid-ounce
  tsp: volume-teaspoon
  tbsp: volume-tablespoon
  sec: duration-second
  secs: duration-second
  mins: duration-minute
  hr: duration-hour
  hrs: duration-hour
  wk: duration-week
  wks: duration-week
  yr: duration-year
  yrs: duration-year
  mph: speed-mile-per-hour
  kph: speed-kilometer-per-hour
  cal: energy-calorie
  kcal: energy-calorie
  px: graphics-pixel
  ° C: temperature-celsius
  ° F: temperature-fahrenheit
  KiB: [kibibyte, kibibytes]
  MiB: [mebibyte, mebibytes]
  GiB: [gibibyte, gibibytes]
  TiB: [tebibyte, tebibytes]
  PiB: [pebibyte, pebibytes]
  kbps: &kbps [kilobit per second, kilobits per second]
  Kbps: *kbps
  Mbps: [megabit per second, megabits per second]
  Gbps: [gigabit per second, gigabits per second]
  fps: [frame per second, frames per second]
  bpm: [beat per minute, beats per minute]
  ppm: [part per million, parts per million]
  rpm: &rpm [revolution per minute, revolutions per minute]
  RPM: *rpm
  mV: [millivolt, millivolts]
  A: [amp, amps]
  mA: [milliamp, milliamps]
  Ah: [amp hour, amp hours]
  mAh: [milliamp hour, milliamp hours]
  VA: [volt amp, volt amps]
  Wh: [watt hour, watt hours]
  MWh: [megawatt hour, megawatt hours]
  dB: [decibel, decibels]
  dBm: [decibel milliwatt, decibel milliwatts]
  lm: [lumen, lumens]
  USD: [US dollar, US dollars]
  GBP: &pound [pound, pounds]
  EUR: &euro [euro, euros]
  €: *euro
  ¢: &cent [cent, cents]
# The main unit, then its hundredth.
currencies:
  $: [[dollar, dollars], *cent]
  £: [*pound, [penny, pence]]
  €: [*euro, *cent]
  ¥: [[yen, yen], [sen, sen]]
  ₹: [[rupee, rupees], [paisa, paise]]
scales:
  {thousand: thousand, k: thousand, K: thousand, million: million, m: million, M: million,
   billion: billion, bn: billion, B: billion, trillion: trillion}
periods:
  {second: second, minute: minute, hour: hour, day: day, d: day, night: night, week: week, month: month, mo: month,
   year: year}

# What stands beside a figure, and shows how to read it.
ordinal_endings: [st, nd, rd, th]
short_months: [Sept]
hour_marks: [o'clock]
number_marks: [No.]
equals: [is, equals]
before_a_day: [the, The]
before_a_year: [in, In, since, Since]
before_a_decade: [the, The, your, their]
before_a_singular: [a, A, an, An]
before_a_phone_number: [call, Call, dial, Dial]
emergency_numbers: ["911", "999", "112", "111", "988", "000"]
not_plurals: [was, is, has, as, its, this, his, does, marks, seems, looks, brings, starts, begins, ends]
other_plurals: [people, feet]

# Abbreviations with a full stop, by whether a sentence may end with them.
never_last: [Mr, Mrs, Ms, Mx, Dr, Prof, Rev, Capt, Sgt, Lt, Mt, e.g, E.g, i.e, I.e, vs, Vs, cf, Cf, viz, approx, Approx]
may_be_last:
  [no, nos, fig, vol, ch, p, pp, c, ca, ext, max, min, jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec,
   etc, al, inc, ltd, co, corp, jr, sr, ave, rd, dept, est, incl, ph.d, mon, tue, tues, wed, thu, thurs, fri,
   oz, lb, lbs, ft, tsp, tbsp, hr, hrs, mins, sec, secs, a.m, p.m]
# After one of these or an initial, only one of the `openers` begins a new sentence.
part_of_a_name: [St]
openers:
  [The, This, That, These, Those, There, Then, They, It, Its, I, You, Your, We, He, She, A, An, If, In, On, For, But,
   And, So, Do, However, What, When, How, Why, Let, Try, Use, Take, Keep, Shall, Would, Is, Are, Most, Some, Both, Each]

responses:
  unsaid_code: The code is in the written answer.
  unsaid_table: The table is in the written answer.
  unsaid_item: The list is in the written answer.
  unsaid_prose: That's in the written answer.

  year: "{{ words.replace('oh-', 'oh ') }}"
  decade: "{{ words[:-1] ~ 'ies' if words.endswith('y') else words ~ 's' }}"
  day_first: "{{ article or 'the' }} {{ day }} of {{ month }}{{ year }}{{ ' at' if time else '' }}"
  month_first: "{{ month }} {{ day }}{{ year }}"
  clock: >-
    {{ said(hour) }}
    {%- if minute %} {{ 'oh ' if minute < 10 else '' }}{{ said(minute) }}
    {%- elif not half %} {{ "o'clock" if 1 <= hour <= 12 else 'hundred' if hour else 'hundred hours' }}{% endif %}
    {%- if second %} and {{ said(second) }} second{{ 's' if second > 1 else '' }}{% endif %}
    {%- if half %} {{ half }}M{% endif %}
  fraction: >-
    {% set part = {2: ['half', 'halves'], 4: ['quarter', 'quarters']}.get(bottom, [nth, nth ~ 's'])[top > 1] %}
    {%- if whole %}{{ whole }} and {{ count if top > 1 else 'an' if part[0] == 'e' else 'a' }} {{ part }} {{ unit }}
    {%- elif unit %}{{ count }} {{ part }} of {{ 'an' if unit.startswith(('o', 'a', 'hour')) else 'a' }} {{ unit }}
    {%- else %}{{ count }} {{ part }}{% endif %}
