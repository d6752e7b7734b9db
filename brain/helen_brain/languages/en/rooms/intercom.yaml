# Of alternatives that fit, the first wins, so the longer of two that begin alike comes first.
intents:
  # The words before the listeners. `then` names the words that must follow them.
  Opening:
    data:
      - sentences: "let"
        slots: {form: tell, then: know}
      - sentences: "(send|leave|pass [on]|give) <a_message> (to|for|in)"
        slots: {form: tell}
      - sentences: "send|give|leave"
        slots: {form: tell, then: a_message}
      - sentences: "[use the intercom (to|and)] (tell|inform|notify|warn|message)"
        slots: {form: tell}
      - sentences: "intercom {end}"
        slots: {form: announce}
      - sentences: "ask"
        slots: {form: ask}
      - sentences: "[(can|could|may) i] drop in (on|to|with|{end})"
        slots: {form: call, is_surely_a_call: true}
      - sentences:
          - "[(can|could|may) i] (talk|speak|put me through|connect [me]|listen in) (to|with|on)"
          - (start|open) (a line|[the|an] intercom|a drop in) (to|with)
          - call|ring|phone|page|intercom|buzz
        slots: {form: call}
      - sentences:
          - (make|do|play|send [out]|put out|start|have|need) (a|an) [quick|short] (announcement|broadcast)
          - (announce|broadcast) [<a_message>]|announcement|use the intercom
        slots: {form: announce}
      - sentences: "say|(shout|yell|call) (out|up|down)|shout|yell"
        slots: {form: say}
  Reply:
    data:
      - sentences: "(reply|respond|answer) [back] (to (them|him|her|that|it)|them)|(reply|respond) [back]|(answer|say|send|message) back"
        slots: {is_answer: true}
      - sentences: ["tell (them|him|her) [back]", "let (them|him|her) know"]
      - sentences: "ask (them|him|her)"
        slots: {is_asking: true}
  Review:
    data:
      - sentences:
          - "[are there|were there|is there|(do|did) (i|we) (have|get|miss)|have (i|we) (got|had|missed)] any [new|missed] <news> [for me|for us]"
          - did (i|we) miss (a|an) <news>
          - (what (was|is)|repeat|replay|read [me]|play) (the|that) [last] (announcement|broadcast|intercom message) [again]
          - what was (the|that) [last] message [again]

expansion_rules:
  a_message: (a|an|this|the) [quick|short|intercom] (message|announcement)|word
  news: (message|announcement|intercom message)[s]
  know: know
  everyone:
    - (everyone|everybody) [else] [in the house|at home]
    - <all_rooms>
    - "<the> [whole|entire] (family|household|others)"
    - "[all] (<the>) (kids|children|boys|girls|twins|guests)"
  occupants: (whoever is|whoever's|anyone|anybody|the people) [in|on]
  everyone_last: <everywhere>|(to|for) <everyone>|(on|over) the intercom
  relative:
    - mum|mummy|mom|mommy|mama|dad|daddy|papa|grandma|granny|gran|nana|grandad|granddad|grandpa
    - my (wife|husband|partner|son|daughter|brother|sister|mum|mom|mother|dad|father|parents|flatmate|roommate)
  no_name: me|us|you|them|him|her|it|i|<the>|a|an|time|about|alexa|siri|google
  leaving_out: (except|but not|apart from|other than|but) [for] [in]
  whereabouts: in|on
  intercom: (on|over|through|using) the intercom

  # Between the listeners and the message.
  link: "[<intercom>] ([and] (say|saying|tell them) [that]|that says|to say [that]|that|with|to)|<intercom>"
  forbidding: not to|to not
  # Here the first word is the message's own.
  no_link: that (is|was|will|would|should|sounds)|to (be honest|everyone)
  summons: "[down|up|in|inside|downstairs] (for|to) (breakfast|lunch|dinner|tea|supper|the table|bed|eat) {end}"
  placeholder: something|<a_message>|this|that
  only_courtesy: please|<please_now>|please <please_now>|<please_now> please
  please_now: for (me|us)|[right] now|(will|would|can|could) you

  # What is asked for after "tell the kids" is not always words to pass on.
  no_message:
    - (a|an|another|some|one|the|my|your) [{word}] (joke|story|stories|tale|riddle|fact|poem|song|video|photo|tweet|post|stream)[s]
    - "[the|todays|my] [current] (time|date|weather|forecast|news|temperature|humidity|status|schedule|agenda) [today|tomorrow] {end}"
    - about|what|how|why|who|which|where|yourself|group|chat
    - "[{word}] (light|lamp|fan|tv|television|speaker|player|vacuum|robot|thermostat|heater|heating|blind|curtain|door|lock)[s] to"
    - "{text} (on|in|to|via) (youtube|twitter|facebook|instagram|tiktok|twitch|slack|social media|email) {end}"
  no_reply: to|in|by|as|only|using|like|all|(an|the|this|my) (email|mail|text)|email
  later: when|whenever|once|if|as soon as|every (time|day|morning|evening|night|hour)
  after_a_time: that|to
  # After these, a room at the end is part of the message: "dinner is in the kitchen", "come upstairs".
  needs_a_place: is|are|am|be|was|were|it|them|me|us|come|coming|go|going|gone|get|back|up|down|over|stay|meet|waiting|needed
  in_answer: "[just|only] [for|<at>]"

responses:
  # What the other room hears.
  message: "{% if sender %}From {{ sender }}{% else %}Announcement{% endif %}: {{ words }}"
  question: "{{ (sender or 'someone') | capital }} asks {{ words }}"
  do_not: Don't {{ words }}
  come: Come {{ words }}

  offer: make an announcement
  which_words: "{% if rooms %}What shall I tell {{ rooms }}?{% else %}What shall I announce?{% endif %}"
  which_room: Is that for {{ rooms }}, or for every room?
  no_line: I can't open a line to {{ rooms or 'the other rooms' }}, but I can pass on a message.
  no_room: I don't know which room {{ name }} is in, but I can announce it in every room.
  unclear_rooms: I don't know all of those as rooms, so I announced nothing.
  only_now: I can only announce things straight away, so I announced nothing.
  too_long: That is too long to announce. Keep it under {{ most }} characters.
  withdrawn: All right, I won't announce anything.
  nothing_to_answer: No message has come here in the last ten minutes, so there is nobody to reply to.
  nobody_named: I don't know who you mean, so nothing was announced. Name a room, or say everyone.
  no_way_back: That message came from no room, so I can't send a reply.
  no_messages: I have no intercom message for this room, and I can't see your mail, calls or texts.
  received: "{{ moment | capital }}. {{ words }}"

  announcing: Announcing it {{ where }}.
  quiet_hours: It won't be heard {{ where }}, because of quiet hours.
  do_not_disturb: It won't be heard {{ where }}, because do not disturb is on.
  no_satellite: It won't be heard {{ where }}, because I have no satellite connected there.
  nowhere: I have no satellite connected in any other room, so nothing was announced.
  within_reach: I can reach {{ rooms }}.
  unheard: Your message may not have been heard {{ where }}.
  deed: Announce a message {{ where or 'in every room' }}
