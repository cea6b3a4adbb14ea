#!/usr/bin/env python3
from armybuilder.cli import main

if __name__ == "__main__":
    main()
