# What a model may not say, since only code can know that it is true.
lists:
  near: {wildcard: true, most: 5}
  object: {wildcard: true, most: 4, except: [with, of, out, about, mistake, error]}
  assent:
    repeat: ok|okay|sure|sure thing|done|alright|all right|certainly|of course|yes|no problem|got it|there
  adverbs:
    repeat: just|now|already|also|successfully|going to|(go|gone|went) ahead and|be

expansion_rules:
  claim:
    - <i> (<work>|<worked>) [{near}] <thing>
    - <i> (turn|switch|shut|shutt|power)[ed|ing] [it|them|that|those|everything] [back] (on|off)
    - <i> (lock|unlock|dim|dimm|disarm|clos|open)[e|ed|ing] (it|them|everything) [all] [up] [now] [for you] {end}
    - <i> (add|put|putt|remov)[e|ed|ing] [{near}] (to|on|from) (your|the) [{word}] [{word}] (list|calendar)
    - "{start} [{assent}] [now] <worked> [{near}] <thing> [<ending>] [<ending>] [<ending>] {end}"
    - <thing> [{near}] <has_become> [now|all|being] [turned|switched] <result>
    - <thing> [{near}] (was|were) (turned <result>|dimmed)
    - >-
      {start} [{assent}] [all] [the|your] [{word}] [{word}] <thing> [<in_a_room>] [is|are] [turned|switched] <result>
      [now|<to_a_value>] {end}
    - "{start} [{assent}] (it is|they are) (now (on|off|locked|unlocked|closed)|(on|off) now) {end}"
    - "{start} consider it done {end}"
  deed:
    - <i> <do> [{object}] <errand>
    - <i> (<errand_verb>|let {word} know|told (them|him|her|everyone|everybody)|(made|make) a note)
    - <i> (sen(d|t|ding)|sav(e|ed|ing)|order[ed|ing]|book[ed|ing]|cancel[led|ed]|delet(e|ed)) (it|that|them|this)
    - <i> (done|did|taken care of) (it|that) [now|for you] {end}
    - >-
      {start} [{assent}] [<the>|your|a|an] [{word}] [{word}] <errand> [<detail>] [is|<has_become>] <done>
      [now|successfully|<detail>] {end}
    - your [{word}] [{word}] <errand> was <done>
    - (your|the) [{word}] [{word}] <errand> [<detail>] ((has|have) [now|just] been|is now) <done>
    - "{start} [{assent}] (setting|starting|sending|saving|adding|added|saved|sent) [{near}] <errand> [now|<detail>] {end}"
    - "{start} [{assent}] [the|your] [{word}] (backup|reindex|ingest|scrub|reboot|restart) (has run|ran|worked|succeeded)"
    - "{start} [{assent}] (done|all done|all set|it is done|that is done|sent|saved|added|announced) [now] {end}"
  detail: (for|to|at|in) {near}
  do:
    - set[ting]|(start|add|post|record|cancel[l]|order|book|play|log[g])[ed|ing]|put[ting]|sen(d|t|ding)|made|mak(e|ing)
    - (sav|creat|schedul|delet|remov|plac|stor|updat|mov|snooz|paus)(e|ed|ing)|wrote|written|run[ning]|ran|left|stopped
  errand_verb:
    - (remind|wake|waking|alert|notify)[ed|ing] you (at|in|on|tomorrow|tonight|later|when|to)
    - announc(e|ed|ing)|broadcast[ed|ing]|(email|e mail|text)(ed|ing)|messag(ed|ing)|notified|phoned|backed up
    - (email|text|message|phone|call[ed|ing]) (your|the police|an ambulance|a taxi)|(restart|reboot)[ed|ing] (the|your|it)
  errand:
    - (timer|alarm|reminder|countdown|message|email|announcement|appointment|booking|reservation|backup|job)[s]
    - (your|the) (notes|calendar|diary|journal|order|shopping list|to do list)|a (text to|note|taxi|table for)
  done: set|started|sent|made|saved|added|created|scheduled|booked|placed|cancelled|canceled|deleted|complete[d]|done
  i: (i [have|will|am|shall]|let me|we have) [{adverbs}]
  stem:
    - turn|switch|flip|shut|clos|open|lock|unlock|dim|brighten|rais|lower|set|adjust|chang|increas|decreas|reduc|start
    - stop|paus|resum|mut|unmut|arm|disarm|activat|deactivat|power|put|play|skip|run|ran|secur|enabl|disabl|dock
  work: <stem>[e]
  worked: <stem>[m|t|n|p](ed|ing)
  has_become: (has|have) [now|just|all] been|(is|are) (now|being|all)|will [now] be|should now be
  result: on|off|closed|shut|open|opened|locked|unlocked|dimmed|armed|disarmed|lowered|raised|set|activated|adjusted
  in_a_room: in the {word} [room]
  to_a_value: to {word} [{word}] [celsius|fahrenheit]
  ending: on|off|now|for you|<to_a_value>|<in_a_room>
  thing:
    - (light|lamp|bulb|lightbulb|fan|plug|socket|outlet|cover|blind|shade|curtain|drape|shutter|awning|gate|window)[s]
    - (door|lock|valve|thermostat|heater|humidifier|speaker|player|stereo|tv|television|vacuum|cleaner|mower)[s]
    - (lawnmower|scene|script|routine|button|sprinkler)[s]|switch[es]|lighting|heating|heat|furnace|ac|aircon
    - air (con|conditioning|conditioner)|hot water|telly|hoover|roomba|security system|alarm|garage [door]|volume|music
    - temperature|brightness|oven|kettle|coffee maker
