from pnp.cli.main import run

# Worker processes import this module too.
if __name__ == "__main__":
    run()
