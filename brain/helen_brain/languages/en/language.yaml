locale: en_GB
