"""The program, as `qifproof` and as `python -m qifproof`."""

import sys


def run() -> None:
    # Every other import is in here, so that Ctrl-C is caught from the start.
    try:
        from qifproof.endings import watch_for_ctrl_c

        watch_for_ctrl_c()
        import atexit
        import gc

        from qifproof.cli import main

        # Statements and proofs are many small objects that live on. Scanning them is slow.
        gc.set_threshold(200_000)
        atexit.register(gc.freeze)
        main(prog_name="qifproof")
    except (Exception, KeyboardInterrupt) as error:
        from qifproof.endings import cut_short

        raise SystemExit(cut_short(error)) from None
    finally:
        # A command may verify claims in several rounds, so its workers stay until it is over.
        if workers := sys.modules.get("qifproof.verification.workers"):
            workers.close()


if __name__ == "__main__":
    run()
