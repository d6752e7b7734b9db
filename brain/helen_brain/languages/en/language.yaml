name: English
locale: en_GB
