intents:
  Spell:
    data:
      - sentences:
          - "[<how>] [correctly|properly] spell [out] <word> [out] [correctly|properly|out loud]"
          - "[<what_is>] [the|a] [<right>] (spelling (of|for)|help spelling|way (to spell|of spelling)) <word>"
          - "[<what_is>] [the|a] [<right>] way (to write|of writing) <word>"
          - how (is <word>|<word> is|(should|would) <word> be) [correctly|properly] (spelled|spelt|written) [out|correctly|properly]
          - "[<what_is>] <word> (spelled|spelt) [out|correctly]"
          - (list|say|read out|name) the letters (in|of) <word>
          - what letters (do|would) <we> (need|use) (for|to spell|to write) <word>
          - <word> is (spelled|spelt) how
          - what ((are the letters|letters are) in|letters (make up|spell)) <word>
  Count:
    data:
      - sentences:
          - how many (letters|{word:letter} [s]) [are [there]|there are|can you find] in <word>
          - how many (letters|{word:letter} [s]) (does|has) <word> (have|got|contain)
          - does <word> have {integer} [or {integer:other}] {word:letter} [s]
          - (are|is) there {integer} [or {integer:other}] {word:letter} [s] in <word>
          - how many times (does|is) [the letter] {word:letter} [appear|occur] in <word>
          - ((count|find) [all] [the] [number of]|what is the number of) [the] (letters|[letter] {word:letter} [s]) in <word>

expansion_rules:
  how: "[i (wish i knew|can not (figure out|work out|remember)|do not remember)] how (to|(do|would|does|should) (you|i|we|1|the dictionary))"
  right: right|correct|proper
  word: (the (word|name) {word:word}|{lone_word:word}|{name:word})

lists:
  lone_word: {wildcard: true, most: 1, except: [it|that|this|them|these|those|out|check|backwards|something|anything|words|me]}
  name:
    wildcard: true
    most: 2
    except: [it|that|this|them|these|those|my|your|his|her|our|their|the|a|an|in|out|check|checker|checking|backwards|something|anything|word|words|me|name]

# The recogniser can only guess which of these was said.
sound_alike: [
  there their they're, to too two, your you're, hear here, where wear, weather whether, which witch, right write,
  know no, knew new, knight night, flour flower, piece peace, break brake, buy by bye, whole hole, hour our,
  meat meet, pair pear, plain plane, sea see, son sun, tail tale, wait weight, week weak, wood would, one won,
  four for, eight ate, bear bare, dear deer, hair hare, mail male, sail sale, stair stare, steal steel, threw through,
  waist waste, principal principle, stationary stationery, complement compliment, practice practise, licence license,
  aloud allowed, cereal serial, rain reign rein, sight site cite, scent sent cent, blue blew, road rode, board bored,
  affect effect, passed past, whose who's, its it's
]
signs: {" ": space, "-": hyphen, "'": apostrophe}

responses:
  # Helen has no dictionary, so she vouches only for the word as it reached her.
  spelled: >-
    I have "{{ word }}" as {{ letters }}.{% for other in others %} It could also be {{ other }}.{% endfor %}
  counted: In "{{ word }}" I count {{ count }} {% if letter %}of the letter {{ letter }}{% else %}letter{{ 's' if count != 1 else '' }}{% endif %}.
  too_long: That's too long for me to spell.
