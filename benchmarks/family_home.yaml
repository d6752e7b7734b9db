# What household.py adds to the demo house, and the family's notes. Model-written.
states:
  sensor.commute_to_work: [24, {friendly_name: Commute to work, unit_of_measurement: min, device_class: duration}]
  sensor.next_bin: [Recycling, {friendly_name: Next bin collection}]
  sensor.car_battery: [64, {friendly_name: Car battery, unit_of_measurement: "%", device_class: battery}]
  person.sam: [not_home, {friendly_name: Sam}]
  sensor.dishwasher_status: [running, {friendly_name: Dishwasher status}]
  sensor.washing_machine_status: [running, {friendly_name: Washing machine status}]
  sensor.energy_yesterday: [11.4, {friendly_name: Energy yesterday, unit_of_measurement: kWh, device_class: energy}]
  binary_sensor.front_door_motion: ["off", {friendly_name: Front door motion, device_class: motion}]
  sensor.backup_job: [failed, {friendly_name: Backup job}]
  sensor.last_backup: ["2027-01-01T03:00:00+00:00", {friendly_name: Last backup, device_class: timestamp}]
  binary_sensor.paperless: ["off", {friendly_name: Paperless, device_class: running}]
  binary_sensor.jellyfin: ["on", {friendly_name: Jellyfin, device_class: running}]
  sensor.nas_temperature: [58, {friendly_name: NAS temperature, unit_of_measurement: °C, device_class: temperature}]
  sensor.nas_status: [degraded, {friendly_name: NAS status}]
  sensor.nas_volume_used: [91, {friendly_name: NAS volume used, unit_of_measurement: "%"}]
  sensor.nas_uptime: [41, {friendly_name: NAS uptime, unit_of_measurement: d, device_class: duration}]
  sensor.proxmox_memory_free: [9.5, {friendly_name: Proxmox memory free, unit_of_measurement: GB, device_class: data_size}]
  sensor.ups_runtime: [42, {friendly_name: UPS runtime, unit_of_measurement: min, device_class: duration}]
  binary_sensor.wifi: ["on", {friendly_name: Wi-Fi, device_class: connectivity}]
  binary_sensor.printer: ["on", {friendly_name: Printer, device_class: connectivity}]
helpers:
  input_boolean: [{name: Guest mode}, {name: VM 104}]
  input_number: [{name: Screen time limit, min: 0, max: 180, initial: 60, unit_of_measurement: min}]
  counter: [{name: Ella's stars, initial: 7}]
  input_button: [{name: Restart Paperless}, {name: Restart Jellyfin}, {name: Wake desktop}]
configuration:
  script:
    bedtime: {alias: Bedtime, sequence: &lamp [{action: light.turn_on, target: {entity_id: light.bed_light}}]}
    welcome_home: {alias: Welcome Home, sequence: *lamp}
  scene: [{name: Movie Time, entities: {light.bed_light: "on"}}]
  automation:
    - {id: motion, alias: Motion lights, triggers: [{trigger: event, event_type: motion}], actions: *lamp}
exposed: [
  script.bedtime, script.welcome_home, scene.movie_time, automation.motion_lights, cover.garage_door,
  update.demo_update_no_install, notify.sam_s_phone,
]
# Days from today, the hour, and the title.
events: [[0, 23, Bins out], [2, 16, Ella's swimming lesson], [6, 10, Dentist], [20, 9, Ella's birthday], [40, 9, Mum's birthday]]
notes:
  lasagne.md: |
    # Nan's lasagne

    Ingredients: beef mince, two onions, tinned tomatoes, pasta sheets, white sauce and cheddar.

    Bake at 190 °C for 45 minutes.
  boiler.md: |
    # Boiler

    The warranty runs until March 2029.
  car.csv: |
    Item,Due
    MOT,14 April
    Insurance,2 June
  network.md: |
    # Network

    - Guest wifi password: sunflower-42
    - The NAS is called Boulder.
    - Router: 10.0.0.1
  runbook.md: |
    # Restore a VM from backup

    1. Open the storage's backups in Proxmox.
    2. Pick the newest, and press Restore.
  contacts.md: |
    # Contacts

    - Plumber: 01632 960123
  tasks.md: |
    # Jobs

    - [ ] Fix the gate
    - [x] Bleed the radiators
    - [ ] Renew the passports
# Said first, for the rows that follow up something that the set leaves out.
lead_ins:
  Turn off my alarm for Monday: [Wake me at 6:45 on weekdays]
  Take the bread off the list: [Add bread to the shopping list]
  When did Theo last have Calpol?: [Remember that Theo had Calpol at 2 o'clock]
  "Yes": [It is a bit gloomy in here]
  Make them blue: [Turn on the kitchen lights]
  No, I said peas: [Add cheese to the shopping list]
  "No": [Back up the journal]
