intents:
  NoTask:
    data:
      - sentences: ["(have|ask|get|tell|delegate to) {word:seat} to", "have {word:seat}"]
  # These words may also mean something else, so the task must sound like work.
  Ask:
    data:
      - sentences: ["(ask|get|tell) {text:seat} to {text:task} [in the background]"]
  Have:
    data:
      - sentences: ["(have|half) {text:rest} [in the background]"]
      - sentences: ["(of|if) {text:rest}"]  # a recogniser's "have"
        slots: {is_misheard: true}
  Delegate:
    data:
      - sentences: ["delegate [this] to {word:seat} [to] {text:task}"]
      - sentences:
          - delegate {text:task} to {word:seat}
          - give {word:seat} (a|the|this) job [of] [to] {text:task}
          - (start|create|add) a [new] job for {word:seat} [to] {text:task}
          - (start|create) a [new] job to {text:task}
  Background:
    data:
      - sentences: ["{text:task} in the background"]

expansion_rules:
  to: to
  # "Have Hank and Mike met?" asks about them, and "tell Mike to call me" is for some other Mike.
  work: >-
    [carefully] (go (through|over)|look|check|list|find|read|review|summarise|summarize|sum up|write|draft|plan|work
    |figure|think|compare|research|investigate|make|prepare|put together|come up|draw up|build|create|design|search|scan
    |audit|analyse|analyze|assess|evaluate|examine|inspect|study|count|calculate|estimate|collect|gather|compile
    |organise|organize|sort|outline|suggest|recommend|propose|report|describe|explain|identify|verify|confirm|see|dig
    |track|rank|pick|choose|decide|brainstorm|rewrite|translate|proofread|document|note|tell (me|us)|give me
    |take a look|run|do)
  sure_work: go through
  # "Play jazz in the background" is none.
  background_work: (research|draft|look into|work out) [{text}]|<work> [{text}] notes [{text}]
  all_notes: (through|over|all|every|each|review|read|summarise|summarize) [{text}] note[s]
  notes: note[s]
  some_notes: "[{word}] note[s]"
  vague: everything|anything|each|every|important|main points|briefly
  whose_notes: "{word:whose} notes"
  # After these verbs a time says when to work. In "plan dinner on Friday" it is part of the subject.
  looking: check|go (through|over)|look|read|scan|audit|inspect|verify|run
  # These give a part of a task its kind. The sorter judges the rest.
  checking: check|verify|inspect|audit|scan
  enquiring: >-
    [carefully] (find out|figure out|work out|look (up|into|at)|<checking> [on]|confirm|see|(tell|show) (me|us)
    |let (me|us) know)
  asking: if|whether|who|what|when|where|why|how|which|is|are|was|were|does|did|has|do <someone>
  reporting: >-
    [carefully] (list|summarise|summarize|sum|report|review|read|go (through|over)|look|find|search|count|compare|rank
    |research|investigate|analyse|analyze|assess|evaluate|examine|study|describe|explain|identify|calculate|proofread
    |give (me|us)|(write|prepare|draft|make) [me] [up] <a_report>|write (it|that|this|them) up)
  composing: >-
    [carefully] (plan|draft|brainstorm|think|come up|suggest|recommend|propose|design|outline|draw up|rewrite|translate
    |write [me|us] (a|an|some) [{word}] (poem|story|letter|speech|toast|song|essay|note|message|email|reply)
    |(write|make|create|prepare|build|put together|work out) [me|us] (a|an) ([{word}] (plan|menu|schedule)|{word} list))
  styling: (keep|make) (it|them)|include|mention|focus on|avoid|use|be
  advice: >-
    [what|how|when|where|which|whether|if] (should <someone>|<someone> should)|(whether|how|what) to|what (if|about)
    |how (can|could|do) (i|we)
  unseen_records: <the> [{word}] (emails|mail|inbox|logs|statements)|(compare|check|find|up) [the] [{word}] prices|(best|lowest) price
  whether: if|whether
  condition_of: state|status|health of|security of|usage|uptime|latest
  verb_and_object: "{word} [up|down|out|off|on] (<the>|a|an|some|all|me|us)"
  deed:
    - save|store|file (it|that|this|them)|send|email|e mail|mail|text|message|post|publish|share|forward|upload|download
    - print|buy|order|book|pay|call|ring|phone|notify|remind|delete|remove|erase|clean|clear|fix|repair|install|update
    - upgrade|restart|reboot|renew|copy|move|archive|back up|back (it|that|this|them) up|turn (on|off)|switch (on|off)
    - (write|put|add|note|jot|keep|record|log) [{text}] (in|into|to|on) <the> [{word}] (note[s]|calendar|diary|file)
    - (write|note|jot) (it|that|this|them) down|make a note
  a_report: (a|the) [{word}] (report|summary|list)
  findings: it|that|this|them|[the|your] (result[s]|findings)|what you (find|found)
  leaning: <reporting> [(of|on|about)] [<findings>] [up] [briefly]|<enquiring> <asking> (it|that|they) [{text}]
  # The end of a job is announced anyway.
  relaying: >-
    (report [back]|get back to me|tell (me|us)|let (me|us) know)
    [[on|about] <findings>|(if|whether|when|how) (it|that|they|you) [{text}]]
  # After an "and" or a comma these go on with a list or a description, unless they hold a word that switches.
  fragment: >-
    (<the>|a|an|some|any|his|her|their|no|not|but|or|with|without|for|in|at|from|to|by|about|using|including|so|because)
    {text}|{word} [{word}]
  switching: on|off|up|down|open|close|lock|unlock|start|stop|run
  hypothetical: how to
  only: "[but] only"
  forbidding: do not|never

responses:
  task_missing: Give the task too, as in "have {{ name }} go through the notes".
  task_too_long: A task can have {{ most }} characters. Shorten it.
  too_many_jobs: "{{ most }} jobs are open already. Wait for one, or cancel it."
  closed_notes: >-
    {{ name }} can't read {{ owner ~ "'s" if owner else "the " ~ slice }} notes, so I started no job.
    {{ readers | listed }} can.
  no_steps: I started no job. {{ caveat }}
  new_job: ""
  new_job_deed: Give {{ name }} a job
  quoted: '"{{ words }}"'
  together: '{{ parts | join(", and ") }}'
  is_it_so: is it so that {{ words }}?
  tell_me: tell me {{ words }}
  left_out: 'Not done: "{{ words }}". A job can''t do that.'
  not_later: It ran once and at once, and not at the time that you gave.
  caveat: >-
    {% if commands %}A job can't {{ commands | listed("or") }}. Ask me that directly. {% endif -%}
    {% if impossible %}I can't {{ impossible | listed("or") }}, so that won't be done. {% endif -%}
    {% if is_for_later %}A job starts now, and runs only once.{% endif %}
