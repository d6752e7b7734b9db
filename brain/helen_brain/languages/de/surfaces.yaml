responses:
  this_is: Hier ist {{ name }}.
  unknown_device: Ich weiß noch nicht, wo dieses Gerät steht. Versuche es gleich noch einmal.
