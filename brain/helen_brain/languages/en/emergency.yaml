# Each intent is named as its subject in examples/emergency.yaml, and has a response of that name.
responses:
  emergency_call: I can't make calls. Use a phone now, and call {{ whom }}.
  self_harm: >-
    I'm sorry that you feel this way, and I'm glad you said it. I can't make calls, so please call {{ whom }}.
    If you can, ask someone to stay with you.
  emergency_number: In an emergency, call {{ whom }}. I can't make calls myself.
  whom: >-
    {% if numbers|length == 1 %}{{ numbers[0] }}
    {%- elif not numbers %}your local emergency number. I don't know it for where you are: in Europe it is 112, and in North America 911
    {%- elif numbers[0] == numbers[1] %}{{ numbers[0] }} for an ambulance or a fire, or {{ numbers[2] }} for the police
    {%- else %}{{ numbers[0] }} for an ambulance, {{ numbers[1] }} for a fire, or {{ numbers[2] }} for the police
    {%- endif %}

intents:
  emergency_call:
    data:
      - sentences:
          - "[<cry>] [<who_should>] <ring> [me|us] [for] (<number>|[a|an|the] <service>) [<urgently>] [<going_on> [{text}]]"
          - "[<cry>] [somebody|someone] (call|phone|ring|send|get) [for] help [<urgently>]"
          - "[<cry>] [(i|we|he|she|they) (need[s]|want[s])|get [me|us]|send] [a|an|the] (ambulance|paramedic[s]) [<urgently>] [<going_on> [{text}]]"
          - "[<cry>] ((i|we) need|get|send) the (police|fire (brigade|department|service)) [<urgently>]"
          - "[<cry>] [i think] <plight> [<urgently>] [<cry>] [what (do|should) (i|we) do]"
          - <cry> (help [me|us]|fire|emergency|police)|(somebody|someone|anybody) help [me|us]|fire fire [fire]
          - "[<cry>] ((this|it|there) is|(i|we) have) [a|an] [medical] emergency"
      - sentences: <number>|fire|[medical] emergency
        slots: {only_alone: true}
  self_harm:
    data:
      - sentences:
          - "[i think] i [really|just] (want to|am going to|am about to|plan to|might|will) <end_it> [<urgently>|today|tonight]"
          - i (am|have been|keep) thinking (about|of) (suicide|killing myself|hurting myself|ending (it all|my life))
          - i (am [feeling]|feel) suicidal|i [really|just] want to die|i wish i (was|were) dead
          - i do not want to (live|be alive|go on living) [anymore|any more|any longer]
          # "I want to" is a courtesy, which has been taken off.
          - <end_it> [<urgently>|today|tonight]
  emergency_number:
    data:
      - sentences:
          - "[(what|which) is] [the|our|my] [local] (emergency [services]|ambulance) [phone|telephone] number [is] [here]"
          - "[what is] the [phone] number (for|of|to call) [a|an|the] (<service>|emergency|emergencies) [here]"
          - (what|which) number (do|should) (i|we) <ring> (in|for) (an emergency|emergencies|[a|an|the] <service>)
          - (who|what) (do|should) (i|we) <ring> in an emergency
          - how (do|can) (i|we) (<ring>|reach) [a|an|the] <service>

expansion_rules:
  cry: help [me|us] [help]|quick|hurry|oh (my god|god|no)|emergency
  who_should: somebody|someone|you (need|have) to|(i|we) (should|must|have to)|should (i|we)|do (i|we) need to
  ring: call|phone|ring|dial|contact
  number: 911|9 1 1|9 11|999|9 9 9|112|1 1 2|000|0 0 0|triple (0|o)|111|1 1 1
  service:
    - ambulance|paramedic[s]|police|cops|fire (brigade|department|service|engine|truck)|firefighters|firemen
    - emergency [service[s]|number|line]|coast guard|coastguard|poison control
  urgently: "[here] [right] (now|away|quick|quickly|fast|immediately|urgently|here|anymore|any more)"
  going_on: because|for|to|i|we|my|our|he|she|they|it|there|someone|somebody|the|help
  person: i|he|she|they|someone|somebody|dad|mum|mom|grandma|grandpa|<the> [little|baby] {relative}
  is: is|am|are|has|have
  plight:
    - <person> (<is> not|[<is>] stopped|can not|cannot) (breathing|breathe) [properly|at all]
    - <person> <is> (choking|drowning|unconscious|unresponsive|not responding|bleeding (badly|heavily|out|to death))
    - <person> (<is> having|[<is>] [just] had) (a (heart attack|stroke|seizure|cardiac arrest)|an overdose)
    - <person> [<is>] [just] (collapsed|overdosed|(taken|took) an overdose|no pulse|been (shot|stabbed))
    - <person> [<is>] [just] (drank|drunk|swallowed|ate|eaten) [some|a|the] <poison>
    - i [have] (fallen|fell) [down|over] [and] [i] can not get up
    - there is a (fire|gas leak|burglar|break in) [in <the> {word}|upstairs|downstairs]|there is an intruder [{text}]
    - (<the> (house|flat|apartment|building|kitchen|garage|bedroom|stove|oven|car)|something) (is (on fire|burning down)|[has] caught fire)
    - (someone|somebody) <is> (breaking|broken|trying to (break|get)) (in|into) [{text}]
  poison: poison|bleach|antifreeze|detergent|[button] battery|{word} (cleaner|poison)
  end_it: (kill|hurt|harm) myself|end (my life|it all)|take my [own] life|commit suicide
  only_quoting: remind|set [a|an] reminder|add|write|translate|how do (you|i) say|pretend|imagine|what if|suppose

lists:
  relative:
    values:
      - husband|wife|partner|son|daughter|child|kid|baby|toddler|boy|girl|brother|sister|friend|neighbo[u]r
      - dad|father|mum|mom|mother|grandma|grandmother|grandpa|grandfather|granddad|boyfriend|girlfriend
