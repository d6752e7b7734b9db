# What people ask of Helen's own deeds and of what was said. Model-labelled.
examples:
  own_result:
    question:
      - did that go through
      - did that work out
      - was that successful
      - has it finished
      - is it done yet
      - did it go okay
      - how did it go
      - did you manage it
      - did that actually happen
      - so is that sorted
      - were there any errors with that
      - did it fail
      - has that been done
      - "all done?"
      - any luck with that
      - did you get that done
      - is that taken care of
      - did it complete
      - did that succeed
      - what was the result of that
      - did it were
      - so it went through then
      - did that do anything
      - "you did do it, right?"
  own_deed:
    question:
      - did you shut the garage
      - have you turned the heating down
      - did you set my alarm
      - was it you who turned off the lights
      - did you add eggs to the list
      - have you run the ingest
      - when did you last lock up
      - did you remember to start the dishwasher
      - did you send that message
      - did you cancel my reminder
      - have you backed up the journal today
      - did you switch the fan on earlier
      - did you ever close the blinds
      - "you turned the oven off, didn't you"
      - did you change the thermostat
      - have you done what I asked
      - did you call the plumber
      - when did you start the timer
      - did you order the groceries
      - did you unlock anything today
  own_last_deed:
    question:
      - what was the last thing you did
      - what have you done today
      - what did you change
      - tell me what you just did
      - what have you been doing this morning
      - which lights did you just switch
      - what did you turn off
      - what commands have you run
      - what actions did you take
      - what exactly did you do there
      - list what you did yesterday
      - what was that you just did
      - have you done anything since last night
      - what did you do while I was out
  own_reason:
    question:
      - what made you do that
      - why did you turn that off
      - why did you switch on the lights
      - who told you to do that
      - how come you did that
      - why didn't you do it
      - why did that fail
      - why did you refuse
      - what did you do that for
      - why didn't that work
      - why did you start a timer
      - what went wrong there
  said_before:
    question:
      - what was my last question
      - what did I say a minute ago
      - remind me what I asked you
      - what were we talking about
      - what did we discuss yesterday
      - what did I ask you this morning
      - what was the first thing I asked today
      - repeat my question
      - what did you hear me say
      - what did I tell you earlier
      - did I ask you about the boiler
      - what did I ask about last night
      - what did we talk about on Monday
      - what was I saying
      - what have I asked you today
      - what did I say about the car
  past_in_general:
    talk:
      - did the moon landing really happen
      - did the Marshall Plan work
      - why did Rome fall
      - what did Einstein do
      - what did Churchill say about democracy
      - did you know that octopuses have three hearts
      - have you heard of the Voynich manuscript
      - have you read Moby Dick
      - did you have a good day
      - did you sleep well
      - have you ever been in love
      - what do you do for fun
      - what should I ask in a job interview
      - what should I say at a wedding
      - how did the Wright brothers do it
      - why did the chicken cross the road
      - how do vaccines work
      - did Vikings wear horned helmets
      - what did people do before electricity
      - why do I forget names
      - my name is Priya
      - I have a dog called Biscuit
      - my favourite colour is green
      - I work as a nurse
      - what did Socrates ask his students
      - what's your name
      - did you like that joke
      - have you got any ideas for a party
