# The words of a house command, in a list for each part that they play. `out` holds the fields of `vocabulary.Word`.
# A word that is in no list can only be a name.
lists:
  # Only at the start of a clause. A loose one is mostly said of other things: "kill the process", "bring it on".
  verb:
    values:
      - turn|switch|flick|power|bump
      - {in: put|flip|bring|get|crank|pull|roll|pump, out: {loose: true}}
      - {in: set|change|make|adjust|alter|modify, out: {act: set}}
      - {in: give (me|us)|convert|shift|swap, out: {act: set, loose: true}}
      - {in: activate|power up, out: {act: on}}
      - {in: enable|fire up|start up, out: {act: on, loose: true}}
      - {in: light up|illuminate, out: {act: on, kind: light}}
      - {in: deactivate|extinguish|douse|shut off|power down, out: {act: off}}
      - {in: disable|kill|cut|shut down, out: {act: off, loose: true}}
      - {in: toggle, out: {act: toggle}}
      - {in: "(open|lift) [up]", out: {act: open}}
      - {in: "close [up|down]|shut", out: {act: close}}
      - {in: "lock [up]", out: {act: lock}}
      - {in: secure, out: {act: lock, loose: true}}
      - {in: unlock|unlatch|unbolt, out: {act: unlock}}
      - {in: arm, out: {act: arm}}
      - {in: disarm, out: {act: disarm}}
      - {in: start|run|launch|trigger|execute|begin, out: {act: start}}
      - {in: "stop [playing]|halt", out: {act: stop}}
      - {in: pause, out: {act: pause}}
      - {in: "(resume|continue) [playing]|keep playing|unpause|play", out: {act: resume}}
      - {in: "skip|next|(skip to|play) [the] next|go to the next", out: {act: next}}
      - {in: "[play [the]|go [back] to the] previous", out: {act: previous}}
      - {in: mute, out: {act: mute}}
      - {in: silence, out: {act: mute, loose: true}}
      - {in: unmute, out: {act: unmute}}
      - {in: shuffle, out: {act: shuffle}}
      - {in: repeat|loop, out: {act: repeat}}
      - {in: press|push, out: {act: press}}
      - {in: dock, out: {act: dock}}
      - {in: clean|vacuum|hoover, out: {act: clean}}
      - {in: increase|raise|boost|enhance|amplify|intensify|step up, out: {sign: 1}}
      - {in: up, out: {sign: 1, loose: true}}
      - {in: decrease|reduce|lower|lessen|diminish|cut (down|back), out: {sign: -1}}
      - {in: drop|tone down, out: {sign: -1, loose: true}}
      - {in: brighten, out: {sign: 1, setting: brightness}}
      - {in: lighten, out: {sign: 1, setting: brightness, loose: true}}
      - {in: dim|darken|subdue, out: {sign: -1, setting: brightness}}
      - {in: soften|dull|fade, out: {sign: -1, setting: brightness, loose: true}}
      - {in: speed up, out: {sign: 1, setting: speed, loose: true}}
      - {in: slow down, out: {sign: -1, setting: speed, loose: true}}
      - {in: (warm|heat) up, out: {sign: 1, setting: temperature, loose: true}}
      - {in: cool down, out: {sign: -1, setting: temperature, loose: true}}

  switch:
    values:
      - {in: on, out: {act: on}}
      - {in: off|out, out: {act: off}}
  # A loose one is no order by itself.
  direction:
    values:
      - {in: up|higher, out: {sign: 1, loose: true}}
      - {in: more, out: {sign: 1, loose: true, value: more}}
      - {in: down|lower|less, out: {sign: -1, loose: true}}
      - {in: brighter, out: {sign: 1, setting: brightness}}
      - {in: lighter|more bright|less dim, out: {sign: 1, setting: brightness, loose: true}}
      - {in: dimmer|darker|less bright, out: {sign: -1, setting: brightness}}
      - {in: more dim|less (intense|harsh|lit)|not (so|as|too) bright, out: {sign: -1, setting: brightness, loose: true}}
      - {in: louder, out: {sign: 1, setting: volume}}
      - {in: quieter|softer|less loud, out: {sign: -1, setting: volume}}
      - {in: warmer|hotter, out: {sign: 1, setting: temperature, loose: true}}
      - {in: cooler|colder, out: {sign: -1, setting: temperature, loose: true}}
      - {in: faster, out: {sign: 1, setting: speed, loose: true}}
      - {in: slower, out: {sign: -1, setting: speed, loose: true}}
  # In usual steps.
  degree:
    values:
      - {in: "[a] (bit|little [bit])|a (touch|tad|notch|smidge)|slightly|somewhat", out: {value: 0.5}}
      - {in: "[by] one (level|step|notch)|a (level|step)", out: {value: 1}}
      - {in: "a lot|much|way|[by] (a few|two) (notches|levels|steps)", out: {value: 2}}
      - {in: all the way|fully|completely, out: {value: 100}}
  setting:
    values:
      - {in: brightness|intensity|illumination|luminosity, out: {setting: brightness}}
      - {in: "<colour_word>|colo[u]red|hue|tint|shade of|tone[s]", out: {setting: colour}}
      - {in: <colour_word> temperature|warmth, out: {setting: warmth}}
      - {in: volume|sound|loudness, out: {setting: volume}}
      - {in: temperature|temp, out: {setting: temperature}}
      - {in: humidity, out: {setting: humidity}}
      - {in: speed, out: {setting: speed}}
      - {in: position, out: {setting: position}}
  # A colour with no value is the one that it ends on. A loose value may be about light or about heat.
  value:
    values:
      - {in: "[dark|deep|pale|pastel|plain|pure|to [a] light] {colour}", out: {setting: colour}}
      - {in: "(baby|to [a] light) blue", out: {setting: colour, value: pale blue}}
      - {in: redd(ish|er), out: {setting: colour, value: red}}
      - {in: blu(ish|eish|er), out: {setting: colour, value: blue}}
      - {in: green(ish|er), out: {setting: colour, value: green}}
      - {in: yellow(ish|er), out: {setting: colour, value: yellow}}
      - {in: pink(ish|er), out: {setting: colour, value: pink}}
      - {in: purpl(ish|eish), out: {setting: colour, value: purple}}
      - {in: orang(ish|eish), out: {setting: colour, value: orange}}
      - {in: whit(ish|er), out: {setting: colour, value: white}}
      - {in: "candle[ ]light", out: {setting: warmth, value: 1900}}
      - {in: (warm|soft) white, out: {setting: warmth, value: 2700}}
      - {in: warm, out: {setting: warmth, value: 2700, loose: true}}
      - {in: "neutral [white]", out: {setting: warmth, value: 3500}}
      - {in: (cool|cold) white, out: {setting: warmth, value: 4000}}
      - {in: cool|cold, out: {setting: warmth, value: 4000, loose: true}}
      - {in: "day[ ]light", out: {setting: warmth, value: 6500}}
      - {in: "max[imum]|high[est]|full [blast|power]", out: {setting: level, value: 100}}
      - {in: "half [way]|halfway|medium", out: {setting: level, value: 50}}
      - {in: a third, out: {setting: level, value: 33}}
      - {in: "low|[a] quarter", out: {setting: level, value: 25}}
      - {in: "min[imum]|lowest", out: {setting: level, value: 1}}
      - {in: "bright[est]|as (bright|high) as possible", out: {setting: brightness, value: 100}}
      - {in: dim|soft, out: {setting: brightness, value: 25}}
      - {in: dimmest|as (dim|low) as possible, out: {setting: brightness, value: 1}}
  number:
    values:
      - {in: a degree, out: {setting: temperature, value: 1}}
      - {in: "(half|1/2) [a] degree", out: {setting: temperature, value: 0.5}}
  unit:
    values:
      - {in: percent, out: {setting: level}}
      - {in: "degree[s]", out: {setting: temperature}}
      - {in: "degree[s] c|[degree[s]] (celsius|centigrade)", out: {setting: temperature, value: °C}}
      - {in: "[degree[s]] (fahrenheit|f)", out: {setting: temperature, value: °F}}
      - {in: k|kelvin, out: {setting: warmth}}
  marker:
    values:
      - {in: "to [be]|into", out: {value: to}}
      - {in: by, out: {value: by}}
      - {in: from, out: {value: from}}
      - {in: at, out: {value: at}}

  # A thermostat's value is the mode that turning it on asks for.
  kind:
    values:
      - {in: "<lights>|<lamp>|lite[s]|light switch[es]|hue (light|bulb)[s]|philips hue", out: {kind: light}}
      - {in: "fan[s]", out: {kind: fan}}
      - {in: "switch[es]", out: {kind: switch}}
      - {in: "(plug|[plug] socket|outlet)[s]", out: {kind: plug}}
      - {in: "cover[s]", out: {kind: cover}}
      - {in: "[window|roller] blind[s]", out: {kind: blind}}
      - {in: "[window] shade[s]", out: {kind: shade}}
      - {in: "(curtain|drape)[s]", out: {kind: curtain}}
      - {in: "shutter[s]", out: {kind: shutter}}
      - {in: "awning[s]", out: {kind: awning}}
      - {in: "gate[s]", out: {kind: gate}}
      - {in: "window[s]", out: {kind: window}}
      - {in: "door[s]", out: {kind: door}}
      - {in: "garage door[s]", out: {kind: garage door}}
      - {in: "[door] lock[s]", out: {kind: lock}}
      - {in: "valve[s]", out: {kind: valve}}
      - {in: "thermostat[s]", out: {kind: thermostat}}
      - {in: "[central] heating|heat|furnace[s]", out: {kind: thermostat, value: heat}}
      - {in: "ac[s]|a c|air[ ]con|air (conditioning|conditioner[s])", out: {kind: thermostat, value: cool}}
      - {in: "water heater[s]|hot water", out: {kind: water heater}}
      - {in: "humidifier[s]", out: {kind: humidifier}}
      - {in: "(speaker|[media|music] player|stereo)[s]", out: {kind: media player}}
      - {in: "(tv|television)[s]|t v|telly", out: {kind: tv}}
      - {in: "([robot] (vacuum|[vacuum] cleaner)|hoover|roomba)[s]", out: {kind: vacuum}}
      - {in: "[lawn[ ]|robot ]mower[s]", out: {kind: mower}}
      - {in: (security|alarm) system|(security|burglar|house) alarm, out: {kind: security system}}
      - {in: "scene[s]", out: {kind: scene}}
      - {in: "(script|routine)[s]", out: {kind: script}}
      - {in: "automation[s]", out: {kind: automation}}
      - {in: "button[s]", out: {kind: button}}
  # What a player plays.
  content:
    values:
      - music|song[s]|track|tune|media|movie|film|video|[tv] show[s]|podcast|episode|playlist|album|audiobook
      - playback|audio|radio
  here:
    values: ["[over|right] here|room|<the> room's|this room's|(this|<the>) (area|space)"]
  everywhere:
    values: ["everywhere|all over|on the property|house|home|apartment|flat|(every|each) room|all [the] rooms|every floor"]
  every:
    values:
      - everything
      - {in: "all|every [single]|each [and every]", out: {loose: true}}
  pronoun:
    values: [<pronoun>]
  preposition:
    values: [in|of|for|across|around|throughout|inside of]
  determiner:
    values:
      - {in: <the>, out: {value: the}}
      - {in: a|an, out: {value: a}}
      - {in: some|any, out: {value: any}}
      - both
  and:
    values: [<joint>|plus|as well as]
  except:
    values: ["except [for]|but [not]|apart from|other than|besides"]
  # A loose one may be part of a name: "the back door", "the floor lamp".
  filler:
    values:
      - just|again|too|also|as well|even|now|levels|whole|entire|smart|current|interior|indoor|about|different
      - another|nice|setting[s]|overall|output|glow|further|slowly|gently|gradually|quickly|of the way
      - {in: back|floor|level|very|really|real|super|extra, out: {loose: true}}
  # With any of these, the words are no plain order for now.
  blocker:
    values:
      - <negation>|<condition>|or|until|till|while|after|before|actually|wait|instead|maybe|minus
      - later|soon|tomorrow|tonight|today|yesterday|sunset|sunrise|oclock|am|pm
      - (every|each) [other] (day|night|morning|evening|week[day|end]|fortnight|month|year)|daily|nightly|weekly|monthly
      - schedule[s]|command[s]|(going|coming) (on|off)
      - at (dawn|daybreak|dusk|nightfall|sundown)
      - minute[s]|hour[s]|seconds|in a ([little] bit|moment)|in the (morning|evening)|at night
      - its|is|are|was|were|has|had|did|will|would|should|might|i|you|he|she|we|they|why|how|what|who

expansion_rules:
  mass_noun: lighting
  garage: garage
  # A describing word before one of these is part of a name: "the blue room".
  named_by_a_word: room|house|floor
  a_room: room
  cut_off: <the>|in|of|for|and|except|but|at
