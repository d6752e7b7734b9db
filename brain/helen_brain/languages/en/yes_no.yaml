lists:
  answer:
    values:
      - out: yes
        in:
          - yes|yeah|yep|yup|sure [thing]|ok|okay|all right|alright|affirmative|absolutely|certainly|definitely
          - of course|correct|that is (right|correct)|confirm|confirmed|i confirm|proceed|go ahead|go for it
          - "[please] do (it|that)|let us do it|run it|please do|go on then|(yes|yeah) go on"
      - out: no
        in:
          - no|nope|nah|nay|negative|no way|not (now|yet|today|really|at all)|(absolutely|certainly|definitely) not
          - of course not|better not|i would rather not|[please] do not [do it|do that|bother]|cancel [it|that]
          - stop|abort|wait|hold on|never mind|nevermind|forget it|leave it|skip it|that is (wrong|not right|not it)
          - incorrect|i do not think so|i think not|i changed my mind
      # These may stand beside a yes or a no, and mean nothing alone.
      - out: nothing
        in: please|thanks|thank you|oh|well|and|then|just|now|actually|sir|ma'am|uh|um|sorry|(excuse|pardon) me

expansion_rules:
  forbidding: "[please] do not (run|do|start|open|unlock|disarm) (it|that|the {word} [{word}])"
  agreeing: yes|yeah|yep|sure|ok|okay|fine|maybe|go on|go ahead|why not|sounds|i guess|i suppose
