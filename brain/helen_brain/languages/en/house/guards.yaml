# What the words in a device's name say that it works: see `Cue`. Every language's file counts, whichever is in use,
# since a house's names are often in another. So a word here must not mislead in any of them.
cues:
  opener: opener strike striker maglock lock unlock unlatch unbolt disarm latch deadbolt doorlock sesame
  door: door gate barrier bollard turnstile buzzer buzz intercom entryphone wicket hatch access alarm security
  approach: garage carport driveway entrance entry exit
  light: >-
    light lighting lamp lantern bulb led spot spotlight floodlight downlight uplight nightlight backlight sconce
    chandelier pendant neon dimmer festoon lite
  load: >-
    plug socket outlet receptacle strip powerstrip extension charger charging charge wallbox usb battery inverter
    generator kettle coffee espresso tea toaster oven stove cooker hob hood grill fryer microwave blender grinder maker
    machine dishwasher washer dryer fridge refrigerator freezer cooler disposal iron blanket straightener fan ventilator
    ventilation extractor exhaust heater heating heat radiator boiler furnace fireplace fire warmer thermostat ac aircon
    conditioner conditioning cooling humidifier dehumidifier purifier diffuser filter towel pump sprinkler irrigation
    watering water valve hose fountain pond pool spa tub jacuzzi sauna aquarium tank terrarium feeder feed tv television
    telly projector monitor speaker stereo amplifier amp receiver radio subwoofer soundbar turntable console xbox
    playstation computer pc laptop printer scanner server nas router modem wifi gateway clock tree christmas xmas
    decoration decorative vacuum mower compressor mirror desk bed piano mute loudness crossfade shuffle restart reboot
    identify refresh childlock heated immersion curler treadmill pot crockpot frother melter steamer zapper mister
    sprayer drip lawn music noise sound volume disturb laundry inflatable holiday halloween ups poe network internet vpn
  doorside: camera bell doorbell chime
  covering: >-
    blind shade curtain drape drapery sheer awning window skylight pergola roof louvre louver venetian blackout screen
    damper vent
  shutter: shutter
  room: >-
    bedroom bathroom kitchen living dining lounge study office den nursery playroom landing stair closet pantry attic
    loft upstairs downstairs counter ceiling bedside guest family
  grounds: hall hallway porch patio terrace balcony deck garden
  relay: relay open release contact trigger pulse output channel
  filler: switch wall room the my our main master left right big small smart power
  other: departure aperture capture outdoor indoor block adblock unblock flock sherlock airport transport report support import export

# In the name or sentence of something that is run.
unlocking: unlock unlatch unbolt disarm
opening: open raise lift release
disabling: off disable deactivate
alarm: alarm security
locking: lock

# Rewritten before a name is read. A space marks the edge of a word.
respelled:
  " child lock ": " childlock "
  " key lock ": " childlock "
  " button lock ": " childlock "
  " panel lock ": " childlock "
