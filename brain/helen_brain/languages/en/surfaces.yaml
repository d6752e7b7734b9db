responses:
  this_is: This is {{ name }}.
  unknown_device: I don't know where this device is yet. Try again in a moment.
