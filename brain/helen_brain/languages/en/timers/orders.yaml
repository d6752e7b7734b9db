# Orders and questions about what is already set. `target` holds the words that say which.
intents:
  Order:
    data:
      - sentences: "[hit] snooze (|<target>) [[for] <by>]"
        slots: {verb: snooze}
      - sentences: (remind|tell) (me|us) [about (it|that)] (later|again [later]|again in <by>|in <more>)
        slots: {verb: snooze, is_doubtful: true}
      - sentences:
          - (un[ ]skip|(do not|stop) skip[ping]|restore|reinstate|re[ ]enable|bring back) <target> [after all]
          - unskip
          - (turn|switch|put|set) (<target> back on|back on <target>|<target> on again) [{text:days}]
          - put <target> back [(for|on) {text:days}]
          - "[i] [do] (need|want) <target> after all"
        slots: {verb: unskip}
      - sentences: (turn|switch) (on my <target>|my <target> on [(for|on) {text:days}])|enable my <target>
        slots: {verb: unskip, is_doubtful: true}
      - sentences:
          - (skip|miss out|leave out) <target>
          - (no|(pause|suspend|mute) [<the>]) {skippable:target} {text:days}
        slots: {verb: skip}
      - sentences: (do not|no need to) wake (me|us) [up] {text:days}
        slots: {verb: skip, kind: alarm}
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
      - sentences: stop watching [for] [<target>]|(cancel|stop|end|delete|remove) <the> [<target>] (watch|alert)
        slots: {verb: cancel, kind: watch, is_doubtful: true}
      - sentences: <dropping> [<target>] <later>
        slots: {verb: cancel, kind: later}
      - sentences: <dropping> <the> (<target> (schedule|command)|(schedule|command) (for|of|on) <target>)
        slots: {verb: cancel, kind: later, is_doubtful: true}
      - sentences: "{verb} <target>"
      - sentences: (hold <target>|put <target> on (hold|pause))
        slots: {verb: pause}
      - sentences: (continue|carry on with) <target>
        slots: {verb: resume}
      - sentences: (start|restart) ({it:target}|<the> <target>) [again] (over [again]|from (the (start|beginning|top)|scratch))
        slots: {verb: restart}
      - sentences: (start|run) ({it:target}|<the> <target>) [up] again|start again|set {it:target} going again
        slots: {verb: restart, resumes_if_paused: true}
      - sentences:
          - (start|set|get) {it:target} [back] [up|going]|start <the> <target> back up
          - resume|un[ ]pause|continue|carry on|keep going
        slots: {verb: resume, is_doubtful: true}
      - sentences: start <the> [<target>] {noun:kind}
        slots: {verb: resume, is_doubtful: true}
      - sentences:
          - (stop|end|kill|silence|dismiss|disable|deactivate|(turn|switch|shut) off) <target>
          - (turn|switch|shut) <target> off
          - "{bare_noun:target} off"
        slots: {verb: cancel, silences: true}
      - sentences:
          - (delete|remove|clear|scrap|erase|abort|drop|discard|unset|forget [about]|get rid of|never[ ]mind [about]) <target>
          - "[i] (do not|no longer) (need|want) <target> [any[ ]more]"
        slots: {verb: cancel}
      - sentences: reset <target>
        slots: {verb: restart}
  # Questions that have no noun.
  Question:
    data:
      - sentences: what <you_have> scheduled
        slots: {is_any_kind: true}
      - sentences: what are you (watching|looking out) for|what watches (<i_have>|do i have|are set)
        slots: {kind: watch}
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
  dropping: cancel|stop|delete|remove|scrap|get rid of
  you_have: (is|have you|do you have) [got]
  i_have: (have|did) i [got]
  how_long: (how long[s]|how much[s] [time[s]|longer]|[what is] [the] time) [is|do i have|have i got]
  later: (scheduled|delayed|pending|timed) (command|action)

  # A question with a noun begins with one of these, or has `status` in it.
  asking:
    - what|which|when|is|are|do|did|have|any|next|upcoming|pending|how (long[s]|much|many|is|are)
    - list|check|report|review|confirm|look up|find|say|tell|give|get|show|see|hear|read|display|provide|share|remind (me|us)
    - i (need|want|would like)
  status: status|left|remaining
  listing: "[all] [my] [current|active] ({nouns}|reminders)"
  defining: what (is|are) ((a|an) {text}|{nouns}|reminders)
  # Without one of these, "are there any alarms in the lab" is ours only if one fits.
  about_ours: my|i|set|<status>|long|next|time|tomorrow[s]|today[s]
  question_word:
    - (until|till|before) <the>|let (me|us)|i would like
    - what|which|when|is|are|do|did|does|have|has|i|we|you|there|any|how|long[s]|much|many|more|longer|if|whether|about
    - list|check|report|review|confirm|look|find|say|tell|give|get|show|see|hear|read|display|provide|share|remind|me|us|know|need|want
    - <status>|remain[s]|time[s]|until|till|go|goes|going|off|ring[s]|will|be|got|still|up|coming|due|done|out|doing
    - finish[es|ed]|end[s]|currently|settings|timing[s]|details|saved|been|already

  their_times: times|timings|settings
  # Any question of one's own with these in it is answered with the reminders.
  reminders_asked:
    - "[<the>] reminder[s] list|list[s] of [<the>] reminders|<the> reminders|reminders (of|on) <the> list"
    - (did|do|have) (i|we|you) {text} reminder[s]
    - list of things to remember|(i|we) ((was|were) trying|want[ed]|need[ed]|meant) to remember [again|before|what|some things]{end}
    - (i|we) wanted to remember (what|some things)|(i|we) (ask[ed]|want[ed]|need|supposed) to be reminded
    - (was|am) i (supposed|meant) to remember [today|again]{end}|what {text} ask[ed] you to remind (me|us)
  about_reminding: how (do|can|to|does|would)|why|should|write|word|app[s]|phone|work[s]|<negation>
  changes_a_list: add|put|remove|delete|take|clear|cancel|send|email|text|share|print|make|create|set|move|change|empty

  # Some days of one that repeats.
  from_to: (from {text:first} (to|until|till|through)|until|till) {text:last} {end}
  for_days: for [the next] {duration}
  this_week: this week[s]|rest of the week
  tomorrow: tomorrow[s]
  beside_days: just|only|and|rest
  the_alarm_itself: <the>|and|morning|afternoon|evening|night|{number}|am|pm
  a_song: this [one]|that one
  a_pronoun: it|them|that one|this one|that

  # These say nothing of which one is meant.
  filler:
    - <every>|any|<the>|your|a|an|that|this|those|these|them|of|for|in|on|at|to|with|about|from|<called>|now
    - which|is|are|i|have|has|set|current[ly]|active|running|existing|pending|upcoming|scheduled|done|ready
  all: <every>|any
  the_lot: all [of] [my]{end}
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
  skippable:
    values: ["alarm[s]|reminder[s]"]
  weekdays: {repeat: "(mon|tues|wednes|thurs|fri|satur|sun)day|weekend|weekday"}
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
      - {in: "reminders|reminder[s] list|list of reminders", out: reminder}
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
