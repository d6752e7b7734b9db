# Wordings that are too loose to act on. They are offered as a sentence that is not, or answered with what is set.
intents:
  Reworded:
    data:
      - sentences:
          - do not let (me|us) forget {text:rest}
          - (i|we) must not forget {text:rest}
          - ((nudge|nag|prompt|poke|prod|bug|ping|alert|notify) (me|us)|give (me|us) a (shout|nudge|buzz)) {text:rest}
          - (jog my memory|make sure (i|we) remember|help me remember|send me a reminder) {text:rest}
          - (remind(s|ed)|rewind|remain[ed]|remand|mind|remember) (me|us) {text:rest}  # as "remind" gets misheard
        slots: {offer: remind}
      - sentences: (add|put) {text:rest} (to|on|in) <the> (reminders|reminder[s] list|list of reminders)
        slots: {offer: remind_to}
      - sentences:
          - (ditch|bin|lose|nix|axe|dump|scratch|chuck|trash|wipe|call off|take off|do away with) {text:rest}
          - knock {text:rest} on the head
          - (i am|we are) (done|finished) with {text:rest}
        slots: {offer: cancel}

expansion_rules:
  ought: (am i|are we) (supposed|meant) to|usually|normally  # asks about a habit, and not what is set
  # An order that has one of these, and says when, may be for a new one.
  wants_alarm: <alarm>|wake[up]|waking|woken|awake|rouse|(get|getting|be|me|us) up|out of bed|sleep past|oversleep
  wants_timer: <timer>|time|count|clock|stopwatch
  # Unless it has one of these.
  not_new:
    - cancel|delete|remove|stop|pause|resume|skip|snooze|off|back|forward|earlier|later|longer|shorter|extend|reduce
    - more|less|extra|another|add|left|ago|cut|ditch|scrap|disable|sound|tone|volume|with|<security>|turn|play|uptime
    - translate|spell|write|text|email|send|call|ring|order|book|explain
  any_kind: <timer>|<alarm>|{nouns}|reminder[s]
  # What the timer is for.
  dish: (give|for|time) the {word:name}
  leads_to_a_time: for|at|to|by|of|past|in

  # Questions. Each of the four rules names what it asks about.
  timer_asked: <timer>|timers|timing|counting|on the clock
  alarm_asked: <alarm>|alarms|wake[up]|waking|woken|(get|getting) up|to be up
  reminder_asked: remind[ed|ing|er|ers]|nudge|(remember|forget) <at_the_end>
  anything_asked: scheduled|pending|queued|lined up|go[es] off|going off|got set|do later
  at_the_end: "[today|tomorrow|later]{end}"
  # With a timer's name, these ask after it.
  progress: how (is|are|long|much|many (minutes|seconds))|what about|done|ready|left|finish[ed]|when|time|longer|yet
  # A question that has only these words, and a name, is about nothing else.
  plain:
    - <timer_asked>|<alarm_asked>|<reminder_asked>|<anything_asked>|<progress>|<the>|{duration}|{integer}
    - what|which|how|is|are|am|do|does|did|have|has|will|was|were|be|being|been|got|get|getting|going|go|doing|coming|come
    - i|we|you|me|us|it|there|any|anything|a|an|to|for|of|on|in|at|up|out|about|along|until|till|before|and|with
    - still|nearly|almost|already|now|next|first|soon|early|more|need|needs|supposed|meant|set|due|running|ask|asked|not
    - today|tonight|tomorrow|later|morning|moment|weekend|(mon|tues|wednes|thurs|fri|satur|sun)day|looking|run|cooking

responses:
  remind: remind me {{ rest }}
  remind_to: remind me to {{ rest }}
  cancel: cancel {{ rest }}
  timer: set a timer for {{ time }}{{ ' for the ' ~ name if name else '' }}
  alarm: set {{ 'a wake-up' if is_waking else 'an' }} alarm {{ 'in' if is_delay else 'for' }} {{ time }}
