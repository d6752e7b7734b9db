# Words in the names of devices, list items and music. English ones count in every language, since names often stay so.
lamp: [lamp]  # not every light is one
outdoors: [outside, outdoor]
appliances:
  [fridge, refrigerator, freezer, oven, microwave, dishwasher, washer, washing, dryer, kettle, boiler, tank, cylinder,
   aquarium, printer, cpu, gpu, processor, disk, nas, server, ups, battery, car, child]
no_plural: [status, progress, bus, alias, lens, series, news, mains]
local_weather: [home, forecast, weather, my, house, local]  # a weather service called only this names no place
item_filler: [the, a, an, some, my]
title_filler: [the, by, from]
