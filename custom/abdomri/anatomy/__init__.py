"""Whether a mask can be an abdomen: clean-up, statistics of labelled CTs, and a verdict. Numpy alone, to start fast."""
