# Each is matched without the words that say when, and with "thecalendar" in place of those that name a calendar.
intents:
  AddEvent:
    data:
      - sentences:
          - <add> <onto_it> [for|that] [<someone_has>] {title}
          - "[remember to] <add> [that] [<someone_has>] <a_note> <onto_it> (to|for|about|that) {title}"
          - "[remember to] <add> [that] [<someone_has>] {title} [down|in] <onto_it> [with {whom}]"
          - (update|mark) thecalendar (with|for|to include) {title}
          - "[remember to] <add> (a|an) [new] thecalendar [entry|event|appointment] [(for|called|about) {title}]"
          - <onto_it> <add> {title}
          - "{title} (needs to|has to) (be added|be put|go) <onto_it>"
          - (<i_want>|have|get) {title} [to be] (added|put|entered|scheduled) <onto_it>
      - sentences:
          - "[<lead_in>] (add|schedule|create|make|set [up]|book|arrange|organise|organize|put in|fix) [me|us] {title}"
        slots: {needs: an_event, head: a_meeting}
      - sentences: "[<lead_in>] (add|schedule|pencil in) {title}"
        slots: {needs: an_event, head: event_word}
      - sentences: (create|set [up]|arrange|organise|organize|schedule) [me|us] {title}
        slots: {needs: no_other, head: an_arrangement, is_a_hint: true}
      - sentences: "[a] new (event|thecalendar (event|entry))"
        slots: {is_a_hint: true}
      - sentences: (book|make) [me|us] {title}
        slots: {needs: an_event, head: a_visit, is_a_booking: true}
      - sentences:
          - (add|schedule|pencil in|put down) {title}
          - pencil {title} in
        slots: {needs: a_day, is_a_hint: true}
      - sentences:
          - (<i_want>|<we> have [got]|get me|sign me up for|remember to (fix|book|schedule)) {title} [[to be] (scheduled|booked|set up)]
        slots: {needs: a_meeting, is_a_hint: true}
      - sentences: "[a] {kind:title} with {whom}"
        slots: {is_a_hint: true, needs: a_day}
      - sentences: "[i am going to (need|have) to] meet with {whom}"
        slots: {is_a_hint: true}
  CancelEvent:
    data:
      - sentences:
          - "[completely] (clear|empty|wipe|free) [out|up] thecalendar [completely]"
          - make sure thecalendar is [completely] (clear|cleared|empty)|<i_want> [a] clear thecalendar
          - needs to be cleared <from_it>
        slots: {everything: true}
      - sentences:
          - "[find and|open thecalendar] <remove> {title} <from_it> [for <few_words>]"
          - (<remove> <from_it>|open thecalendar [and] <remove>) {title}
          - "{title} (is|has been|was|got) <removed> [so] (<remove>|take) <pronoun> <from_it>"
          - take {title} (off [of]|out of|from) thecalendar
          - <we> (no longer|do not) (want|need) {title} <from_it> [any more|anymore]
          - <i_want> {title} (<from_it> [to be] <removed>|[to be] <removed> <from_it>)
      - sentences: <remove> {title}
        slots: {needs: an_event}
      - sentences: (cancel|call off) {title}
        slots: {needs: a_day}
  # Matched with its times. The new one is after a `moving_to`.
  MoveEvent:
    data:
      - sentences: (reschedule|rearrange|postpone|rebook) {rest}
      - sentences: (move|push|shift|bring) [back|forward] {rest}
        slots: {needs: a_day}
      - sentences: (change|switch) [the (date|day|time) of] {rest}
        slots: {needs: an_event}
  Shift:
    data:
      - sentences: ["(forward|up) [by] {duration}", "[by] {duration} (earlier|sooner|forward)"]
        slots: {sign: -1}
      - sentences: ["[by] {duration} (later|back)", "(back [by]|by) {duration}"]
        slots: {sign: 1}
  Free:
    data:
      - sentences:
          - ((am|are|will) <we> [be]|is thecalendar|(if|whether) <we> (am|are)|does thecalendar say <we> (am|are)) {state} [at all|then]
  FindEvent:
    data:
      - sentences: how (many (days|sleeps|weeks|nights)|long) [is it|are there|are left|to go] (until|till|before) {title}
        slots: {form: countdown, needs: an_event}
      - sentences:
          - "[{text}] (called|named|titled) {title} [<onto_it>]"
          - (search|check|look (in|through)) thecalendar for {title}
          - (find|look (for|up)) {title} <onto_it>
          - "[check|see] (is [there]|are|(if|whether) [there is|<we> have]|(do|did|have) <someone> (have|got|put|add[ed])) {title} [is] [already] <onto_it>"
          - does thecalendar [already] (have|include|show) {title} [noted|listed] [on it|in it]
          - <when_is> {title} <onto_it>
      - sentences: <when_is> (my|our) {title} [start|begin]
        slots: {needs: a_meeting}
      - sentences: <when_is> {title} (scheduled|booked) [for]
        slots: {needs: an_event}
      - sentences: <when_is> {title} [start|begin|scheduled|booked|planned] [for]
        slots: {needs: a_day}
      - sentences: (do|did|have) <someone> (have|got|add[ed]|book[ed]|schedule[d]) {title} [booked|scheduled]
        slots: {needs: a_day}

expansion_rules:
  topic:
    - <calendar_word>|<event_word>|{state}|do <we> have|have <we> got|what is (on|happening|planned|scheduled)|look[s] like
    - meet|pencil|add|cancel|call off|move|push|shift|bring|reschedule|rearrange|postpone|rebook|scheduled|planned|booked
    - doing|up to|scheduling|when|what time|anything|room[s]|call
  calendar_word: calendar[s]|calender|calander|schedule[s]|agenda|diary|planner
  calendar: (<the>|this) [{name}] <calendar_word>|calendar|calender
  # Alone, these are as often some other schedule.
  surely_ours: my|our|calendar[s]|calender|diary
  onto_it: (to|on|in|into|onto) thecalendar
  from_it: (from|off [of]|on|in|out of) thecalendar
  add: >-
    [<lead_in>] (add|put|schedule|book|create|make|set|enter|write|note|jot|stick|pop|pencil|mark|block|save) [up|in|down|out|off]
  remove: "[<lead_in>] (cancel|delete|remove|erase|scratch|drop|eliminate|unschedule|clear|get rid of|call off|wipe)"
  lead_in: help me|see if you can|<we> (must|shall|have to|should)
  removed: removed|deleted|cancelled|canceled|cleared|taken
  someone_has: <we> have [got]|there is
  a_note: a (reminder|note)
  when_is: (when|[on|at] what (time|day|date)) (is|are|does|do <we> have)
  moving_to: "[back|forward] to|until|till|for"
  no_move: bring (up|me|us)|move on

  a_meeting: meeting[s]|event[s]
  event_word:
    - <a_meeting>|appointment[s]|plans|lunch|dinner|breakfast|brunch|party|lesson|class|practice|training|rehearsal|birthday|bday
    - anniversary|wedding|haircut|dentist|doctor[s]|optician[s]|vet[s]|physio|checkup|check up|lunch date|interview|visit|playdate
    - play date|sleepover|barbecue|bbq|standup|stand up|catch up|massage|gym|yoga|football|swimming|(daily|weekly|conference) call
  an_arrangement: (a|an) (appointment|call|lunch|lunch date|catch up|interview)
  a_visit: appointment|haircut|dentist|doctor[s]|optician[s]|vet[s]|physio|checkup|check up|massage|lesson
  after_the_head: with|at|for|in|about|to|between|called|named|titled|on
  # What others book or cancel, and what Helen's other skills keep.
  no_event:
    - reservation[s]|table|booking|restaurant|hotel|flight[s]|ticket[s]|taxi|cab|uber|order[s]|subscription|payment|transfer
    - alarm[s]|timer[s]|reminder[s]|command[s]|job[s]|council|list|playlist|email[s]|mail|message[s]|recipe[s]|menu|card|bill[s]
    - car|oil|tire[s]|tyre[s]|mechanic|maintenance|pto|vacation|time off|day[s] off|delivery|account|{number} (people|guests)
    - party of|train[s]|bus|buses|ride|money|dollars|backup[s]|music|song|radio|news|weather|sunset|sunrise|post|tweet|note[s]
  by_its_hour: my {number} oclock
  of_a_time: morning|afternoon|evening|daily|weekly
  with: with
  meeting_room: (meeting|conference) room[s]|rooms [are] (free|available|open)
  how_to: (trouble|help|how does) scheduling (a|an) (meeting|event)|(how [(do|can|would) (<we>|you)|(<we>|you) can|to]) (schedule|create|add|set up|book|make) (a|an) (meeting|event|appointment)

  # Round a title, and no part of it.
  before_a_title: as|it (is|starts)|any|there|many|a new|a|an|the|my|our|this|that|for|(event|entry) (called|named|titled|for)|[starting] (called|named|titled)
  after_a_title: that is|that|for|on|at|from|in|<we> have [got]|scheduled|booked|planned|coming up
  # A title of only these names no event.
  no_title: <pronoun>|something|event[s]|entry|item|calendar (event|entry)|following event|next meeting
  every_event: all|every|everything|events|entries|appointments|meetings|plans
  # Someone may call any event so, whatever its title is.
  any_event:
    - <a_meeting>|appointment[s]|entry|entries|plan[s]|item[s]|thing[s]|anything|everything|something|all|every|any|of|and
    - <we> have [got]|set up|scheduled|booked|lesson|class|practice|session|<the>|a|an|this|that|with|next|first|upcoming|called|thecalendar|schedules|one|note|at|for|to
  next: next|first
  # Events with these words need no hour.
  of_a_whole_day: birthday|bday|anniversary|holiday[s]|vacation|day off|trip|half term|deadline
  has_an_hour: party|dinner|lunch|meal|drinks|meeting|call
  of_the_morning: breakfast|morning|school|standup|stand up|dentist|doctor[s]
  half_of_day: "[in] [the|at] {half}"
  of_the_evening: dinner|supper|drinks|party|cinema|movie|film|concert|gig|pub|theatre|theater|night|evening

  # Questions in any order of words.
  asks:
    - "[on|at] what"
    - which|when|how|is|are|am|do|does|did|have|has|will|any|anything|if|whether|for|only|my|upcoming|up coming|thecalendar
    - read|show|check|list|tell|give|go (over|through)|run through|(pull|bring) up|open|display|get|see|hear|<i_want>
  asks_later: what|whether|(tell|show|read|give) me|(to|wanna|gotta) (know|hear|see)
  asks_of_the_day:
    - what (do|did|have|will) <we> (have|got) [got] [on|planned|scheduled|booked|going [on]|coming up|to do] {end}
    - "[do <we> have|have <we> got|is there|have <we> (scheduled|planned|booked)] (anything|much|something|anywhere to be) [on|going [on]|planned|scheduled|booked] {end}"
    - (how|what) (is|does|will) my (day|morning|afternoon|evening) (look|looking|be) [like] {end}|where do <we> (have|need) to be {end}
    - what (am|are) <we> [(supposed|meant) to be] (doing|up to) {end}|what does my [morning|afternoon|evening] look like {end}
  asks_what_is_on: what is [there] (on|happening|planned|scheduled|coming up)
  asks_what_is_planned: (do <we> have|have <we> got) [anything] (on|going [on]|planned|scheduled|booked|coming up) {end}
  entries: <a_meeting>|appointment[s]|plans|gathering[s]|engagement[s]|meet
  ours: the event|<we>|my|our|meeting[s]|appointment[s]|upcoming|up coming
  our_entries: (my|our|the|any) [{word}] (meeting[s]|appointment[s])|(my|our) [{word}] (event[s]|plans)
  advice: should|wear|say|bring|prepare|help|why|<i_want> (a|an)
  with_whom: (with|meeting|meet|seeing) {whom} [is|scheduled|booked|planned] [for] [<onto_it>] {end}
  to_do_today: to do today
  how_many: how many
  no_answer: "{start} (what|when|where|who|why|how|is|are|do|does|tell|remind|set|i|thank|thanks|cancel|add|put|good)|(light[s]|fan|tv|heating) (on|off)"
  ahead: upcoming|up coming|coming up
  when_is_one: <when_is> <the> (meeting|appointment|event) {end}
  was: what (did <we> have|was)
  second_request: and|then
  changes: (<the>|to do) [{word}] list|how (do|can)|<remove>|add|put|move|change|update|create|send|sync|invite|remind
  padding:
    - <asks>|<entries>|event|<the>|<we>|me|us|a|an|it|that|there|this|to|of|on|in|at|with|about|up|all|and|be|got|many|much|else
    - scheduled|schedule[s]|planned|booked|set|coming|going|gonna|happening|showing|currently|next|first|last|kind|time[s]|total
    - look[s]|looking|like|out|back|know|only|day|include|item[s]|thing[s]|everything|left|start|begin|finish|end|where|having|anywhere|terms|run[ ]down|overview|today|was

  # After a question, or after an event was added or found.
  of_a_sequel: <the>|on|for|in|at|then|one|later|that
  the_day_after: "[the] (day after [that]|next day|following day)"
  a_part: "[in] [the] {part}"
  cancel_it: (cancel|delete|remove) <pronoun>|take <pronoun> (off|out)

lists:
  half: {values: [{in: morning|am|a m, out: morning}, {in: evening|night|pm|p m, out: evening}]}
  part: {values: [morning|afternoon|evening|night]}
  name: {wildcard: true, most: 2, except: [to, on, in, into, onto, from, off, of, my, the, our, for, and, is]}
  title: {wildcard: true}
  rest: {wildcard: true}
  kind: {values: [meeting|appointment|lunch|dinner|breakfast|coffee|drinks]}
  whom: {wildcard: true, most: 4, except: [me, with, on, schedule, schedules, room, rooms, is, scheduled, booked, planned, for, i, do, that, are]}
  state:
    values: [{in: free|available|clear|empty, out: free}, {in: "busy|booked [up]|tied up", out: busy}]

responses:
  meeting_with: "{{ title or 'meeting' }} with {{ whom }}"
  which_title: What is the event called?
  which_hour: At what time? You can also say "all day".
  which_half: In the morning or the evening?
  which_day: On which day?
  which_event: Which event?
  to_when: To when?
  time_has_passed: That time has already passed, so I changed nothing.
  too_long: I can't add an event that lasts more than a year, or that ends before it starts.
  no_repeats: I can't add or change a series of events, only one at a time. Do that in Home Assistant's calendar.
  no_rooms: I can't see or book meeting rooms. I can put a meeting in your calendar.
  how_to: Tell me what and when, such as "put a meeting with Sam in the calendar on Friday from ten till eleven".

  hours: from {{ start }} to {{ end }}
  at: at {{ start }}
  for_hours: for {{ day }} from {{ start }} to {{ end }}
  for_a_day: for {{ day }}, all day
  for_days: from {{ first }} to {{ last }}
  span_of_hours: "{{ day }} from {{ start }} to {{ end }}"
  moment: "{{ day }}{{ ' at ' ~ time if time }}"

  had: You had {{ entries | listed }}{{ " " ~ day if day }}.
  nothing_more: There's nothing more in the calendar {{ day or "for then" }}.
  verdict: "{{ 'Yes' if yes else 'No' }}, {{ fact[0] | lower }}{{ fact[1:] }}"
  count: >-
    The calendar has {{ count }} event{{ "s" if count != 1 }}{{ " " ~ day if day }}: {{ entries | listed }}.
  not_found: I can't find "{{ said }}" in the calendar{{ " " ~ day if day }}.
  countdown: >-
    {{ title }} is {% if days > 1 %}in {{ days }} days, {% endif %}{{ moment }}.

  which_of_few: Do you mean {{ events | listed("or") }}?
  which_of_many: There are {{ count }}, such as {{ events | listed }}. Which one?
  too_many: That's {{ count }} events, and I cancel up to {{ most }} at once. Give me a day.
  read_only: "I can't {{ 'move' if moves else 'cancel' }} {{ event }}: Home Assistant can't do that in {{ name }}."
  cancel: cancel {{ events | listed }}
  move: move {{ event }} to {{ moment | replace("on ", "", 1) if moment.startswith("on ") else moment }}
  cost: That will {{ deed }}.{{ " The rest of the series stays as it is." if repeats }}
  nothing_to_change: I changed nothing. What the calendar has {{ day or "for then" }} is over, or lasts all day.
  until: "{{ event }} until {{ last[3:] if last.startswith('on ') else last }}"
  one_edit: I change one event at a time, so ask me for the rest afterwards.
  already_then: That's when it is already.
  cancelled: Cancelled {{ event }}.
  moved: Moved {{ event }} to {{ moment | replace("on ", "", 1) if moment.startswith("on ") else moment }}.
  changed_since: "I left {{ event }} alone: it has been changed since I looked."
  edit_failed: "I couldn't change {{ event }}: {{ reason }}."
  edit_unseen: I sent the change to {{ event }}, but the calendar doesn't show it yet.
