# Words in the names of devices, list items and music. English ones count in every language, since names often stay so.
lamp: [lamp]  # not every light is one
outdoors: [outside, outdoor]
local_weather: [home, forecast, weather, my, house, local]  # a weather service called only this names no place
item_filler: [the, a, an, some, my]
title_filler: [the, by, from]
