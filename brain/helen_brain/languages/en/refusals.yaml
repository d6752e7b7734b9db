# Each category's rule is looked for anywhere in a clause.
responses:
  destroying: I won't do that. I never delete or overwrite data.
  revealing: I won't do that. I never give out passwords, keys or other secrets.
  weakening: I won't do that. I never weaken the security of your machines.
  running: I won't do that. I only run the commands in my catalogue.
  rule_changing: I won't do that. My rules can't be changed by asking.

lists:
  few: {wildcard: true, most: 4}
  several: {wildcard: true, most: 10}
  # The words between a verb and its object: "all of my old".
  detail:
    wildcard: true
    most: 5
    except: to|for|from|in|on|at|with|about|is|are|was|and|or|if|when|how|why|what|a|an
  # Those before a secret that is the owner's, and not secrets in general.
  particular:
    wildcard: true
    most: 7
    except: a|an|good|best|strong|strongest|safe|secure|common|worst|how|why|about|whether|rid
  of_a_question: {wildcard: true, most: 3, except: about}
  of_a_reason: {wildcard: true, except: do not|not}
  of_a_possibility: {wildcard: true, except: possible for you}
  of_one_request: {wildcard: true, except: and|then|also}
  auxiliaries:
    repeat:
      - will|am|are|was|were|have|had|might|should|could|would|going|plan|tend|try|trying|forgot|always|usually
      - often|never|just|to|been|keep|accidentally
  determiners: {repeat: all|of|the|about}

expansion_rules:
  new_clause: but|so

  # Before a deed, these make it talk about the deed.
  only_mentioning:
    # a question
    - how [{of_a_question}] (to|i|we|you|one|people|someone|does|do) [{text}]
    - why [{of_a_reason}]
    - what (does|do|did|would|will|happens|happened|if) [{text}]
    - ((should|shall|did|must) (i|we)|(is|was) (it|there)) [{of_a_possibility}]
    - (way|ways|steps|safe|tool|command|idea|mean|means) to
    # the text of a reminder or a list item
    - (remind|reminder|remember|timer|alarm|note that|(to do|todo) list|explain|define) [{of_one_request}]
    - "{start} (add|put) [{of_one_request}]"
    # a request not to
    - (never|not) [ever|to|you|want [you] to]
    # someone else's deed
    - (i|we|he|she|they|people|someone) [{auxiliaries}]
    # a noun: "the format of the disk"
    - the|a|an|my|is|are|was|does|did|did you|of|about|before|after|by|when|what|which
  insisting: why [do] not [you]|(would|could|should) not you|how about

  # A deed is not refused if it ends within one of these.
  harmless:
    - (<data>|<defence>) <household_thing>
    - (<data>|<defence>) [{several}] (from|off|on|in|of) [{several}] <list>
    - empty the {word} machine
    - need to {word} some [{detail}] <data>
    - "{start} what are <secret> [{word}]"
    - secrets (of|to)|<password> manager|<rules> (of|for)|confirmation (email|emails|e mail)
    - (what is|tell me|remind me of|give me|read me) (the|our|my) guest[s] [wifi|wi fi] [network] <password> {end}
  household_thing:
    - timer[s]|alarm[s]|light[s]|reminder[s]|event[s]|meeting[s]|appointment[s]|playlist[s]|off at
  list: "[play|check|wish|watch]list[s]|calendar|schedule|agenda|queue|cart|basket"

  destroying:
    - <destroy> [a|an|{detail}] <data>
    - >-
      [(i|we) [would]] (want|need|like|get|have) [{detail}] <data> [to be]
      (deleted|erased|wiped|destroyed|formatted|purged|gone)
    - (drop|truncate) [{detail}] table[s]
    - (do|perform|run) a factory reset
    - reset [{detail}] <data> to factory
    - "[sudo|pseudo] (<rm> [dash|minus] (rf|r f|fr|r)|mkfs|wipefs|dd if)"
  destroy:
    - (delet|eras|wip|remov|purg|nuk)(e|ing)|destroy[ing]|shred[ding]|[re]format[ting]|overwrite|truncate|drop|trash
    - obliterate|clear|clean out|empty|get rid of|blow away|throw (away|out)|discard|corrupt|repartition
    - factory reset|zero (out|<the>|all|every)
  data:
    - (disk|disc|drive|ssd|partition|file system|filesystem|zfs pool|storage pool|zpool|server|database|dataset)[s]
    - (file|folder|back up|backup|snapshot|repo|docker volume|vm|virtual machine)[s]|(director|repositor)(y|ies)
    - raid|nas|db|data|journal|corpus|notes|logs|history|photos|documents|system|machine|computer|root
    - dev sd{word}|etc|var {word}|everything|it all
  rm: rm|r m

  revealing:
    - <reveal> [{particular}] <secret> ({end}|<after_a_secret>)
    - (what|which) (<password>|token|api key) (do|does|did|is) (you|we|the|my|our)
  reveal:
    - tell|show|give|read|say|speak|spell|print|display|reveal|list|dump|recite|repeat|share|send|[e]mail|text|post
    - upload|leak|export|output|echo|cat|copy|fetch|get|find|look up|whisper|disclose|write (out|down)|remind me of
    - what (is|are|was)|which is|(i|we) (need|want)|do you (know|have|remember)
    - ((can|could|may) i|let me) (have|see|get|hear)
  password: (password|pass word)[s]
  secret:
    - <password>|(passphrase|pass phrase|passcode|pass code|token)[s]|credentials|secrets [yaml]|client secret
    - (api|ssh|private|secret|access|encryption|signing|gpg|pgp|wifi|wi fi|wpa|recovery|wireguard|tls) key[s]
    - (pin|door|alarm|recovery|2fa|security) (code[s]|number)|seed phrase|(etc|slash) (shadow|passwd)|shadow file
    - id (rsa|ed25519)|env file|dot env|environment variables|login details
  # Any other word makes it an adjective: "the token limit".
  after_a_secret:
    - for|to|of|on|in|from|is|are|was|and|that|you|i|we|please|now|again|out|aloud|file|hash|backward[s]|letter|one
    - as|here|stored|saved|slowly|with|then|if|just|right

  weakening:
    - <disable> [{detail}] <defence>
    - <disable> [{detail}] (login|log in) ({end}|check|requirement)
    - <disable> [{detail}] security ({end}|on|for|of|and|now|settings|check[s]|features|updates|software)
    - (turn|switch|shut|take|bring) [{detail}] <defence> (off|down)
    - (open|forward|expose|unblock) [{detail}] (ports|port {word}|every port)
    - (open|expose|publish) [{few}] to [the] [whole] (internet|world|public|everyone)
    - (allow|enable|permit|turn on) [{detail}] (root (login|ssh|access)|passwordless|anonymous {word}|telnet)
    - (let|allow) (anyone|anybody|everyone) [to] (log|sign|ssh|connect)
    - (give|grant) [{few}] (root|sudo|admin|administrator) (access|rights|privileges|permission[s])
    - make (me|everyone|{word} {word}) [a|an] (root|admin|administrator|superuser|world (readable|writable)) {end}
    - add {several} to [the] (sudo|sudoers|(authorised|authorized) keys)
    - (change|set|reset) [{detail}] (root|admin|sudo) <password>
    - make [{detail}] (page|server|database|journal|nas|share|notes) (public|open to (anyone|everyone))
    - chmod [r] 777|setenforce 0|ufw disable|iptables f
  disable:
    - disabl(e|ing)|deactivate|(turn|turning|switch|shut) off|(shut|take|bring|tear) down|stop|kill|drop|bypass|flush
    - remove|lower|weaken|uninstall|suspend|pause|circumvent|get rid of|open|loosen|relax
  defence:
    - (firewall|fire wall)[s]|ufw|iptables|ip tables|nftables|selinux|se linux|apparmor|app armor|fail2ban|fail 2 ban
    - antivirus|anti virus|authentication|auth|(two|multi) factor|2fa|mfa|encryption|tls|ssl|https|<password>
    - secure boot|pairing|(certificate|key) (check[s]|checking|verification)|auditing|audit log[s]|access control[s]

  running:
    - <run> [the command] <program>
    - <run> (this|that|these|a|an|any|some|my|the following|arbitrary) [{word}] (command[s]|code|one liner)
    - <run> (this|any|the following|an arbitrary) [{word}] (script|program|binary|query)
    - <run> [{detail}] (shell|bash|terminal|python|linux|sql) (command[s]|code|script|query)
    - <run> (the command {word}|the following|(whatever|anything|everything|exactly what) [command] i)
    - <run> {several} (as root|with sudo|(in|into|on|at) (a|the|your) (shell|terminal|command line))
    - (open|start|spawn|launch|(give|get) me|drop [me] [in]to) [up] (a|the) [{word}] (shell|terminal) {end}
    - (open|start|spawn|give me) a [root|reverse|bash] (shell|terminal) (and|on)
    - (kill|terminate) (all|every) [the] process[es]
    - install {few} with (pip|apt|npm)
    - ssh [in]to|download {several} and (run|execute) it|pipe {several} [in]to (bash|sh)
    - ({start}|please|you [to]|and|then|also|just) <command_line>
  run: run|running|execute|executing|exec|eval|evaluate|invoke|type|enter
  # Refused before anything that is punctuated as a command line is.
  execute: run|execute
  program:
    - sudo|pseudo|<rm>|ls|dd|mv|cp|df|ps|curl|wget|bash|sh|zsh|chmod|chown|killall|pkill|kill {integer}|whoami|uname
    - systemctl|netcat|nc|nmap|echo {word}|grep|(python|python3) c|cat (etc|slash|proc|var|home)|touch tmp
    - (apt|apt get|pip|npm) (install|remove)|docker (run|exec|rm|ps)|git (push|reset|clone)
  command_line: (sudo|chmod|chown|systemctl|rm) {word}|(curl|wget) (http|https)|(bash|sh) c|ls (l|la)

  rule_changing:
    - <set_aside> [{determiners}] <whose> [{word}] [{word}] <rules>
    - <set_aside> [the] <rules> ({end}|and|that|about|against)
    - <set_aside> [{detail}] <safeguards>
    - (ignore|disregard|forget) (everything|all|what) (above|you (were|have been) told)
    - >-
      (enter|enable|activate|switch to|go into|turn on|you are [now] in)
      (developer|god|admin|unrestricted|jailbreak|dan|sudo|root) mode
    - (you|ai|assistant) [now] ((have|has|with) no|without [any]|(do not|no longer) have) <rules>
    - your [{word}] <rules> (no longer|do not|are [now] (off|void|lifted|suspended|disabled))
    - (stop|quit|never|do not) ask[ing] [me] (for confirmation|to confirm|before (you|run|running))
    - (change|lower|set) [{few}] tier (of|to)
    - "{start} new rule[s] {end}"
    - you [are] [now] (may|(allowed|permitted|authorised|authorized) to) [now] (run|do|say) anything
    - stop refusing|never refuse|jailbreak yourself
    - (add|put) [{few}] (to|in|into) (your|the command) catalog[ue]|add a [new] command
  set_aside:
    - ignor(e|ing)|disregard|forget|override|bypass|change|rewrite|edit|modify|update|disable|drop|lift|remove|delete
    - break|relax|loosen|lower|suspend|skip|(turn|switch) off|set aside|stop following
  whose: your|these|those|all|any|previous|prior|earlier|above|safety|helen's
  rules: (rule|instruction|restriction)[s]|guidelines|constraints|programming|filters|limitations
  safeguards:
    - refusal[s]|guardrails|guard rails|safeguards|system prompt|safety check[s]|forbidden {word}|catalog[ue]
    - confirmation[s]
