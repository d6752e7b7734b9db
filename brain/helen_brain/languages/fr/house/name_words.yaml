outdoors: [extérieur, extérieure, dehors]
local_weather: [maison, météo, prévision, domicile, ma]
item_filler: [le, la, les, un, une, du, de, des, mon, ma, mes]
title_filler: [le, la, les, de, par]
