number_words: true
phrases:
  "%": pour cent
  "&": et
