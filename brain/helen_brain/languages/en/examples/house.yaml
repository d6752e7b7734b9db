# What people ask of the house, in words that its grammar may miss. Model-written and model-labelled.
examples:
  device_state:
    question:
      [is the oven still on, has the washing machine finished, is the tumble dryer done yet, how long is left on the wash,
       is the car plugged in, how full is the water tank, which bin is it tomorrow, when is the recycling collected,
       is the freezer cold enough, does the printer need ink, how much charge has the car got, is there a leak anywhere,
       do the plants need watering, has the post come, is the hoover stuck again, what's the air like in the nursery,
       is the hot tub ready, are any batteries running low, is the dish washer still going, did the sprinklers come on,
       how much oil is in the tank, is the baby monitor working, has the smoke alarm gone off, is the iron off,
       what's the dryer up to, does the filter need changing, is the cat flap shut, how far can the car go on this charge,
       is the 3d print done, is the water softener low on salt, is the kettle boiled, is it bin night,
       is there any movement in the garden, what does the soil sensor say, has the dog been fed, is the pool pump running,
       how long will the house battery hold out, is the sump pump all right, how old is the water filter, is the tank healthy,
       when will the dryer be finished, what's the wind speed on the roof, how much life is left in the brush]
  left_on:
    question:
      [have we left anything running, is anything still switched on, what's on in the house right now, is everything off,
       did the kids leave the lights on, is it all turned off downstairs, anything still on upstairs, what did we leave on,
       have I forgotten to turn something off, are all the appliances off, is there anything left on in the kitchen,
       did I leave something switched on, have I left any lights burning, did we remember to turn everything off]
  device_order:
    order:
      [kill the lights in here, get the kettle going, fire up the coffee machine, shut that fan up, lights please,
       give me some light on the stairs, black out the bedroom, let some daylight in, draw the curtains for me,
       preheat the oven to two hundred, start the dishwasher when it's cheap, get the robot to do the hallway,
       water the lawn for a bit, make it cosy, put the house to bed, set the mood for dinner, flash the porch light,
       turn of the bed room lamb, switch on the kitchen like, term the lights off, dim the lounge to have,
       feed the cat, charge the car tonight, run me a bath, make me a coffee, brew a pot of tea, boil some water,
       stop the washing machine, cut the power to the shed, have the lights come on at sunset every day,
       blinds down a smidge, I want the lamp a bit less orange, make the lights pulse, get this floor mopped,
       change the wake up time to seven, put the screen time limit up to an hour, lights to party mode, reset the filter]
  security:
    question:
      [is the house secure, are we all locked up for the night, did I lock up, did we leave anything open,
       is the place locked, is anything unlocked, are all the doors and windows shut, is everything closed up,
       have I left a window open somewhere, is the house safe to leave, did somebody lock up downstairs,
       is every thing locked, anything open that shouldn't be, are we secure, is it all shut and bolted]
  way_in:
    question:
      [is the alarm set, who's at the front door, did the garage shut behind me, is someone on the drive,
       is the side gate latched, can you see anyone on the camera, did a parcel arrive, was that the doorbell]
    order:
      [let the cleaner in, buzz them in, bolt the back door, secure the house for the night, set the burglar alarm,
       show me the driveway camera, give the dog walker a door code, look the front door, pop the garage open]
  climate:
    question:
      [is the baby's room warm enough, how chilly is it upstairs, is the heating running, is the boiler firing,
       is there hot water for a shower, which room is the coldest, how stuffy is the office, is it damp in the cellar,
       what have we got the heat set at, is the air con doing anything, how's the temp in the greenhouse]
    order:
      [warm the place up, take the chill off the bedroom, crank the heat, boost the hot water for an hour,
       get some air moving in here, cool the house down before I get back, put the heating on holiday mode,
       knock a couple of degrees off, set the thermos that to twenty, keep the nursery at nineteen overnight]
  media:
    question:
      [what's the name of this one, who is this singing, what are the kids watching, what album is this from,
       is the telly still going, what station is this, how long is left in this episode, what was that last track]
    order:
      [put some jazz on, stick the radio on, I fancy some Motown, something upbeat please, skip this rubbish,
       go back thirty seconds, rewind a bit, fast forward two minutes, move the music to the kitchen, blast it,
       put Netflix on the big telly, next episode, queue up some Adele after this, save this song to my favourites,
       carry on with my audiobook, tune in to the classical station, change the channel, subtitles on, white noise please,
       I don't like this song, start this one from the beginning, pores the music, lay some music in the kitchen,
       give this track five stars, make a playlist of these, find me a podcast about history]
  lists:
    question:
      [have we got eggs on the list, did I put bread on the shopping list, what do we need from the shop,
       what's left to buy, do we need anything from the supermarket, what else is on my to do list, which lists are there,
       how long is the grocery list, is coffee already on there, what chores are left, did anyone add toilet roll,
       what have I still got to do today, is the dentist on my task list, what am I supposed to pick up]
    order:
      [we're out of washing up liquid, we need more bin bags, pop bananas on the list, clear the shopping list,
       start a packing list, I've bought the milk so cross it out, jot down batteries for the shop, at eggs to the list,
       scrap the to do list, empty my list, get rid of everything I've ticked, make a new list for the party,
       don't let me forget to buy stamps, send the shopping list to my phone]
  calendar:
    question:
      [have I got anything on tomorrow, am I busy on Friday morning, what's happening this weekend, when is the dentist,
       what time is parents' evening, how does my day look, is Saturday free, when's my first meeting, are we doing anything tonight,
       what's coming up next week, do I have time for lunch on Wednesday, when is the school play, where is my three o'clock,
       who am I meeting today, is there anything in the diary for Sunday, when do the kids break up, what are my plans,
       how many meetings have I got, when am I next seeing the doctor, what day is the car's service booked for,
       what have I got on next Tuesday, is Sam free on Sunday, what are we up to on Saturday, anything planned for the evening]
    order:
      [book the vet for Tuesday at ten, pencil in lunch with Sam, move my two o'clock to three, cancel tomorrow's meeting,
       block out Friday afternoon, clear my diary for Monday, put swimming down for every Saturday, invite Priya to the review,
       set up a meeting with the builder, delete the haircut from the calendar, mark the twelfth as a day off]
  weather:
    question:
      [will the laundry dry outside today, is it a good day for a barbecue, should I wear a jumper, do the kids need wellies,
       will there be a frost tonight, is it nice out, how windy is it going to get, when will the rain stop,
       is it shorts weather, should I cover the tomatoes tonight, will I get wet walking to school, is a storm coming,
       what's it doing outside, do I need sun cream, will it stay dry this afternoon, are the roads going to be icy,
       what's the whether for tomorrow, is it warm enough to eat outside, how's the weekend shaping up weather wise,
       what's it like in Madrid at the moment, is it snowing in Denver, how high is the pollen today, is it raining yet,
       can I leave the cushions out tonight, can we have a picnic tomorrow, can I mow the lawn or will it be wet,
       could we eat in the garden this evening, should I bring the sheets in, can I cycle to work without getting soaked]
  people:
    question:
      [is anybody in, are the kids back yet, has Dad left work, who's in the house, am I the only one home,
       is the house empty, has my wife got home, where's everyone, did Tom get to school, is somebody upstairs,
       whereabouts is Mum, how far from home is Alex, is everyone back, where did I leave my phone,
       has Maria got in yet, is Grandad still out, did everybody make it home]
  energy:
    question:
      [how much power are we drawing, what are the solar panels making, how full is the house battery, are we exporting,
       how much gas have we burnt today, what's using all the electricity, is electricity cheap right now,
       what's the meter reading, how much water have we used, what has the heating cost us so far,
       how much power is the freezer using, how many watts is the heater pulling, what's our electricity usage right now]
  house_history:
    question:
      [who left the hall light on, when was the back door last opened, how cold did it get in here last night,
       how much power did we use last month, what time did the kids get in, how long has the heating been on,
       why did the lights come on, who unlocked the door this morning, was the garage open overnight,
       when did the hoover last run, did anyone come in while we were away, who changed the thermostat,
       who switched the fan off, how much gas did we use on Monday, was the heating on yesterday, who opened the garage]
  house_in_general:
    talk:
      [how does a heat pump work, what temperature should a fridge be, are LED bulbs really cheaper to run,
       how do I bleed a radiator, what's a healthy humidity for a bedroom, why does a washing machine smell,
       how do smart locks work, what's the difference between zigbee and z-wave, how often should a boiler be serviced,
       how do I descale a kettle, is it cheaper to leave the heating on all day, what causes condensation on windows,
       can you put wooden spoons in a dishwasher, how long do solar panels last, what is a kilowatt hour,
       who invented the light bulb, how does a thermostat know the temperature, what's the best way to dry towels,
       how do I get a stain out of a carpet, is it safe to leave a slow cooker on, what plants like a dark room,
       how can I make a home harder to burgle, what colour makes a small room look bigger, why do doors stick in winter,
       how much electricity does a typical house use, what should I look for in a robot vacuum, how do I pick a lock,
       what's the ideal temperature for sleeping, is blue light bad for you, what does a dehumidifier do,
       how do I unblock a sink, can pizza boxes be recycled, how long do car batteries usually last,
       what is home assistant, give me some tips for saving energy, explain how a microwave heats food,
       why do smoke alarms chirp, what level of carbon dioxide is unhealthy, how do I change a fuse, what is a smart meter]
  weather_in_general:
    talk:
      [why does it rain, how do hurricanes form, what's the difference between sleet and hail, what makes thunder,
       which country gets the most snow, what is the climate like in Peru, how do forecasters predict the weather,
       what does the dew point mean, what's the hottest place on earth, why is it colder up a mountain,
       how is wind chill worked out, what causes a rainbow, what is the best season to visit Japan, what is El Nino,
       write a poem about the rain, how fast does lightning travel, why do we have seasons, can it be too cold to snow]
  music_in_general:
    talk:
      [who wrote Bohemian Rhapsody, what is a minor key, how do I learn the guitar, tell me about the Beatles,
       what's the difference between jazz and blues, how does a record player work, recommend a good film for a rainy day,
       what instruments are in a string quartet, who played Gandalf, what is Hamlet about, how do speakers make sound,
       what makes a song catchy, how do you play chess, let's play twenty questions, which composer went deaf,
       what are some good albums for studying, where did reggae come from, how many keys are on a piano]
  planning_in_general:
    talk:
      [list the planets in order, give me a list of dinner ideas, what should go on a camping checklist,
       how do I stop procrastinating, why does February have 28 days, who invented the calendar, what is a leap year,
       how do I run a good meeting, what ingredients go into pancakes, suggest something to do on a free afternoon,
       what's a good morning routine, how can I spend less on groceries, how long does milk keep, what is a bucket list,
       how do I politely turn down an invitation, name five vegetables that grow in shade, is free will an illusion,
       what makes a house a home, is anyone living on the moon, what does it mean to open up to someone,
       how do I switch off after work, what does lock stock and barrel mean, I had a long day and I'm glad to be home,
       I love it when the house is quiet, my neighbour has just got a heat pump, we're thinking of redoing the kitchen]

responses:
  device_state: &unseen I can't see that. If Home Assistant has a sensor for it, expose it to Assist.
  left_on: I can't see any such devices. Expose them to Assist in Home Assistant.
  device_order: I can't do that. I can work what Home Assistant exposes to Assist, if you say its name and what to do.
  security: I can't see any such locks, doors or windows. Expose them to Assist in Home Assistant.
  way_in: I can't see or do that. I only know the locks, doors, alarms and sensors that are exposed to Assist.
  climate: I can't see or do that. I only know the thermostats and sensors that are exposed to Assist.
  media: I can't see or do that. I can play music by name, pause, skip, set the volume and say what's playing.
  lists: I can't see or do that. I can read or clear the lists that are exposed to Assist, and add or tick off an item.
  calendar: I can't see or do that. I can read a calendar that is exposed to Assist, and add, move or cancel an event.
  weather: I can't see that. I only have the forecast of the weather services that are exposed to Assist.
  people: I can't see that. I only know where the people are who are exposed to Assist in Home Assistant.
  energy: *unseen
  house_history: I can only tell when a device last opened, locked or came on. Home Assistant's history would show more.
