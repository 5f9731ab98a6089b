name-wyrm = Wyrm
