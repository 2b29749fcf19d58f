"""Finding things on a page, and waiting for them."""

from contextlib import suppress
from functools import partial

from selenium.common import NoSuchElementException, StaleElementReferenceException
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.ui import WebDriverWait

_MOST_REDRAWS = 5


def every(browser, selector):
    return browser.find_elements("css selector", selector)


def until(browser, holds):
    passing = [StaleElementReferenceException, NoSuchElementException, IndexError]
    return WebDriverWait(browser, 30, 0.03, passing).until(lambda _: holds())


class _Lasting(WebElement):
    """An element that is found anew if the page has redrawn it, as it may at any moment."""

    def __init__(self, browser, find):
        self._find = lambda: until(browser, find).id
        first = until(browser, find)
        super().__init__(first.parent, first.id)

    def _retried(self, action):
        for _ in range(_MOST_REDRAWS):
            with suppress(StaleElementReferenceException):
                return action()
            self._id = self._find()
        return action()

    def _execute(self, command, params=None):
        return self._retried(partial(super()._execute, command, params))

    def get_attribute(self, name):
        return self._retried(partial(super().get_attribute, name))


def one(browser, selector):
    """The first that is shown, once there is one."""
    return _Lasting(browser, lambda: next((found for found in every(browser, selector) if found.is_displayed()), None))


def saying(browser, selector, words):
    """The first that shows these words, once there is one."""
    return _Lasting(browser, lambda: next((found for found in every(browser, selector) if words in found.text), None))


def show(browser, view):
    one(browser, f"#top nav [value={view}]").click()


def settle(browser):
    """Waits until the whole game has been checked."""
    one(browser, "#bottom[aria-busy=false]")


def answer(browser, words):
    """Presses that button of the open dialog, and waits until the edit is made."""
    saying(browser, "dialog .options button", words).click()
    until(browser, lambda: not every(browser, "dialog"))
    saved(browser)


def saved(browser):
    """Waits for the edits that the page has begun."""
    script = 'import("/page/studio/edits.js").then((edits) => edits.flushed()).then(() => arguments[0]())'
    browser.execute_async_script(script)
