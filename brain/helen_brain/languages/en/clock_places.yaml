# Names of places that GeoNames lacks, and of time zones.
intents:
  NamedZone:
    data:
      - sentences: "(utc|gmt) {sign} {word:offset}"
      - sentences: "{zone} [standard|daylight [saving|savings]|summer|zone|region]"
  State:
    data:
      - sentences: ["{text:name} state", "state of {text:name}"]
        slots: {is_state: true}
      - sentences: ["{text:name} city", "city of {text:name}"]

expansion_rules:
  in: in
  no_state_code: in|me|or|hi|ok|oh

lists:
  sign:
    values: [{in: plus, out: 1}, {in: minus, out: -1}]
  # "EST" in July means the time in New York, so each name stands for a place's clock and not for a fixed offset.
  zone:
    values:
      - {in: eastern|est|edt|et|east coast|us eastern|eastern us, out: [Eastern time, America/New_York]}
      - {in: central|cst|cdt|ct|us central, out: [US Central time, America/Chicago]}
      - {in: mountain|mst|mdt|us mountain, out: [Mountain time, America/Denver]}
      - {in: pacific|pst|pdt|pt|west coast|pacific coast|us pacific, out: [Pacific time, America/Los_Angeles]}
      - {in: alaska|alaskan|akst|akdt, out: [Alaska time, America/Anchorage]}
      - {in: hawaiian|hawaii aleutian|hst, out: [Hawaii time, Pacific/Honolulu]}
      - {in: atlantic|ast|adt, out: [Atlantic time, America/Halifax]}
      - {in: nst|ndt, out: [Newfoundland time, America/St_Johns]}
      - {in: british|bst|greenwich, out: [UK time, Europe/London]}
      - {in: western european|western europe, out: [Western European time, Europe/Lisbon]}
      - {in: central european|central europe|cet|cest, out: [Central European time, Europe/Paris]}
      - {in: eastern european|eet|eest, out: [Eastern European time, Europe/Athens]}
      - {in: msk, out: [Moscow time, Europe/Moscow]}
      - {in: south african|sast, out: [South African time, Africa/Johannesburg]}
      - {in: indian|ist, out: [India time, Asia/Kolkata]}
      - {in: chinese, out: [China time, Asia/Shanghai]}
      - {in: japanese|jst, out: [Japan time, Asia/Tokyo]}
      - {in: korean|kst, out: [Korea time, Asia/Seoul]}
      - {in: australian western|awst, out: [Australian Western time, Australia/Perth]}
      - {in: australian central|acst|acdt, out: [Australian Central time, Australia/Adelaide]}
      - {in: australian eastern|aest|aedt, out: [Australian Eastern time, Australia/Sydney]}
      - {in: nzst|nzdt, out: [New Zealand time, Pacific/Auckland]}
      - {in: utc|zulu|universal|coordinated universal, out: [UTC, UTC]}
      - {in: gmt|greenwich mean, out: [GMT, UTC]}

article: the
and: and
abbreviations: {saint: st, fort: ft, mount: mt}
town_suffix: city  # "New York" is New York City
nicknames:
  la: los angeles
  nyc: new york city
  sf: san francisco
  vegas: las vegas
  philly: philadelphia
  rio: rio de janeiro
  frankfurt: frankfurt am main
countries:
  US: [us, usa, u s, u s a, america, states, united states of america]
  GB: [uk, u k, britain, great britain]
  AE: [uae, emirates]
  NL: [holland, dutch]
  KR: [korea]
  CZ: [czech republic]
  TR: [turkey, turkiye]
  MM: [burma]
  PS: [palestine]
  VA: [vatican city]
  FR: [french]
  DE: [german]
  IT: [italian]
  ES: [spanish]
  IE: [irish]
# GeoNames gives these only as codes.
provinces:
  GB:
    "ENG": England
    "SCT": Scotland
    "WLS": Wales
    "NIR": Northern Ireland
  CA:
    "01": Alberta
    "02": British Columbia
    "03": Manitoba
    "04": New Brunswick
    "05": Newfoundland
    "07": Nova Scotia
    "08": Ontario
    "09": Prince Edward Island
    "10": Quebec
    "11": Saskatchewan
    "12": Yukon
  AU:
    "02": New South Wales
    "03": Northern Territory
    "04": Queensland
    "05": South Australia
    "06": Tasmania
    "07": Victoria
    "08": Western Australia
  ID:
    "02": Bali
without_a_time: [Antarctica]  # each station keeps its own
take_the_article: [United, Philippines, Bahamas, Maldives, Dominican Republic, District, Northern Territory, Islands, Netherlands]

responses:
  in_full: "{{ town }}, {{ region | replace('District of Columbia', 'D.C.') }}"
  which_region: the {{ 'country' if is_country else 'state' }} of {{ name }}
  most_of: most of {{ name }}
  several_zones: There are several time zones in {{ name }}.
  unknown_town: I don't know a place called {{ name | title }} in {{ region }}. {{ note }}
  offset: "UTC{% if sign %} {{ 'plus' if sign > 0 else 'minus' }} {{ size }}{% endif %}"
  zone: "{{ name }} ({{ offset }})"
  gmt: Greenwich Mean Time
