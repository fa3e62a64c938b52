"""What the page's build takes of the package."""

from support import python


def test_the_questions_need_nothing_that_a_browser_lacks():
    script = """
import sys
from handrank.page.answer import questions
names = [name for name, _ in questions()]
assert len(names) == len(set(names)), "two modules have a question of the same name"
print({"numpy", "click", "rich", "handrank.batch", "handrank.cli", "handrank.textbook"} & {*sys.modules})
"""
    assert python("-c", script).stdout == "set()\n"
