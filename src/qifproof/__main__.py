"""The program, as `qifproof` and as `python -m qifproof`."""


def run() -> None:
    # Every import is in here, so that Ctrl-C is caught from the start.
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


if __name__ == "__main__":
    run()
