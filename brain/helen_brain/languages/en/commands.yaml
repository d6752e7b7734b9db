responses:
  title: the {{ key }} command
  possessive: "{{ name }}'s"
  no_cost: It changes nothing.
  did_you_mean: Did you mean "{{ phrasing }}"?
  what_it_does: "{{ cost }} I ask before I run it."
  menu: >-
    I can tell the time and date, keep timers, control the house and answer questions.
    {%- if reads %} I can run {{ reads|listed }}.{% endif %}
    {%- if changes %} If you confirm, I can run {{ changes|listed }}.{% endif %}
  more_in_menu: '{{ count }} more that "helen menu" lists'
  gone: That command is no longer in the catalogue.
  changed: That command has been changed since I offered it, so I left it. Ask again.

  empty: "{{ name|capital }} finished, and its output was empty."
  failed: "{{ name|capital }} failed: {{ reason }}"
  exit_code: "{{ name|capital }} failed with exit code {{ number }}."
  signal: "{{ name|capital }} failed: signal {{ number }} ended it."
  timed_out: >-
    {{ name|capital }} timed out after {{ seconds }} second{{ "s" if seconds != "1" }}, so I stopped it.
    {% if is_change %}It may have done part of its work.{% endif %}
  not_started: "{{ name|capital }} failed to start: {{ reason }}."
  already_running: it is already running
  missing: "{{ program }} is missing"
  cannot_run: "{{ program }} can't be run ({{ error }})"
  unsayable: "{{ name|capital }} finished, but {{ reason }}."
  too_much: it printed too much for me to read
  slow_pattern: its entry's pattern took too long on its output
  wrong_form: its output was not in the form that its entry expects
  not_json: its output was not the JSON that its entry expects
  no_field: its output had no field called {{ field }}
  structured: it gave structured data, and its entry doesn't say which fields to read out

  # Values in a program's output.
  yes: yes
  no: no
  unknown: unknown
  none: none
  more: "{{ count }} more"
  shortened: "{{ text }}, and more that I've left out"

intents:
  menu:
    data:
      - sentences:
          - what [else|things|all] (can you|you can|are you able to) (do|run|help [me] with)
          - what (can i (ask|say) [[to] you] [to do]|are your (commands|capabilities|skills))
          - (what|which) commands (do you (know|have)|can (you run|i use)|are (there|available))
          - "[(list|show|read) [me]] [all] (your|the) (commands|catalog[ue])"
          - (list|show|read) [me] [all] (commands|catalog[ue]|your menu)
          - what is in (your|the) catalog[ue]|your menu|help
  what_it_does:
    data:
      - sentences:
          - what (does|would|will) {text} (do|cost|involve|mean)
          - what {text} (does|costs|involves)
          - how does {text} work
          - (what is|explain|describe|<tell_me_about>|what happens (if|when) (i|you|we)) {text} [for]
  # Idioms, each with the plainer words that it is read as.
  rewording:
    data:
      - sentences: (do|go run|running) {determiner} {no_question:thing}
        slots: {as: "run {determiner} {thing}"}
      - sentences: get {text} (going|started|running)
        slots: {as: "run {text}"}
      - sentences: "{phrasal_verb:verb} {no_particle:thing} {particle}"
        slots: {as: "{verb} {particle} {thing}"}
      - sentences: (what|how) is {text} (like|at)
        slots: {as: "how is {text}"}
      - sentences: "{word:verb} (what|whatever|everything that) is in {text}"
        slots: {as: "{verb} {text}"}

expansion_rules:
  lead_in:
    - yes|yeah|(what|how) about|give (me|us)|[i think] [it is] time (to|for)
    - (i|we) (want|need|would like)|(can|could|may) (i|we) (have|get|see)
  tell_me_about: tell (me|us) about
  to_be_shown: show (me|us)|let (me|us) (see|know)|do you know
  synonym_or_word: "{synonym}|{word}"
  destination: (to|into|onto) {text} {end}

  # Moods.
  not_negating: not (working|running)
  not_an_order:
    - "{start} (do|have|i|we|you|he|she|they|it|can|could|would|will|should|show|list|see|tell|say|if|whether)"
    - is|are|was|were|has|had|did|does|been|what|which|how|why|who|(ran|broke) {end}
  in_general:
    - how (to|(do|can|would|could) (i|we|you))|how (do|does) [{text}] work[s]|(can|could|would|will) i
    - (is|does|do|can|in|on|of|for) (a|an) {word}|used for|what (does|do) {text} do {end}
    - "{start} (what (is|are) {word} {end}|was|were)"
    - "{start} [how] is my (memory|load|drive) [ok|okay|fine|doing|going] {end}"
  ordering:
    - "{start} (use|free|fill|load|drive|take|make|turn|switch|power|work|fail|crash) <object> [{no_check}] {end}"
    - "{start} ((run|start|launch) {no_check} {end}|restart|reboot|shut)"
  another_machine:
    - (that|other|another|each|every|which|his|her|their) (server|machine|computer|box|host|system)
    - (servers|machines|computers|boxes|hosts) ({end}|have|been|busy)
    - my computer|(on|in|of) (it|that|them) {end}|does (it|that) have
  object: up|on|the|my|it|a|some|that|this

  # For the readings that a question in other words is given.
  ours: the|this|my|our|your|i|we|you|there|any|anything|on
  hedging: (look|looking|dig) into|find out|keep an eye on|work out|a look|make sure
  # What the room is wanted for is no other machine.
  with_a_purpose:
    - "{text} (for (a|an|another|more|some|one more)|to (train|run|install|download|hold|store|host|load|fit)) [{no_place}] [on]"
    - (will|would|does|can) {no_place} fit (on|in|into|onto) {text}
  journey: drive|drives|driving
  about_storage: hard|space|full|fill[s|ed|ing]|free|server|nas|room|capacity|storage|disk[s]|disc[s]
  lab_wording: ram|usage|load average|gigabyte[s]|gig[s]|gb|systemd|(much|enough|more) memory
  about_the_whole_machine:
    - how (is|are) <the> (server|machine|lab|homelab|system)[s]
    - (server|machine|lab|system) [{linking}] (slow|sluggish|ok|okay|healthy|all right|health|status)

endings: [ing, ed, e]
past_ending: ed
this_machine: server

lists:
  determiner: {values: [a|an|the|my|our|this]}
  phrasal_verb: {values: [turn|switch|power|shut|back|kick|spin]}
  before_a_moment: {values: [at|on]}
  particle: {values: [on|off|up|down]}
  no_particle: {wildcard: true, except: "{particle}"}
  no_question: {wildcard: true, except: have|work|look|need}
  no_check: {wildcard: true, except: "look|check[s]|reading|test[s]|report|command"}
  no_place: {wildcard: true, except: on|in|at|onto|into}
  linking: {repeat: "is|so|feel[s]|seem[s]|doing|running"}

  synonym:
    values:
      - out: run
        in:
          - start|begin|launch|execute|trigger|perform|initiate|make|take|create|carry out|rerun|re run
          - (kick|fire) off|(fire|start|spin|power|bring) up|(turn|switch|power) on
      - {out: stop, in: halt|shutdown|(shut|power) down|(shut|turn|switch|power) off}
      - {out: restart, in: "[re]boot[ed]|bounce|relaunch|power cycle|re start"}
      - {out: update, in: upgrade|refresh}
      - {out: backup, in: (back|backed|backing) up|back ups|snapshot}
      - {out: merge, in: import|process|(pull|bring) in|move}
      - {out: sync, in: synchronise|synchronize}
      - out: status
        in:
          - status|state|test|check [on]|report|usage|use|used [up]|using|in use|utilisation|utilization|consumption
          - doing|look [at]|looking|health|healthy|ok|okay|fine|all right|alright|level|stats|statistics|reading
          - how (is|are)|situation|holding up|info|information|going|update on|taken [up]
      - {out: amount, in: how (much|many)|number of|count|percent|percentage|gigs|gigabytes|gb|total|enough|plenty}
      - {out: amount space, in: (how much|enough|plenty of) room}
      - {out: full space, in: "[running] out of room|low on room"}
      - {out: free, in: left|available|remaining|remain|spare|unused|idle}
      - {out: full, in: "fill[ed|ing] up|filled|(running|run) out|running low|(low|short) on|(short|out) of|tight"}
      - {out: busy, in: "maxed out|overloaded|loaded|stressed|under ([heavy] load|pressure)|working hard|struggling"}
      - {out: high, in: heavy|heavily|hard}
      - {out: up, in: "[up and] running|working|work|[back] online|alive|awake|reachable|reach|connected|active"}
      - out: down
        in:
          - offline|out|dead|broken|fail[ed|ing]|failure|crash[ed]|died|stopped|unreachable|disconnected
          - (gone|went|go) down|not (working|running)|outage|dropped|lost|problem|issue|trouble|wrong|error|fallen over
      - {out: temperature, in: temp|hot|warm|overheating}
      - {out: server, in: machine|system|computer|box|host|lab|homelab|home lab|localhost|on the brain|brain (server|machine)}
      - {out: server up, in: brain been (up|running)}
      - out: disk
        in: disc|drive|hard (drive[s]|disk|disc)|ssd|storage|filesystem|file system|[root] partition|(main|root) disk
      - {out: disk space, in: diskspace}
      - {out: space, in: capacity}
      - {out: memory, in: ram}
      - {out: cpu, in: processor|cores}
      - {out: gpu, in: "graphics (card[s]|processor)|video card"}
      - {out: gpu memory, in: vram|v ram|video memory}
      - {out: service, in: "daemon|systemd (unit|service)[s]|system d services|units"}
      - {out: internet, in: broadband|net}
      - {out: internet up, in: (have|got) internet|internet (connection|access|connectivity)}
      - {out: uptime, in: up time}
  filler:
    values:
      - a|an|the|my|our|your|this|that|these|those|it|its|i|we|you|me|us|there|here|is|are|am|was|were|be|been|being
      - do|does|did|has|have|had|got|get|getting|can|could|would|will|of|on|in|at|to|into|for|with|under|and|if
      - any|anything|some|all|what|which|how|whether|now|right|currently|current|moment|today|just|still|yet|again
      - already|so|far|really|very|too|quick|quickly|real|almost|nearly|well|like|things|everything
      - tell|show|give|see|know|let|say|list|display
  # Everyday words, however close they are to "down", "load" or "restart".
  never_misheard: {values: [done|loud|led|interest|restore|restored|intranet]}

  # These count as the terms that they stand for.
  harmless_in_a_read: {values: [status|amount|free|full|high|low|server|run|command]}
  harmless_in_a_question:
    values:
      - should|worry|worried|concerned|about|why|need|more|many|much|bigger|think|reckon|soon|close|near|or|from|be
      - bad|good|normal|usual|lot|bit|rather|quite|pretty|exactly|roughly|actually|lately|days|whole|overall|as|than|by
      - explain|investigate|review|summarise|summarize|summary|figure[s]|numbers|eating|taking|hogging
  of_the_whole_machine: {values: [server|status|slow|sluggish|feel|seem|up]}
  # An order with one of these wants something else of an entry than to run it.
  another_verb: {values: [stop|restart|update|cancel|undo|restore|pause|skip|delete|remove|disable|schedule|remind]}
  harmless_in_a_change: {values: [run|command|job|task|script|new|fresh|another|week]}
  # They belong to the house, the clock or small talk as much as to any command.
  common:
    values:
      - run|stop|restart|update|backup|merge|sync|status|amount|free|full|busy|high|low|up|down|temperature|server|space
      - light|lamp|door|lock|unlock|window|blind|fan|heating|thermostat|switch|plug|garage|timer|alarm|time|date|day
      - week|open|close|set|turn|off|play|music|weather|room|kitchen|bedroom|office|house|home|last|next|new|long|old
      - when|who|where|why|many|much|good|bad|big
  # Subjects with a second, everyday meaning, and what shows that they do not have it.
  everyday: {values: [memory|load|service|internet]}
  about_the_lab: {values: [server|free|full|down|cpu|gpu|disk|swap|slow|leak|docker]}
