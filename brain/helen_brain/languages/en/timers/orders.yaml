# Orders and questions about what is already set. `target` holds the words that say which.
intents:
  Order:
    data:
      - sentences: "[hit] snooze (|<target>) [[for] <by>]"
        slots: {verb: snooze}
      - sentences:
          - add [on] <by> [(to|on|onto) <target>]
          - put <more> [on|(to|on|onto) <target>]
          - (increase|extend|lengthen|prolong) <target> (by|for|with) <by>
          - "[give <target>] <more>"
          - <more> (on|to|for) <target>
        slots: {verb: add}
      - sentences:
          - (remove|subtract|deduct|take off|take away) <by> [(from|off [of]) <target>]
          - (take|knock|cut|shave) <by> (off [of]|[away] from) [<target>]
          - (decrease|reduce|shorten|cut) <target> by <by>
        slots: {verb: add, sign: -1}
      - sentences:
          - (change|move|reschedule|reset|switch|update|adjust) <target> (to|for) {text:time}
          - make {it:target} {text:time}
        slots: {verb: change}
      # A recogniser often loses the end of "timer".
      - sentences: "{verb} {misheard:target}"
        slots: {kind: timer}
      - sentences: "{verb} <target>"
      - sentences: (hold <target>|put <target> on (hold|pause))
        slots: {verb: pause}
      - sentences: (continue|carry on with) <target>
        slots: {verb: resume}
      - sentences: start {it:target} (again|over)|start <the> <target> (again|over)
        slots: {verb: restart}
      - sentences: start <the> [<target>] {noun:kind}
        slots: {verb: resume, is_doubtful: true}
      - sentences:
          - (stop|end|kill|silence|dismiss|disable|deactivate|(turn|switch|shut) off) <target>
          - (turn|switch|shut) <target> off
          - "{bare_noun:target} off"
        slots: {verb: cancel, silences: true}
      - sentences:
          - (delete|remove|clear|scrap|erase|abort|drop|discard|unset|forget [about]|get rid of|never[ ]mind) <target>
          - "[i] (do not|no longer) (need|want) <target> [any[ ]more]"
        slots: {verb: cancel}
      - sentences: reset <target>
        slots: {verb: restart}
  # Questions that have no noun.
  Question:
    data:
      - sentences: what <you_have> scheduled
        slots: {is_any_kind: true}
      - sentences: what (<you_have>|<i_have>) (scheduled|schedule|waiting) for later
        slots: {kind: later}
      - sentences: what (<you_have>|<i_have>) (scheduled|schedule|waiting)
        slots: {kind: later, is_doubtful: true}
      - sentences:
          - <how_long> (left|remaining|to go) [(on|for) <target>]
          - <how_long> (on|for|until) the <target>
          - how much longer [do i have|have i got]

expansion_rules:
  target: "{text:target}"
  by: "[another|an (extra|additional)] {duration} [more]"
  more: another {duration} [more]|{duration} more
  you_have: (is|have you|do you have) [got]
  i_have: (have|did) i [got]
  how_long: (how long|how much [time|longer]|[what is] [the] time) [is|do i have|have i got]
  later: (scheduled|delayed|pending|timed) (command|action)

  # A question with a noun begins with one of these, or has `status` in it.
  asking:
    - what|which|when|is|are|do|did|have|any|next|upcoming|pending|how (long|much|many|is|are)
    - list|check|report|review|confirm|look up|find|say|tell|give|get|show|see|hear|read|display|provide|share|remind (me|us)
    - i (need|want|would like)
  status: status|left|remaining
  listing: "[all] [my] [current|active] ({nouns}|reminders)"
  defining: what (is|are) ((a|an) {text}|{nouns}|reminders)
  # Without one of these, "are there any alarms in the lab" is ours only if one fits.
  about_ours: my|i|set|<status>|long|next|time|tomorrow[s]|today[s]
  question_word:
    - (until|till|before) <the>|let (me|us)|i would like
    - what|which|when|is|are|do|did|does|have|has|i|we|you|there|any|how|long|much|many|more|longer|if|whether|about
    - list|check|report|review|confirm|look|find|say|tell|give|get|show|see|hear|read|display|provide|share|remind|me|us|know|need|want
    - <status>|remain[s]|time[s]|until|till|go|goes|going|off|ring[s]|will|be|got|still|up|coming|due|done|out|doing
    - finish[es|ed]|end[s]|currently|settings|timing[s]|details|saved|been|already

  # These say nothing of which one is meant.
  filler:
    - <every>|any|<the>|your|a|an|that|this|those|these|them|of|for|in|on|at|to|with|about|from|<called>|now
    - which|is|are|i|have|has|set|current[ly]|active|running|existing|pending|upcoming|scheduled|done|ready
  all: <every>|any
  # "The pizza one" is spelled as "the alarm at one" is.
  before_a_number: at|for|number|to|past|<called>
  or: and|or
  except: except [for]|but [not|keep|leave]|apart from|other than|besides
  the_ringing: <pronoun>|me
  the_alarm: the [on|set|active|running]  # "turn off the alarm", with none set, is the house's
  several: them|those
  left: "[{text:other}] (with {duration} [left|remaining|to go]|{duration} (left|remaining|to go))"
  day_of_month: (on|for) the {ordinal}
  length: "{duration}"
  place: "[number] {integer}"

lists:
  verb:
    values:
      - {in: pause|suspend|freeze, out: pause}
      - {in: "resume|un[ ]pause|unfreeze", out: resume}
      - restart
      - cancel
  it:
    values: [it, that]
  misheard:
    values: [{in: "[<the>] time", out: ""}, {in: "all [<the>] time[s]|[<the>] times", out: all}]
  bare_noun:
    values: ["timer[s]|alarm[s]"]
  kind:
    values:
      - {in: <timer>, out: timer}
      - {in: <alarm>, out: alarm}
      - reminder
      - {in: "<later> [for later]|command (for later|to)", out: later}
  kinds:
    values:
      - {in: timers|countdowns, out: timer}
      - {in: "[wakeup|wake up] alarms", out: alarm}
      - {in: reminders, out: reminder}
      - {in: "<later>s [for later]|commands (for later|to|are)", out: later}
  rank:
    values:
      - {in: next|shorter|shortest|sooner|soonest|earlier|earliest, out: soonest}
      - {in: longer|longest|later, out: farthest}
      - {in: old|older|oldest, out: oldest}
      - {in: new|newer|newest|latest, out: newest}
  paused:
    values: [paused]

# "Cancel turning off the light" means the command to "turn off" the light.
verb_ending: ing
