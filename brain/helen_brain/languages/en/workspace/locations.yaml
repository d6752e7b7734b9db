intents:
  Leave:
    data:
      - sentences: ["(leave|exit) [the|this] (thread|channel|{council})", "[go] back to the channel"]
  Start:
    data:
      - sentences:
          - <make> channel (about|on|for) [the] {text:name}
          - <make> channel <called> {text:name}
          - <make> channel [<about>]
        slots: {kind: channel}
      - sentences: ["<make> (thread|<like_thread>) <about> {text:name}", "<make> thread [<about>]"]
        slots: {kind: thread}
      - sentences: ["(start|create|open) (a|an) [new] {text:name} {kind}"]
        slots: {may_be_television: true}
  GoToCouncil:
    data:
      - sentences: ["(<go>|<switch>) [<the>] {council} [thread]"]
  Go:
    data:
      - sentences: ["<go> <place>"]
      # One switches a television's channel, and goes to one of Helen's.
      - sentences: ["<switch> <place>"]
        slots: {is_switch: true}
  GoByName:
    data:
      - sentences: ["((go|take me) [back]|return|back) to {text:name}"]
  Tidy:
    data:
      - sentences: ["(delete|remove|close|archive|rename) (the|this|my) [{text:name}] {kind} [(to|as) {text}]"]
  Where:
    data:
      - sentences:
          - where (am i|are we)
          - <which> ((channel|thread) (am i|are we|i am|we are) in|thread is this)
      - sentences: [<which> channel is this]
        slots: {may_be_television: true}
  ListLocations:
    data:
      - sentences: ["<list> {kind}s", "<which> {kind}s <are_there>"]

questions: [Where, ListLocations]

expansion_rules:
  make: (start|create|make|open|add|begin) [up] <a_new>|new
  about: about|on|for|<called>
  go: ((go|move|jump|take me|head) [back|over]|return|back) (to|into)|open|join
  switch: (switch|change) [back|over] (to|into)
  like_thread: threat|tread|fred
  place: "[<the>] (({kind}|<like_thread>) [<about>] {text:name}|{text:name} ({kind}|<like_thread>))"
  locations: "{kind}[s]"
  first_channel: main|default
  no_place: sleep|bed|work|school  # "go back to sleep" is not about a channel of that name
  television:
    - "{number}|{ordinal}|next|previous|last|other|another|different|same|that|this|a|tv|favo[u]rite"
    - left|right|center|centre|wifi|wi fi
    - news|weather|sport[s]|movie[s]|film[s]|music|radio|kids|cartoon[s]|comedy|history|discovery|disney|hallmark
    - shopping|cooking|food|nature|science|travel|golf|youtube|netflix|bbc|itv|cnn|espn|hbo|fox|nbc|abc|cbs|pbs|mtv
    - english

lists:
  kind:
    values: [channel, thread]

responses:
  channel_title: "{{ 'the ' if not name.lower().startswith('the ') }}{{ name }} channel"
  thread_title: the thread "{{ name }}"
  move: You're in {{ title }}.
  move_deed: Go to {{ title }}
  new_location: You're in {{ title }}, which is new.
  new_location_deed: Start {{ title }}
  no_such_thread: There is no thread "{{ name }}". Say "list the threads".
  location_stays: A {{ kind }} can't be renamed, closed or deleted, so I changed nothing. You can leave it.
  name_missing: It needs a name, as in "start a {{ kind }} about backups".
  name_too_long: A name can have {{ most }} characters. Shorten it.
  too_many_channels: There are {{ most }} channels already. Start a thread instead.
  where: You're in {{ here.title }}{{ ", in " ~ channel.title if channel }}.
  list_locations: "{{ kind | capital }}s: {{ (names + ([older ~ ' older ones'] if older else [])) | listed }}."
  no_threads: This channel has no threads.
