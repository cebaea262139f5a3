import sys

if __name__ == "__main__":
    # In a frozen build, a forecast worker starts here too, and must not load the window.
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    from druzhina_gui.cli import main

    sys.exit(main())
