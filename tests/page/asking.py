"""Ask Python what the page would ask, through the same door."""

import json

from lab.errors import LabError
from lab.page.door import Door
from lab.page.settings import as_link


class Page:
    def __init__(self, shop=None):
        self.door = Door(shop=shop)

    def reply(self, name, settings=None, **args):
        request = {"ask": name, "link": as_link(settings or {}), "args": args}
        return json.loads(self.door(json.dumps(request)))

    def ask(self, name, settings=None, **args):
        reply = self.reply(name, settings, **args)
        if "error" in reply:
            raise LabError(reply["error"])
        return reply["value"]
