intents:
  # `is_shared` marks words that may be for a media player.
  Undisturbed:
    data:
      - sentences:
          - "[(turn|switch|put) on|enable|activate|start|set|use|go (into|on|to)|switch to|enter] <mode> [on]"
          - (turn|switch|put|set) <mode> [to] on
          - (put|set) (yourself|this room) (on|to|in|into) (<mode>|mute|silent)
          - do not (disturb|bother|interrupt) (me|us)|(i|we) do not want to be (disturbed|interrupted)
          - (no [more]|stop [the|all]|mute [the|all]|silence [the|all]|turn off [the]|block [all]) <unasked>
          - (mute|silence) (yourself|your voice)|be (muted|silent)|no (speaking|talking)|(stay|keep) (quiet|silent)
      - sentences: "mute [<the>] [audio|sound|volume]|(turn|switch) (off the sound|the sound off)"
        slots: {is_shared: true}
  # Without a time, these only stop a reply.
  Silent:
    data:
      - sentences: be quiet|quiet|hush|silence|shut up|do not (speak|talk) [to (me|us)]|leave (me|us) alone
  Disturbed:
    data:
      - sentences:
          - ((turn|switch) off|disable|deactivate|stop|end|cancel|exit|leave|remove|clear|(come|get|go) out of) <mode>
          - "[turn|switch|set|take] <mode> [to|back] off"
          - (take|turn) yourself off (<mode>|mute|silent)|unmute (yourself|your voice)
          - you (can|may) (disturb (me|us)|speak|talk) [again]
          - (allow|resume|unmute|turn on|turn back on) [the] <unasked> [again]|turn [the] <unasked> [back] on
      - sentences: "unmute [<the>] [audio|sound|volume]"
        slots: {is_shared: true}
  Asked:
    data:
      - sentences:
          - "[what is] your [current|speaking|voice] volume [level] [set (to|at)|at|on]"
          - what volume (are you [speaking|talking|set] [at|on|to]|is your voice [at])|what your volume is
          - how loud (are you [speaking|talking|set]|is your (voice|volume)|you are)
          - are you (whispering|in whisper mode)|is whisper mode (on|off)
        slots: {setting: volume}
      - sentences:
          - what is the [current] volume [level] [set (to|at)|at|on]|what (volume is it [at|on]|the volume is)
        slots: {setting: volume, is_shared: true}
      - sentences:
          - "[what is] your [current] [speaking|speech|talking|voice] (speed|rate|pace) [set to]"
          - how (fast|quickly) (are you (speaking|talking)|do you (speak|talk))|what speed are you (speaking|talking) [at]
        slots: {setting: speed}
      - sentences:
          - is <mode> [still] [turned|switched] (on|off|enabled|active)|(if|whether) <mode> is [still] (on|off)
          - are you [still] ((on|in) <mode>|muted|on mute)|when does <mode> (end|finish|stop)

expansion_rules:
  mode: "[the] ((do not disturb|dnd|d n d) [mode|setting]|silent mode)"
  unasked: announcements|interruptions|responses|intercom
  here: "[in] here|(in|for) this room"
  asking: is|are|was|were|am|does|did|do (you|i|we)
  ending: off|stop|end|cancel|again|unmute|finished|done|over
  # With the name of the mode taken out, a negation before one of these asks for no change.
  left_as_it_is: (not|never|no need) [{text}] (<ending>|on|enable|disable|activate|deactivate|start|mute|silence|block|turn|switch)
  herself: you|your|yourself|voice|speech|speak|speaking|talk|talking|ai|ais|assistant|replies
  span: (for|until|till|til) {text}|tonight|overnight|all night
  for_a_length: for [the next|another|about] {duration}
  for_an_hour: for (the next hour|another hour|a [little] (while|bit))
  for_the_night: tonight|overnight|all night|for (tonight|the [rest of the] night)|<until> ([the|tomorrow] morning|tomorrow)
  until: until|till|til

lists:
  # A sentence is a wish if it is made of these alone.
  cue:
    values:
      # Who is meant. `voice` alone makes "up" a matter of volume.
      - in: speak|speaks|speaking|speech|talk|talking|talker|voice|voices|vocals|voice box|tone|yourself|say things|replies|responses
        out: {voice: true}
      - {in: "your|(voice|speech|speaking) (setting|settings|pattern)", out: {hers: true}}
      - {in: "your speaker[s]", out: {voice: true}}
      - {in: "speaker[s]", out: {setting: volume, speaker: true}}
      - {in: "it|this|that", out: {it: true}}
      - {in: "you (are|sound|talk|speak)|why are you", out: {hers: true, remark: true}}
      - {in: "is|are|(it|that|this) is", out: {remark: true}}
      - {in: "(how [fast|loud|quickly]|the (speed|rate) (in|at) which) you (talk|speak|are talking|are speaking)", out: {hers: true}}
      - {in: "(volume|sound|audio|loudness) [level]", out: {setting: volume, noun: true}}
      - {in: "speed|rate|pace|tempo", out: {setting: speed, noun: true}}

      # Which way. A `plain` word turns round after a negation, and a `complaint` has been turned already.
      - {in: "up|higher|raise|rise|raised|increase|increased|boost|amplify", out: {way: 1}}
      - {in: "down|lower|lowered|decrease|decreased|reduce|reduced|drop", out: {way: -1}}
      - {in: "louder|more (loudly|loud)|more volume", out: {setting: volume, way: 1}}
      - {in: "quieter|softer|more (quietly|softly|quiet)|less (loud|loudly|volume)|(quiet|quieten|pipe) down", out: {setting: volume, way: -1}}
      - {in: "keep it down|(inside|indoor|6 inch) voice[s]|do not (shout|yell|make (too|so) much noise)", out: {setting: volume, way: -1, hers: true}}
      - {in: "(stop|no need to|no) (shout|shouting|yell|yelling)|you are (shouting|yelling)", out: {setting: volume, way: -1, hers: true}}
      - {in: "loud|loudly", out: {setting: volume, way: 1, plain: true}}
      - {in: "quiet|quietly|soft|softly", out: {setting: volume, way: -1, plain: true}}
      - {in: "(too|so) (loud|loudly|noisy)", out: {setting: volume, way: -1, complaint: true}}
      - {in: "(too|so) (quiet|quietly|soft|softly)|not loud enough", out: {setting: volume, way: 1, complaint: true}}
      - {in: "you are (very|really|quite|a bit) loud", out: {setting: volume, way: -1, complaint: true, hers: true}}
      - {in: "you are (very|really|quite|a bit) quiet", out: {setting: volume, way: 1, complaint: true, hers: true}}
      - {in: "too high", out: {way: -1, complaint: true}}
      - {in: "too low", out: {way: 1, complaint: true}}
      - in: "[i|we] can (not|barely|hardly) hear you [very well|properly]|you are hard to hear"
        out: {setting: volume, way: 1, complaint: true, hers: true}
      - {in: "faster|quicker|more (quickly|rapidly|fast)|speed up", out: {setting: speed, way: 1}}
      - {in: "slower|more (slowly|slow)|less (quickly|fast)|slow down", out: {setting: speed, way: -1}}
      - {in: "fast|quick|quickly|rapidly", out: {setting: speed, way: 1, plain: true}}
      - {in: "slow|slowly", out: {setting: speed, way: -1, plain: true}}
      - {in: "(too|so) (fast|quick|quickly|rapidly)", out: {setting: speed, way: -1, complaint: true}}
      - {in: "(too|so) (slow|slowly)", out: {setting: speed, way: 1, complaint: true}}
      - {in: "more|again|1 more", out: {again: true}}
      - {in: "[a] [little|tiny] (bit|touch|tad|notch)|a little|slightly|somewhat", out: {size: bit}}
      - {in: "a lot|much|way|far", out: {size: lot}}

      - {in: "max|maximum|full|loudest|highest|all the way up|up all the way", out: {level: 100}}
      - {in: "high", out: {level: 90}}
      - {in: "half|halfway|medium", out: {level: 50}}
      - {in: "low", out: {level: 30}}
      - {in: "min|minimum|quietest|lowest|all the way down|down all the way", out: {level: 10}}
      - {in: "[back to] (normal|normally|default|usual|regular|standard)|reset", out: {normal: true}}
      - {in: "to|at", out: {to: true}}
      - {in: "percent", out: {percent: true}}

      - {in: "whisper|whispers|whispering|(soft|quiet) mode", out: {whisper: true}}
      - {in: "[turn|switch] on|enable|activate|engage|begin|start|enter|into|in", out: {switch: true}}
      - {in: "[turn|switch|shut] off|disable|deactivate|out [of]|exit [out of]|leave|end|cancel|quit", out: {switch: false}}
      - {in: "do not|not|stop|no [more]|never", out: {negation: true}}

      # These mean nothing.
      - the|a|an|my|of|by|and|be|you|me|us|(to|with|for) (me|us)|with|using|use|even|just|still|only|very|really|overall|now|please
      - turn|set|put|make|made|change|changed|adjust|adjusted|switch|switched|bring|go|get|keep|crank|pump|bump|bumped|knock
      - switch over|go back|setting|settings|level|mode|number|should|must|(need|needs|have|has) to
      - (i|we) (want|need|would like) [you to|to]|can (i|we) (have|get)|can i|i think|whoa|hey|sorry|okay
      - from (now|here) on [out]|when speaking|[for me] to understand|i (can|do) not understand [you]|out of 10
      - take your time|until (i|we) (tell you|say) [not to|otherwise|so]|ai|assistant|we|immediately|can (my|the)|make sure [to]

responses:
  here: here
  everywhere: in every room
  at_time: at {{ time }}
  volume_set: My volume {{ where }} is now {{ volume }}%.
  loudest: I'm already at my loudest {{ where }}.
  quietest: I'm already at my quietest {{ where }}.
  wrong_way: My volume {{ where }} is {{ now }}%, so {{ volume }}% would be {{ 'louder' if volume > now else 'quieter' }}. I changed nothing.
  out_of_range: My volume goes from {{ least }}% to {{ most }}%. To stop announcements, say do not disturb.
  slower: I'll speak more slowly {{ where }}.
  faster: I'll speak faster {{ where }}.
  slowest: I'm already at my slowest {{ where }}.
  fastest: I'm already at my fastest {{ where }}.
  whispering: I'll speak very softly {{ where }}, until you say stop whispering.
  not_whispering: Whisper mode is off {{ where }}.
  normal_volume: I'm at my normal volume {{ where }}.
  normal_speed: I'm at my normal speed {{ where }}.
  normal_voice: I'm at my normal volume and speed {{ where }}.
  volume_is: My volume {{ where }} is {{ volume }}%{{ ', in whisper mode' if is_whispering else '' }}.
  speed_is: >-
    I speak at {{ 'my' if speed == 100 else speed ~ '% of my' }} normal speed {{ where }}.
  how_volume: To change it, say speak up, speak more quietly, or set your volume to 4.
  how_speed: To change that, say speak faster, or speak more slowly.
  differs: That differs from room to room. Ask me about one.
  no_satellite: I know of no satellite {{ where }}, so I changed nothing.
  undisturbed: >-
    Do not disturb is on {{ where }}{% if until %}, and ends {{ until }}{% endif %}. Timers and alarms still ring.
  disturbed: Do not disturb is off {{ where }}.
  unclear_end: I need an end within {{ days }} days, such as for an hour or until seven, so I changed nothing.
  instead_of_mute: I see nothing playing here, but I can turn on do not disturb.
  deed: >-
    {% if do_not_disturb is none %}Change my voice{% else %}Turn {{ 'on' if do_not_disturb else 'off' }} do not disturb
    {%- endif %} {{ where }}
  # Each is a sentence that the skill takes.
  offer: >-
    {% if whisper is not none %}{{ 'whisper' if whisper else 'stop whispering' }}
    {%- elif is_normal %}speak normally
    {%- elif level is not none %}set your volume to {{ level // 10 if level % 10 == 0 else level ~ '%' }}
    {%- elif way and setting == 'speed' %}speak {{ 'faster' if way > 0 else 'slower' }}
    {%- elif way %}speak {{ 'louder' if way > 0 else 'quieter' }}{% endif %}
  offer_undisturbed: turn on do not disturb
  offer_disturbed: turn off do not disturb
