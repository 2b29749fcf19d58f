"""The former name of `options.read_import_options`."""

from pnp.importing.finished.options import read_import_options as read_wishes

__all__ = ["read_wishes"]
