# ISO 3166 codes, by their emergency number, or by those for an ambulance, a fire and the police.
# A country that is not here gets no number, which is better than a wrong one.
countries:
  "112": >-
    AD AL AT AX AZ BE BG CH CY CZ DK EE ES FI FO FR GE GF GH GI GL GP GR HR HU ID IE IN IS IT KZ LI LT LU LV MC MD ME
    MK MQ MT NG NL PL PT RE RO RU RW SE SI SK SM TR UA VA YT
  "911": AR AS BM BS CA CR DO EC GU HN JO KY MP MX PA PH PR PY SV US UY VE VI
  "999": BD BH GB GG HK IM JE KE MO MY QA
  "000": AU CC CX NF
  "111": NZ
  "123": CO
  "112 112 110": DE
  "113 110 112": NO SJ
  "119 119 110": JP TW
  "119 119 112": KR
  "120 119 110": CN
  "995 995 999": SG
  "192 193 190": BR
  "131 132 133": CL
  "101 102 100": IL
  "998 997 999": AE
  "123 180 122": EG
  "115 114 113": VN
  "1669 199 191": TH
  "194 193 192": RS
  "10177 10177 10111": ZA
