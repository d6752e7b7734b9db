number_words: true
thousands: "."
phrases:
  "%": prozent
  "&": und
