"""What the words in a device's name say that it works, in the languages that houses are commonly set up in."""

from enum import Enum, auto

from helen_brain.language.words import plain


class Cue(Enum):
    OPENER = auto()  # releases a door, whatever else the name says
    DOOR = auto()  # a way in, or what guards one
    APPROACH = auto()  # where a way in usually is
    LIGHT = auto()
    LOAD = auto()  # any other everyday thing that is switched or pressed
    DOORSIDE = auto()  # harmless, but its relay usually works the door
    COVERING = auto()
    SHUTTER = auto()  # on a door or a garage, it is the way in
    ROOM = auto()
    GROUNDS = auto()
    RELAY = auto()  # bare hardware, wired to anything
    FILLER = auto()
    OTHER = auto()


_WORDS = {
    Cue.OPENER: """
        opener strike striker maglock lock unlock unlatch unbolt disarm latch deadbolt doorlock sesame öffner
        oeffner entriegeln entriegelung aufschliessen aufsperren unscharf schloss riegel gâche serrure ventouse
        verrou déverrouiller déverrouillage désarmer ouvre cerradura abrepuertas cerradero desbloquear desarmar
        fechadura destrancar serratura apriporta apricancello ontgrendel ontgrendelen deurslot dörrlås dørlås lukko
        zamek elektrozaczep rygiel замок 锁 鍵
    """,
    Cue.DOOR: """
        door gate barrier bollard turnstile buzzer buzz intercom entryphone wicket hatch access alarm security tür
        tuer türe tor pforte schranke summer sprechanlage alarmanlage porte portail portillon barrière interphone
        alarme puerta portón cancela verja portero barrera alarma porta portão portone cancello cancelletto sbarra
        basculante citofono allarme deur poort hek slagboom dörr dør larm ovi portti brama bramy furtka drzwi
        szlaban domofon vrata brána dveře kapu ajtó kapı ușa poarta ворота дверь двери калитка шлагбаум домофон
        πόρτα 门 門 ドア ゲート 문
    """,
    Cue.APPROACH: """
        garage carport driveway entrance entry exit einfahrt zufahrt eingang entrée garaje cochera entrada garagem
        ingresso oprit port grind slot garasje autotalli garaż garáž гараж 车库
    """,
    Cue.LIGHT: """
        light lighting lamp lantern bulb led spot spotlight floodlight downlight uplight nightlight backlight sconce
        chandelier pendant neon dimmer festoon lite licht lichter leuchte leuchten lampe lampen beleuchtung strahler
        lichterkette lumière éclairage guirlande lustre luz luces luzes lámpara lâmpada iluminación luce luci
        lampada lampadario verlichting lampa belysning lys ljus valo światło oświetlenie světlo свет лампа 灯 照明
    """,
    Cue.LOAD: """
        plug socket outlet receptacle strip powerstrip extension charger charging charge wallbox usb battery
        inverter generator kettle coffee espresso tea toaster oven stove cooker hob hood grill fryer microwave
        blender grinder maker machine dishwasher washer dryer fridge refrigerator freezer cooler disposal iron
        blanket straightener fan ventilator ventilation extractor exhaust heater heating heat radiator boiler
        furnace fireplace fire warmer thermostat ac aircon conditioner conditioning cooling humidifier dehumidifier
        purifier diffuser filter towel pump sprinkler irrigation watering water valve hose fountain pond pool spa
        tub jacuzzi sauna aquarium tank terrarium feeder feed tv television telly projector monitor speaker stereo
        amplifier amp receiver radio subwoofer soundbar turntable console xbox playstation computer pc laptop
        printer scanner server nas router modem wifi gateway clock tree christmas xmas decoration decorative vacuum
        mower compressor mirror desk bed piano mute loudness crossfade shuffle restart reboot identify refresh
        childlock heated immersion curler treadmill pot crockpot frother melter steamer zapper mister sprayer drip
        lawn music noise sound volume disturb laundry inflatable holiday halloween ups poe network internet vpn
        steckdose stecker leiste wasserkocher kocher kaffee maschine ofen herd spüler trockner kühlschrank truhe
        lüfter lüftung heizung heizer kamin klimaanlage befeuchter entfeuchter reiniger pumpe bewässerung brunnen
        wasser ventil müll fernseher beamer lautsprecher verstärker drucker rechner baum ladegerät prise bouilloire
        cafetière ventilateur vmc chauffage radiateur chauffe chaudière pompe arrosage télé imprimante sapin enchufe
        tomada hervidor cafetera cafeteira horno ventilador calefacción calefactor estufa aquecedor bomba riego
        lavadora presa bollitore caffè forno ventilatore ventola riscaldamento caldaia pompa irrigazione lavatrice
        stopcontact stekker waterkoker koffie verwarming kachel pomp droger kerstboom uttag stikkontakt fläkt vifte
        värme gniazdko czajnik wentylator grzejnik zásuvka розетка чайник вентилятор 插座 风扇
    """,
    Cue.DOORSIDE: "camera bell doorbell chime kamera klingel sonnette timbre",
    Cue.COVERING: """
        blind shade curtain drape drapery sheer awning window skylight pergola roof louvre louver venetian blackout
        screen damper vent fenster rollo jalousie raffstore markise vorhang gardine plissee store rideau fenêtre
        velux cortina toldo estor ventana janela tenda tende finestra gordijn gordijnen zonnescherm raam gardin
        persienn roleta żaluzja zasłona okno штора шторы жалюзи окно 窗帘
    """,
    Cue.SHUTTER: "shutter rollladen rolladen volet rolluik tapparella tapparelle persiana",
    Cue.ROOM: """
        bedroom bathroom kitchen living dining lounge study office den nursery playroom landing stair closet pantry
        attic loft upstairs downstairs counter ceiling bedside guest family schlafzimmer wohnzimmer kinderzimmer
        esszimmer arbeitszimmer badezimmer bad küche büro theke chambre salon cuisine bureau dormitorio cocina baño
        sala quarto cozinha cucina soggiorno bagno slaapkamer woonkamer keuken badkamer
    """,
    Cue.GROUNDS: "hall hallway porch patio terrace balcony deck garden flur diele terrasse balkon garten jardin tuin",
    Cue.RELAY: """
        relay open release contact trigger pulse output channel relais rele relè kontakt impuls przekaźnik реле
    """,
    Cue.FILLER: """
        switch wall room the my our main master left right big small smart power schalter zimmer links rechts
        interrupteur interruptor interruttore schakelaar de du del la le el
    """,
    # These only end like a word above.
    Cue.OTHER: "outdoor indoor block adblock unblock flock sherlock airport transport report support import export",
}
CUES = {plain(word): cue for cue, words in _WORDS.items() for word in words.split()}
