responses:
  no_area: That sentence is for the room that you're in, and I don't know which that is.
  unserved: I can't do what that sentence of yours stands for, so I did nothing.
