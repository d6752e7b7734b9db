name: Français
locale: fr
