locale: de
# Piper's other German voices are older and of low quality, so all personas share this one.
voice: de_DE-thorsten-medium
openers: [Moment., Mal sehen., Gut., Also.]
