"""Our side of each benchmark, through the public interfaces alone."""
