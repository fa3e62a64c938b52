from handrank.ranges.items import is_labelled as is_labelled
