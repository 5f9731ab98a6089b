cellar-warning = Attention aux marches. En bas, quelque chose crache.
