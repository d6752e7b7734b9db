examples:
  time_now:
    question:
      - got the time on you
      - what's the time looking like
      - what sort of time is it
      - what time are we on
      - how late has it got
      - what hour are we at
      - I've lost track of the time
      - is it late already
      - is it still morning
      - what o'clock is it
      - roughly what time is it getting to be
      - what's the clock saying these days
      - watt time is it
      - what thyme is it
      - what time is at
      - what's the tie now
  date_now:
    question:
      - what day are we on today
      - I've lost track of what day it is
      - what date do I put on this form
      - which day of the week have we got to
      - what's today again
      - how far into the month are we
      - where are we in the week
      - is today the fifteenth
      - are we still in March
      - what year are we living in
      - what's the day today then
      - what's to day's date
      - what's the data today
      - what they is it today
  # The present time is no answer to these.
  time_of_an_event:
    question:
      - what time does the chemist shut
      - what time does the match kick off tonight
      - what time is the school pickup
      - when does the post office open
      - what time did I get home
      - what day is the plumber coming
      - what date is our anniversary
      - when did the dog last get fed
      - what time is dinner
      - when is the library open until
      - what day does term start
      - what time did the kids go to bed
  time_in_general:
    talk:
      - when did the war end
      - how many days are in a leap year
      - what year did the Titanic sink
      - what date was the moon landing
      - when was the printing press invented
      - what day of the week was D-Day
      - why do we have leap years
      - why are there sixty minutes in an hour
      - how many seconds are there in a day
      - how many weeks are in a year
      - which months have thirty days
      - why is February so short
      - how do time zones work
      - why do the clocks change
      - who invented daylight saving
      - what is the international date line
      - what does a.m. stand for
      - how does an atomic clock work
      - how do you read a sundial
      - what is Unix time
      - is time travel possible
      - what is time
      - where do the days of the week get their names
      - how is the date of Easter worked out
      - how long is a day on Mars
      - what's the best time of year to plant tulips
      - what time should a five year old go to bed
      - what's the best time of day to exercise
