"""A designer at the studio's canvas, and the files that result."""

from selenium.webdriver import Keys

from pnp.core.findings import Findings
from pnp.source.yaml_file import parse_yaml
from tests.support import snapshot
from tests.web.browsing import one, saved, until

ON_SCREEN = """const {a, d, e, f} = document.querySelector(".marks").getScreenCTM();
return [Math.round(a * arguments[0] + e), Math.round(d * arguments[1] + f)]"""


class Designer:
    """Points are in mm on the piece."""

    def __init__(self, browser, studio, folder):
        self.browser, self.folder = browser, folder
        self._first = self.files()
        studio(folder)
        one(browser, "#layers [role=treeitem]")
        one(browser, "#inspector [name=title]")

    def files(self):
        return {name: data for name, data in snapshot(self.folder).items() if not name.startswith((".", "build"))}

    def wait(self):
        saved(self.browser)

    def read(self, *path, file="layouts/face.yaml"):
        self.wait()
        value = parse_yaml((self.folder / file).read_text(), file, Findings())
        for step in path:
            value = value[step]
        return value

    def layer(self, index):
        return self.read("layers", index)

    def mouse(self, what, point, clicks=1):
        """Not by WebDriver's actions, which let go of a captured pointer between two calls."""
        x, y = self.browser.execute_script(ON_SCREEN, *point)
        held = {"button": "left", "buttons": int(what != "Released"), "clickCount": clicks}
        self.browser.execute_cdp_cmd("Input.dispatchMouseEvent", {"type": f"mouse{what}", "x": x, "y": y, **held})

    def hold(self, start, *points):
        self.mouse("Pressed", start)
        for point in points:
            self.move_to(point)

    def move_to(self, point):
        self.mouse("Moved", point)
        self.wait()

    def release(self, point):
        self.mouse("Released", point)
        self.wait()

    def drag(self, *points):
        self.hold(*points)
        self.release(points[-1])

    def click(self, x, y):
        self.drag((x, y))

    def double_click(self, x, y):
        for clicks in (1, 2):
            self.mouse("Pressed", (x, y), clicks)
            self.mouse("Released", (x, y), clicks)

    def press(self, *keys):
        """A modifier is held for the keys after it."""
        self.browser.switch_to.active_element.send_keys(*keys)
        self.wait()

    def push(self, selector):
        one(self.browser, selector).click()
        self.wait()

    def choose(self, label):
        """From the open menu."""
        until(self.browser, lambda: self.browser.find_element("xpath", f"//*[@popover]//button[.='{label}']")).click()
        self.wait()

    def control(self, name):
        return one(self.browser, f'#inspector [name="{name}"]')

    def type(self, name, text):
        self.control(name).send_keys(Keys.CONTROL, "a", Keys.NULL, text)
        self.wait()

    def selected(self):
        return one(self.browser, "#layers [aria-selected=true]").get_attribute("id").removeprefix("layer")

    def undoes_and_redoes(self, steps):
        """So many steps lead back to the first bytes, and forward to the last."""
        self.wait()
        last = self.files()
        assert last != self._first
        self.press(Keys.CONTROL, "z" * steps)
        assert self.files() == self._first
        self.press(Keys.CONTROL, "y" * steps)
        assert self.files() == last
