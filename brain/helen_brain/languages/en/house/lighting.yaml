# Loose talk about the lights. These lists add to those of words.yaml, and win where they share a phrase.
# A `hint` makes the request an offer. A word that `tells` of the lights asks for nothing without a wish or a verb.
lists:
  wish:
    values:
      - "[<we>] [really|just] (want|need|require|prefer|would (like|love|prefer|appreciate)|could (use|do with))"
      - wants|needs|i (fancy|feel like)|[i am] in the mood for|(can|could|may) <we> (have|get)|gimme|i would rather have
      - let [there be]|[it is] time (for|to)|how about [we]|you need to|[i am] going to need|make sure|ensure|shall we|(can|could|would|will) you
      - in:
          - "[it] would (help|(be|look) (nice|good|great|better|lovely|helpful|perfect) [if|to])"
          - "[i] (wish|would rather)|if only|[you] (should|must|can|could)|ought to|(has|have) to|what about|is there (a|any) way [to|you can]"
        out: {hint: true}
  verb:
    values:
      - kick|knock|push|jack|ramp|amp|dial|hit|snuff|blow|calm|quiet|chill|shine|move|fix|sort out|create|take|provide|set up
      - do something [about]|(give|get|bring) [me|us]
      - {in: "keep|have|try|use|add|apply|show [me]|throw|go (with|for)|bathe|fill|flood", out: {hint: true}}
      - {in: pick|choose|select, out: {setting: colour, hint: true}}
      - in: >-
          (change|mix|switch|spice|liven) up|change|alter|modify|swap|replace|vary|cycle|rotate|shift|convert
          |transform|update|reset|restore|mix|randomi(se|ze)
        out: {setting: colour}
      - {in: "(turn|switch)on|start|open|wake [up]|ignite", out: {act: on}}
      - {in: "light (<the>|this|up)|illuminate", out: {act: on, setting: brightness}}
      - in: shut[down|off]|(turn|switch)off|terminate|disconnect|stop|end|close [down]|remove|get rid of|take away|lose|cancel|unplug
        out: {act: off}
      - {in: black out, out: {act: off, setting: brightness}}
      - {in: strengthen|improve|heighten|elevate|double, out: {sign: 1}}
      - in: "(brighten|lighten) up|enlighten|undim|(reduce|decrease|lessen|remove) [the] darkness"
        out: {sign: 1, setting: brightness}
      - in: take the edge off|weaken|dampen|mute|tone|slow|halve|ease [up|off] [on]|go easy [on]|(dial|scale|turn) back|mellow out
        out: {sign: -1}
      - {in: "(dim|darken) (down|up)|(cut|reduce) the glare", out: {sign: -1, setting: brightness}}
  statement:
    values:
      - {in: "[there] (is|are)|its|looks|seems|seem|feels|(is|are) [still] (on|off)", out: {tells: true}}
      - {in: "[is|are] getting|that is|it (looks|seems)|why is it|(must|might) be", out: {tells: true, hint: true}}
  # What the remedy is.
  complaint:
    values:
      - {in: "too little|insufficient|inadequate|poor|not ([strong] enough|much|sufficient)|<we> do not have enough", out: {sign: 1}}
      - {in: "([way|far] too|not so) (much|many)|[i] do not (need|want) (this|that|so) much|a bit much", out: {sign: -1}}
      - {in: not (<bright> enough|very <bright>), out: {sign: 1, setting: brightness}}
      - {in: not <dark> enough, out: {sign: -1, setting: brightness}}
      - in:
          - "[<we>] (can (not|barely|hardly)|(am|are) (unable|struggling) to) see [anything|a thing|well|properly]"
          - (its|it is) (pitch (black|dark)|(completely|totally) dark)
          - (hard|difficult) to see|i (have|am having) trouble seeing
        out: {sign: 1, setting: brightness, hint: true}
      - {in: "[<we>] can (not|barely|hardly) (read|work)", out: {sign: 1, hint: true}}
      - {in: "blinding [me]|glaring|dazzling", out: {sign: -1, setting: brightness, hint: true}}
      - in:
          - overwhelming|excessive|(hurt[s]|hurting|burn[s]|burning|killing|straining) my eyes
          - (killing|bothering|bothers) me|(giving|gives|give) me a (headache|migraine)
        out: {sign: -1, hint: true}
      - {in: too warm, out: {sign: -1, setting: temperature}}
      - {in: too (cool|cold), out: {sign: 1, setting: temperature}}
      - in: "[i] (do not like|hate|dislike|am (bored (of|with)|(tired|sick) of|fed up with))|boring|ugly|too {colour}"
        out: {setting: colour}
  # Wanted after a wish or a verb, and unwanted in a statement or after "too".
  quality:
    values:
      - {in: "bright[ly]|well lit", out: {sign: 1, setting: brightness}}
      - {in: <dark>, out: {sign: -1, setting: brightness}}
      - {in: strong|intense|powerful|high|brilliant|harsh, out: {sign: 1}}
      - {in: dull|low|weak|faint|soft|gentle|mellow|subdued|muted|mild|minimal, out: {sign: -1}}
  stress:
    values:
      - {in: "[way|far|much] too|overly", out: {sign: -1}}
      - so|very|really|quite|rather|pretty|(kind|sort) of|kinda|extremely|awfully|super
  switch:
    values:
      - {in: "(come|go|turned|turning|switched) on|activated|enabled", out: {act: on, tells: true}}
      - {in: "lit [up]|illuminated", out: {act: on, setting: brightness, tells: true}}
      - {in: "(go|turned|turning|switched) (off|out)|go away|killed|disabled|deactivated", out: {act: off, tells: true}}
      - {in: "[total|complete] darkness|black[ ]out|go dark|pitch (black|dark)|(completely|totally) dark", out: {act: off, setting: brightness}}
  direction:
    values:
      - {in: stronger|additional|increase|raise|boost, out: {sign: 1}}
      - {in: "fewer|decrease|reduce|fade|softer|weaker|fainter|gentler|duller|milder|more (soft|low|gentle|mellow|subdued)", out: {sign: -1}}
      - {in: "(less|not so) <dark>|more (brighter|lit|visible)|lighter in here", out: {sign: 1, setting: brightness}}
      - {in: "lighter", out: {sign: 1}}
      - in: more (<dark>|dimmer|darker)|(night [time]|nighttime|sleep|bedtime) mode|less glare
        out: {sign: -1, setting: brightness}
      - {in: raised|raising|increased|increasing, out: {sign: 1, tells: true}}
      - {in: "lowered|lowering|reduced|reducing|decreased|decreasing|soften[ed]", out: {sign: -1, tells: true}}
      - {in: "brighten[ed]|brightening", out: {sign: 1, setting: brightness, tells: true}}
      - {in: "dimmed|dimming|darken[ed]", out: {sign: -1, setting: brightness, tells: true}}
  degree:
    values:
      - {in: "a (shade|hair|fraction|smidgen|lil|(tiny|wee) bit)", out: {value: 0.5}}
      - {in: "totally|as (possible|(they|it) [can|will] (go|goes)|you can)", out: {value: 100}}
  # A loose one shows no more than that some other colour is wanted.
  setting:
    values:
      - {in: "a light <colour_word>|hues|shade|colo[u]ring|mood|ambi(ence|ance)|atmosphere", out: {setting: colour}}
      - {in: lightness|luminance|dimness|glare, out: {setting: brightness}}
      - in:
          - change|different|another|other|new|something else|ambient|vibe[s]|theme|scheme|style|effect
          - "[movie|film] (mode|<lights> mode)"
          - "[more] (romantic|co(s|z)(y|ier)|relax(ing|ed)|soothing|calm[ing|er]|peaceful|festive|colo[u]rful|natural)"
          - "[more] (cheerful|happy|fun[ky]|pleasant|comfortable|vibrant|vivid|intimate|lively|dramatic|beautiful)"
          - "[more] (interesting|exciting|sexy|bold|rich)"
          - random|party|disco|normal|default|original|favo[u]rite|rainbow|multicolo[u]r[ed]|pastel|neon|nicer
        out: {setting: colour, loose: true}
  kind:
    values:
      - {in: leds|dimmer switch|the dimmer, out: {kind: light}}
      - {in: lightning, out: {kind: light, hint: true}}  # as a recogniser may write "lighting"
  marker:
    values: [{in: (to|at) (its|their), out: {value: to}}]
  here:
    values: ["[down|up|out] here|place|space|area|surroundings|around me"]
  determiner:
    values: [{in: "this|these|those|your", out: {value: the}}]
  preposition:
    values: [near|above|behind|under|beside|next to|outside of]
  # A hint describes a room's usual light, unless the house has one of that name.
  unknown:
    values:
      - movie[s]|film
      - {in: overhead|main|big|top|ceiling|tube|electric|led, out: {hint: true}}
  filler:
    values:
      - as|with|like|over|me|us|there|something|things|inside|indoors|present|existing|system|philips|available
      - level|strength|amount|power|lots|far|still|only|enough|nice and|good|better|proper[ly]|well|suitable
      - any[ ]more|(that|which) (is|are) [on]|for my eyes|than (this|that|now|usual|it is|they are)|for me|i (think|feel)|damn|bloody|stupid
      - {in: "be|been|become|go|turn|switch|look|stay|feel|changed|changing|made|set|turned|switched", out: {tells: true}}
      - {in: today|tonight|this (morning|afternoon|evening), out: {hint: true, value: today}}
  blocker:
    values:
      # Other things than lights
      - play|screen|display|phone|monitor|laptop|keyboard|photo|picture[s]|image|font|text|hair|car|traffic|the dark
      - paint|buy|order|purchase|install|repair|search|hang|string|pack|pick up|look up|check|love|enjoy|discuss|help with
      - (something|anything|be|go|stay|feel|look|eat|it) light|a light[er]|light reading|(dark|light) mode|my mood
      - light (on|of) (this|that|it)|(take down|put up) the|leave|left|alone|as (they are|it is)|remotely|by voice
      - that is [so|too|very|really] dark|[i] can not see (it|you|that)
      # Questions, hearsay, habits and times
      - which|where|does|do|him|someone|somebody|saw|heard|watched|say|says|said|tell|told|asked|called|remind|email
      - write|translate|spell|define|imagine|pretend|suppose|forgot|wanted|needed|went|thanks for|list|note|hate to
      - always|usually|often|sometimes|all the time|rarely|seldom|ever|normally|occasionally|during|in case|in a while
      - (every|each|at|in the|last|next) (day|night|morning|evening|week|month|year|time)|dusk|dawn|midnight|noon
      - (mon|tues|wednes|thurs|fri|satur|sun|week)day[s]|weekend[s]|half[ ]time|kidding|joking
      - (cancel|scratch|forget|ignore) (that|it)

expansion_rules:
  bright: bright|light|lit
  dark: dark|dim|dimly|gloomy|dingy|murky
  question: (is|are) (<the>|it|this|that|these|those|there (enough|too)|<lights>)
  purpose: for
  # "The light's so bright" is spelled with no verb, yet is no order.
  exclaiming: so
  # With no light named, these make a colour one for the lights, and those do not: "show me red", "pick a colour".
  changing: change|switch|show|select
  choosing: pick|choose
  # Alone, these are as often said of people and stories.
  vague: bright|dark
  occasion: reading|working|cooking|sleep[ing]|relax|dinner|movie|film|cinema|morning|evening|night|christmas|halloween
  cut_short: <the>|a|an|to|for|with|be|in|at|of|near|by|as
  a_room: "{room}|room"
  two_phrases: <a_room> <the>
  a_place: "{room}|outside|outdoor[s]|exterior|driveway|deck|terrace|entrance|stair|front|rear|guest|desk|bedside"

# A word that begins so may be about light. Without one, the lists above are not read.
stems: [light, lite, lamp, bulb, led, bright, dim, dark, gloom, ding, murk, illum, lumin, glar, blind, dazzl, lit,
        black, undim, enlight, see, colo, hue, shade, tint, tone, mood, ambi, atmosph, mode, here, room, daylight]

responses:
  lights_in: lights in the
  turn_the_lights: turn the lights
