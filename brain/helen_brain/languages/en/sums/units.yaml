# Each unit by its name: how it is said, its size for pint, and its plural if that needs more than an "s". A size that
# differs from place to place is given for each standard. For the "t" of "thour", see notation.yaml.
lists:
  unit:
    values:
      - {in: "millimet(re|er)[s]|mm", out: {name: millimetre, size: millimeter}}
      - {in: "centimet(re|er)[s]|cm[s]", out: {name: centimetre, size: centimeter}}
      - {in: "decimet(re|er)[s]", out: {name: decimetre, size: decimeter}}
      - {in: "met(re|er)[s]", out: {name: metre, size: meter}}
      - {in: "kilomet(re|er)[s]|km[s]", out: {name: kilometre, size: kilometer}}
      - {in: "micromet(re|er)[s]|micron[s]", out: {name: micrometre, size: micrometer}}
      - {in: "nanomet(re|er)[s]|nm", out: {name: nanometre, size: nanometer}}
      - {in: "inch[es]", out: {name: inch, size: inch, plural: inches}}
      - {in: "foot|feet|ft", out: {name: foot, size: foot, plural: feet}}
      - {in: "yard[s]|yd[s]", out: {name: yard, size: yard}}
      - {in: "mile[s]", out: {name: mile, size: mile}}
      - {in: "nautical mile[s]", out: {name: nautical mile, size: nautical_mile}}
      - {in: "furlong[s]", out: {name: furlong, size: 220 * yard}}
      - {in: "fathom[s]", out: {name: fathom, size: 6 * foot}}
      - {in: "light year[s]", out: {name: light year, size: light_year}}
      - {in: "square centimet(re|er)[s]", out: {name: square centimetre, size: centimeter ** 2}}
      - {in: "(square|sq) met(re|er)[s]", out: {name: square metre, size: meter ** 2}}
      - {in: "(square|sq) (kilomet(re|er)[s]|km)", out: {name: square kilometre, size: kilometer ** 2}}
      - {in: "square inch[es]", out: {name: square inch, size: inch ** 2, plural: square inches}}
      - {in: "(square|sq) (foot|feet|ft)", out: {name: square foot, size: foot ** 2, plural: square feet}}
      - {in: "square yard[s]", out: {name: square yard, size: yard ** 2}}
      - {in: "square mile[s]", out: {name: square mile, size: mile ** 2}}
      - {in: "acre[s]", out: {name: acre, size: 4840 * yard ** 2}}
      - {in: "hectare[s]", out: {name: hectare, size: hectare}}
      - {in: "microgram[s]|mcg", out: {name: microgram, size: microgram}}
      - {in: "milligram[s]|mg", out: {name: milligram, size: milligram}}
      - {in: "gram[s]|gramme[s]|g", out: {name: gram, size: gram}}
      - {in: "kilo[s]|kilogram[s]|kilogramme[s]|kg[s]", out: {name: kilogram, size: kilogram}}
      - {in: "tonne[s]|metric ton[s]", out: {name: tonne, size: metric_ton}}
      - {in: "ounce[s]|oz", out: {name: ounce, size: ounce}}
      - {in: "pound[s]|lb[s]", out: {name: pound, size: pound}}
      - {in: "stone[s]", out: {name: stone, size: stone, plural: stone}}
      - {in: "ton[s]", out: {name: ton, size: {US: short_ton, UK: long_ton}}}
      - {in: "stick[s]", out: {name: stick, size: 4 * ounce}}
      - {in: "millilit(re|er)[s]|ml[s]|mil[s]|cc", out: {name: millilitre, size: milliliter}}
      - {in: "centilit(re|er)[s]|cl", out: {name: centilitre, size: centiliter}}
      - {in: "decilit(re|er)[s]|dl", out: {name: decilitre, size: deciliter}}
      - {in: "lit(re|er)[s]|l", out: {name: litre, size: liter}}
      - {in: "cubic centimet(re|er)[s]", out: {name: cubic centimetre, size: centimeter ** 3}}
      - {in: "cubic met(re|er)[s]", out: {name: cubic metre, size: meter ** 3}}
      - {in: "cubic inch[es]", out: {name: cubic inch, size: inch ** 3, plural: cubic inches}}
      - {in: "cubic (foot|feet)", out: {name: cubic foot, size: foot ** 3, plural: cubic feet}}
      - {in: "tea[ ]spoon[s]|teaspoonful[s]|tsp[s]", out: {name: teaspoon, size: {US: teaspoon, metric: 5 * milliliter}}}
      - {in: "dessert[ ]spoon[s]", out: {name: dessertspoon, size: 10 * milliliter}}
      - {in: "table[ ]spoon[s]|tablespoonful[s]|tbsp[s]", out: {name: tablespoon, size: {US: tablespoon, metric: 15 * milliliter, Australian: 20 * milliliter}}}
      - {in: "cup[s]|cupful[s]", out: {name: cup, size: {US: cup, metric: 250 * milliliter, imperial: imperial_cup}}}
      - {in: "(fluid|fl) (ounce[s]|oz)", out: {name: fluid ounce, size: {US: fluid_ounce, UK: imperial_fluid_ounce}}}
      - {in: "pint[s]", out: {name: pint, size: {US: pint, UK: imperial_pint}}}
      - {in: "quart[s]", out: {name: quart, size: {US: quart, UK: imperial_quart}}}
      - {in: "gallon[s]", out: {name: gallon, size: {US: gallon, UK: imperial_gallon}}}
      - {in: "millisecond[s]|ms", out: {name: millisecond, size: millisecond}}
      - {in: "tsecond[s]|tsec[s]", out: {name: second, size: second}}
      - {in: "tminute[s]|tmin[s]", out: {name: minute, size: minute}}
      - {in: "thour[s]|thr[s]", out: {name: hour, size: hour}}
      - {in: "tday[s]", out: {name: day, size: day}}
      - {in: "tweek[s]", out: {name: week, size: week}}
      - {in: "tfortnight[s]", out: {name: fortnight, size: fortnight}}
      - {in: "month[s]", out: {name: month, size: 365 * day / 12}}
      - {in: "year[s]", out: {name: year, size: 365 * day}}
      - {in: "decade[s]", out: {name: decade, size: 3650 * day}}
      - {in: "century|centuries", out: {name: century, size: 36500 * day, plural: centuries}}
      - {in: "mile[s] (an|per) thour|mph", out: {name: mile an hour, size: mile / hour, plural: miles an hour}}
      - {in: "(kilomet(re|er)[s]|km) (an|per) thour|kph|kmh", out: {name: kilometre an hour, size: kilometer / hour, plural: kilometres an hour}}
      - {in: "met(re|er)[s] (a|per) tsecond", out: {name: metre a second, size: meter / second, plural: metres a second}}
      - {in: "knot[s]", out: {name: knot, size: knot}}
      - {in: "[degree[s]] (celsius|centigrade|c)", out: {name: degree Celsius, size: degC, plural: degrees Celsius}}
      - {in: "[degree[s]] (fahrenheit|f)", out: {name: degree Fahrenheit, size: degF, plural: degrees Fahrenheit}}
      - {in: "[degree[s]] kelvin[s]", out: {name: kelvin, size: kelvin, plural: kelvin}}
      - {in: "degree[s]", out: {name: degree, size: degree}}
      - {in: "radian[s]", out: {name: radian, size: radian}}
      - {in: "joule[s]", out: {name: joule, size: joule}}
      - {in: "kilojoule[s]|kj", out: {name: kilojoule, size: kilojoule}}
      - {in: "calorie[s]|kilocalorie[s]|kcal", out: {name: kilocalorie, size: kilocalorie}}
      - {in: "watt thour[s]|wh", out: {name: watt hour, size: watt_hour}}
      - {in: "kilowatt thour[s]|kwh", out: {name: kilowatt hour, size: kilowatt_hour}}
      - {in: "btu[s]", out: {name: BTU, size: Btu}}
      - {in: "watt[s]", out: {name: watt, size: watt}}
      - {in: "kilowatt[s]|kw", out: {name: kilowatt, size: kilowatt}}
      - {in: "megawatt[s]", out: {name: megawatt, size: megawatt}}
      - {in: "horse[ ]power|hp", out: {name: horsepower, size: horsepower, plural: horsepower}}
      - {in: "bar[s]", out: {name: bar, size: bar, plural: bar}}
      - {in: "millibar[s]|hectopascal[s]|hpa", out: {name: millibar, size: millibar}}
      - {in: "pascal[s]", out: {name: pascal, size: pascal}}
      - {in: "kilopascal[s]|kpa", out: {name: kilopascal, size: kilopascal}}
      - {in: "atmosphere[s]", out: {name: atmosphere, size: atmosphere}}
      - {in: "psi|pounds per square inch", out: {name: PSI, size: psi, plural: PSI}}
      - {in: "bit[s]", out: {name: bit, size: bit}}
      - {in: "megabit[s]", out: {name: megabit, size: megabit}}
      - {in: "gigabit[s]", out: {name: gigabit, size: gigabit}}
      - {in: "byte[s]", out: {name: byte, size: byte}}
      - {in: "kilobyte[s]|kb", out: {name: kilobyte, size: kilobyte}}
      - {in: "megabyte[s]|mb", out: {name: megabyte, size: megabyte}}
      - {in: "gigabyte[s]|gb|gig[s]", out: {name: gigabyte, size: gigabyte}}
      - {in: "terabyte[s]|tb", out: {name: terabyte, size: terabyte}}
      - {in: "kibibyte[s]|kib", out: {name: kibibyte, size: kibibyte}}
      - {in: "mebibyte[s]|mib", out: {name: mebibyte, size: mebibyte}}
      - {in: "gibibyte[s]|gib", out: {name: gibibyte, size: gibibyte}}
      - {in: "tebibyte[s]|tib", out: {name: tebibyte, size: tebibyte}}
  # The standards that each word stands for. The first that a unit has is taken.
  standard:
    values:
      - {in: us|american|short, out: [US]}
      - {in: uk|british|english|long, out: [UK, metric]}
      - {in: imperial, out: [imperial, UK, metric]}
      - {in: metric, out: [metric, UK]}
      - {in: australian, out: [Australian, metric, UK]}

standards:
  by_country: {US: [US], PR: [US], GU: [US], VI: [US], AS: [US], MP: [US], AU: [Australian, metric, UK]}
  elsewhere: [UK, metric]
  compared: [[US], [UK, metric]]

# The smaller unit that may follow a larger one: "5 foot 10", "in pounds and ounces".
smaller: {foot: inch, stone: pound, pound: ounce, hour: minute, minute: second, day: hour, week: day, year: month}
# What a word means beside a volume, and beside a temperature.
as_a_volume: {ounce: fluid ounce}
scales: {degree Celsius: degree Fahrenheit, degree Fahrenheit: degree Celsius}
bare_degree: degree
only_of: {stick: butter}
# Units of which something must be said when they are turned into others, unless both are of the calendar.
calendar: [month, year, decade, century]
caveats:
  average: [month]
  leap: [year, decade, century]
  decimal: [kilobyte, megabyte, gigabyte, terabyte]
