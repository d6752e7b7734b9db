outdoors: [außen, draußen, außentemperatur, außenfühler, außenthermometer, außenluftfeuchtigkeit]
local_weather: [zuhause, daheim, haus, wetter, vorhersage, wettervorhersage, mein]
item_filler: [der, die, das, den, ein, eine, einen, etwas, mein, meine]
title_filler: [der, die, das, von]
