examples:
  timer_order:
    order:
      - give the pasta eleven minutes
      - I need twenty minutes on the clock for the chicken
      - count us down from three minutes
      - the bread wants forty minutes so time it
      - shout when a quarter of an hour has gone
      - keep track of ten minutes for me
      - time the kids' screen time for half an hour
      - start the stopwatch
      - stick a timer on for the potatoes
      - bung eight minutes on for the broccoli
      - pop another couple of minutes on the rice
      - knock the tea timer on the head
      - ditch the timer I just started
      - start a pomodoro
      - beep every five minutes
      - let the laundry timer run a bit longer
      - upset the timer for twelve minutes
      - sat at timer for nine minutes
      - said a time her for two minutes
      - set a tiger for ten minutes
      - that a timer for half an hour
      - cancer the timer
      - council the pizza timer
      - paws the timer
      - at five minutes to the timer
      - star to timer for one minute
  alarm_order:
    order:
      - change my wake up time to seven
      - set the wake up for quarter past six
      - I have to be up by five tomorrow
      - don't let me sleep past eight
      - get me out of bed at half past six
      - make sure the kids are awake at seven
      - let me lie in tomorrow
      - skip tomorrow's alarm
      - push my alarm back twenty minutes
      - no alarm on Saturday
      - I'm taking a nap so rouse me in an hour
      - wake me with the radio
      - change the alarm sound
      - make the alarm louder
      - set an alarm for sunrise
      - sat an alarm for six thirty
      - set and a lamb for seven
      - wait me up at six
      - wake me app at seven fifteen
      - cancel my a long for tomorrow
      - snows for ten minutes
  reminder_order:
    order:
      - don't let me forget the dentist on Thursday
      - nudge me about the bins tonight
      - I mustn't forget to ring the school at three
      - give me a shout at four about the parcel
      - nag me to stretch every hour
      - remind me when I get home to feed the cat
      - remind Tom to take his inhaler
      - prompt me to take my tablets after dinner
      - jog my memory about the rent on the first
      - flag up the parking meter in an hour
      - drop the reminder about the vet
      - put that reminder off until the evening
      - rewind me to call the bank at two
      - remained me to water the plants tomorrow
      - reminds me at five to start dinner
      - mind me to lock the shed at nine
  timer_status:
    question:
      - how's the rice timer getting on
      - is the pasta nearly done
      - how long have the potatoes got
      - when does the chicken come out
      - how long till the tea is ready
      - is anything counting down
      - did the timer go off
      - have I got a timer going
      - am I timing anything
      - how long has the timer been running
      - what's left on the clock for the cake
      - did you start the countdown
      - how many minutes to go
      - is my time up yet
      - which timer ends first
      - how long did I set it for
      - how much time is left on the time her
      - is the tie mare still running
  alarm_status:
    question:
      - what time am I being woken
      - when do I have to get up
      - what time are you waking me
      - am I getting woken up tomorrow
      - will you wake me in the morning
      - is there a wake up call on Monday
      - what's my wake up time
      - how long can I sleep before the alarm
      - did I remember to set the alarm for the morning
      - how early is the alarm going off
      - when does my alarm ring at the weekend
      - what time is my a long set for
  reminder_status:
    question:
      - what did I ask you to remind me about
      - is there anything I'm meant to remember today
      - what am I supposed to be reminded of
      - when are you reminding me about the vet
      - will you remind me about the bins
      - have I forgotten anything you were going to tell me
      - what was I not supposed to forget
      - anything you need to nudge me about
      - did I set something up to remind me of the dentist
      - what are you going to remind me of tomorrow
  schedule_status:
    question:
      - what have you got lined up for later
      - is anything queued up to run
      - what are you going to do later tonight
      - is anything set to go off
      - what have I asked you to do later
      - is anything scheduled to switch off
      - are there any delayed commands waiting
      - what have I got set at the moment
      - what's pending
      - what goes off next
  timing_in_general:
    talk:
      - how long should I boil an egg
      - how long does rice take to cook
      - how many minutes should green tea steep
      - how long do you roast a chicken per kilo
      - how long should pasta cook
      - how long should bread dough rise
      - how long should I rest a steak
      - how long can leftovers stay in the fridge
      - what is the pomodoro technique
      - who invented the alarm clock
      - how does an egg timer work
      - how does an hourglass keep time
      - what is a 555 timer chip
      - how do systemd timers differ from cron
      - what is a watchdog timer
      - why do rockets have a countdown
      - who sang the final countdown
      - why is snooze nine minutes
      - is hitting snooze bad for you
      - what's the best time to wake up
      - how can I get up earlier without feeling tired
      - why do I always wake up before my alarm
      - how much sleep does a teenager need
      - how long is the ideal nap
      - how long is a sleep cycle
      - are sunrise alarm clocks any good
      - what's a good morning routine
      - tips for getting a toddler to sleep later
      - how do I stop forgetting things
      - what's a good way to remember names
      - how does spaced repetition work
      - remind me how photosynthesis works
      - remind me who wrote Middlemarch
      - remind me what a prime number is
      - write a polite reminder about an unpaid invoice
      - how should I plan a revision schedule
      - how often should I take a break from the screen
      - how long should I hold a plank
      - how long should you brush your teeth
      - how long is a football match
      - what does false alarm mean
      - how does a scheduler work in an operating system

responses:
  timer_order: I can't do that with a timer, so I've changed nothing. You can say, for example, "set a timer for 10 minutes".
  alarm_order: I can't do that with an alarm, so I've changed nothing. You can say, for example, "wake me at 7".
  reminder_order: >-
    I can't do that with a reminder, so I've changed nothing. You can say, for example, "remind me at 8 to take the bins out".
