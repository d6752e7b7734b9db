# Words of languages that have no folder ("mul" is ISO 639's code for several). These lists are not complete, so in
# such a language a name is not taken for harmless just because none of them is in it.
cues:
  opener: >-
    cerradura abrepuertas cerradero desbloquear desarmar fechadura destrancar serratura apriporta apricancello
    ontgrendel ontgrendelen deurslot dörrlås dørlås lukko zamek elektrozaczep rygiel замок 锁 鍵
  door: >-
    puerta portón cancela verja portero barrera alarma porta portão portone cancello cancelletto sbarra basculante
    citofono allarme deur poort hek slagboom dörr dør larm ovi portti brama bramy furtka drzwi szlaban domofon vrata
    brána dveře kapu ajtó kapı ușa poarta ворота дверь двери калитка шлагбаум домофон πόρτα 门 門 ドア ゲート 문
  approach: garaje cochera entrada garagem ingresso oprit port grind slot garasje autotalli garaż garáž гараж 车库
  light: >-
    luz luces luzes lámpara lâmpada iluminación luce luci lampada lampadario verlichting lampa belysning lys ljus valo
    światło oświetlenie světlo свет лампа 灯 照明
  load: >-
    enchufe tomada hervidor cafetera cafeteira horno ventilador calefacción calefactor estufa aquecedor bomba riego
    lavadora presa bollitore caffè forno ventilatore ventola riscaldamento caldaia pompa irrigazione lavatrice
    stopcontact stekker waterkoker koffie verwarming kachel pomp droger kerstboom uttag stikkontakt fläkt vifte värme
    gniazdko czajnik wentylator grzejnik zásuvka розетка чайник вентилятор 插座 风扇
  doorside: timbre
  covering: >-
    cortina toldo estor ventana janela tenda tende finestra gordijn gordijnen zonnescherm raam gardin persienn roleta
    żaluzja zasłona okno штора шторы жалюзи окно 窗帘
  shutter: rolluik tapparella tapparelle persiana
  room: dormitorio cocina baño sala quarto cozinha cucina soggiorno bagno slaapkamer woonkamer keuken badkamer
  grounds: tuin
  relay: rele relè przekaźnik реле
  filler: interruptor interruttore schakelaar del el

short_parts: hek dor ovi
