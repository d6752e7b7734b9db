# These are matched once the day has been taken out of the question.
intents:
  WrittenThatDay:
    data:
      - sentences:
          - "<what> [(did|have|had)] (i|we) <wrote> [<in_notes>] [<before_a_day>] [<in_notes>] [<about>]"
          - "(did|have) (i|we) (<wrote>|make|made|take|leave) (anything|something|[(a|any)] <day_note>) [down] [<in_notes>] [<before_a_day>] [<about>]"
          - "what <day_note> (did|have) (i|we) (<wrote>|make|made|take|taken|leave) [<before_a_day>] [<about>]"
          - "<fetch> [<whose>] <day_note> [<before_a_day>] [<about>] [(to me|aloud|out|back)]"
          - "what (is|was) [written] in [<whose>] <day_note> [<before_a_day>] [<about>]"
          - "what (does|do|did) [<whose>] <day_note> [<before_a_day>] say [<before_a_day>] [<about>]"
          - "((is|are|was|were) there|do (i|we) have|have (i|we) got) (a|an|any) <day_note> [<before_a_day>] [<about>]"
          - "[what (is|are|was|were)] [<whose>] <day_note> [<before_a_day>]"
  DoneThatDay:
    data:
      - sentences: "what (did (i|we) (do|get up to|get done|work on)|(was i|were we) (doing|up to|working on)) [<before_a_day>]"
  DetailOfThatDay:
    data:
      - sentences: "(what|where|who|which|why|how|when) [{some_words}] (did|was|were) (i|we|my|our) {more_words}"

lists:
  subject: {wildcard: true}
  some_words: {wildcard: true}
  more_words: {wildcard: true}

parts_of_days:
  {last night: yesterday, yesterday morning: yesterday, yesterday afternoon: yesterday, yesterday evening: yesterday,
   this morning: today, this afternoon: today, this evening: today, earlier today: today}

expansion_rules:
  of_own_past: (i|we|my|our|note|notes|entry|journal)
  what: ([(<fetch>|remind me [of]|do you know|do you remember)] what [(was it|is it) [that]])
  fetch: ((read [me] [(out|back)]|read (out|back) to me|(show|tell|give|get|find) [me]|open|(pull|bring|look) up|go (through|over)))
  wrote: (((write|wrote|written|note|noted|jot|jotted|scribble|scribbled) [down]|(put|get|take|took) down|put <in_notes>|(say|said|log|logged|record|recorded) <in_notes>|journal))
  whose: (my|our|the)
  day_note: ([(daily|days|lab|meeting)] (note|notes)|[(journal|diary|log)] (entry|entries)|journal)
  in_notes: ((in|into) <whose> (<day_note>|diary|notebook|log))
  before_a_day: ([back] (on|for|from|of|dated))
  about: (about {subject})
  another_day: ([and] [(what|how) about] [<before_a_day>])
  year_said: year
  # The models judge only these. To anything else, a sentence answers only if it holds every word.
  asking: >-
    (what|whats|which|who|whose|when|where|why|how|remind me|tell me|read me|give me
    |look up|look in|forgot|remember)
  # Definitions and advice are no note's to settle, however near its subject.
  general: >-
    (what (is|are) (a|an|some)|what should (i|we) (do|eat|get|buy|cook|wear|look)|how (should|can|could|would) (i|we|you)|how do you|why (do|does) people
    |difference between|best way|good way|stand for|is it (bad|good|safe|ok|okay|worth|normal)|any (tips|advice|ideas)
    |recommend|suggest|explain|in general|on average|typically|the (average|default|standard|ideal|recommended)
    |a (good|healthy|normal|typical|safe|person)|an adult|do you think)
  # Nor can a note be trusted to be of the day that is meant.
  moment: (last night|yesterday|this morning|right now|at the moment|so far)
  general_opening: (should (i|we)|help me|(can|could|would|will) you help)
  general_ending: (work|mean|do)
  of_any: ((is|are|does|do|can|should) (a|an|people|you)|compare|who (invented|wrote|discovered|were))
  defining: (how|what) (does|do)
  how_to: (how do (i|we)|how to|the steps|my steps|procedure|recipe|instructions)
  whole_subject: (routine|checklist|list|ingredients|what is (in|on)|need for|(say|says|write|wrote|written|down|note|notes|anything) (about|on))
  latest: (last|latest|most recent|most recently)

# Words of a question that a note need not repeat.
framing: >-
  use make take put keep kept buy bought call called name kind type sort time day long far big ever last latest recent
  recently supposed allowed must look find read forgot remember jot down back run went come came work pick each per
  usually currently still again steps procedure recipe instructions says whats set choose chose decide write list enabled disabled address ip
endings: [s, es, e, ed, d, ing, y, ies, ied, er, ance, ion, ation, al, ment, ery]

# What is asked for, and what a sentence must hold to be that. Both are regular expressions.
kinds:
  - asked: \b(ip|ip address|subnet)\b
    held: \d+\.\d+\.\d+\.\d+|(?i:[\da-f]{1,4}::)|\s\.\d+
  - asked: \baddress\b
    held: (?i:address|@|https?:|[\da-f]{2}:[\da-f]{2}:)|\d+\.\d+\.\d+\.\d+|\s\.\d+|\b\d+[a-z]?,? [A-Z][a-z]+ [A-Z]|\w\.(com|net|org|lan|local|home)\b
  - asked: \b(number|code|pin|postcode)\b
    held: \d
  - asked: \b(guest|visitor)s?\b.*\bpass ?word|\bpass ?word\b.*\b(guest|visitor)s?\b  # and never the owner's own
    held: (?i:\b(guest|visitor))
  - asked: \bversion\b
    held: (?i:version|\bv\d)|\d\.\d|[A-Za-z] \d{1,3}\b
  - asked: \bhow (big|tall|heavy|wide|deep)\b  # a figure with its unit
    held: (?i:[£$€]\d|\d ?([kmgt]i?b|[kcm]?m|k?g|ft|in|lbs?|oz|st|u|l|x|sq|met|inch|feet|foot|kilo|lit|pound|stone)|\d['"%])
  - asked: \bport\b
    held: (?i:port).*\d|(?<![\d.])\d{2,5}(?!\.?\d)
  - asked: \b\w+ number\b  # and not a year
    held: (?<!\d)(?<!\d-)(?!(19|20)\d\d\b)\d
  - asked: \b(phone|mobile|telephone) number\b
    held: (\d[ ().-]{0,2}){6}
  - asked: \b(cost|costs|price|salary|rent|fee|budget|worth)\b|how much .*\b(pay|paid|spend|spent|charge|owe)\b
    held: '[£$€¥]|(?i:\b(pounds?|dollars?|euros?|quid|free|[0-9.]+k|gbp|usd|eur)\b)|\d+\.\d\d\b|(?<![\d.:-])(?!20[123]\d)[1-9]\d{1,3}\b(?![:%-]|\.\d| ?\w)'
  - asked: \bhow (many|much|long|far|big|old|tall|heavy|wide|deep|high|low|fast|often|late|early)\b|\b(size|dose|distance)\b
    held: >-
      \d|\b[XSML]{1,3}\b|(?i:\b(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty|hundred|thousand|half|dozen|once|twice|every|each|daily|nightly|hourly|weekly|fortnightly|monthly|quarterly|yearly|annually|small|medium|large|noon|midnight|an? (hour|day|week|month|year)|\w+days)\b)
  - asked: \bhow long\b
    held: (?i:\b(sec|second|min|minute|hour|hr|night|day|week|fortnight|month|year|metre|meter|mile|inch|inche|feet|foot|overnight)s?\b|\d ?([smhdwy]|[kcm]m|ft|mins?|hrs?)\b|\b\d{1,2}:\d\d:\d\d|\b[1-9]\d?:\d\d)
  - asked: \bhow old\b
    held: (?i:\b(years?|months?|weeks?|old|age|aged|born|dob)\b)|\b(19|20)\d\d\b
  # A name has a capital, and not just as the first word of a title. Someone may also go by a role.
  - asked: ^who\b|\b(called|name)$
    held: (?!^\w+ [a-z])(?<!\bA )\b(?!(?:A|An|The|I|It)\b)[A-Z]|\b(my|our|mum|dad|mom)\b
  - asked: ^when\b|\b(what|which) (time|days?|date|month|year)\b
    held: >-
      \d|(?i:\b(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(days?)?\b|\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b|\b(today|yesterday|tomorrow|morning|afternoon|evening|night|noon|midnight|bedtime|breakfast|lunch|dinner|week|weekend|month|quarter|year|spring|summer|autumn|fall|winter|easter|christmas|ago|after|before|when|at (one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve))(s|ly)?\b)

# A sentence that gives one away is not said to someone who asked for something else.
secret: (?i)\b(password|passphrase|passcode|api key|token|secret)(?= is | ?[:=])

# Things that a note names if it tells of them at all. A bar parts the ways to name one. Here and
# below, only the first two are looked for in a question.
named:
  people: >-
    mother|mum|mom|mummy father|dad|daddy sister brother wife husband aunt|auntie uncle niece nephew cousin
    grandmother|grandma|granny|gran|nan grandfather|grandpa|grandad neighbour|neighbor boss|manager landlord|landlady
    plumber|plumbing electrician builder roofer gardener cleaner mechanic locksmith decorator|painter dentist|dental
    doctor|gp|dr|surgery|physician|pediatrician|paediatrician optician|optometrist vet|veterinarian
    physio|physiotherapist therapist|counsellor|counselor teacher|tutor coach babysitter|sitter|nanny|childminder
    accountant lawyer|solicitor|attorney hairdresser|barber pharmacy|pharmacist|chemist
  animals: cat|kitten rabbit|bunny hamster fish|aquarium horse|pony chicken|hen
  body: ankle knee hip shoulder elbow wrist neck hamstring calf achilles tooth|teeth eye|vision ear|hearing
  health: >-
    protein fat carb|carbohydrate fibre|fiber sugar|glucose salt|sodium iron|ferritin zinc magnesium calcium cholesterol
    height|tall|cm|ft bmi vo2 vaccine|vaccinated|vaccination|jab|shot|booster allergy|allergic
  sports: swim|swimming|swam cycling|cycled|cycle|bike|bicycle yoga pilates tennis golf football|soccer ballet|dance karate judo ski
  secrets: >-
    password|passphrase|passcode|pass|pw|pwd|psk|key login|username|user|credentials serial|sn mac vin imei iban
    account|acct|customer|acc registration|reg|plate licence|license passport visa warranty|guarantee receipt
    pension mortgage loan tax rent email|e_mail|mail|@ public_key|pubkey firmware breed bib encrypted|encryption|luks
  # A thing and its number, where the thing alone is something else.
  numbers: policy_number|policy_no|policy|ref blood_type|blood_group

# Things of one sort. A note that names another of the sort, and not the one asked about, is about something else.
rivals:
  - son|boy daughter|girl
  - dog|puppy cat|kitten
  - house|home|contents car|auto van|truck bike|bicycle motorbike|motorcycle boat caravan life health|medical pet travel
  - kitchen bathroom living|lounge|sitting dining hall|hallway study|office garage shed loft|attic cellar|basement bedroom|bed_room|room
  - gate garage alarm safe shed locker
  - gas electric|electricity water
  - laptop desktop phone tablet printer router switch television|telly|tv console camera
  - dishwasher washer|washing dryer fridge|refrigerator freezer oven|cooker boiler|furnace microwave
  - monday|mon tuesday|tue|tues wednesday|wed thursday|thu|thurs friday|fri saturday|sat sunday|sun
  - january|jan february|feb march|mar april|apr june|jun july|jul august|aug september|sep|sept october|oct november|nov december|dec
  - hourly daily|nightly|day|night weekly|per_week|week monthly|per_month|month yearly|annual|annually|year
  - next_year this_year last_year
  - front rear|back
  - left right
  - upstairs downstairs
  - breakfast lunch dinner|supper
  - minimum|min|lowest maximum|max|highest
  - upload download
  - processor|cpu|ryzen|xeon|intel|epyc|celeron|core graphics|gpu|rtx|gtx|radeon|nvidia
  - rubbish|trash|garbage|general_waste recycling food_waste|compost garden_waste

responses:
  day: >-
    Your note {% if title %}on {{ title }} says{% if day %}, for {{ day }}{% endif %}{% else %}for {{ day }} says{% endif %}:
    {{ words }}{% if is_cut %} There is more in the note.{% endif %}{% if others == 1 %} One other note has that date too.{%
    elif others %} {{ others }} other notes have that date too.{% endif %}
  no_day: I can't find a note for {{ day }}.
  not_in_day: I can't find that in a note for {{ day }}.
  # Not said: the models are shown it before a note's title.
  to_read: My notes on
  quote: "Your note on {{ title }} says{% if heading %}, under {{ heading }}{% endif %}: {{ words }}{% if is_cut %} There is more in the note.{% endif %}"
  closest: "I can't find that for certain. The closest is in your note on {{ title }}{% if heading %}, under {{ heading }}{% endif %}: {{ words }}"
