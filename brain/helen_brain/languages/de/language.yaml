name: Deutsch
locale: de
