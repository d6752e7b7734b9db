"""What a house may have beside `houses.THINGS`: helpers, and devices with more than one setting."""

from support.houses import THINGS

# Entity id, name, area, state, attributes.
GADGETS = [
    ("number.charge_limit", "Charge Limit", "garage", "80",
     {"min": 50, "max": 100, "step": 5, "unit_of_measurement": "%"}),
    ("input_number.watering", "Watering Time", None, "10.0",
     {"min": 0, "max": 60, "step": 1, "unit_of_measurement": "min"}),
    ("number.gate", "Gate Position", None, "0", {"min": 0, "max": 100, "step": 1}),
    ("counter.stars", "Ella Stars", None, "4", {"initial": 0, "step": 1, "minimum": 0}),
    ("input_select.mode", "House Mode", None, "Home", {"options": ["Home", "Away", "Night", "Off"]}),
    ("select.wash", "Washer Program", None, "cotton", {"options": ["cotton", "quick_30", "wool"]}),
    ("input_datetime.wake", "Wake Time", None, "06:45:00", {"has_date": False, "has_time": True}),
    ("date.filter", "Filter Change", None, "2030-04-01", {}),
    ("datetime.leave", "Departure", None, "2030-03-05T08:00:00+00:00", {}),
    ("input_text.notice", "Fridge Message", None, "Hello", {"min": 0, "max": 30, "mode": "text"}),
    ("input_boolean.guests", "Guest Mode", None, "off", {}),
    ("cover.venetian", "Kitchen Blind", "kitchen", "open",
     {"device_class": "blind", "current_position": 70, "current_tilt_position": 40, "supported_features": 255}),
    ("fan.tower", "Tower Fan", "lounge", "on",
     {"percentage": 33, "percentage_step": 33.33, "oscillating": False, "direction": "forward", "preset_mode": None,
      "preset_modes": ["sleep", "auto"], "supported_features": 63}),
    ("climate.pump", "Heat Pump", "lounge", "heat_cool",
     {"temperature": None, "target_temp_low": 18, "target_temp_high": 23, "current_temperature": 21.5, "min_temp": 7,
      "max_temp": 35, "hvac_modes": ["heat", "cool", "heat_cool", "fan_only", "dry", "off"], "hvac_action": "idle",
      "fan_modes": ["low", "high", "auto"], "fan_mode": "auto", "swing_modes": ["off", "on"], "swing_mode": "off",
      "preset_modes": ["none", "away"], "preset_mode": "none", "supported_features": 443}),
    ("humidifier.bedroom", "Humidifier", "bedroom", "on",
     {"device_class": "humidifier", "humidity": 45, "current_humidity": 38, "min_humidity": 30, "max_humidity": 70,
      "mode": "normal", "available_modes": ["normal", "baby"]}),
    ("water_heater.tank", "Cylinder", None, "eco",
     {"temperature": 55, "current_temperature": 48, "min_temp": 40, "max_temp": 75, "away_mode": "off",
      "operation_mode": "eco", "operation_list": ["eco", "performance", "off"], "supported_features": 15}),
    ("vacuum.upstairs", "Dusty", "bedroom", "cleaning",
     {"fan_speed": "quiet", "fan_speed_list": ["quiet", "turbo"], "battery_level": 64}),
    ("sensor.study", "Study Temperature", "study", "24.2",
     {"device_class": "temperature", "unit_of_measurement": "°C"}),
    ("binary_sensor.hall", "Hall Motion", "hall", "on", {"device_class": "motion"}),
    ("fan.study", "Desk Fan", "study", "off", {"percentage": 0, "supported_features": 49}),
]  # fmt: skip
EVERYTHING = THINGS + GADGETS
