# What can be asked of a device beside its state, and how it is told.
lists:
  aspect:
    values:
      - {in: "[hvac|operation|operating] mode", out: mode}
      - {in: "preset [mode]", out: preset}
      - {in: "fan (mode|setting|speed)|suction [power]", out: fan_speed}
      - {in: "speed|how fast", out: speed}
      - {in: "oscillating|swinging|oscillation [on]|swing on", out: oscillating}
      - {in: swing mode, out: swing}
      - {in: direction|way, out: direction}
      - {in: "tilt [position|angle]|[how far] tilted", out: tilt}
      - {in: "(how (far|much|wide)|fully|completely|all the way|partly|half[ ]way) open", out: position}
      - {in: "percent[age]", out: level}
      - {in: "(target|set|desired) (temperature|temp)|set[ ]point|temperature (setting|range)", out: goal}
      - {in: "(target|desired) humidity|humidity (target|setting|set[ ]point)", out: humidity_goal}
      - {in: "muted|on mute", out: muted}
      - {in: source|input, out: source}
      - {in: effect, out: effect}
      - {in: "<colour_word> temperature", out: warmth}
      - {in: "options|choices|modes|presets|sources|effects", out: options}
      - {in: doing, out: activity}
      - {in: heating, out: heating}
      - {in: cooling, out: cooling}
      - {in: "shuffling|on shuffle|shuffle on", out: shuffle}
      - {in: "away mode [on]", out: away}
      - {in: "app", out: app}
      - {in: "max[imum] [value|temperature]", out: maximum}
      - {in: "min[imum] [value|temperature]", out: minimum}

expansion_rules:
  asks: what|which|how|is|are|does|check
  # Round the device's name.
  padding:
    - what|which|is|are|does|has|have|got|check|if|whether|the|its|of|on|in|at|for|to|set|there|available|possible
    - current|currently|still|now|right now|at the moment|running|going|turning|spinning|blowing|rotating|using|support|open

# The first attribute that a device has is told. With `so`, it is a yes or no: those values are a yes.
# `kind` is what is meant where no device is named.
aspects:
  mode: {said: mode, of: [climate, fan, humidifier, water_heater], attributes: [mode, operation_mode, hvac_mode, preset_mode]}
  preset: {said: preset, attributes: [preset_mode]}
  fan_speed: {said: fan speed, attributes: [fan_mode, fan_speed, percentage]}
  speed: {said: speed, attributes: [percentage, fan_speed, fan_mode]}
  oscillating: {said: oscillating, attributes: [oscillating, swing_mode], so: [true, "on", vertical, horizontal, both]}
  swing: {said: swing mode, attributes: [swing_mode]}
  direction: {said: direction, attributes: [direction]}
  tilt: {said: tilt, attributes: [current_tilt_position]}
  position: {said: position, attributes: [current_position]}
  level: {said: level, attributes: [current_position, percentage]}
  goal: {said: target temperature, of: [climate, water_heater], attributes: [temperature, target_temp_low], kind: thermostat}
  humidity_goal: {said: target humidity, of: [climate, humidifier], attributes: [humidity], kind: humidifier}
  muted: {said: muted, attributes: [is_volume_muted], so: [true]}
  source: {said: source, attributes: [source]}
  effect: {said: effect, attributes: [effect]}
  warmth: {said: colour temperature, attributes: [color_temp_kelvin]}
  options:
    said: choice
    attributes: [options, hvac_modes, preset_modes, available_modes, operation_list, source_list, effect_list, fan_speed_list]
  activity: {said: activity, attributes: [hvac_action, action]}
  heating: {said: heating, attributes: [hvac_action], so: [heating, preheating]}
  cooling: {said: cooling, attributes: [hvac_action], so: [cooling]}
  shuffle: {said: on shuffle, attributes: [shuffle], so: [true]}
  away: {said: in away mode, attributes: [away_mode], so: ["on"]}
  app: {said: app, attributes: [app_name]}
  maximum: {said: maximum, attributes: [max, maximum, max_temp, max_humidity]}
  minimum: {said: minimum, attributes: [min, minimum, min_temp, min_humidity]}

units:
  "%": [percentage, current_tilt_position, current_position, humidity, max_humidity, min_humidity]
  "°": [temperature, max_temp, min_temp]
  kelvin: [color_temp_kelvin]
