# Everyday speech that happens to fit the shape of a command.
expansion_rules:
  everyday_speech:
    - continue|(repeat|loop|silence|clean [up]) [(it|that|this) [again|up]]
    - light {colour}|(red|green) light|stop (at|by) {text}|set the (scene|tone)|set up (<the>|some) (light[s]|lamp[s])
  # Also shopping and repairs.
  figure_of_speech:
    - give (me|us|it|them) the green light|make (it light|light of {word})|lighten (up|the mood)|bring {word} to light
    - you ((need|have|ought) to|should|must) (lighten|brighten) up
    - "[{text}] (shed|cast) [<few_words>] light on {text}"
    - "[{text}] (new|some|more|a|an) [{word}] <lamp>|[{text}] new light[s]"
    - "[{text}] change (<the>|a) [light[ ]]bulb[s]"
    - (remove|replace|move|take|throw|get rid of|swap|unplug) [<few_words>] <lamp>
  no_figure: (turn|switch|put) {text}|{text} light on (the|this) (room|desk|table)

  # The speaker may mean to do it: "I want to play tennis", "we need to clean the kitchen".
  intention: <we> [really|just|also] (want|need|would (like|love)) to|let us
  musing: we [really|just|also] (want|need|would like) to|would love to

  # After a verb such as "drop" or "get".
  makes_another_verb: in|into|by <the>|out of|to|around|across|at|from|on (to|with)|off (at|in|to)|up (in|to <the>)
  before_a_place: in|on|of|at|by|for|from|around|near|next to|above|behind|under|beside|{room}|{number}
  worked_only: lights|thermostat
  definition: (what|how) is {text}
  # For a house whose names are not known.
  runs_a_scene:
    - (activate|deactivate|trigger) [<the>] [{word}] [{word}] (time|night|morning|mode|lighting|bedtime|automation)
    - run [<the>] ({word} [{word}] (time|night|morning|mode|automation)|bedtime|goodnight)
