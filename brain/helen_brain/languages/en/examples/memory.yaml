examples:
  keeping:
    order: [
      remember that the key is under the mat, make a note that the meter read 4021, write down that I took my tablet,
      save that for later, forget what I just told you, log my run, jot down an idea for the garden,
      add that to my notes, don't let me forget the passports, keep track of my water today,
      record my weight as eighty kilos, note the baby fed at two, store this number, mark my habit as done,
      log a nappy change, remember my locker number, write down the meter reading, save my parking spot
    ]

responses:
  keeping: That isn't saved. Say "remember that", and then the whole thing.
