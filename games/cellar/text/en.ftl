cellar-warning = Mind the steps. Something down there spits.
