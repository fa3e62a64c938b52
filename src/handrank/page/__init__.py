"""Answers the questions of the calculator page, whose source is in web/."""
