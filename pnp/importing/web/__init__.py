"""Files from the web: `pnp pull`, and `pnp new --from ADDRESS`."""
