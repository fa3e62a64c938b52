from handrank.ranges.holdem.notation import terms_in as terms_in
