"""The pages that pnp adds to a build: how to assemble it, and the job ticket."""
