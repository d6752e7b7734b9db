# Each is matched without the words that lead in to a follow-up, such as "no", "and" or "make it".
intents:
  Further:
    data:
      - sentences: ["[just] [{little}] [even|some|still] (more|further)", "[do (it|that)] again|once more"]
        slots: {sign: 1}
      - sentences: "[just] [{little}] less"
        slots: {sign: -1, is_less: true}
      - sentences: "[that is] [a (bit|little)] too (much|far)|not (that|so) much|back a (bit|little)"
        slots: {sign: -1, little: true}

expansion_rules:
  bare_transport: "{resume}|pause [it]|(skip|next|previous) [it|this|that] [one]"
  complaint: "[its|(it|that) is|they are] [still] [way|a (bit|little)] too {remedy}"
  only_a_remark: "[very|really|super] cool|cold|warm|bright|soft|high|full"
  doing: do [it|that]
  bare_level: (at|on) {number}
  says_when: in|at|on|tomorrow|tonight
  round_a_name: "in|on|<the>|one in"
  after_a_name: one|ones
  no_item: turn|what|how|who|is|tell|set

lists:
  little: {values: ["[a] ([little|tiny] bit|little|touch|tad)"]}
  remedy:
    values:
      - {in: bright, out: dimmer}
      - {in: dark|dim, out: brighter}
      - {in: loud, out: quieter}
      - {in: quiet, out: louder}
  resume: {values: [resume|unpause]}
  transport:
    values:
      - {in: resume|unpause|play, out: resume}
      - {in: "skip [it|this|that] [one]|next [one]", out: next}
      - {in: "previous [one]", out: previous}
      - pause

responses:
  up_or_down: Up or down?
  still_waits: That was for later. Say "cancel the scheduled command" to drop it.
  cannot_undo: I can't undo that.
  nothing_to_undo: I can only undo your last request, and that changed nothing.
  done_already: That command has already gone out. For later, say all of it again with the time.
  whole_time: I changed nothing. To move that command, say "make it" and a time, such as "20 minutes" or "8 pm".
  time_has_passed: That time has already passed, so I changed nothing.
