examples:
  announcements:
    order: [
      tell everyone it's time to go, broadcast that the taxi is here, let the kids know it's bath time,
      make an announcement upstairs, call the children down for tea, shout up to the bedroom that we're leaving,
      drop in on the kitchen, say lunch is ready in every room, tell the office the delivery has come,
      page the garage, announce bedtime, get word to the study that the film is starting,
      put it out on all the speakers that we leave in five, round everyone up for breakfast,
      give the kids a shout for me, relay a message to the other room, holler downstairs that I need a towel
    ]
  entertaining:
    talk: [
      tell the kids a story, tell everyone a joke, tell the children about dinosaurs, give the girls a riddle,
      tell the family a fun fact, ask the boys a quiz question, how does an intercom work
    ]

responses:
  announcements: I didn't follow that, so nothing was announced. Say, for example, tell the kitchen dinner is ready.
