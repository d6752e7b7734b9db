# Rules and lists that the house's files share.
expansion_rules:
  we: i|we
  i_want: >-
    [<we>] (want|need)|<we> (would (like|love|prefer)|prefer|wish to have)|(can|could|may) <we> (have|get)
  few_words: "{word} [{word}] [{word}]"
  lights: light|lights|lighting
  lamp: lamp[s]|[light[ ]]bulb[s]
  colour_word: colo[u]r[s]
  household_name: "{room}|{appliance}"

lists:
  colour:
    values:
      - red|crimson|scarlet|coral|salmon|orange|brown|peach|amber|gold|golden|yellow|lime|green|mint|turquoise|teal
      - cyan|aqua|[sky|pale] blue|indigo|lavender|violet|purple|magenta|[hot] pink|maroon|navy|lilac|fuchsia|white|black
  # What people call their rooms and appliances, whether or not this house has them.
  room:
    values:
      - (living|dining|sitting|drawing|family|guest|laundry) room|[master] bedroom|bathroom|playroom|washroom
      - kitchen|lounge|hall|hallway|corridor|landing|stairs|study|office|den|nursery|toilet|closet|pantry|basement
      - cellar|attic|loft|garage|porch|patio|balcony|garden|yard|backyard|shed|conservatory|upstairs|downstairs
  appliance:
    values:
      - kettle|coffee (maker|machine)|oven|stove|hob|dishwasher|washing machine|washer|dryer|heater|boiler|radiator
      - fridge|freezer|sprinkler[s]|air purifier|dehumidifier|fireplace|ecobee|chandelier|skylight|spotlight[s]
      - nightlight|projector|extractor|hot tub|electric blanket
