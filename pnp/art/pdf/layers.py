"""Finds which of a PDF's layers are switched off."""

from typing import Any

import pikepdf


class Layers:
    """A PDF's layers, as they are when it is opened."""

    def __init__(self, pdf: Any) -> None:
        settings = pdf.Root.get("/OCProperties", {}).get("/D", {})
        self._on = {layer.objgen for layer in settings.get("/ON", ())}
        self._off = {layer.objgen for layer in settings.get("/OFF", ())}
        self._is_on_by_default = settings.get("/BaseState") != "/OFF"

    def shows(self, condition: Any) -> bool:
        """Returns whether content shows, given its layer, a rule about several layers, or an expression of them."""
        if isinstance(condition, pikepdf.Array):
            operator, *operands = condition
            states = list(map(self.shows, operands))
            if operator == "/Not":
                return not states[0]
            return all(states) if operator == "/And" else any(states)
        if condition.get("/Type") == "/OCMD":
            return self.shows(condition.VE) if "/VE" in condition else self._meets_rule(condition)
        return condition.objgen not in self._off and (self._is_on_by_default or condition.objgen in self._on)

    def _meets_rule(self, rule: Any) -> bool:
        layers = rule.get("/OCGs", pikepdf.Array())
        if not isinstance(layers, pikepdf.Array):
            layers = [layers]
        states = [self.shows(layer) for layer in layers if layer]
        policies = {"/AllOn": all(states), "/AnyOff": not all(states), "/AllOff": not any(states)}
        return not states or policies.get(str(rule.get("/P")), any(states))
