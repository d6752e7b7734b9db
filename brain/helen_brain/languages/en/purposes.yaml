# The plainest sentence for each everyday request. It is offered when the sorter knows the purpose of some words, and
# no skill can read them. `when` is as it was said. The skill asks for whatever else it needs.
expansion_rules:
  chores: to do|todo|chore[s]|task[s]|job[s]|errand[s]|(have|need|got|things|what) to (do|get done|complete|accomplish)
  errand: (remind [me]|reminder|remainder|notify me|alert me|forget) [{word}] {joint} {text:errand} {end}
  # These are about something that is there already, or that no plain sentence makes.
  no_plain_sentence:
    - (create|make|start|open) [me] [a|an|my] [new|fresh] [{word}] (list|playlist)|new [{word}] list
    - lyric[s]|record (high|low)|rename|repeat|recurring|invite|share|email|last (year|month)

lists:
  joint: {values: [to, about, of, that]}
  # A "not" turns these round, or makes them a remark. It is the usual way to ask for the rest.
  undone_by_not:
    values: [add_event|add_item|music|radio|podcast|audiobook|alarm|timer|reminder|louder|faster|vacuum|colour|coin|die|next_track]

responses:
  add_event: add an event to my calendar {{ when }}
  cancel_event: cancel an event {{ when }}
  agenda: what's on my calendar {{ when }}
  add_item: add something to my {{ "to-do" if is_a_chore else "shopping" }} list
  remove_item: take something off my {{ "to-do" if is_a_chore else "shopping" }} list
  read_list: what's on my {{ "to-do" if is_a_chore else "shopping" }} list
  forecast: what's the forecast {{ when or "today" }}
  music: play some music {{ when }}
  radio: put the radio on {{ when }}
  podcast: play a podcast {{ when }}
  audiobook: resume my audiobook {{ when }}
  next_track: skip to the next track
  now_playing: what's playing
  alarm: set an alarm {{ when }}
  alarms: what alarms do I have
  timer: set a timer
  reminder: "{{ 'remind me' if errand else 'set a reminder' }} {{ when }} {{ errand }}"
  reminders: what are my reminders
  louder: speak up
  quieter: talk more quietly
  silence: do not disturb
  whisper: whisper
  usual_voice: speak normally
  slower: speak more slowly
  faster: talk faster
  vacuum: start the vacuum {{ when }}
  colour: change the colour of the lights
  coin: flip a coin
  die: roll a die
