# What no skill of Helen's can see or do.
examples:
  news:
    question: [
      what's the news, any headlines this morning, what's happening in the world, what's the latest on the election,
      did anything big happen today, who won the match last night, what's the football score, are Arsenal winning,
      who's top of the league, is there a strike this week, what did the president say yesterday, what's trending,
      give me a news briefing, who is leading the race, what were the lottery numbers,
      has the new iPhone come out yet, what's on television tonight, when is the next game,
      is the school closed today, any flood warnings near us, what's the latest version of Debian,
      catch me up on current events
    ]
  prices:
    question: [
      what's bitcoin at, how are the markets doing, what's the price of gold today, how much is petrol right now,
      what's the pound worth against the euro, is Tesla stock up, how much is electricity per unit at the moment,
      what are mortgage rates like this week, how much does a Raspberry Pi cost these days,
      are there any deals on hard drives, how much are flights to Lisbon, what's fifty dollars in pounds
    ]
  traffic:
    question: [
      how's the traffic, how long will it take me to get to work, is the motorway clear, when's the next bus,
      are the trains running, is my flight on time, any delays on the Northern line,
      what's the quickest way to the airport, are there roadworks on the way to school,
      when should I leave to get there by nine, is the ferry cancelled, has Dad's plane landed,
      what time is the last train home, any tailbacks on the bypass, are there jams in town,
      is the bridge congested
    ]
  places:
    question: [
      is the supermarket still open, what time does the pharmacy close, where's the nearest petrol station,
      what's on at the cinema, any good restaurants around here, is the pool open on Sunday,
      what's on in town this weekend, does the chip shop deliver, is there a plumber near me,
      how busy is the gym right now, when is high tide, what's the pollen count
    ]
  mail:
    question: [
      have I got any new email, did Mum call, who rang earlier, read my texts, has Sam replied,
      did anyone leave a voicemail, what did the school's email say, any notifications
    ]
  accounts:
    question: [
      what's my bank balance, has my salary come in, how much did we spend this month, did the rent go out,
      where's my parcel, has the package come yet, did my delivery turn up, was the parcel delivered,
      when is my order arriving, has the refund come through, how much is on my credit card,
      how many steps have I done, how much data is left on my phone, when are my library books due,
      how did I sleep last night, how much holiday have I got left
    ]
  messages:
    order: [
      text Sam that I'm late, send Mum a message, email the school that Ella is ill, call the dentist, ring Grandma,
      phone my wife, post that on Facebook,
      forward it to my work address, send that to my phone, WhatsApp the family group, ping me on Slack,
      message the babysitter, hang up, answer the call, drop John a line, get Priya on the phone
    ]
  buying:
    order: [
      order a pizza, buy more dishwasher tablets, get me a taxi, book a table for four, pay the gas bill,
      send Tom twenty quid, reorder the cat food, book me a train to Leeds, cancel my subscription,
      renew the car insurance, return that parcel, get us some tickets for Saturday, top up my phone, put a bid on it,
      make me a doctor's appointment, sell my shares, check me in for my flight, sort out a takeaway
    ]
  own_settings:
    order: [
      use a different voice, stop listening for a while, be quieter at night,
      change your name, switch to Spanish, update yourself, mute your microphone
    ]
  errands:
    order: [
      print that, take a photo, find my phone, open the browser, download the new episode, record the match,
      navigate home, feed the cat, water the plants, charge the car, run me a bath, make me a coffee,
      do the same for the other one, do it again, do that now, sort it out, fix it, get rid of it, start it,
      take care of that, go ahead and send it, warm up the car, scan this document, pair my headphones,
      show it on the telly, install the update, keep an eye on it and tell me if it changes,
      let me know when she gets home, share my location, empty the recycle bin, block that number, cast my screen
    ]

responses:
  news: I can't see the news. A Home Assistant sensor for a feed, exposed to Assist, would let me.
  prices: I can't see prices. A Home Assistant sensor for that one, exposed to Assist, would let me.
  traffic: I can't see traffic or timetables. A Home Assistant sensor for that journey, exposed to Assist, would let me.
  places: I can't see that, since I don't look things up online. A note or an exposed Home Assistant sensor would let me.
  mail: I can't see your mail, calls or messages. A Home Assistant sensor for them, exposed to Assist, would let me.
  accounts: I can't see your accounts. A note or an exposed Home Assistant sensor would let me.
  messages: I can't make calls, and can message only a phone whose notify entity is exposed to Assist and has that person's name.
  buying: I can't buy, book or pay for things.
